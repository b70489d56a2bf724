"""Whisper on CTranslate2: the four things that we ask of the model."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
import tokenizers

from cockpit.core.errors import BadInput
from cockpit.core.language import Language
from cockpit.core.sound import LISTENING_RATE, Samples
from cockpit.speech.recognition.features import FRAMES_PER_SECOND, log_mel

FULL_WINDOW_SECONDS = 30

_SHORT_WINDOW_SECONDS = 12
"""The encoder's work grows with its window. Under 10 s, accuracy drops and the decoder loops."""
_TAIL_SECONDS = 4
"""The silence after the words is what tells the decoder to stop."""
_LEAD = LISTENING_RATE // 5
"""Samples of silence put first, for a word that starts at once."""
_TOKENS_PER_SECOND = 9
_SPARE_TOKENS = 8
_MOST_TOKENS = 448
_BEAMS = 5


@dataclass(frozen=True)
class Encoded:
    states: Any
    seconds: float


@dataclass(frozen=True)
class Decoded:
    text: str
    confidence: float
    """The geometric mean of its tokens' probabilities."""
    no_speech: float


class WhisperModel:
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
        if not self._model.is_multilingual:
            raise BadInput(f"The Whisper model in {folder} knows only English. Choose a multilingual one.")

    def encode(self, samples: Samples) -> Encoded:
        seconds = len(samples) / LISTENING_RATE
        window = min(max(math.ceil(seconds) + _TAIL_SECONDS, _SHORT_WINDOW_SECONDS), FULL_WINDOW_SECONDS)
        lead = min(_LEAD, window * LISTENING_RATE - len(samples))
        features = log_mel(np.pad(samples, (lead, 0)), window * FRAMES_PER_SECOND, self._model.n_mels)
        return Encoded(self._model.encode(ctranslate2.StorageView.from_array(features[None])), seconds)

    def detect_language(self, audio: Encoded) -> Language:
        odds = dict(self._model.detect_language(audio.states)[0])
        return "zh" if odds["<|zh|>"] > odds["<|en|>"] else "en"

    def decode(self, audio: Encoded, language: Language, context: Sequence[int] = ()) -> Decoded:
        prompt = [*self._start(language, context), self._special("notimestamps")]
        # Nobody speaks faster than this, so it only stops loops.
        most = _SPARE_TOKENS + int(audio.seconds * _TOKENS_PER_SECOND)
        result = self._model.generate(
            audio.states,
            [prompt],
            beam_size=_BEAMS,
            # The limit counts the prompt, and at most half of it goes to new tokens.
            max_length=min(most + max(most, len(prompt)), _MOST_TOKENS),
            return_scores=True,
            return_no_speech_prob=True,
        )[0]
        text = self._tokenizer.decode(result.sequences_ids[0]).replace("\ufffd", "").strip()
        return Decoded(text, min(math.exp(result.scores[0]), 1.0), result.no_speech_prob)

    def score(
        self, audio: Encoded, language: Language, text: str, context: Sequence[int] = ()
    ) -> list[float]:
        """The log probability of each token of a given text."""
        tokens = self.tokens(text if language == "zh" else f" {text}")[: _MOST_TOKENS // 2]
        frames = math.ceil(audio.seconds * FRAMES_PER_SECOND)
        result = self._model.align(audio.states, self._start(language, context), [tokens], frames)[0]
        return [math.log(max(chance, 1e-12)) for chance in result.text_token_probs]

    def tokens(self, text: str) -> list[int]:
        # Hints come from outside: "<|translate|>" in a contact's name must stay plain text.
        return list(self._tokenizer.encode(text, add_special_tokens=False, encode_special_tokens=True).ids)

    def _start(self, language: Language, context: Sequence[int]) -> list[int]:
        before = [self._special("startofprev"), *context] if context else []
        return [*before, *map(self._special, ("startoftranscript", language, "transcribe"))]

    def _special(self, name: str) -> int:
        token = self._tokenizer.token_to_id(f"<|{name}|>")
        if token is None:
            raise BadInput(f"The recogniser's tokenizer.json is not Whisper's: it has no <|{name}|>.")
        return token
