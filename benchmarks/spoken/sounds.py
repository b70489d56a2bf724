"""Voices, music and noise for scenes, at the listening rate."""

from functools import cached_property

import numpy as np

from benchmarks.figures import Trial
from cockpit.audio import read_recording, utterances_in
from cockpit.core.sound import LISTENING_RATE, Samples
from cockpit.models import ModelStore, default_folder
from cockpit.replay.synthetic_speech import SyntheticUsers

_FRAME = LISTENING_RATE // 100
_AUDIBLE = 0.003
"""Of the loudest frame's energy: 25 dB down."""


def level(sound: Samples) -> float:
    return float(np.sqrt(np.mean(np.square(sound))))


def at_level(sound: Samples, wanted: float) -> Samples:
    return np.asarray(sound * wanted / level(sound), np.float32)


def pause(seconds: float) -> Samples:
    return np.zeros(round(seconds * LISTENING_RATE), np.float32)


def length_s(sound: Samples) -> float:
    return len(sound) / LISTENING_RATE


def trimmed(sound: Samples) -> Samples:
    """From the first audible frame to the last, so that times can be taken from the sound itself."""
    energy = np.square(sound[: len(sound) // _FRAME * _FRAME]).reshape(-1, _FRAME).mean(axis=1)
    audible = np.flatnonzero(energy > _AUDIBLE * energy.max())
    return sound[audible[0] * _FRAME : (audible[-1] + 1) * _FRAME]


class Sounds:
    def __init__(self, trial: Trial) -> None:
        store = ModelStore()
        self.random = np.random.default_rng(trial.seed)
        self.vad_model = store.path("silero-vad")
        self.users = SyntheticUsers(store, default_folder() / "synthetic-speech")
        self._trial = trial

    def recordings(self, name: str, pattern: str = "*") -> list[Samples]:
        return [read_recording(path) for path in sorted(self._trial.public_set(name).glob(f"{pattern}.flac"))]

    def own_recordings(self, kind: str) -> list[Samples]:
        folder = self._trial.recordings
        return [read_recording(path) for path in sorted((folder / kind).glob("*.*"))] if folder else []

    def speech_in(self, recording: Samples) -> Samples:
        """Real recordings open with handling noise, and close with a click."""
        found = utterances_in(recording, self.vad_model)
        longest = max(found, key=lambda utterance: utterance.end - utterance.start, default=None)
        if longest is None:
            return trimmed(recording)
        first, last = (round(time * LISTENING_RATE) for time in (longest.start - 0.1, longest.end))
        return trimmed(recording[max(0, first) : last])

    def road(self, count: int, wanted: float) -> Samples:
        """Traffic and wind are the nearest to a road among the recordings that may be used."""
        return at_level(np.sum([at_level(self._excerpt(n, count), 1) for n in self._noises], axis=0), wanted)

    def music(self, count: int, wanted: float) -> Samples:
        return at_level(self._excerpt(self.pieces[self.random.integers(len(self.pieces))], count), wanted)

    @cached_property
    def pieces(self) -> list[Samples]:
        return self.own_recordings("music") or [self._chords()]

    @property
    def kind_of_music(self) -> str:
        return (
            "recorded"
            if self._trial.recordings and any(self._trial.recordings.glob("music/*.*"))
            else "synthetic"
        )

    @cached_property
    def _noises(self) -> list[Samples]:
        return [self.recordings("noise_outdoor", name)[0] for name in ("city", "wind")]

    def _excerpt(self, sound: Samples, count: int) -> Samples:
        start = int(self.random.integers(len(sound) - count if len(sound) > count else len(sound)))
        return np.take(sound, np.arange(start, start + count), mode="wrap")

    def _chords(self) -> Samples:
        time, beats = np.arange(LISTENING_RATE // 2) / LISTENING_RATE, []
        for _ in range(120):
            pitches = 110 * 2 ** (self.random.choice([0, 3, 5, 7, 10, 12, 15, 19, 24], 3) / 12)
            notes = sum(np.sin(2 * np.pi * pitch * k * time) / k for pitch in pitches for k in range(1, 9))
            beats.append(
                notes * np.exp(-4 * time) + 2 * self.random.standard_normal(len(time)) * np.exp(-40 * time)
            )
        return np.concatenate(beats).astype(np.float32)
