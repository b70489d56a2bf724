// What is always in sight: the state, what is captured, and the open question.

import { $, list, make, write } from "./dom.js";
import { now } from "./socket.js";
import { word } from "./words.js";

function indicators(status) {
  const cameras = Object.values(status.cameras);
  const filming = cameras.some((state) => !["off", "dead"].includes(state));
  const camera = status.picture_in_use ? "sharing" : filming ? "on" : cameras.length || status.permissions.camera !== "granted" ? "off" : "absent";
  const located = status.permissions.location === "granted" && status.cloud === "up";
  return [
    ["microphone", `is_${status.microphone}`, status.microphone !== "off"],
    ["camera", `is_${camera}`, filming],
    ["cloud", `is_${status.cloud}`, status.cloud === "up"],
    status.watching_screen && ["screen", "is_on", true],
    located && ["location", "is_shared", true],
    status.recording !== "off" && ["recording", `is_${status.recording}`, true],
    status.shadow && ["shadow", "nothing_moves", true],
  ].filter(Boolean);
}

export function showHeader() {
  const state = now.connected ? now.status.state : "disconnected";
  document.body.dataset.state = state;
  write($("state"), word(now.connected ? state : now.outage));
  write($("advice"), now.connected ? "" : word(`advice_${now.outage}`));
  list($("capture"), now.connected ? indicators(now.status) : [], (all) =>
    all.map(([name, detail, on]) => make("li", { id: `is-${name}`, "data-on": on }, make("b", {}, word(name)), " ", word(detail))),
  );
  const question = now.connected && now.status.question, box = $("question");
  const fresh = question && box.asks !== question.id;
  box.hidden = !question;
  box.asks = question?.id;
  if (!question) return;
  write($("question-text"), question.text);
  write($("countdown"), String(question.seconds_left));
  // Onto the box, not a button: a key that was meant for something else must not answer.
  if (fresh && document.activeElement !== $("text")) box.focus({ preventScroll: true });
}
