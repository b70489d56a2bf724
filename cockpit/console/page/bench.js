// The bench view: the simulator's controls, and where each turn's time and money went.

import { showCar } from "./car.js";
import { $, list, make, showToggle, toggle, write } from "./dom.js";
import { showFunctions } from "./functions.js";
import { options } from "./driver.js";
import { ask, now } from "./socket.js";
import { actionText, signalName, valueText, word, wordIfAny } from "./words.js";

const GEARS = ["P", "R", "N", "D"];
const set = (values) => ask("bench", { set: values });

// No car is in P on the move, or in R while it goes forward.
function shift(gear) {
  const speed = now.signals.values.speed_kmh, fits = gear === "N" || (gear === "D" && speed >= 0) || (gear === "R" && speed <= 0);
  $("speed").movedAt = undefined;
  return set({ gear, ...(fits ? {} : { speed_kmh: 0 }) });
}

function showOccupants(values) {
  const { seats } = now.hello, sensed = seats.filter((seat) => `occupant.${seat}` in values);
  options($("speaker"), { ...Object.fromEntries(seats.map((seat) => [seat, seat])), unknown: "seat_unknown" }, $("speaker").value || "driver");
  list($("occupants"), sensed, () => sensed.map((seat) => make("label", {}, make("span", {}, word(seat)),
    make("select", { id: `occupant-${seat}`, onchange: ({ target }) => set({ [`occupant.${seat}`]: target.value }) }))));
  for (const seat of sensed) options($(`occupant-${seat}`), { empty: "empty", adult: "adult", child: "child" }, values[`occupant.${seat}`]);
}

export function setUpBench() {
  $("speed").oninput = () => write($("speed-now"), `${$("speed").value} km/h`);
  $("speed").onchange = () => {
    $("speed").movedAt = performance.now();
    const speed = Number($("speed").value), { gear } = now.signals.values;
    return set({ speed_kmh: gear === "R" ? -speed : speed, ...(speed && gear === "P" ? { gear: "D" } : {}) });
  };
  $("gears").append(...GEARS.map((gear) => make("button", { onclick: () => shift(gear) }, gear)));
  $("weather").append(
    toggle("rain", () => set({ wipers_on: !now.signals.values.wipers_on })),
    toggle("network", () => ask("bench", { network: !now.signals.network })),
  );
  $("fault").onchange = () => ask("bench", { fault: $("fault").value });
}

// A window's receipt comes seconds later, when another turn may have begun, so events go by their turn's number.
function turnsIn(events) {
  const turns = [], calls = events.filter((event) => event.type === "call");
  let pause, speaking;
  for (const event of events) {
    if (event.type === "pause") pause = event;
    // A touch starts a turn with no words.
    const touched = event.type === "pressed";
    if (event.type === "heard" || touched) {
      const spoken = !touched && pause && event.t - pause.noticed < 5;
      speaking = { number: event.turn, words: event.text ?? word(event.button), began: spoken ? pause.began : event.t, events: spoken ? [event] : [] };
      turns.push(speaking);
      pause = undefined;
      continue;
    }
    const wrote = (call) => call.t >= event.t && call.effects.some((effect) => effect.signal === event.signal);
    const number = event.turn ?? (event.type === "changed" ? calls.find(wrote)?.turn : undefined);
    const timed = event.origin === "timer";
    let turn = number === undefined ? speaking : turns.findLast((one) => one.number === number && (!timed || one.timed));
    if (!turn && event.type === "call") turns.push((turn = { number, timed, words: timed ? word("timer") : actionText(event), began: event.t, events: [] }));
    // The next reply is about the receipt that has just come.
    if (["call", "late"].includes(event.type)) speaking = turn ?? speaking;
    turn?.events.push(event);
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

const tag = (kind) => make("span", { class: `tag ${kind}` }, word(kind));

function callRow(call) {
  const { verdict, status, rule, read, seat, outcomes } = call;
  const causes = new Set(outcomes.map(({ cause }) => wordIfAny(`cause_${cause}`)).filter(Boolean));
  return make("p", { class: "rule" },
    tag(verdict === "allow" ? status : verdict), " ",
    [actionText(call), word(seat === "unknown" ? "seat_unknown" : seat), ...causes].join(" · "), make("br"),
    make("code", {}, [rule, ...Object.entries(read).map(([signal, value]) => `${signal}=${value}`)].join("  ")));
}

const lateRow = ({ signal, status }) => make("p", { class: "rule" }, tag(status), ` ${signal ? signalName(signal) : word("request")} · ${word("late")}`);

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
  return make("li", { class: "turn" },
    make("p", { class: "reading" }, make("b", {}, turn.words), make("span", { class: "small" }, money)),
    ...turn.events.filter((event) => event.type === "call").map(callRow),
    ...turn.events.filter((event) => event.type === "late").map(lateRow),
    make("p", { class: "small" }, turn.events.filter((event) => event.type === "said").map((said) => said.text).join(" ")),
    make("div", { class: "bar", "aria-hidden": true }, ...stages.map(share)),
    make("p", { class: "legend small" }, ...stages.map(({ type, ms }) => make("span", {}, make("i", { class: type }), `${word(`stage_${type}`)} ${ms} ms`))),
  );
}

export function showBench() {
  const { values, fault, network } = now.signals, slider = $("speed");
  showCar(values);
  showFunctions(values);
  showOccupants(values);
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
