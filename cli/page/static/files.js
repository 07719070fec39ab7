// The menu that starts, opens and saves a game.

import { button, byId, fill, make } from "./dom.js";
import { act, state, upload } from "./server.js";

const REPLACES =
  "This takes the place of the game in your record's file. Undo brings it back until the server stops. Go on?";

async function opened(send, job, onOpen) {
  if (state.open && state.replacesFile && !confirm(REPLACES)) return;
  const { error, lines = [] } = await send();
  byId("menu-trouble").textContent = [error, ...lines].join(" ");
  byId("menu-trouble").hidden = !error;
  if (error) return;
  byId("menu").close();
  onOpen(state.flaws.some((flaw) => flaw.is_fatal) ? "draw" : job);
}

// `onOpen` is told which job suits the game that has been opened.
export function showMenu(onOpen) {
  const start = (label, name, job) => button(label, () => opened(() => act("new", { name }), job, onOpen));
  const game = ({ name, title, examples }) => [
    make("h3", {}, title),
    make(
      "div",
      { className: "row" },
      start("Draw a new board", name, "draw"),
      examples.map((each) => start(each, each, "play")),
    ),
  ];
  fill(byId("starts"), state.games.map(game), make("p", { className: "hint" }, "Every example board is made up."));
  byId("saving").hidden = byId("close").hidden = !state.open;
  byId("kept").textContent = `This game is saved after every change, in ${state.file}`;
  byId("menu-trouble").hidden = true;
  byId("menu").oncancel = (event) => state.open || event.preventDefault();
  byId("upload").onchange = async ({ target }) => {
    const [file] = target.files;
    if (file) await opened(() => upload(file), "play", onOpen);
    target.value = "";
  };
  if (!byId("menu").open) byId("menu").showModal();
}
