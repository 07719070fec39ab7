// The piece that is selected, and the squares that it can go to.

import * as board from "./board.js";
import { button, byId, fill } from "./dom.js";
import { act } from "./server.js";

export let piece = null;
export let rollFirst = null; // the move by which it may roll before it chooses a square
let destinations = {};

export const canMove = () => Object.keys(destinations).length > 0;

export const canGoTo = (square) => board.spaceOf(square) in destinations;

function destinationLight([square, needs]) {
  if (!needs) return { square, style: "open", words: "It can go here." };
  return {
    square,
    style: "unsure",
    tag: needs,
    words: `It may get here, with ${needs === "?" ? "a missing fact" : needs}.`,
  };
}

export function relight(...more) {
  const squares = board.pieceNamed(piece)?.squares ?? [];
  const own = squares.map((square) => ({ square, style: "selected", words: "Selected." }));
  board.light([...Object.entries(destinations).map(destinationLight), ...own, ...more]);
}

// Where several pieces share a space, each gets a button.
function offerTheCrowd(onPick) {
  const square = board.pieceNamed(piece)?.squares[0];
  const crowd = square ? board.piecesOn(square) : [];
  const pick = (each) => button(each.title, () => onPick(each.name), { "aria-pressed": each.name === piece });
  byId("crowd").hidden = crowd.length < 2;
  fill(byId("crowd"), `On ${square}:`, crowd.map(pick));
}

// With `asking` false, as on a board that is being drawn, the referee is not asked where it can go.
export async function choose(name, onPick, asking = true) {
  const chosen = board.pieceNamed(name) ? name : null;
  [piece, destinations, rollFirst] = [chosen, {}, null];
  offerTheCrowd(onPick);
  relight();
  if (!chosen || !asking) return;
  const found = await act("select", { piece: chosen });
  if (piece === chosen && !found.error) {
    [destinations, rollFirst] = [found.destinations, found.rollFirst];
    relight();
  }
}

// The piece that pointing at a square means: one that has a move, if any has.
export function likeliest(square, movers) {
  const names = board.piecesOn(square).map((each) => each.name);
  return names.find((name) => movers.includes(name)) ?? names[0] ?? null;
}
