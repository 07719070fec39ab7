// Playing: point at a piece and then at a square, or pick one of its other moves.

import * as board from "./board.js";
import { Composer } from "./composer.js";
import { button, byId, fill, make, select } from "./dom.js";
import { onLine } from "./prompt.js";
import { show } from "./reply.js";
import * as selection from "./selection.js";
import { act, state } from "./server.js";

const MOST_BUTTONS = 3;

async function say(line) {
  const answer = show(await act("say", { line }));
  if (answer.board) board.draw(answer.board);
  return answer;
}

const composer = new Composer(byId("move-form"), "Play it", say);
onLine(byId("say"), say);

function verbControls({ actor, verb, help, endings }) {
  const play = (ending) => say(`${actor} ${verb} ${ending}`);
  if (endings.length <= MOST_BUTTONS) {
    return endings.map((ending) => button(`${verb} ${ending}`.trim(), () => play(ending), { title: help }));
  }
  // Choosing with the arrow keys must not play, so it takes a button too.
  const choice = select(endings, { title: help });
  choice.setAttribute("aria-label", `${actor} ${verb}`);
  return make(
    "span",
    { className: "row" },
    button(verb, () => play(choice.value)),
    choice,
  );
}

function showActions() {
  // A piece's own moves wait for it to be selected. A side has no miniature to point at.
  const isShown = ({ actor }) => actor === selection.piece || !board.pieceNamed(actor);
  const roll = selection.rollFirst && { actor: selection.piece, verb: selection.rollFirst, help: "", endings: [""] };
  const groups = [roll, ...state.actions.filter(isShown)].filter(Boolean);
  const rows = [...new Set(groups.map(({ actor }) => actor))].map((actor) => {
    const own = groups.filter((group) => group.actor === actor);
    return make(
      "div",
      { className: "row" },
      make("strong", {}, board.pieceNamed(actor)?.title ?? actor),
      own.map(verbControls),
    );
  });
  const beside = selection.piece ? board.piecesOn(board.pieceNamed(selection.piece).squares[0]) : [];
  const others = state.movers.filter((name) => board.pieceNamed(name) && !beside.some((each) => each.name === name));
  const picks = others.map((name) => button(board.pieceNamed(name).title, () => choose(name)));
  fill(
    byId("actions"),
    rows,
    picks.length > 0 && make("div", { className: "row" }, make("strong", {}, "Can act"), picks),
  );
  const title = board.pieceNamed(selection.piece)?.title;
  const tags = selection.rollFirst ? " A tag such as 3+ is the roll that it takes." : "";
  const choosing = state.prompt || !others.length ? "" : "Point at a piece to select it.";
  byId("play-hint").textContent = selection.canMove() ? `Point at a square to move ${title} there.${tags}` : choosing;
  selection.relight(...(state.prompt?.options ?? []).map((square) => ({ square, style: "open", words: "A choice." })));
  fill(
    byId("reminders"),
    state.standing.reminders.map((text) => make("p", { className: "hint" }, text)),
  );
}

async function choose(name) {
  const chosen = selection.choose(name, choose);
  showActions();
  await chosen;
  showActions();
}

export const play = {
  async onPoint(square) {
    if (composer.take(square)) return;
    if (state.prompt?.options.includes(square)) return say(square);
    const there = selection.likeliest(square, state.movers);
    const isOwnSquare = board.piecesOn(square).some((each) => each.name === selection.piece);
    if (isOwnSquare) return choose(null);
    // A square with a piece that can act selects it. To go there instead, the selected piece must be able to.
    if (!selection.piece || (there && !selection.canGoTo(square))) return choose(there);
    await say(`${selection.piece} to ${square}`);
  },

  async onDrag(start, end) {
    const isSelected = board.piecesOn(start).some((each) => each.name === selection.piece);
    const piece = isSelected ? selection.piece : selection.likeliest(start, state.movers);
    if (piece) await say(`${piece} to ${end}`);
  },

  refresh() {
    composer.offer(state.moveForms);
    fill(
      byId("history"),
      state.history.map(({ number, text }) => make("li", { value: number }, text)),
    );
    const only = state.movers.length === 1 ? state.movers[0] : null;
    return choose(state.movers.includes(selection.piece) ? selection.piece : only);
  },
};
