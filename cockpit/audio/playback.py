"""The queue of sounds for the loudspeaker."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from cockpit.audio.cue import cue_sound
from cockpit.audio.events import AudioEvent, PlaybackEnded, PlaybackStarted
from cockpit.audio.frames import SPEAKING_FRAME, padded, silence
from cockpit.core.sound import SPEAKING_RATE, Samples

_FADE = np.linspace(1, 0, SPEAKING_FRAME, dtype=np.float32)
_DUCKED = 0.2
"""14 dB down: enough to show a talker that they are heard, and to let the microphone hear them better."""
_RECOVERY = 0.08
"""Gain regained in a frame. Going down takes one frame."""


@dataclass
class _Sound:
    id: int
    samples: Samples
    not_before: float
    played: int = 0

    def take(self, count: int) -> Samples:
        part = self.samples[self.played : self.played + count]
        self.played += len(part)
        return part


class Player:
    """Plays sounds one after another with no gap. Its events gather in `events`."""

    def __init__(self) -> None:
        self.events: list[AudioEvent] = []
        self._queue: deque[_Sound] = deque()
        self._overlay = silence(0)
        self._paused = False
        self._gain = 1.0

    @property
    def idle(self) -> bool:
        return not self._queue and not len(self._overlay)

    def play(self, id: int, samples: Samples, not_before: float = 0) -> None:
        self._queue.append(_Sound(id, np.nan_to_num(samples).astype(np.float32).clip(-1, 1), not_before))

    def cue(self) -> None:
        self._mix_in(cue_sound())

    def pause(self, paused: bool) -> None:
        if paused:
            self._fade_out()
        self._paused = paused

    def stop(self, now: float) -> None:
        self._fade_out()
        for sound in self._queue:
            self.events.append(PlaybackEnded(now, sound.id, sound.played, interrupted=True))
        self._queue.clear()

    def next_frame(self, now: float, ducked: bool = False) -> Samples:
        if self.idle:
            self._gain = _DUCKED if ducked else 1.0
            return silence(SPEAKING_FRAME)
        frame = silence(0)
        while self._queue and not self._paused and len(frame) < SPEAKING_FRAME:
            sound = self._queue[0]
            if not sound.played:
                if now < sound.not_before:
                    break
                self.events.append(PlaybackStarted(now + len(frame) / SPEAKING_RATE, sound.id))
            frame = np.concatenate([frame, sound.take(SPEAKING_FRAME - len(frame))])
            if sound.played == len(sound.samples):
                self._queue.popleft()
                end = now + len(frame) / SPEAKING_RATE
                self.events.append(PlaybackEnded(end, sound.id, sound.played, interrupted=False))

        overlay, self._overlay = self._overlay[:SPEAKING_FRAME], self._overlay[SPEAKING_FRAME:]
        frame = padded(frame, SPEAKING_FRAME)
        before, self._gain = self._gain, _DUCKED if ducked else min(1, self._gain + _RECOVERY)
        if min(before, self._gain) < 1:
            frame *= self._gain + (before - self._gain) * _FADE
        return frame + padded(overlay, SPEAKING_FRAME)

    def _fade_out(self) -> None:
        """A sound that is cut dead clicks."""
        if self._queue and self._queue[0].played and not self._paused:
            last = self._queue[0].take(SPEAKING_FRAME)
            self._mix_in(last * (self._gain * _FADE[: len(last)]))

    def _mix_in(self, samples: Samples) -> None:
        count = max(len(samples), len(self._overlay))
        self._overlay = padded(self._overlay, count) + padded(samples, count)
