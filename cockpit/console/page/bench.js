// The bench view: the simulator's controls, and where each turn's time and money went.

import { setUpCar, showCar } from "./car.js";
import { $, list, make, showToggle, toggle, write } from "./dom.js";
import { options } from "./driver.js";
import { ask, now } from "./socket.js";
import { valueText, word } from "./words.js";

const GEARS = ["P", "R", "N", "D"];
const set = (values) => ask("bench", { set: values });

export function setUpBench() {
  setUpCar();
  $("speed").oninput = () => write($("speed-now"), `${$("speed").value} km/h`);
  $("speed").onchange = () => {
    $("speed").movedAt = performance.now();
    const speed = Number($("speed").value), { gear } = now.signals.values;
    return set({ speed_kmh: gear === "R" ? -speed : speed, ...(speed && gear === "P" ? { gear: "D" } : {}) });
  };
  $("gears").append(...GEARS.map((gear) => make("button", { onclick: () => set({ gear }) }, gear)));
  $("weather").append(
    toggle("rain", () => set({ wipers_on: !now.signals.values.wipers_on })),
    toggle("network", () => ask("bench", { network: !now.signals.network })),
  );
  $("fault").onchange = () => ask("bench", { fault: $("fault").value });
}

function turnsIn(events) {
  const turns = [];
  let pause;
  for (const event of events) {
    if (event.type === "pause") pause = event;
    // A touch starts a turn with no words.
    const touched = event.type === "pressed";
    if (event.type === "heard" || touched) {
      const spoken = !touched && pause && event.t - pause.noticed < 5;
      turns.push({ words: event.text ?? word(event.button), began: spoken ? pause.began : event.t, events: spoken ? [event] : [] });
      pause = undefined;
    } else turns.at(-1)?.events.push(event);
  }
  return turns.slice(-12).reverse();
}

function stagesOf({ began, events }) {
  const all = (type) => events.filter((event) => event.type === type);
  const [call] = all("call"), reply = all("said").find((said) => !call || said.t >= call.t);
  let from = began;
  return [all("heard")[0], all("changed")[0], call, reply].filter(Boolean).map(({ type, t }) => {
    const ms = Math.max(0, Math.round(1000 * (t - from)));
    from = Math.max(from, t);
    return { type, ms };
  });
}

function turnRow(turn) {
  const stages = stagesOf(turn), costs = turn.events.filter((event) => event.type === "cost");
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const money = costs.length
    ? `${sum(costs.map((cost) => cost.amount)).toFixed(4)} ${costs[0].currency} · ${word("tokens", sum(costs.flatMap((cost) => Object.values(cost.tokens))))}`
    : word("on_device");
  const share = ({ type, ms }) => {
    const bar = make("i", { class: type });
    bar.style.flexGrow = ms + 1;
    return bar;
  };
  const ruling = ({ verdict, rule, read }) => make("p", { class: "rule" },
    make("span", { class: `tag ${verdict}` }, verdict), " ",
    make("code", {}, [rule, ...Object.entries(read).map(([signal, value]) => `${signal}=${value}`)].join("  ")));
  return make("li", { class: "turn" },
    make("p", { class: "reading" }, make("b", {}, turn.words), make("span", { class: "small" }, money)),
    ...turn.events.filter((event) => event.type === "call").map(ruling),
    make("p", { class: "small" }, turn.events.filter((event) => event.type === "said").map((said) => said.text).join(" ")),
    make("div", { class: "bar", "aria-hidden": true }, ...stages.map(share)),
    make("p", { class: "legend small" }, ...stages.map(({ type, ms }) => make("span", {}, make("i", { class: type }), `${word(`stage_${type}`)} ${ms} ms`))),
  );
}

export function showBench() {
  const { values, fault, network } = now.signals, slider = $("speed");
  showCar(values);
  if (slider.shows !== values.speed_kmh) {
    slider.shows = values.speed_kmh;
    // The echo of one key press must not undo the next.
    if (!(performance.now() - slider.movedAt < 2000)) slider.value = Math.abs(values.speed_kmh);
    write($("speed-now"), `${valueText(values.speed_kmh)} km/h`);
  }
  for (const button of $("gears").children) button.setAttribute("aria-pressed", button.textContent === values.gear);
  showToggle($("rain"), values.wipers_on === true, word("rain"), valueText(values.wipers_on));
  const offline = ($("network").disabled = now.status.cloud === "absent");
  showToggle($("network"), network && !offline, word("network"), offline ? word("no_cloud") : valueText(network));
  options($("fault"), Object.fromEntries(now.hello.faults.map((name) => [name, `fault_${name}`])), fault);
  list($("turns"), turnsIn(now.events), (turns) => (turns.length ? turns.map(turnRow) : [make("li", { class: "small" }, word("hint"))]));
}
