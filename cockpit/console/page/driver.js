// The driver's view: captions, receipts, sources, pictures, memory and permissions.

import { giveBack, isLent, lend } from "./devices.js";
import { $, list, make, showToggle, toggle, write } from "./dom.js";
import { ask, now } from "./socket.js";
import { actionText, inLanguage, signalName, valueText, word } from "./words.js";

const QUESTION_S = 15;
const CAPABILITIES = ["microphone", "camera", "screen", "location", "cloud"];
const DEVICES = ["microphone", "loudspeaker", "camera"];
const ROLES = { cabin: "role_cabin", driver: "role_driver", cluster: "role_cluster", road: "role_road" };
const MODES = { on_event: "on_event", live: "live", snapshot: "mode_snapshot", clip: "mode_clip", voice_only: "voice_only" };

const allow = (name, granted) => ask("permission", { name, granted });
const latest = (type, count) => now.events.filter((event) => event.type === type).slice(-count).reverse();
const orNothing = (rows) => (rows.length ? rows : [make("li", { class: "small" }, word("nothing_yet"))]);
const button = (key, about, onclick) => make("button", { onclick, "aria-label": `${word(key)}: ${about}` }, word(key));

export function options(select, names, chosen) {
  list(select, names, () => Object.entries(names).map(([value, key]) => make("option", { value }, word(key))));
  select.value = chosen;
}

export function setUpDriver() {
  const granted = (name) => now.status.permissions[name] === "granted";
  $("permissions").append(...CAPABILITIES.map((name) => toggle(`allow-${name}`, () => allow(name, !granted(name)))));
  $("recording").append(
    toggle("record", () => ask("record", { level: "off" })),
    toggle("record-audio", () => ask("record", { level: now.status.recording === "audio" ? "decisions" : "audio" })),
  );
  $("stand-ins").append(
    ...DEVICES.map((name) => toggle(`lend-${name}`, () => (isLent(name) ? giveBack(name) : lend(name, $("role").value)))),
  );
  $("role").onchange = async () => {
    if (!isLent("camera")) return;
    await giveBack("camera");
    await lend("camera", $("role").value);
  };
  $("mode").onchange = () => ask("mode", { vision: $("mode").value });
  for (const kind of ["snapshot", "clip"]) $(kind).onclick = () => ask("picture", { action: "take", kind });
}

function limitRow({ what, why }) {
  const byChoice = now.status.permissions[what] === why;
  const cause = why === "absent" ? `absent_${what}` : why === "refused" && !byChoice ? "why_turned_away" : `why_${why}`;
  const answers = why === "unasked" ? [button("yes", word(what), () => allow(what, true)), button("no", word(what), () => allow(what, false))] : [];
  return make("li", {}, make("span", {}, make("b", {}, word(what)), " ", word(cause)), ...answers);
}

// Lines are added and never rebuilt, so that a screen reader speaks each once.
function showCaptions() {
  const log = $("captions"), lines = now.events.filter((event) => ["heard", "said", "interrupted"].includes(event.type));
  for (const line of [...log.children]) if (!lines.includes(line.event)) line.remove();
  const fresh = lines.filter((event) => ![...log.children].some((line) => line.event === event));
  for (const event of fresh) {
    const who = { heard: "you", said: "car" }[event.type];
    const line = who
      ? make("p", { class: `line ${who}` }, make("span", { class: "unseen" }, `${word(who)}: `), event.text)
      : make("p", { class: "small" }, `— ${word("cut_off")}`);
    log.append(Object.assign(line, { event }));
  }
  $("hint").hidden = lines.length > 0;
  for (const who of ["you", "car"]) write($(`live-${who}`), now.caption[who]);
  const height = log.parentElement.scrollHeight;
  if (log.height !== height) log.parentElement.scrollTop = log.height = height;
}

