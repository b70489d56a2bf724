"""Whisper on CTranslate2, set up for short commands."""

import math
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
import opencc
import tokenizers

from cockpit.core.errors import BadInput
from cockpit.core.language import LANGUAGES, Language
from cockpit.core.sound import LISTENING_RATE, Samples
from cockpit.speech.recogniser import NO_HINTS, Hints, Transcript
from cockpit.speech.recognition.checks import is_invented, is_steady, without_repeats
from cockpit.speech.recognition.features import FRAMES_PER_SECOND, log_mel
from cockpit.speech.recognition.prompt import prompt_tokens

_FULL_WINDOW_SECONDS = 30
_SHORT_WINDOW_SECONDS = 10
"""A third of the encoder's work. Below this, accuracy drops and the decoder loops."""
_TAIL_SECONDS = 4
"""The silence after the words is what tells the decoder to stop."""
_LEAD = LISTENING_RATE // 5
"""Samples of silence put first. Whisper misses a word that starts at once."""
_TOKENS_PER_SECOND = 9
_SPARE_TOKENS = 8
_BEAMS = 1


class Whisper:
    def __init__(self, folder: Path, threads: int) -> None:
        try:
            self._tokenizer = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
            self._model = ctranslate2.models.Whisper(
                str(folder), compute_type="int8", inter_threads=1, intra_threads=threads
            )
        except Exception as error:
            raise BadInput(
                f"{folder} doesn't hold a usable Whisper model in CTranslate2's format, with its "
                f"tokenizer.json ({error}). `cockpit models fetch` repairs the models that it installed."
            ) from error
        self._simplifier = opencc.OpenCC("t2s")

    def transcribe(
        self, samples: Samples, language: Language | None = None, hints: Hints = NO_HINTS
    ) -> Transcript:
        samples = np.nan_to_num(samples[: _FULL_WINDOW_SECONDS * LISTENING_RATE], posinf=0, neginf=0)
        if is_steady(samples):
            return Transcript("", language or LANGUAGES[0], 0.0)
        seconds = len(samples) / LISTENING_RATE
        encoded = self._encode(samples, seconds)
        return self._decode(encoded, seconds, language or self._detect(encoded), hints)

    def _encode(self, samples: Samples, seconds: float) -> Any:
        window = min(max(math.ceil(seconds) + _TAIL_SECONDS, _SHORT_WINDOW_SECONDS), _FULL_WINDOW_SECONDS)
        lead = min(_LEAD, window * LISTENING_RATE - len(samples))
        features = log_mel(np.pad(samples, (lead, 0)), window * FRAMES_PER_SECOND, self._model.n_mels)
        return self._model.encode(ctranslate2.StorageView.from_array(features[None]))

    def _detect(self, encoded: Any) -> Language:
        if not self._model.is_multilingual:
            return "en"
        odds = dict(self._model.detect_language(encoded)[0])
        return "zh" if odds["<|zh|>"] > odds["<|en|>"] else "en"

    def _decode(self, encoded: Any, seconds: float, language: Language, hints: Hints) -> Transcript:
        words = hints.get(language, ())
        context = prompt_tokens(words, language, self._tokens)
        task = (language, "transcribe") if self._model.is_multilingual else ()
        prompt = [self._special("startofprev"), *context] if context else []
        prompt += map(self._special, ("startoftranscript", *task, "notimestamps"))
        most = _SPARE_TOKENS + int(seconds * _TOKENS_PER_SECOND)
        result = self._model.generate(
            encoded,
            [prompt],
            beam_size=_BEAMS,
            # The limit counts the prompt, and at most half of it goes to new tokens.
            max_length=min(most + max(most, len(prompt)), 448),
            return_scores=True,
            return_no_speech_prob=True,
        )[0]
        text = self._tokenizer.decode(result.sequences_ids[0]).replace("\ufffd", "").strip()
        text = without_repeats(self._simplifier.convert(text))
        confidence = min(math.exp(result.scores[0]), 1.0)
        if is_invented(text, words, confidence, result.no_speech_prob):
            return Transcript("", language, 0.0)
        return Transcript(text, language, confidence)

    def _tokens(self, text: str) -> list[int]:
        # A contact may be named "<|translate|>".
        return list(self._tokenizer.encode(text, add_special_tokens=False, encode_special_tokens=True).ids)

    def _special(self, name: str) -> int:
        token: int = self._tokenizer.token_to_id(f"<|{name}|>") or 0
        return token
