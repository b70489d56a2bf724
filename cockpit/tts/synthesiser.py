"""Runs the engines in this process, and gives their output one rate and one loudness."""

from functools import cached_property
from itertools import accumulate
from typing import Protocol

import numpy as np
import onnxruntime
import soxr

from cockpit.core.language import Language
from cockpit.core.sound import SPEAKING_RATE, Samples
from cockpit.models import ModelStore
from cockpit.tts.engines import Engine
from cockpit.tts.espeak import Espeak
from cockpit.tts.kokoro import Kokoro
from cockpit.tts.level import audible, levelled
from cockpit.tts.onnx import Session, Spoken
from cockpit.tts.piper import Piper
from cockpit.tts.pronunciation.lexicon import Lexicon
from cockpit.tts.pronunciation.numbers import spell_out

_CUT_SLACK = SPEAKING_RATE * 24 // 1000


class _Speaker(Protocol):
    rate: int

    def phonemes(self, text: str) -> str: ...

    def say(self, text: str, language: Language, speaker: str | None = None) -> Spoken: ...


class Synthesiser:
    def __init__(self, store: ModelStore, threads: int) -> None:
        self.running = onnxruntime.RunOptions()
        """Another thread may set its `terminate`."""
        self.running.log_severity_level = 4
        self._store = store
        self._threads = threads
        self._loaded: dict[Engine, _Speaker] = {}

    def say(self, engine: Engine, text: str, language: Language, speaker: str | None = None) -> Samples:
        return self.say_in_parts(engine, [text], language, speaker)[0]

    def say_in_parts(
        self, engine: Engine, parts: list[str], language: Language, speaker: str | None = None
    ) -> list[Samples]:
        """One take of the sentence, cut between its parts. Uncut, if a cut would fall inside a word."""
        loaded = self.load(engine)
        # The spaces keep a Mandarin word from forming across a cut.
        *starts, whole = (spell_out(text, language) for text in accumulate(parts, "{} {}".format))
        sound, phonemes, ends = loaded.say(whole, language, speaker)
        if loaded.rate != SPEAKING_RATE:
            sound = soxr.resample(sound, loaded.rate, SPEAKING_RATE)
        first, last = audible(sound)
        gaps = [_gap_near(phonemes, len(loaded.phonemes(start).rstrip(".,"))) for start in starts]
        places = (round(len(sound) * float(ends[gap - 1 : gap + 1].mean())) for gap in gaps if gap)
        cuts = [_quietest_near(sound, place) - first for place in places]
        even = levelled(sound[first:last])
        sounds = np.split(even, cuts)
        return sounds if len(sounds) == len(parts) and all(map(len, sounds)) else [even]

    def load(self, engine: Engine) -> _Speaker:
        if engine not in self._loaded:
            self._loaded[engine] = self._open(engine)
        return self._loaded[engine]

    def _open(self, engine: Engine) -> _Speaker:
        match engine:
            case Engine.KOKORO:
                folder = self._store.path("kokoro")
                return Kokoro(
                    folder, self._lexicon, Session(folder / "model.onnx", self._threads, self.running)
                )
            case Engine.PIPER | Engine.PIPER_ESPEAK:
                folder, lexicon = (
                    self._store.path("piper-en"),
                    self._lexicon if engine is Engine.PIPER else None,
                )
                return Piper(folder, lexicon, Session(folder / "voice.onnx", self._threads, self.running))
            case _:
                return Espeak()

    @cached_property
    def _lexicon(self) -> Lexicon:
        return Lexicon(self._store.path("cmudict") if self._store.has("cmudict") else None)


def _gap_near(phonemes: str, place: int) -> int | None:
    """A word sounds a little different at the end of a text, so the count is only nearly right."""
    near = (place + step for step in (0, 1, -1, 2, -2, -3))
    return next((gap for gap in near if 0 < gap < len(phonemes) and phonemes[gap] == " "), None)


def _quietest_near(sound: Samples, place: int) -> int:
    start = max(0, place - _CUT_SLACK)
    energy = np.convolve(np.square(sound[start : place + 2 * _CUT_SLACK]), np.ones(_CUT_SLACK // 2), "valid")
    return start + _CUT_SLACK // 4 + int(energy.argmin())
