// Draws the board, and reports what is pointed at: by mouse, by touch or by keyboard.

import { byId, fill, make, picture } from "./dom.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOMED_CELL = 52;
const WIDEST_CELL = 96;

let shown = null;
let cells = new Map(); // the button of each square; a large space has one for all of its squares
let cursor = null; // the square that has the keyboard
let anchor = null; // where Shift and Enter draws from
let dragStart = null;
let job = { onPoint() {} };

export const spaceOf = (square) => shown.spaces[square] ?? square;

export const piecesOn = (square) =>
  shown.pieces.filter((piece) => piece.squares.some((at) => spaceOf(at) === spaceOf(square)));

export const pieceNamed = (name) => shown?.pieces.find((piece) => piece.name === name);

function placeOf(square) {
  const row = shown.grid.findIndex((squares) => squares.includes(square));
  return [shown.grid[row].indexOf(square), row];
}

function rectangle(start, end) {
  const [[x1, y1], [x2, y2]] = [placeOf(start), placeOf(end)];
  const rows = shown.grid.slice(Math.min(y1, y2), Math.max(y1, y2) + 1);
  return rows.flatMap((row) => row.slice(Math.min(x1, x2), Math.max(x1, x2) + 1));
}

function focusOn(square, take) {
  cells.get(cursor)?.setAttribute("tabindex", -1);
  cursor = square;
  cells.get(square).setAttribute("tabindex", 0);
  if (take) cells.get(square).focus();
}

function onKey(event) {
  if (event.key === "Enter" && event.shiftKey && job.draws && anchor) {
    event.preventDefault();
    job.onDrag(anchor, cursor);
  }
  if (!ARROWS[event.key]) return;
  event.preventDefault();
  const [across, down] = ARROWS[event.key];
  let [x, y] = placeOf(cursor);
  while (cells.get(shown.grid[y]?.[x]) === cells.get(cursor)) [x, y] = [x + across, y + down];
  if (shown.grid[y]?.[x]) focusOn(shown.grid[y][x], true);
}

const squareAt = (event) => document.elementFromPoint(event.clientX, event.clientY)?.dataset.square;

function preview(squares) {
  for (const [square, cell] of cells) cell.classList.toggle("dragged", squares.includes(square));
}

function onDragging(event) {
  const end = dragStart && squareAt(event);
  if (end) preview(job.dragsAreas?.() ? rectangle(dragStart, end) : [dragStart, end]);
}

function onDrop(event) {
  const [start, end] = [dragStart, squareAt(event)];
  dragStart = null;
  if (!start) return;
  preview([]);
  if (end && end !== start) job.onDrag(start, end);
  if (end === start) point(start);
}

function point(square) {
  anchor = square;
  focusOn(square, false);
  job.onPoint(square);
}

function onClick(event) {
  // Where there is dragging, a pointer's taps have been dealt with as it lifted. A key's click has no count.
  const square = event.target.dataset.square;
  if (square && (!job.onDrag || event.detail === 0)) point(square);
}

function squares(view) {
  const [columns, rows] = [view.grid[0].length, view.grid.length];
  const [width, height] = [columns, rows].map((count) => count * view.cell + 2 * view.margin);
  const grid = make("div", { className: "squares", role: "group", onclick: onClick, onkeydown: onKey });
  grid.setAttribute("aria-label", "Squares. Use the arrow keys, and Enter to point.");
  grid.classList.toggle("drawing", Boolean(job.draws));
  grid.style.inset = `${(100 * view.margin) / height}% ${(100 * view.margin) / width}%`;
  grid.style.gridTemplate = `repeat(${rows}, 1fr) / repeat(${columns}, 1fr)`;
  grid.onpointerdown = (event) => (dragStart = job.onDrag && event.button === 0 ? event.target.dataset.square : null);
  const board = byId("board").style;
  board.setProperty("--shape", width / height);
  board.setProperty("--zoomed", `${(width / view.cell) * ZOOMED_CELL}px`);
  board.setProperty("--widest", `${(width / view.cell) * WIDEST_CELL}px`);
  cells = new Map();
  const spaces = new Map();
  for (const square of view.grid.flat()) {
    const name = job.draws ? square : spaceOf(square);
    spaces.set(name, [...(spaces.get(name) ?? []), square]);
  }
  for (const [square, members] of spaces) {
    const [[left, top], [right, bottom]] = [placeOf(members[0]), placeOf(members.at(-1))];
    const cell = make("button", { type: "button", tabIndex: -1, "data-square": square });
    cell.style.gridArea = `${top + 1} / ${left + 1} / ${bottom + 2} / ${right + 2}`;
    members.forEach((member) => cells.set(member, cell));
    grid.append(cell);
  }
  return grid;
}

// Each light is a square, its style, a short tag, and the same in words.
export function light(lights) {
  for (const cell of new Set(cells.values())) {
    const square = cell.dataset.square;
    cell.className = "";
    delete cell.dataset.tag;
    cell.setAttribute("aria-label", [square, shown.words[square]].filter(Boolean).join(": "));
  }
  for (const { square, style, tag, words } of lights) {
    const cell = cells.get(square);
    if (!cell || cell.classList.contains(style)) continue;
    cell.classList.add(style);
    cell.classList.toggle("taken", piecesOn(square).length > 0);
    if (tag) cell.dataset.tag = tag;
    cell.setAttribute("aria-label", `${cell.getAttribute("aria-label").replace(/\.$/, "")}. ${words}`);
  }
}

export function draw(view) {
  const hadFocus = byId("board").contains(document.activeElement);
  shown = view;
  const svg = picture(view.svg);
  svg.setAttribute("aria-hidden", "true");
  byId("board").replaceChildren(svg, squares(view));
  if (!cells.has(anchor)) anchor = null;
  focusOn(cells.has(cursor) ? cursor : view.grid.at(-1)[0], hadFocus);
  light([]);
  fill(
    byId("legend"),
    view.legend.map(({ swatch, words }) => make("li", {}, swatch ? picture(swatch) : make("span"), words)),
  );
}

// A job has onPoint(square), and perhaps onDrag(start, end). One that `draws` gets each square of a large space by itself.
export function handTo(next) {
  job = next;
}

document.addEventListener("pointermove", onDragging);
document.addEventListener("pointerup", onDrop);
document.addEventListener("pointercancel", () => {
  dragStart = null;
  preview([]);
});
byId("zoom").onclick = () => byId("zoom").setAttribute("aria-pressed", byId("frame").classList.toggle("zoomed"));