// A question leaves no receipt unless it gets a yes, so its fate is read off what followed.
function fateOf(call) {
  if (call.status !== "pending_confirmation") return call.verdict === "block" ? "block" : call.status;
  const later = now.events.slice(now.events.indexOf(call) + 1);
  if (later.some((event) => event.type === "call" && event.turn === call.turn && event.t > call.t + 0.05)) return "confirmed";
  const answer = later.find((event) => ["heard", "pressed"].includes(event.type));
  if (!answer) return now.status.question ? call.status : "expired";
  return answer.t - call.t > QUESTION_S ? "expired" : now.status.busy ? call.status : "declined";
}

function receiptRow(call, fate, undoable) {
  const what = actionText(call);
  return make(
    "li", {},
    make("span", { class: `tag ${fate}` }, word(fate)),
    make("span", { class: "grow" }, what),
    undoable && button("undo", what, () => ask("undo", { turn: call.turn })),
  );
}

// The rows stay while their clocks run, so that Cancel keeps the focus.
function showTimers() {
  const { waiting } = now.timers;
  list($("timers"), waiting.map((timer) => timer.number), () => waiting.map(({ number, action }) =>
    make("li", {}, make("span", { class: "tag" }), make("span", { class: "grow" }, inLanguage(action)),
      button("cancel", inLanguage(action), () => ask("cancel_timer", { number })))));
  waiting.forEach(({ seconds_left: left, when }, place) => {
    const clock = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    write($("timers").children[place].firstChild, when ? word(`when_${when}`) : clock);
  });
}

function showRecords() {
  const { status, activity } = now;
  const doing = { playing: activity.playing && activity.title, destination: activity.destination, call: activity.call };
  list($("activity"), doing, () =>
    Object.entries(doing).filter(([, text]) => text).map(([key, text]) => make("li", {}, make("b", {}, word(key)), " ", text)),
  );
  const fates = latest("call", 6).map((call) => [call, fateOf(call)]).filter(([, fate]) => fate !== "confirmed");
  list($("receipts"), [fates, status.undo], () => {
    const undoable = fates.find(([call]) => call.turn === status.undo)?.[0];
    return orNothing(fates.map(([call, fate]) => receiptRow(call, fate, call === undoable)));
  });
  showTimers();
  list($("citations"), latest("citation", 2), (cited) =>
    orNothing(cited.map(({ section, page, source, text }) => {
      const place = [section, page && word("page", page), source].filter(Boolean).join(" · ");
      return make("li", {}, make("span", {}, make("q", {}, text), make("cite", { class: "small" }, place)));
    })),
  );
  list($("pictures"), now.pictures.shots.map((shot) => [shot.kind, shot.number]), () =>
    orNothing(now.pictures.shots.map(({ kind, number, jpeg }) => {
      const name = word(kind, number), remove = () => ask("picture", { action: "delete", kind, number });
      return make("li", {}, make("img", { src: `data:image/jpeg;base64,${jpeg}`, alt: "" }), make("span", { class: "grow" }, name), button("delete", name, remove));
    })),
  );
  list($("memory"), now.memory.facts, (facts) =>
    facts === null ? [make("li", {}, word("unreadable"))] : orNothing(facts.map(({ kind, name, value }) => {
      const label = kind === "contact" ? name : signalName(name);
      const fact = make("span", { class: "grow" }, make("b", {}, label), " ", value);
      return make("li", {}, fact, button("delete", label, () => ask("forget", { kind, name })));
    })),
  );
}

export function showDriver() {
  const { status } = now;
  list($("limits"), status.limits, (limits) => limits.map(limitRow));
  showCaptions();
  showRecords();
  for (const name of CAPABILITIES) {
    const answer = status.permissions[name];
    showToggle($(`allow-${name}`), answer === "granted", word(name), word(answer));
  }
  const withAudio = status.recording === "audio";
  $("recording").hidden = status.recording === "off";
  showToggle($("record"), true, word("recording"), valueText(true));
  showToggle($("record-audio"), withAudio, word("record_audio"), valueText(withAudio));
  for (const name of DEVICES) showToggle($(`lend-${name}`), isLent(name), word(name), valueText(isLent(name)));
  options($("role"), ROLES, $("role").value || "cabin");
  options($("mode"), MODES, status.vision_mode);
}
