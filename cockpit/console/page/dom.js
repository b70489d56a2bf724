// Whatever comes from the daemon enters the page as a text node, and never as markup.

export const $ = (id) => document.getElementById(id);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else element.setAttribute(name, value);
  }
  element.append(...children.filter(Boolean));
  return element;
}

export const make = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const draw = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// A screen reader announces a region again if its text is set, even to the same words.
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

// Rebuilding a list would take the keyboard's focus away, so it is done only when its source has changed.
export function list(element, source, build) {
  const key = document.documentElement.lang + JSON.stringify(source);
  if (element.shown !== key) element.replaceChildren(...build(source));
  element.shown = key;
}

export const toggle = (id, onclick) => make("button", { id, role: "switch", onclick }, make("b"), make("span"));

export function showToggle(button, on, name, detail) {
  button.setAttribute("aria-checked", on);
  write(button.firstChild, name);
  write(button.lastChild, detail);
}
