// Checking a scenario: run a search, watch it, and step through what it finds.

import * as board from "./board.js";
import { button, byId, fill, list, make, picture, select } from "./dom.js";
import { card, show } from "./reply.js";
import * as selection from "./selection.js";
import { act, request, state } from "./server.js";

const POLL_MILLISECONDS = 300;

let isWatching = false;
const bar = make("progress");
const status = make("p");
const stop = button("Stop", () => request("search", { method: "DELETE" }));
const running = make("div", { className: "card" }, status, bar, make("p", {}, stop));

function stepper(count) {
  let at = 0;
  const words = make("div");
  const back = button("Back", () => go(at - 1));
  const next = button("Next", () => go(at + 1), { className: "main" });
  async function go(number) {
    if (number < 0 || number >= count) return;
    at = number;
    const step = await act("plan_step", { number });
    if (step.error) return show(step);
    fill(words, make("p", {}, make("strong", {}, `Step ${number} of ${count - 1}. ${step.title}`)), list(step.events));
    if (byId("check").hidden) return;
    board.draw(step.board);
    byId("turn").textContent = "This is the plan, and not your game.";
  }
  go(0);
  return [make("div", { className: "row" }, back, next), words];
}

function result({ result, steps }) {
  if (result.chart && !byId("check").hidden) fill(byId("chart"), picture(result.chart));
  const assumed = make("details", {}, make("summary", {}, "What is assumed"), list(result.assumptions));
  return card({ ...result, kind: "answered" }, steps > 0 && stepper(steps), assumed);
}

function showSearch(search) {
  fill(byId("chart"));
  const isRunning = search.state === "running";
  for (const each of byId("check").querySelectorAll("form button")) each.disabled = isRunning;
  if (isRunning) {
    status.textContent = search.text;
    if (search.share === null) bar.removeAttribute("value");
    else bar.value = search.share;
    if (!running.isConnected) fill(byId("search"), running);
  } else if (search.stale) {
    fill(byId("search"), card({ kind: "noted", text: "The board has changed since the last check. Run it again." }));
  } else if (search.state === "done") {
    fill(byId("search"), result(search));
  } else {
    const ending = {
      stopped: { kind: "noted", text: "Stopped.", lines: [search.text] },
      failed: { kind: "error", text: search.text },
    };
    fill(byId("search"), ending[search.state] && card(ending[search.state]));
  }
}

async function follow() {
  if (isWatching) return;
  isWatching = true;
  let search;
  do {
    search = await request("search");
    showSearch(search);
    if (search.state === "running") await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
  } while (search.state === "running");
  isWatching = false;
}

async function start(event, values) {
  event.preventDefault();
  if (show(await act("solve", { games: 0, preset: "", seconds: 0, ...values })).error) return;
  follow();
  byId("search").scrollIntoView({ block: "nearest" });
}

const { preset, seconds } = byId("solve").elements;
byId("solve").onsubmit = (event) => start(event, { preset: preset.value, seconds: Number(seconds.value) });
byId("simulate").onsubmit = (event) => start(event, { games: Number(byId("simulate").elements.games.value) });

export const check = {
  onPoint() {},

  refresh() {
    const chosen = preset.value;
    fill(preset, [...select([["", "as lucky as can be"], ...state.presets.map(({ name }) => name)]).children]);
    preset.value = state.presets.some(({ name }) => name === chosen) ? chosen : "";
    selection.choose(null);
    follow();
  },
};
