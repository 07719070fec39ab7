// Starts the page, and hands the board to whichever job's tab is open.

import { ask } from "./ask.js";
import * as board from "./board.js";
import { check } from "./check.js";
import { byId, fill } from "./dom.js";
import { draw } from "./draw.js";
import { showMenu } from "./files.js";
import { play } from "./play.js";
import { showPrompt } from "./prompt.js";
import { clear, show } from "./reply.js";
import { act, keepUp, state, watch } from "./server.js";

const JOBS = { play, ask, draw, check };
const NAMES = Object.keys(JOBS);

let current = NAMES.find((name) => `#${name}` === location.hash);

function refresh() {
  document.querySelector("main").hidden = !state.open;
  if (!state.open) return showMenu(switchTo);
  current ??= state.board.pieces.length || state.prompt ? "play" : "draw";
  byId("game").textContent = state.title;
  byId("turn").textContent = state.standing.turn;
  byId("undo").disabled = !state.canUndo;
  byId("redo").disabled = !state.canRedo;
  for (const name of NAMES) {
    byId(name).hidden = name !== current;
    byId(`tab-${name}`).setAttribute("aria-selected", name === current);
    byId(`tab-${name}`).tabIndex = name === current ? 0 : -1;
  }
  fill(byId("chart"));
  board.handTo(JOBS[current]);
  board.draw(state.board);
  byId("question").hidden = current !== "ask";
  showPrompt(current === "play" || (current === "ask" && state.asked));
  JOBS[current].refresh();
}

function switchTo(name) {
  current = name;
  history.replaceState(null, "", `#${name}`);
  clear();
  refresh();
}

for (const [place, name] of NAMES.entries()) {
  byId(`tab-${name}`).onclick = () => switchTo(name);
  byId(`tab-${name}`).onkeydown = ({ key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    switchTo(NAMES.at((place + step) % NAMES.length));
    byId(`tab-${current}`).focus();
  };
}
for (const line of ["undo", "redo"]) byId(line).onclick = async () => show(await act("say", { line }));
byId("files").onclick = () => state && showMenu(switchTo);

watch(refresh);
keepUp(() => show({ reply: { kind: "noted", text: "The page has caught up with another tab, or with a restart." } }));
