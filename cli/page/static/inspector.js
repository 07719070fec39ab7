// The form for one piece, one named place or the game as a whole: a field for each of its keys.

import { control } from "./composer.js";
import { button, byId, field, fill, make, select } from "./dom.js";
import { show } from "./reply.js";
import { act, state } from "./server.js";

let owner = "";
let isMoreOpen = false;

// A value that is refused is put back as it was.
async function set(key, value) {
  if (show(await act("fill", { key, value })).error) await inspect();
}

// A list of names, each with a button that takes it away.
function chips({ key, label, value, choices }) {
  const members = value ?? [];
  const without = (place) => members.filter((_, at) => at !== place);
  const chip = (member, place) =>
    button(`${member} ✕`, () => set(key, without(place)), { "aria-label": `Remove ${member}` });
  const choice = select([["", "choose…"], ...choices]);
  choice.setAttribute("aria-label", label);
  const add = button("Add", () => choice.value && set(key, [...members, choice.value]), {
    "aria-label": `Add to ${label}`,
  });
  const row = make("div", { className: "row" }, members.map(chip), make("span", { className: "line" }, choice, add));
  return make("div", { className: "field" }, make("span", {}, label), row);
}

function row(entry) {
  const { key, label, help, many, value, unknown } = entry;
  if (many && entry.input === "choice") return chips(entry);
  const input = control(many ? { input: "text" } : entry, unknown ? "unknown" : "none");
  if (entry.input === "flag") {
    input.checked = Boolean(value);
    input.indeterminate = unknown && value === null;
  } else {
    input.value = Array.isArray(value) ? value.join(", ") : (value ?? "");
  }
  input.onchange = () => set(key, entry.input === "flag" ? input.checked : input.value.trim());
  return field(label, input, help);
}

function ownControls(place) {
  const remove = button("Remove it", () => set(owner, null));
  if (!place) return owner && make("p", {}, remove);
  const name = make("input", { value: place.name, autocomplete: "off" });
  name.onchange = async () => {
    const before = state.palette.places.map(({ key }) => key);
    const answer = show(await act("rename", { owner, name: name.value }));
    if (!answer.error) inspect(state.palette.places.find(({ key }) => !before.includes(key))?.key);
  };
  return [field("Name", name), make("p", {}, remove)];
}

// With no owner given, it stays on the one that it has, if that is still there.
export async function inspect(wanted = owner) {
  const places = state.palette.places;
  const pieces = state.palette.present.map(({ name, title }) => [`pieces.${name}`, title]);
  const owners = [["", "the game"], ...pieces, ...places.map(({ key, name }) => [key, name])];
  owner = owners.some(([key]) => key === wanted) ? wanted : "";
  fill(byId("owner"), [...select(owners).children]);
  byId("owner").value = owner;
  const asked = owner;
  const { fields = [] } = await act("fields", { owner });
  if (asked !== owner) return;
  const others = fields.filter(({ main }) => !main).map(row);
  const more = make(
    "details",
    { open: isMoreOpen, ontoggle: () => (isMoreOpen = more.open) },
    make("summary", {}, "Every other key"),
    others,
  );
  const place = places.find(({ key }) => key === owner);
  fill(byId("inspector"), fields.filter(({ main }) => main).map(row), others.length > 0 && more, ownControls(place));
}

byId("owner").onchange = () => inspect(byId("owner").value);
