"""Builds sound scenes, and runs the front end on them."""

import queue
from contextlib import contextmanager

import numpy as np
import soxr

from cockpit.audio import AudioFailed, FrontEnd
from cockpit.audio.device import Capture
from cockpit.audio.frames import LISTENING_FRAME, padded
from cockpit.audio.listener import Listener
from cockpit.core.sound import LISTENING_RATE, SPEAKING_RATE
from tests.voices import spoken

PATIENCE_S = 60


def join(*parts):
    return np.concatenate(parts).astype(np.float32)


def mix(*parts):
    return sum(padded(part, max(map(len, parts))) for part in parts).astype(np.float32)


def at_peak(samples, peak):
    return (samples * peak / np.abs(samples).max()).astype(np.float32)


def for_loudspeaker(samples):
    return soxr.resample(samples, LISTENING_RATE, SPEAKING_RATE)


def reply():
    """The worst thing for the agent to hear itself say."""
    text = "The temperature is now twenty two degrees. You can say Hey Jarvis, open the window"
    return at_peak(spoken(text, "en", "af_heart"), 0.8)


def command():
    return spoken("Hey Jarvis, I'm a bit cold", "en")


def fan(duration_s, level):
    count = round(duration_s * LISTENING_RATE)
    spectrum = np.fft.rfft(np.random.default_rng(0).standard_normal(count))
    rush = at_peak(np.fft.irfft(spectrum / np.sqrt(np.arange(len(spectrum)) + 300), count), 1)
    blades = sum(np.sin(2 * np.pi * 120 * k * np.arange(count) / LISTENING_RATE) / k for k in range(1, 6))
    return at_peak(rush + 0.2 * blades, level)


def holds(utterance, samples):
    """Whether every one of these samples is in the utterance, untouched."""
    return samples.tobytes() in utterance.samples.tobytes()


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def listen(vad_model, microphone, loudspeaker=(), *, cue_at=None):
    """Every event of the signal path, with a second of silence after the scene."""
    listener = Listener(vad_model)
    count = (max(len(microphone), len(loudspeaker)) // LISTENING_FRAME + 100) * LISTENING_FRAME
    signals = (
        padded(join(s), count).clip(-1, 1).reshape(-1, LISTENING_FRAME) for s in (microphone, loudspeaker)
    )
    events = []
    for heard, played in zip(*signals, strict=True):
        if listener.now == cue_at:
            listener.expect_cue()
        events += listener.hear(Capture(heard, played))
    return events


class Events:
    def __init__(self):
        self.queue = queue.SimpleQueue()
        self.seen = []

    def next(self, kind):
        while True:
            self.seen.append(event := self.queue.get(timeout=PATIENCE_S))
            if isinstance(event, kind):
                return event
            assert not isinstance(event, AudioFailed), event


@contextmanager
def running(device, vad_model):
    events = Events()
    front_end = FrontEnd(device, vad_model, events.queue.put)
    front_end.start()
    try:
        yield front_end, events
    finally:
        front_end.close()
