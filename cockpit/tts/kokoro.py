"""Kokoro: the Mandarin voice, which can also mix in English."""

import json
import re
import textwrap
from pathlib import Path

import numpy as np

from cockpit.core.language import Language
from cockpit.core.sound import Samples
from cockpit.tts.onnx import Session, Spoken
from cockpit.tts.pronunciation.english import kokoro_phonemes
from cockpit.tts.pronunciation.lexicon import WORD, Lexicon
from cockpit.tts.pronunciation.mandarin import mandarin_phonemes

DEFAULT_SPEAKERS: dict[Language, str] = {"zh": "zf_xiaoxiao", "en": "af_heart"}

_PIECE = re.compile(rf"(?P<han>[\u3400-\u9fff]+)|(?P<word>{WORD})|(?P<mark>[,.?!;:。、])")
_MARKS = {"。": ".", "、": ","}
_MOST_PHONEMES = 500
_STYLE_SIZE = 256
_EARLY = 1800
"""Samples by which the sound runs ahead of the model's own durations."""


class Kokoro:
    rate = 24_000

    def __init__(self, folder: Path, lexicon: Lexicon, session: Session) -> None:
        self._folder = folder
        self._lexicon = lexicon
        self._ids = json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"]
        self._session = session

    def say(self, text: str, language: Language, speaker: str | None = None) -> Spoken:
        styles = np.fromfile(self._folder / f"{speaker or DEFAULT_SPEAKERS[language]}.bin", np.float32)
        parts = textwrap.wrap(self.phonemes(text), _MOST_PHONEMES)
        takes = [self._run(part, styles.reshape(-1, _STYLE_SIZE)) for part in parts]
        if len(takes) == 1:
            return takes[0]
        return Spoken(np.concatenate([np.zeros(0, np.float32), *(take.sound for take in takes)]))

    def phonemes(self, text: str) -> str:
        phonemes = ""
        for piece in _PIECE.finditer(text):
            if piece["han"]:
                phonemes += " " + mandarin_phonemes(piece[0])
            elif piece["word"]:
                phonemes += " " + kokoro_phonemes(piece[0], self._lexicon)
            elif phonemes:
                phonemes += _MARKS.get(piece[0], piece[0])
        phonemes = "".join(filter(self._ids.__contains__, phonemes))
        # Without a closing mark, the last syllable is cut short.
        return phonemes.strip() + ("." if phonemes and phonemes[-1] not in ",.?!;:" else "")

    def _run(self, phonemes: str, styles: Samples) -> Spoken:
        ids = [self._ids[phoneme] for phoneme in phonemes]
        inputs = {
            "input_ids": np.array([[0, *ids, 0]], np.int64),
            # A speaker has one style for each length of utterance.
            "style": styles[len(ids)][None],
            "speed": np.ones(1, np.float32),
        }
        sound, ends = self._session.run(inputs)
        return Spoken(sound, phonemes, ends[1:-1] - np.float32(_EARLY / len(sound)))
