"""The Whisper recogniser. It is told none of the car's words, since it would find them in any noise."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from cockpit.asr.checks import bare, is_invented, is_steady, tidied
from cockpit.asr.model import Prompted, WhisperModel
from cockpit.asr.network import FULL_WINDOW_SECONDS
from cockpit.asr.recogniser import Guess, Hearing
from cockpit.core.language import LANGUAGES, Language, has_han
from cockpit.core.sound import LISTENING_RATE, Samples

_STYLE: dict[Language, str] = {"zh": "说话。", "en": ""}
"""With nothing before it, Whisper splits its belief between the two Chinese scripts."""
_MOST_GUESSES = 5
_HINT_OF_A_PHRASE = -3.6
"""Nats a character. The right sound in other characters scores about -2.5, and other words -6 or less."""
_LETTERS_TO_A_CHARACTER = 3
_LEAST_FOR_A_WAKE_WORD = -7.0
"""Real wake words score above -6.5, words that rhyme with one below -8, and other talk below -10."""
_WORDS_BEFORE_A_WAKE_WORD = 3


class Whisper:
    def __init__(self, folder: Path, threads: int) -> None:
        self._model = WhisperModel(folder, threads)

    def hear(
        self, samples: Samples, language: Language | None = None, stale: Callable[[], bool] = bool
    ) -> Hearing:
        """With no language, it chooses between the two. Once `stale` is true, it gives up, with no words."""
        samples = np.nan_to_num(samples[: FULL_WINDOW_SECONDS * LISTENING_RATE], posinf=0, neginf=0)
        if stale() or is_steady(samples):
            return Hearing(language or LANGUAGES[0])
        audio = self._model.encode(samples)
        if stale():
            return Hearing(language or LANGUAGES[0])
        language = language or self._model.detect_language(audio)
        start = self._model.prompt(audio, language, self._model.tokens(_STYLE[language]))
        decoded = self._model.decode(start, stale)
        guesses = self._merged(decoded.guesses, start)
        if stale() or not guesses or is_invented(guesses[0].text, start.no_speech, decoded.fluency):
            return Hearing(language)
        return Hearing(language, guesses, decoded.breaks_off, start.no_speech, self._scorer(start))

    def may_open_with(self, samples: Samples, phrase: str) -> bool:
        """A cheap look for the wake phrase, which writes down nothing else that was said."""
        start = self._start_on(samples, phrase)
        characters = len(phrase) if has_han(phrase) else len(phrase) / _LETTERS_TO_A_CHARACTER
        return self._model.score(start, [phrase], whole=False)[0] > _HINT_OF_A_PHRASE * characters

    def holds_wake_word(self, samples: Samples, words: str) -> bool:
        """At the start of the sound, or after the talk that it opens with."""
        start, (*_, name) = self._start_on(samples, words), words.split()
        ways = list(dict.fromkeys([words, words.replace(" ", ", ", 1), name]))
        if max(self._model.score(start, ways, whole=False)) > _LEAST_FOR_A_WAKE_WORD:
            return True
        talk = self._model.decode(start).guesses[0].text.split()[:_WORDS_BEFORE_A_WAKE_WORD]
        for before in (" ".join(talk[: count + 1]) for count in range(len(talk))):
            alone, *longer = self._model.score(
                start, [before, *(f"{before} {way}" for way in ways)], whole=False
            )
            if max(longer) - alone > _LEAST_FOR_A_WAKE_WORD:
                return True
        return False

    def _start_on(self, samples: Samples, phrase: str) -> Prompted:
        return self._model.prompt(self._model.encode(samples), "zh" if has_han(phrase) else "en")

    def _scorer(self, start: Prompted) -> Callable[[Sequence[str]], list[float]]:
        """It remembers, since a second opinion brings the same proposals up again."""
        known: dict[str, float] = {}

        def score(texts: Sequence[str]) -> list[float]:
            if new := [text for text in texts if text not in known]:
                scores = self._model.score(start, [text.rstrip("?？") for text in new])
                known.update(zip(new, scores, strict=True))
            return [known[text] for text in texts]

        return score

    def _merged(self, beam: Sequence[Guess], start: Prompted) -> list[Guess]:
        """The likeliest first. Guesses that differ only in script, case or punctuation are one."""
        merged: dict[str, Guess] = {}
        for text, score in sorted(beam, key=lambda guess: -guess.score):
            text = tidied(text)
            earlier = merged.get(bare(text), Guess(text, -np.inf))
            merged[bare(text)] = earlier._replace(score=float(np.logaddexp(earlier.score, score)))
        guesses = (
            guess for words, guess in merged.items() if words not in ("", bare(_STYLE[start.language]))
        )
        return sorted(guesses, key=lambda guess: -guess.score)[:_MOST_GUESSES]
