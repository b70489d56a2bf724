"""Lets another machine's microphone and loudspeaker take the place of a device's own."""

import math
import queue
import time
from collections.abc import Callable
from dataclasses import replace

import numpy as np
import soxr

from cockpit.audio.device import Capture, Device, Source
from cockpit.audio.frames import FRAME_S, LISTENING_FRAME, SPEAKING_FRAME, silence
from cockpit.audio.rate import RateConverter
from cockpit.core.sound import LISTENING_RATE, SPEAKING_RATE, Samples, from_pcm, to_pcm

_GONE_S = 3.0
_JITTER_S = 0.25
_MOST_FRAMES = 300
_HUSH = 0.003


class LentMicrophone:
    def __init__(self, rate: int) -> None:
        self._flowing, self._flowed_at = False, -math.inf
        self._resampler = soxr.ResampleStream(rate, LISTENING_RATE, 1, quality="LQ")
        self._rest = silence(0)
        self._frames: queue.Queue[Samples] = queue.Queue()

    def feed(self, pcm: bytes) -> None:
        samples = from_pcm(pcm)
        self._rest = np.concatenate([self._rest, self._resampler.resample_chunk(samples)])
        while len(self._rest) >= LISTENING_FRAME:
            frame, self._rest = self._rest[:LISTENING_FRAME], self._rest[LISTENING_FRAME:]
            if self._frames.qsize() < _MOST_FRAMES:
                self._frames.put(frame)

    def take(self, behind_s: float) -> Samples:
        """A late frame is waited for, as a gap would break a word."""
        try:
            frame = self._frames.get(self._flowing, _JITTER_S)
            # What has piled up in a stall would delay every turn, so it is made up in the silences.
            if self._frames.qsize() * FRAME_S > behind_s + _JITTER_S and np.abs(frame).max() < _HUSH:
                frame = self._frames.get_nowait()
        except queue.Empty:
            self._flowing = False
            return silence(LISTENING_FRAME)
        self._flowing, self._flowed_at = True, time.monotonic()
        return frame

    @property
    def capturing(self) -> bool:
        """A hiccup on the link must not show the microphone as off."""
        return time.monotonic() - self._flowed_at < _GONE_S


class StandIn:
    """Any thread may lend a device, or with None take it back."""

    def __init__(self, device: Device) -> None:
        self.microphone: LentMicrophone | None = None
        self.loudspeaker: Callable[[bytes], object] | None = None
        self.start, self.behind, self.close = device.start, device.behind, device.close
        self._device = device
        self._listening = True
        self._played = RateConverter(SPEAKING_RATE, LISTENING_RATE)

    def lend_microphone(self, rate: int | None) -> None:
        self.microphone = LentMicrophone(rate) if rate else None
        self.listen(self._listening)

    def lend_loudspeaker(self, play: Callable[[bytes], object] | None) -> None:
        self.loudspeaker = play

    def listen(self, on: bool) -> None:
        self._listening = on
        self._device.listen(on and not self.microphone)

    def exchange(self, source: Source) -> Capture:
        microphone, loudspeaker = self.microphone, self.loudspeaker
        capture = self._device.exchange((lambda: silence(SPEAKING_FRAME)) if loudspeaker else source)
        if loudspeaker:
            if (sound := source()).any():
                loudspeaker(to_pcm(sound).tobytes())
            capture = replace(capture, loudspeaker=self._played.convert(sound))
        if microphone:
            heard = microphone.take(self._device.behind()) * self._listening
            capture = replace(capture, microphone=heard, seats={}, loopback=None, fault=None)
        return capture
