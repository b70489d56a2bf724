"""Kokoro: the Mandarin voice, which can also mix in English."""

import json
import re
import textwrap
from pathlib import Path

import numpy as np

from cockpit.core.language import Language
from cockpit.core.sound import Samples
from cockpit.speech.pronunciation.english import kokoro_phonemes
from cockpit.speech.pronunciation.lexicon import WORD, Lexicon
from cockpit.speech.pronunciation.mandarin import mandarin_phonemes
from cockpit.speech.synthesis.onnx import open_session

DEFAULT_SPEAKERS: dict[Language, str] = {"zh": "zf_xiaoxiao", "en": "af_heart"}

_PIECE = re.compile(rf"(?P<han>[\u3400-\u9fff]+)|(?P<word>{WORD})|(?P<mark>[,.?!;:。、])")
_MARKS = {"。": ".", "、": ","}
_MOST_PHONEMES = 500
_STYLE_SIZE = 256


class Kokoro:
    rate = 24_000

    def __init__(self, folder: Path, lexicon: Lexicon, threads: int) -> None:
        self._folder = folder
        self._lexicon = lexicon
        self._ids = json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"]
        self._session = open_session(folder / "model.onnx", threads)

    def say(self, text: str, language: Language, speaker: str | None = None) -> Samples:
        styles = np.fromfile(self._folder / f"{speaker or DEFAULT_SPEAKERS[language]}.bin", np.float32)
        parts = textwrap.wrap(self._phonemes(text), _MOST_PHONEMES)
        sounds = [self._run(part, styles.reshape(-1, _STYLE_SIZE)) for part in parts]
        return np.concatenate([np.zeros(0, np.float32), *sounds])

    def _phonemes(self, text: str) -> str:
        phonemes = ""
        for piece in _PIECE.finditer(text):
            if piece["han"]:
                phonemes += " " + mandarin_phonemes(piece[0])
            elif piece["word"]:
                phonemes += " " + kokoro_phonemes(piece[0], self._lexicon)
            elif phonemes:
                phonemes += _MARKS.get(piece[0], piece[0])
        # Without a closing mark, the last syllable is cut short.
        return phonemes.strip() + ("." if phonemes and phonemes[-1] not in ",.?!;:" else "")

    def _run(self, phonemes: str, styles: Samples) -> Samples:
        ids = [self._ids[phoneme] for phoneme in phonemes if phoneme in self._ids]
        inputs = {
            "input_ids": np.array([[0, *ids, 0]], np.int64),
            # A speaker has one style for each length of utterance.
            "style": styles[len(ids)][None],
            "speed": np.ones(1, np.float32),
        }
        return np.asarray(self._session.run(None, inputs)[0], np.float32).ravel()
