// The connection, and the latest of each view that it has brought.

const RECENT = 200;
export const SOUND = 1, PICTURE = 2;
export const now = { events: [], connected: false };
export const hooks = { changed() {}, sound() {} };

let socket, count = 0;
const waiting = new Map();

export function connect() {
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/v1/ws${location.search}`);
  socket.binaryType = "arraybuffer";
  socket.onmessage = ({ data }) => (typeof data === "string" ? take(JSON.parse(data)) : hooks.sound(data.slice(1)));
  socket.onclose = () => {
    for (const settle of waiting.values()) settle({ error: "disconnected" });
    waiting.clear();
    now.connected = false;
    hooks.changed();
    setTimeout(connect, 1000);
  };
}

function take(message) {
  if (message.type === "ack") {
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
