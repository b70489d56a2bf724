// A drawing of the car: both sides, and the cabin from above.

import { $, draw, list, write } from "./dom.js";
import { now } from "./socket.js";
import { signalName, valueText, word } from "./words.js";

const BODY = "M22 138C18 118 24 104 48 99L128 86C160 60 190 44 238 42H330C372 44 404 62 432 86L494 98C502 108 504 122 502 138Q501 150 488 151H36Q23 150 22 138Z";
const PANES = ["M150 88C176 66 200 54 238 52H272V88Z", "M282 52H328C356 54 380 68 402 88H282Z"];
const DOORS = ["M150 94H272V142H152Z", "M282 94H396L368 142H282Z"];
const followers = [];

// `follow` is given the element and the signal's value, whenever there is news.
function part(element, signal, follow) {
  element.setAttribute("data-signal", signal);
  followers.push((values) => follow(element, values[signal] ?? null));
  return element;
}

const lit = (element, value) => element.classList.toggle("lit", Boolean(value));
const slide = (by) => (element, open) => (element.style.transform = `translateY(${(by * open) / 100}px)`);
const label = (x, y, signal, text, kind = "") =>
  part(draw("text", { x, y, class: kind }), signal, (element, value) => write(element, text(value)));
const percent = (signal) => (open) => (signal in now.hello.functions ? `${signalName(signal)} ${valueText(open, signal)}` : "");

function side(zones, top, mirrored, name) {
  const shape = draw("g", { transform: mirrored ? "translate(524 0) scale(-1 1)" : "" },
    draw("ellipse", { cx: 262, cy: 180, rx: 240, ry: 5, class: "shadow" }),
    draw("path", { d: BODY, class: "body" }),
    part(draw("path", { d: "M428 80L497 92L500 110L490 102L430 89Z", class: "lid" }), "trunk",
      (lid, open) => (lid.style.transform = `rotate(${-0.62 * open}deg)`)),
    part(draw("path", { d: "M26 112L58 104L54 116L24 122Z", class: "lamp" }), "headlights", lit),
    ...zones.flatMap((zone, row) => [
      draw("clipPath", { id: `pane-${zone}` }, draw("path", { d: PANES[row] })),
      draw("path", { d: PANES[row], class: "gap" }),
      draw("g", { "clip-path": `url(#pane-${zone})` },
        part(draw("path", { d: PANES[row], class: "glass", id: `glass-${zone}` }), `window.${zone}`, slide(38))),
      part(draw("path", { d: DOORS[row], class: "door" }), `door_open.${zone}`, lit),
    ]),
    ...[104, 420].flatMap((cx) => [draw("circle", { cx, cy: 148, r: 31, class: "tyre" }), draw("circle", { cx, cy: 148, r: 16, class: "hub" })]),
  );
  const places = mirrored ? [372, 152] : [152, 372];
  return draw("g", { transform: `translate(8 ${top})` }, shape,
    label(40, 36, name, () => word(name), "faint"),
    ...zones.map((zone, row) => label(places[row], 208, `window.${zone}`, percent(`window.${zone}`))),
  );
}

function seat([zone, [x, y]]) {
  const glow = (kind) => part(draw("rect", { width: 60, height: 78, rx: 16, class: kind }), `seat_${kind}.${zone}`,
    (element, level) => (element.style.opacity = level / 4));
  const levels = (kind, mark, dx) => label(dx, 70, `seat_${kind}.${zone}`, (level) => (level ? `${mark}${level}` : ""), "tiny");
  return draw("g", { transform: `translate(${x} ${y})` },
    draw("rect", { width: 60, height: 78, rx: 16, class: "seat" }), glow("heat"), glow("vent"),
    part(draw("circle", { cx: 30, cy: 19, r: 9, class: "person" }), `occupant.${zone}`,
      (element, who) => lit(element, who && who !== "empty")),
    label(30, 51, `ac_temp.${zone}`, (degrees) => (degrees === null ? "" : `${degrees}°`), "strong"),
    levels("heat", "▲", 16), levels("vent", "▼", 44),
    label(50, 20, `seat_massage.${zone}`, (level) => (level ? "≈" : ""), "tiny"),
  );
}

function cabin(left, right) {
  const seats = { [left]: [52, 168], [right]: [128, 168], rear_left: [52, 270], rear_right: [128, 270] };
  return draw("g", { transform: "translate(556 0)" },
    draw("path", { d: "M70 8H170Q214 12 218 76V354Q216 396 180 398H60Q24 396 22 354V76Q26 12 70 8Z", class: "body" }),
    draw("path", { d: "M40 84Q120 58 200 84L190 122Q120 108 50 122Z", class: "glass" }),
    part(draw("path", { d: "M84 76L112 106M128 72L156 104", class: "wiper" }), "wipers_on", lit),
    draw("rect", { x: 42, y: 130, width: 156, height: 228, rx: 18, class: "gap" }),
    part(draw("path", { d: `M${seats.driver[0] + 10} 158q20 -20 40 0`, class: "wheel" }), "steering_heat", lit),
    ...Object.entries(seats).map(seat),
    part(draw("rect", { x: 56, y: 366, width: 128, height: 22, rx: 8, class: "door" }), "trunk", lit),
    label(120, 420, "sunroof", percent("sunroof")),
    label(120, 442, "trunk", percent("trunk")),
  );
}

function parts() {
  const [left, right] = now.hello.wheel === "right" ? ["passenger", "driver"] : ["driver", "passenger"];
  followers.length = 0;
  return [side([left, "rear_left"], 0, false, "left_side"), side([right, "rear_right"], 230, true, "right_side"), cabin(left, right)];
}

export function showCar(values) {
  list($("car"), now.hello.wheel, parts);
  for (const follow of followers) follow(values);
  const told = Object.keys(values).filter((signal) => /^(window|trunk|sunroof|seat_|door_open)/.test(signal) && values[signal]);
  const details = told.map((signal) => `${signalName(signal)} ${valueText(values[signal])}`);
  $("car").setAttribute("aria-label", [word("simulated_car"), ...details].join(", "));
}
