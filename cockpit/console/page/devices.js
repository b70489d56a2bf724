// This browser's microphone, loudspeaker and camera, lent to the daemon.

import { PICTURE, SOUND, ask, hooks, now, sendMedia } from "./socket.js";

const SPEAKING_RATE = 24000, CUSHION_S = 0.08;
const FRAMES_A_SECOND = { driver: 15, cabin: 2, cluster: 2, road: 4 };
const lent = new Map();

export const isLent = (device) => lent.has(device);

const openers = {
  async microphone(loan) {
    const stream = await capture(loan, { audio: { echoCancellation: true, noiseSuppression: false } });
    const context = audioContext(loan);
    await context.audioWorklet.addModule("capture-worklet.js");
    const worklet = new AudioWorkletNode(context, "capture", { numberOfOutputs: 0 });
    worklet.port.onmessage = ({ data }) => loan.accepted && sendMedia(SOUND, data);
    context.createMediaStreamSource(stream).connect(worklet);
    return { rate: context.sampleRate };
  },

  async loudspeaker(loan) {
    const context = audioContext(loan, { sampleRate: SPEAKING_RATE });
    let next = 0;
    hooks.sound = (pcm) => {
      const samples = Float32Array.from(new Int16Array(pcm), (sample) => sample / 32768);
      const buffer = context.createBuffer(1, samples.length, SPEAKING_RATE);
      buffer.copyToChannel(samples, 0);
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      if (next < context.currentTime) next = context.currentTime + CUSHION_S;
      source.start(next);
      next += buffer.duration;
    };
    loan.undo.push(() => (hooks.sound = () => {}));
  },

  async camera(loan, role) {
    const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
    video.srcObject = await capture(loan, { video: { width: 640, facingMode: role === "road" ? "environment" : "user" } });
    await video.play();
    const canvas = new OffscreenCanvas(640, Math.round((640 * video.videoHeight) / video.videoWidth));
    const timer = setInterval(async () => {
      canvas.getContext("2d").drawImage(video, 0, 0, canvas.width, canvas.height);
      const jpeg = await (await canvas.convertToBlob({ type: "image/jpeg", quality: 0.8 })).arrayBuffer();
      if (loan.accepted) sendMedia(PICTURE, jpeg);
    }, 1000 / FRAMES_A_SECOND[role]);
    loan.undo.push(() => clearInterval(timer));
    return { role };
  },
};

async function capture(loan, wanted) {
  const stream = await navigator.mediaDevices.getUserMedia(wanted);
  for (const track of stream.getTracks()) {
    loan.undo.push(() => track.stop());
    track.onended = () => giveBack(loan.device);
  }
  return stream;
}

function audioContext(loan, options) {
  const context = new AudioContext(options);
  loan.undo.push(() => context.close());
  return context;
}

function end(loan) {
  loan.accepted = false;
  for (const undo of loan.undo.splice(0)) undo();
  if (lent.get(loan.device) === loan) lent.delete(loan.device);
  hooks.changed();
}

export async function lend(device, role) {
  if (lent.has(device)) return;
  const loan = { device, undo: [], accepted: false };
  lent.set(device, loan);
  hooks.changed();
  try {
    const fields = await openers[device](loan, role);
    // It may have been taken back while the browser was asking.
    if (lent.get(device) !== loan) return end(loan);
    await ask("stand_in", { device, on: true, ...fields });
    loan.accepted = lent.get(device) === loan;
  } catch (error) {
    end(loan);
    throw error instanceof DOMException || error instanceof TypeError ? new Error(`blocked_${device}`) : error;
  }
}

export async function giveBack(device) {
  if (!lent.has(device)) return;
  end(lent.get(device));
  await ask("stand_in", { device, on: false });
}

// Off in the daemon must be off in the browser too, so that its own recording light goes out.
export function releaseUnused() {
  for (const loan of lent.values()) {
    if (loan.accepted && !(now.connected && now.status.stand_ins.includes(loan.device))) end(loan);
  }
}
