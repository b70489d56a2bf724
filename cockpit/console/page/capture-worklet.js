// Hands the microphone on as 16-bit samples, about 20 ms at a time.

registerProcessor("capture", class extends AudioWorkletProcessor {
  pending = [];

  process([[channel]]) {
    for (const sample of channel ?? []) this.pending.push(Math.max(-1, Math.min(1, sample)) * 32767);
    if (this.pending.length >= sampleRate / 50) this.port.postMessage(Int16Array.from(this.pending.splice(0)).buffer);
    return true;
  }
});
