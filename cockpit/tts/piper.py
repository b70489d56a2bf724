"""Piper: the English voice, several times faster than Kokoro."""

import json
import re
from collections.abc import Callable
from pathlib import Path

import numpy as np
from pypinyin import lazy_pinyin

from cockpit.core.language import Language
from cockpit.tts.onnx import Session, Spoken
from cockpit.tts.pronunciation.english import piper_phonemes
from cockpit.tts.pronunciation.lexicon import Lexicon

_SCALES = (0.0, 1.0, 0.0)
"""Randomness of the sound, length, and randomness of the timing. None, since a bad take stays cached."""


class Piper:
    def __init__(self, folder: Path, lexicon: Lexicon | None, session: Session) -> None:
        """With no lexicon, the pronunciation comes from piper-tts, which is GPL."""
        config = json.loads((folder / "voice.onnx.json").read_bytes())
        self.rate: int = config["audio"]["sample_rate"]
        self._ids = config["phoneme_id_map"]
        self._phonemes: Callable[[str], str] = (
            (lambda text: piper_phonemes(text, lexicon)) if lexicon else _espeak(config["espeak"]["voice"])
        )
        self._session = session

    def phonemes(self, text: str) -> str:
        text = re.sub(r"[\u3400-\u9fff]+", lambda han: f" {' '.join(lazy_pinyin(han[0]))} ", text)
        return "".join(filter(self._ids.__contains__, " ".join(self._phonemes(text).split())))

    def say(self, text: str, language: Language, speaker: str | None = None) -> Spoken:
        known = self.phonemes(text)
        # The model expects a start mark, a gap after every symbol, and an end mark.
        ids = [index for symbol in "_".join(["^", *known, "$"]) for index in self._ids[symbol]]
        inputs = {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array(_SCALES, np.float32),
        }
        sound, ends = self._session.run(inputs)
        return Spoken(sound, known, ends[2:-1:2])


def _espeak(accent: str) -> Callable[[str], str]:
    from piper.phonemize_espeak import EspeakPhonemizer

    phonemiser = EspeakPhonemizer()
    return lambda text: " ".join("".join(sentence) for sentence in phonemiser.phonemize(accent, text))
