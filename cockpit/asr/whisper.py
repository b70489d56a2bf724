"""The Whisper recogniser: hints may tip the balance, but only the audio can supply words."""

import math
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import numpy as np
import opencc

from cockpit.asr.checks import bare, is_invented, is_steady, without_repeats
from cockpit.asr.model import Decoded, Prompted, WhisperModel
from cockpit.asr.near_misses import NearMiss, near_misses
from cockpit.asr.network import COARSE, FULL_WINDOW_SECONDS
from cockpit.asr.prompt import SAID_ALONE, prompt_tokens, with_short_words
from cockpit.asr.recogniser import NO_HINTS, Hints, Transcript
from cockpit.core.language import LANGUAGES, Language
from cockpit.core.sound import LISTENING_RATE, Samples

_DOUBTFUL = 0.6
_LEAST_SUPPORT = math.log(0.04)
"""Per token, with no hints. Commands that the hints made out of noise scored 0.023 at most."""
_ALLOWANCE_PER_CHARACTER = 2.0
_MOST_ALLOWANCE = 5.0
"""How much less likely, in nats, a hint may be than the near miss that it replaces."""
_MOST_NEAR_MISSES = 2
_HINT_OF_A_PHRASE = -4.0
"""Nats a character. The right sound in other characters scores about -2.5, and other words -6 or less."""


class Whisper:
    def __init__(self, folder: Path, threads: int) -> None:
        self._model = WhisperModel(folder, threads)
        self._simplifier = opencc.OpenCC("t2s")

    def transcribe(
        self,
        samples: Samples,
        language: Language | None = None,
        hints: Hints = NO_HINTS,
        stale: Callable[[], bool] = bool,
    ) -> Transcript:
        samples = np.nan_to_num(samples[: FULL_WINDOW_SECONDS * LISTENING_RATE], posinf=0, neginf=0)
        nothing = Transcript("", language or LANGUAGES[0], 0.0)
        if stale() or is_steady(samples):
            return nothing
        audio = self._model.encode(samples)
        if stale():
            return nothing
        language = language or self._model.detect_language(audio)
        words = with_short_words(hints.get(language, ()), language)
        start = self._model.prompt(audio, language, prompt_tokens(words, language, self._model.tokens))

        heard = self._decode(start, stale)
        others = heard.others
        if heard.confidence < _DOUBTFUL and not _is_a_lone_word(heard, language) and not stale():
            unprompted = self._model.prompt(audio, language)
            # Hints crowd out the words that aren't among them, and a call for help is not.
            plain = self._decode(unprompted, stale)
            others = (plain.text, *others, *plain.others)
            if self._rests_on_hints(unprompted, heard):
                start, heard, others = unprompted, plain, plain.others
        if stale() or is_invented(heard.text, words, heard.confidence, heard.no_speech):
            return replace(nothing, language=language)
        text = self._repair(start, heard.text, near_misses(heard.text, words))
        distinct = {bare(other): other for other in reversed(others) if bare(other) not in ("", bare(text))}
        guesses = tuple(dict.fromkeys(other for other in others if other in distinct.values()))
        return Transcript(without_repeats(text), language, heard.confidence, heard.breaks_off, guesses)

    def may_open_with(self, samples: Samples, phrase: str) -> bool:
        # With no prompt, or Whisper would take any sound for the phrase.
        start = self._model.prompt(self._model.encode(samples, COARSE), "zh")
        return sum(self._model.score(start, phrase)) > _HINT_OF_A_PHRASE * len(phrase)

    def _decode(self, start: Prompted, stale: Callable[[], bool]) -> Decoded:
        heard = self._model.decode(start, stale)
        text, *others = map(self._simplifier.convert, (heard.text, *heard.others))
        return replace(heard, text=without_repeats(text), others=tuple(others))

    def _rests_on_hints(self, unprompted: Prompted, heard: Decoded) -> bool:
        """Given a prompt of commands, Whisper turns any unclear sound into one more."""
        # The prompt's full stops rub off on the text, and aren't in the audio either way.
        words = re.sub(r"[.?!。？！](?!\d)", "", heard.text).strip()
        return not words or fmean(self._model.score(unprompted, words)) < _LEAST_SUPPORT

    def _repair(self, start: Prompted, text: str, misses: list[NearMiss]) -> str:
        if misses:
            as_heard = sum(self._model.score(start, text))
            for miss in misses[:_MOST_NEAR_MISSES]:
                allowance = min(miss.length * _ALLOWANCE_PER_CHARACTER, _MOST_ALLOWANCE)
                if sum(self._model.score(start, miss.text)) > as_heard - allowance:
                    return miss.text
        return text


def _is_a_lone_word(heard: Decoded, language: Language) -> bool:
    """With no prompt, Whisper seldom gets one of these right, so that is no test of whether it was said."""
    return heard.confidence >= 0.45 and heard.no_speech < 0.25 and bare(heard.text) in SAID_ALONE[language]
