"""Runs the engines in this process, and gives their output one rate and one loudness."""

from functools import cached_property
from typing import Protocol

import numpy as np
import soxr

from cockpit.core.language import Language
from cockpit.core.sound import SPEAKING_RATE, Samples
from cockpit.models import ModelStore
from cockpit.speech.pronunciation.lexicon import Lexicon
from cockpit.speech.pronunciation.numbers import spell_out
from cockpit.speech.synthesis.engines import Engine
from cockpit.speech.synthesis.espeak import Espeak
from cockpit.speech.synthesis.kokoro import Kokoro
from cockpit.speech.synthesis.piper import Piper

_SILENCE = 0.01
"""Of the peak: 40 dB down."""
_MARGIN = SPEAKING_RATE * 30 // 1000
"""Samples kept on each side, so that a soft first or last consonant survives."""
_RMS = 0.1
_PEAK = 0.9


class _Speaker(Protocol):
    rate: int

    def say(self, text: str, language: Language, speaker: str | None = None) -> Samples: ...


class Synthesiser:
    def __init__(self, store: ModelStore, threads: int) -> None:
        self._store = store
        self._threads = threads
        self._loaded: dict[Engine, _Speaker] = {}

    def say(self, engine: Engine, text: str, language: Language, speaker: str | None = None) -> Samples:
        loaded = self.load(engine)
        sound = loaded.say(spell_out(text, language), language, speaker)
        if loaded.rate != SPEAKING_RATE:
            sound = soxr.resample(sound, loaded.rate, SPEAKING_RATE)
        return _trim_and_level(sound)

    def load(self, engine: Engine) -> _Speaker:
        if engine not in self._loaded:
            self._loaded[engine] = self._open(engine)
        return self._loaded[engine]

    def _open(self, engine: Engine) -> _Speaker:
        match engine:
            case Engine.KOKORO:
                return Kokoro(self._store.path("kokoro"), self._lexicon, self._threads)
            case Engine.PIPER:
                return Piper(self._store.path("piper-en"), self._lexicon, self._threads)
            case Engine.PIPER_ESPEAK:
                return Piper(self._store.path("piper-en"), None, self._threads)
            case Engine.ESPEAK:
                return Espeak()

    @cached_property
    def _lexicon(self) -> Lexicon:
        return Lexicon(self._store.path("cmudict") if self._store.has("cmudict") else None)


def _trim_and_level(sound: Samples) -> Samples:
    peak = float(np.abs(sound).max(initial=0))
    if not peak > 0:
        return np.zeros(0, np.float32)
    audible = np.flatnonzero(np.abs(sound) > peak * _SILENCE)
    sound = sound[max(0, int(audible[0]) - _MARGIN) : audible[-1] + _MARGIN]
    gain = min(_RMS / float(np.sqrt(np.mean(sound**2))), _PEAK / peak)
    return (sound * gain).astype(np.float32)
