// Drawing a board. The tools are those that the server lists for the game.

import * as board from "./board.js";
import { button, byId, field, fill, make, select } from "./dom.js";
import { inspect } from "./inspector.js";
import { show } from "./reply.js";
import * as selection from "./selection.js";
import { act, state } from "./server.js";

const OWN_TOOLS = [
  { name: "move", label: "Select", shape: "move" },
  { name: "piece", label: "Add a piece", shape: "piece" },
];
const ERASER = { name: "erase", label: "Erase", shape: "erase" };
const HINTS = {
  move: "Drag a piece, or point at it and then at an empty square.",
  piece: "Point at the square for it.",
  erase: "Point at a square to take away the top thing on it, or drag over several to clear them.",
  area: "Point at a square, or drag over a rectangle (by keyboard, Enter and then Shift+Enter). Again takes it away.",
  spot: "Point at its square. Again takes it away.",
  pile: "Point at a square to add one.",
  edge: "Drag across the edge, or point at the squares on its two sides. Again takes it away.",
  route: "Point at each square in order. Pointing at the last again takes it back.",
};

let toolName = "move";
let firstSide = null; // of an edge whose other side is yet to be pointed at
const nameInput = make("input", { autocomplete: "off", maxLength: 40 });
let chosenPiece = "";
let routeOwner = "";

const tools = () => [...OWN_TOOLS, ...state.palette.tools, ERASER];
const tool = () => tools().find((each) => each.name === toolName) ?? OWN_TOOLS[0];

async function change(action, values) {
  const answer = show(await act(action, values));
  if (answer.added?.length) await choose(answer.added[0]);
  return answer;
}

function stroke(start, end) {
  const { name, owner } = tool();
  return change("stroke", { tool: name, owner: { name: nameInput.value, piece: routeOwner }[owner] ?? "", start, end });
}

function relight() {
  const flawed = state.flaws.flatMap(({ squares, message }, place) =>
    squares.map((square) => ({ square, style: "flawed", tag: `!${place + 1}`, words: message })),
  );
  selection.relight(...flawed, { square: firstSide, style: "dragged", words: "One side of the edge." });
}

async function choose(name) {
  await selection.choose(name, choose, false);
  relight();
  await inspect(selection.piece ? `pieces.${selection.piece}` : undefined);
}

function toolOptions({ shape, owner, endings = [], for: owners }) {
  if (shape === "piece") {
    const names = state.palette.pieces.map(({ name }) => name);
    if (!names.includes(chosenPiece)) chosenPiece = names[0];
    const pieces = select(
      state.palette.pieces.map(({ name, label }) => [name, label]),
      { value: chosenPiece },
    );
    pieces.onchange = () => (chosenPiece = pieces.value);
    nameInput.placeholder = "Optional, for a new one";
    return [field("Piece", pieces), field("Name", nameInput)];
  }
  if (owner === "name") {
    nameInput.placeholder = "Optional: a new one, or one to add to";
    return field("Name", nameInput);
  }
  if (owner !== "piece") return null;
  if (!owners.includes(routeOwner)) routeOwner = owners.includes(selection.piece) ? selection.piece : (owners[0] ?? "");
  const pieces = select(owners, { value: routeOwner, onchange: () => (routeOwner = pieces.value) });
  const ends = endings.map((word) => button(`End with ${word}`, () => stroke(word, word)));
  return [field("For", pieces), make("div", { className: "row" }, ends)];
}

function showTools() {
  const pick = (name) => {
    [toolName, firstSide, nameInput.value] = [name, null, ""];
    showTools();
    relight();
  };
  const keys = tools().map(({ name, label, help = "" }) =>
    button(label, () => pick(name), { "aria-pressed": name === tool().name, title: help }),
  );
  fill(byId("tools"), keys);
  fill(byId("tool-options"), toolOptions(tool()));
  byId("draw-hint").textContent = HINTS[tool().shape];
}

function showFlaws() {
  const flaw = ({ message, is_fatal }, place) =>
    make(
      "li",
      { className: `card ${is_fatal ? "error" : "asking"}` },
      make("strong", {}, `${is_fatal ? "Fault" : "Note"} ${place + 1}. `),
      message,
    );
  fill(byId("flaws"), state.flaws.map(flaw));
}

function pointWithSelect(square) {
  const there = board.piecesOn(square).map((each) => each.name);
  if (there.includes(selection.piece)) return choose(null);
  if (there.length || !selection.piece) return choose(there[0] ?? null);
  return change("place", { what: selection.piece, name: "", square });
}

function pointAtASide(square) {
  const start = firstSide;
  firstSide = start ? null : square;
  relight();
  if (start && start !== square) return stroke(start, square);
}

export const draw = {
  draws: true,
  dragsAreas: () => ["area", "erase", "route"].includes(tool().shape),

  async onPoint(square) {
    const { shape } = tool();
    if (shape === "move") return pointWithSelect(square);
    if (shape === "edge") return pointAtASide(square);
    if (shape === "erase") return change("erase", { start: square, end: square });
    if (shape !== "piece") return stroke(square, square);
    const answer = await change("place", { what: chosenPiece, name: nameInput.value, square });
    if (!answer.error) nameInput.value = "";
  },

  async onDrag(start, end) {
    const { shape } = tool();
    firstSide = null;
    if (shape === "erase") return change("erase", { start, end });
    if (shape !== "move" && shape !== "piece") return stroke(start, end);
    const there = board.piecesOn(start).map((each) => each.name);
    const what = there.includes(selection.piece) ? selection.piece : there[0];
    if (what) await change("place", { what, name: "", square: end });
  },

  refresh() {
    showTools();
    showFlaws();
    return choose(selection.piece);
  },
};
