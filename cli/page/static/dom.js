// Builds elements. Text only ever goes in as text, so a name or a note can never become markup.

export const byId = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("aria-") || name.startsWith("data-") || name === "list") {
      element.setAttribute(name, value);
    } else {
      element[name] = value;
    }
  }
  fill(element, ...children);
  return element;
}

const focusable = (element) => [...element.querySelectorAll("button, input, select, summary")];

// Replaces an element's children. The keyboard's focus stays at the same place among them.
export function fill(element, ...children) {
  const place = focusable(element).indexOf(document.activeElement);
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  if (place >= 0) {
    const controls = focusable(element);
    controls[Math.min(place, controls.length - 1)]?.focus({ preventScroll: true });
  }
}

export const button = (label, onclick, properties = {}) =>
  make("button", { type: "button", onclick, ...properties }, label);

export const list = (texts) =>
  texts?.length > 0 &&
  make(
    "ul",
    {},
    texts.map((text) => make("li", {}, text)),
  );

export const field = (label, control, title = "") =>
  make("label", { className: "field", title }, make("span", {}, label), control);

// Each option is a text, or a value and its label.
export function select(options, properties = {}) {
  const pairs = options.map((option) => (Array.isArray(option) ? option : [option, option]));
  const element = make(
    "select",
    {},
    pairs.map(([value, label]) => make("option", { value }, label)),
  );
  return Object.assign(element, properties);
}

// The server builds its pictures as trees, so their text is escaped already.
export function picture(svg) {
  return document.importNode(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement, true);
}
