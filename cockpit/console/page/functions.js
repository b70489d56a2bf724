// Everything that a voice can change, whatever the profile. What differs from the start is marked.

import { $, list, make, write } from "./dom.js";
import { now } from "./socket.js";
import { signalName, valueText, word } from "./words.js";

export function showFunctions(values) {
  const { functions } = now.hello, { playing, title, destination, call } = now.activity;
  const signals = Object.keys(functions).filter((signal) => functions[signal].writable);
  const rows = [
    ...Object.entries({ playing: playing && title, destination, call }).map(([key, text]) => [key, word(key), text || "–", Boolean(text)]),
    ...signals.map((signal) => [signal, signalName(signal), valueText(values[signal], signal), values[signal] !== functions[signal].start]),
  ];
  const box = $("functions");
  list(box, signals, () => rows.map(([key, name]) => make("li", { "data-function": key }, make("span", {}, name), make("b"))));
  rows.forEach(([, , text, changed], place) => {
    const row = box.children[place], was = row.lastChild.textContent;
    write(row.lastChild, text);
    row.classList.toggle("lit", changed);
    if (was && was !== text) box.scrollTop = row.offsetTop - box.clientHeight / 2;
  });
}
