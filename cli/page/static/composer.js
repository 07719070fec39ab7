// A form for any move or question that the game declares. A field for a piece or a square can be filled by pointing.

import * as board from "./board.js";
import { field, fill, make, select } from "./dom.js";

const FEW = 20; // choices, of which the first may stand as the default

let lists = 0;

// A control for one value, as the server describes it.
export function control({ input, choices = [], range }, blank) {
  if (input === "flag") return make("input", { type: "checkbox" });
  if (input === "number")
    return make("input", { type: "number", min: range[0], max: range[1], placeholder: blank ?? "" });
  if (input === "choice") return select(blank === null ? choices : [["", blank], ...choices]);
  const id = `choices-${(lists += 1)}`;
  const suggestions = make(
    "datalist",
    { id },
    choices.map((value) => make("option", { value })),
  );
  return make("input", { list: id, autocomplete: "off", placeholder: blank ?? "" }, suggestions);
}

function wordsOf({ entry, input }) {
  if (entry.input === "flag") return input.checked ? entry.keyword : "";
  return input.value && `${entry.keyword} ${input.value}`;
}

export class Composer {
  constructor(element, label, onLine) {
    Object.assign(this, { element, label, onLine, forms: [], parts: [], target: null, name: null, piece: null });
  }

  // What has been typed stays, unless the forms themselves have changed.
  offer(forms) {
    if (JSON.stringify(forms) === JSON.stringify(this.forms)) return;
    this.forms = forms;
    this.build();
  }

  build() {
    const form = this.forms.find((each) => each.name === this.name) ?? this.forms[0];
    if (!form) return fill(this.element, make("p", { className: "hint" }, "This game has none."));
    const kinds = select(
      this.forms.map((each) => [each.name, each.label]),
      { value: form.name },
    );
    kinds.onchange = () => {
      this.name = kinds.value;
      this.build();
    };
    const actor = form.actors && select(form.actors);
    this.parts = form.fields.map((entry) => this.part(entry));
    const rows = (isDetail) => this.parts.filter(({ entry }) => entry.detail === isDetail).map(({ row }) => row);
    const details =
      rows(true).length > 0 && make("details", {}, make("summary", {}, "Dice and other details"), rows(true));
    const onsubmit = (event) => {
      event.preventDefault();
      this.aim(null);
      this.onLine([actor?.value, form.name, ...this.parts.map(wordsOf)].filter(Boolean).join(" "));
    };
    const go = make("button", { className: "main" }, this.label);
    const help = make("p", { className: "hint" }, form.help.replaceAll("`", ""));
    const head = [field("What", kinds), help, actor && field("Who", actor)];
    fill(this.element, make("form", { onsubmit }, head, rows(false), details, go));
    this.suggest(this.piece);
    this.aim(null);
  }

  part(entry) {
    const input = control(entry, entry.optional || entry.choices?.length > FEW ? "" : null);
    input.required = !entry.optional;
    if (entry.pointed && entry.input === "text") {
      input.placeholder = "Type it, or point at the board";
      input.onfocus = () => this.aim({ entry, input });
    }
    return { entry, input, row: field(entry.label, input) };
  }

  aim(target) {
    this.target?.input.classList.remove("pointed");
    this.target = target;
    target?.input.classList.add("pointed");
  }

  // Whether a field was waiting for this square, or for the piece on it.
  take(square) {
    if (!this.target) return false;
    const { entry, input } = this.target;
    input.value = board.piecesOn(square).find((piece) => entry.choices.includes(piece.name))?.name ?? square;
    this.aim(null);
    return true;
  }

  suggest(piece) {
    this.piece = piece;
    const first = this.parts.find(({ entry }) => entry.choices?.includes(piece));
    if (first) first.input.value = piece;
  }
}
