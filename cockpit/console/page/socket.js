// The connection, and the latest of each view that it has brought.

const RECENT = 200;
export const SOUND = 1, PICTURE = 2;
export const now = { events: [], connected: false, outage: "disconnected" };
export const hooks = { changed() {}, sound() {} };

const HUNG_AFTER_PINGS = 5;
let socket, count = 0, unanswered = 0;
const waiting = new Map();

export function connect() {
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/v1/ws${location.search}`);
  socket.binaryType = "arraybuffer";
  socket.onmessage = ({ data }) => (typeof data === "string" ? take(JSON.parse(data)) : hooks.sound(data.slice(1)));
  socket.onclose = () => {
    for (const settle of waiting.values()) settle({ error: "disconnected" });
    waiting.clear();
    Object.assign(now, { connected: false, outage: now.connected ? "disconnected" : now.outage });
    unanswered = 0;
    hooks.changed();
    diagnose().finally(() => setTimeout(connect, 1000));
  };
}

// A socket doesn't tell why it was refused, and a new daemon has a new token.
async function diagnose() {
  const answer = await fetch(location.href, { signal: AbortSignal.timeout(3000) }).catch((error) => error);
  now.outage = answer.status === 401 ? "restarted" : answer.name === "TimeoutError" ? "hung" : "disconnected";
  hooks.changed();
}

// A daemon that hangs leaves its socket open.
setInterval(() => {
  if (socket?.readyState !== WebSocket.OPEN || unanswered > HUNG_AFTER_PINGS) return;
  socket.send(JSON.stringify({ type: "ping" }));
  if (++unanswered <= HUNG_AFTER_PINGS) return;
  Object.assign(now, { connected: false, outage: "hung" });
  hooks.changed();
}, 1000);

function take(message) {
  unanswered = 0;
  if (message.type === "ack") {
    now.connected = true;
    waiting.get(message.id)?.(message);
    waiting.delete(message.id);
  } else if ("t" in message) {
    now.events = [...now.events.slice(1 - RECENT), message];
  } else {
    if (message.type === "hello") now.events = message.recent;
    if (message.type === "status" && now.status && message.session !== now.status.session) now.events = [];
    now[message.type] = message;
    now.connected ||= message.type === "memory";
  }
  hooks.changed();
}

export async function ask(type, fields = {}) {
  if (!now.connected) throw new Error("disconnected");
  socket.send(JSON.stringify({ type, id: ++count, ...fields }));
  const { error } = await new Promise((settle) => waiting.set(count, settle));
  if (error) throw new Error(error);
}

export function sendMedia(kind, bytes) {
  if (!now.connected || socket.bufferedAmount > 2 ** 18) return;
  const message = new Uint8Array(bytes.byteLength + 1);
  message.set([kind]);
  message.set(new Uint8Array(bytes), 1);
  socket.send(message);
}
