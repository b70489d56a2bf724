// Joins the views to the socket, and runs the controls that both views share.

import { setUpBench, showBench } from "./bench.js";
import { isLent, lend, releaseUnused } from "./devices.js";
import { $, write } from "./dom.js";
import { setUpDriver, showDriver } from "./driver.js";
import { showHeader } from "./header.js";
import { ask, connect, hooks, now } from "./socket.js";
import { errorText, word } from "./words.js";

const DOUBLE_TAP_MS = 600, FINGER_PX = 16;
const root = document.documentElement;
const choice = {
  language: localStorage.language ?? (navigator.language.startsWith("zh") ? "zh" : "en"),
  theme: localStorage.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "night" : "day"),
};
const lacks = (what) => now.status.limits.some((limit) => limit.what === what && limit.why === "absent");
const inSession = () => !["not_entered", "ended"].includes(now.status.state);

function choose(name, value) {
  localStorage[name] = choice[name] = value;
  root.lang = choice.language;
  root.dataset.theme = choice.theme;
  document.title = word("title");
  for (const element of document.querySelectorAll("[data-word]")) write(element, word(element.dataset.word));
  for (const element of document.querySelectorAll("[data-label]")) element.ariaLabel = word(element.dataset.label);
  $("text").placeholder = word("type_here");
  write($("language"), word("other_language"));
  write($("theme"), word(choice.theme === "day" ? "night" : "day"));
  show();
}

function show() {
  showHeader();
  for (const part of document.querySelectorAll("main, footer")) part.inert = !now.connected;
  if (!now.connected) return;
  const view = now.hello.bench && location.hash === "#bench" ? "bench" : "driver";
  for (const name of ["driver", "bench"]) {
    $(name).hidden = name !== view;
    $(`show-${name}`).setAttribute("aria-pressed", name === view);
    $(`show-${name}`).hidden = !now.hello.bench;
  }
  write($("last-reply"), now.events.findLast((event) => event.type === "said")?.text ?? "");
  $("mute").setAttribute("aria-pressed", now.status.muted);
  write($("session"), word(inSession() ? "end_session" : "start_session"));
  $("session").classList.toggle("primary", !inSession());
  (view === "bench" ? showBench : showDriver)();
}

let held = false;
async function talk(down) {
  if (down === held) return;
  held = down;
  if (down && lacks("loudspeaker")) await lend("loudspeaker");
  if (down && lacks("microphone")) await lend("microphone");
  await ask("talk", { down });
  // The first press takes a while, and may have been let go meanwhile.
  if (down && !held) await ask("talk", { down: false });
}

let lendAgain = false;
async function mute() {
  const on = !now.status.muted;
  if (on) lendAgain = isLent("microphone");
  await ask("mute", { on });
  if (!on && lendAgain) await lend("microphone");
}

// The second half of a double tap would land on whatever has moved into the first one's place.
function ignoreDoubleTaps() {
  let last;
  document.addEventListener("click", (event) => {
    if (!event.detail || !event.target.closest("button")) return;
    const again = last && event.timeStamp - last.timeStamp < DOUBLE_TAP_MS && Math.hypot(event.x - last.x, event.y - last.y) < FINGER_PX;
    if (again && event.target.id !== "stop") return event.stopPropagation();
    last = event;
  }, true);
}

function setUp() {
  ignoreDoubleTaps();
  setUpDriver();
  setUpBench();
  for (const name of ["driver", "bench"]) $(`show-${name}`).onclick = () => (location.hash = name);
  window.onhashchange = show;
  $("language").onclick = () => choose("language", choice.language === "zh" ? "en" : "zh");
  $("theme").onclick = () => choose("theme", choice.theme === "day" ? "night" : "day");
  for (const id of ["yes", "no"]) $(id).onclick = () => ask("consent", { question: $("question").asks, yes: id === "yes" });
  $("mute").onclick = mute;
  $("stop").onclick = () => ask("stop");
  $("session").onclick = () => ask("session", { action: inSession() ? "end" : "start" });
  $("typing").onsubmit = async (event) => {
    event.preventDefault();
    const text = $("text").value, seat = $("bench").hidden ? "driver" : $("speaker").value;
    if (text.trim()) await ask("text", { text, seat });
    if ($("text").value === text) $("text").value = "";
  };
  const button = $("talk"), isPress = (event) => [" ", "Enter"].includes(event.key);
  button.onpointerdown = () => talk(true);
  button.onpointerup = button.onpointerleave = button.onpointercancel = button.onblur = () => talk(false);
  button.onkeydown = (event) => (isPress(event) ? (event.preventDefault(), talk(true)) : undefined);
  button.onkeyup = (event) => (isPress(event) ? (event.preventDefault(), talk(false)) : undefined);
  // A screen reader sends a click alone.
  button.onclick = (event) => (event.detail ? undefined : talk(true).finally(() => talk(false)));
  document.addEventListener("keydown", (event) => event.key === "Escape" && !event.isComposing && ask("stop"));

  let fading, due;
  window.onunhandledrejection = (event) => {
    event.preventDefault();
    write($("trouble"), errorText(event.reason.message));
    clearTimeout(fading);
    fading = setTimeout(() => write($("trouble"), ""), 8000);
  };
  hooks.changed = () => {
    releaseUnused();
    due ??= setTimeout(() => ((due = undefined), show()));
  };
  choose("theme", choice.theme);
  connect();
}

setUp();
