// Talks to the server, and holds the last state that it sent.

import { byId } from "./dom.js";

const POLL_MILLISECONDS = 2000;
const UNREACHABLE = "The referee is not answering. Start it again with the same record, and this page will carry on.";

export let state = null;
const watchers = [];
let queue = Promise.resolve();

export function watch(watcher) {
  watchers.push(watcher);
}

function trouble(text) {
  byId("trouble").textContent = text;
  byId("trouble").hidden = !text;
}

// Gives the server's answer, or an object with only an `error`.
export async function request(path, options = {}) {
  let answer;
  try {
    const response = await fetch(`api/${path}`, options);
    answer = await response.json().catch(() => ({ error: `The referee failed on this (status ${response.status}).` }));
  } catch {
    trouble(UNREACHABLE);
    return { error: UNREACHABLE };
  }
  if (answer.state?.version) {
    state = answer.state;
    watchers.forEach((watcher) => watcher());
  }
  trouble(state?.unsaved ?? "");
  return answer;
}

// Requests go one after another, so that each is made on the version that the last one left.
function inTurn(send) {
  const answer = queue.then(send);
  queue = answer.catch(() => {});
  return answer;
}

let waiting = 0;

async function post(path, body) {
  waiting += 1;
  document.body.classList.add("busy");
  try {
    return await inTurn(() => request(path, { method: "POST", body, headers: { "x-version": state.version } }));
  } finally {
    waiting -= 1;
    document.body.classList.toggle("busy", waiting > 0);
  }
}

export const act = (name, values) => post(name, JSON.stringify(values));

export const upload = (file) => post(`upload?name=${encodeURIComponent(file.name)}`, file);

// Another tab, or a restart, may have changed the game.
export async function keepUp(onChange) {
  if (!document.hidden || !state) {
    const wasOpen = state?.open;
    const answer = await inTurn(() => request(`state?version=${state?.version ?? ""}`));
    if (answer.error) trouble(answer.error);
    if (answer.state && wasOpen) onChange();
  }
  setTimeout(keepUp, POLL_MILLISECONDS, onChange);
}
