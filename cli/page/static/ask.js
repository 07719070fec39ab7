// Asking why: nothing here moves a piece.

import * as board from "./board.js";
import { Composer } from "./composer.js";
import { byId } from "./dom.js";
import { onLine } from "./prompt.js";
import { clear, show } from "./reply.js";
import * as selection from "./selection.js";
import { act, state } from "./server.js";

function marked(answer) {
  // An answer that is marked on the board has it to itself.
  if (answer.board) choose(null);
  board.draw(answer.board ?? state.board);
  selection.relight();
  return show(answer);
}

const composer = new Composer(byId("question-form"), "Show", async (question) =>
  marked(await act("show", { question })),
);
onLine(byId("question"), async (words) => marked(await act("ask", { words })));

async function choose(name) {
  board.draw(state.board);
  const title = board.pieceNamed(name)?.title;
  byId("ask-hint").textContent = title
    ? `${title} can go to the lit squares. Point at any other for the rule against it, or at ${title} again to let go.`
    : "Point at a piece to see where it can go.";
  if (name) composer.suggest(name);
  await selection.choose(name, choose);
}

export const ask = {
  async onPoint(square) {
    if (composer.take(square)) return;
    const isOwnSquare = board.piecesOn(square).some((each) => each.name === selection.piece);
    if (isOwnSquare || !selection.piece) {
      clear();
      return choose(isOwnSquare ? null : selection.likeliest(square, state.movers));
    }
    const answer = marked(await act("point", { piece: selection.piece, square }));
    if (answer.reply?.kind === "refused")
      selection.relight({ square, style: "refused", tag: "✕", words: "Forbidden." });
  },

  refresh() {
    composer.offer(state.questionForms);
    return choose(selection.piece);
  },
};
