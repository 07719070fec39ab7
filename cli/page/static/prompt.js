// What the referee is asking for: dice to enter, a choice to make, or a fact to type.

import { button, byId, fill, make } from "./dom.js";
import { failed, show } from "./reply.js";
import { act, state } from "./server.js";

const SHORT_OPTION = 20;

const answer = async (line) => show(await act("say", { line }));

// A line to type, which is emptied only once it has been taken.
export function onLine(form, send) {
  form.onsubmit = async (event) => {
    event.preventDefault();
    const input = form.querySelector("input");
    if (input.value.trim() && !failed(await send(input.value))) input.value = "";
  };
  return form;
}

function dicePad({ dice, faces }) {
  const thrown = [];
  const soFar = make("p", { className: "hint" }, dice > 1 ? `Tap each of the ${dice} dice.` : "");
  const enter = (face) => {
    thrown.push(face);
    soFar.textContent = `So far: ${thrown.join(", ")}`;
    if (thrown.length === dice) answer(thrown.splice(0).join(","));
  };
  const keys = faces.map((face) => button(String(face), () => enter(face), { className: "die" }));
  return [
    make(
      "div",
      { className: "row" },
      keys,
      button("Roll for me", () => answer("roll")),
    ),
    soFar,
  ];
}

function options(prompt) {
  const isShort = prompt.options.every((option) => option.length <= SHORT_OPTION);
  const picks = prompt.options.map((option, place) => button(option, () => answer(String(place + 1))));
  const byLot = prompt.by_lot && button("At random", () => answer("random"));
  return make("div", { className: isShort ? "row" : "stack" }, picks, byLot);
}

function typed(prompt) {
  const input = make("input", { "aria-label": prompt.text, placeholder: prompt.form, autocomplete: "off" });
  if (prompt.form === "a number") input.inputMode = "numeric";
  const byLot = prompt.by_lot && button("Roll for me", () => answer("roll"));
  return onLine(
    make("form", { className: "line" }, input, make("button", { className: "main" }, "Enter"), byLot),
    answer,
  );
}

function controls(prompt) {
  if (prompt.options.length) return options(prompt);
  if (prompt.faces.length) return dicePad(prompt);
  if (prompt.form.startsWith("yes")) {
    const words = prompt.form.split(" or ");
    return make(
      "div",
      { className: "row" },
      words.map((word) => button(word[0].toUpperCase() + word.slice(1), () => answer(word))),
    );
  }
  return typed(prompt);
}

export function showPrompt(isWanted) {
  const prompt = isWanted ? state.prompt : null;
  const isNew = prompt && prompt.text !== byId("prompt").querySelector(".head")?.textContent;
  const wasActing = byId("actions").contains(document.activeElement);
  const wasAnswering = byId("prompt").contains(document.activeElement);
  byId("prompt").hidden = !prompt;
  fill(byId("prompt"), prompt && [make("p", { className: "head" }, prompt.text), controls(prompt)]);
  if (isNew && (state.asked || wasActing)) {
    byId("prompt").querySelector("button, input").focus({ preventScroll: true });
    byId("prompt").scrollIntoView({ block: "nearest" });
  } else if (wasAnswering && !prompt) {
    byId("board").querySelector("[tabindex='0']")?.focus({ preventScroll: true });
  }
}
