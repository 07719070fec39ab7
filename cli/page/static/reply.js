// Shows what the referee says: the answer, the rules behind it, and both sides of a dispute.

import { button, byId, fill, list, make } from "./dom.js";
import { act, state } from "./server.js";

const SHOWN_REASONS = { played: 0, refused: 2 };

const reason = ({ says, source }) => [says && make("p", {}, says), make("p", { className: "source" }, source)];

function reasons(reply) {
  const all = reply.reasons ?? [];
  const shown = SHOWN_REASONS[reply.kind] ?? 1;
  const label = shown ? "More rules" : "Why?";
  const more = all.length > shown && make("details", {}, make("summary", {}, label), all.slice(shown).map(reason));
  return [all.slice(0, shown).map(reason), more];
}

function side({ readings, meaning, outcome }, place) {
  const settle = button("Settle it so", async () => show(await act("settle", { readings })));
  const title = make("p", { className: "hint" }, place ? "The other reading" : "As ruled here");
  return make("div", {}, title, make("p", {}, make("strong", {}, meaning)), outcome && make("p", {}, outcome), settle);
}

const dispute = ({ why, sides }) => [
  make("p", {}, make("strong", {}, "Disputed. "), why),
  make("div", { className: "sides" }, sides.map(side)),
];

function chance({ outcome, exact, share }) {
  const words = `${exact} (${(100 * share).toFixed(1)}%)`;
  return make(
    "div",
    { className: "chance" },
    make("span", {}, outcome),
    make("span", {}, words),
    make("meter", { value: share }),
  );
}

export function card(reply, ...more) {
  return make(
    "div",
    { className: `card ${reply.kind}` },
    reply.text && make("p", { className: "head" }, reply.text),
    reply.understood && make("p", { className: "hint" }, `Understood as: ${reply.understood}`),
    list([...(reply.lines ?? []), ...(reply.events ?? []), ...(reply.cases ?? [])]),
    reply.chances?.map(chance),
    more,
    reasons(reply),
    reply.disputes?.map(dispute),
    reply.notes?.map((note) => make("p", { className: "hint" }, note)),
  );
}

export const clear = () => fill(byId("reply"));

// Takes any answer from the server, and gives it back.
export function show(answer) {
  const reply = answer.error ? { kind: "error", text: answer.error, lines: answer.lines } : answer.reply;
  if (!reply?.text && !reply?.events?.length) {
    clear();
    return answer;
  }
  const overrule = async () => show(await act("say", { line: "overrule" }));
  const mayOverrule = reply.kind === "refused" && state.canOverrule && answer.state;
  fill(byId("reply"), card(reply, mayOverrule && make("p", {}, button("Overrule, and play it anyway", overrule))));
  if (answer.error) byId("reply").scrollIntoView({ block: "nearest" });
  return answer;
}

export const failed = (answer) => Boolean(answer.error) || answer.reply?.kind === "error";
