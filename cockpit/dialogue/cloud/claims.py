"""Finds where the model says that something in the car was done, or will be."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from cockpit.core.calls import Effect

_SENTENCE = re.compile(r"(?:[^。！？!?.;；\n]|(?<=\d)\.(?=\d))+[。！？!?.;；\n]*")
_NUMBER = re.compile(r"\d+(?:\.\d+)?")


@dataclass(frozen=True)
class Claim:
    tense: Literal["done", "promised"]
    subjects: tuple[str, ...]
    """Devices and services. None for a bare "done"."""
    sentence: str


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns) or "(?!)")


def _sentences(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    return [sentence for match in _SENTENCE.finditer(plain) if (sentence := match[0].strip())]


class Claims:
    """The patterns are in claims.yaml. Both languages always apply, as a model may answer in either."""

    def __init__(self, subjects: Mapping[str, Sequence[str]], patterns: Mapping[str, Sequence[str]]) -> None:
        self._subjects = {name: _any_of(words) for name, words in subjects.items()}
        anything = "(?:" + "|".join(word for words in subjects.values() for word in words) + ")"
        self._patterns = {
            name: _any_of(pattern.replace("SUBJECT", anything) for pattern in listed)
            for name, listed in patterns.items()
        }

    def find(self, text: str) -> list[Claim]:
        return [claim for claim in map(self._claim_in, _sentences(text)) if claim]

    def adds_something(self, text: str, done: Sequence[Effect]) -> bool:
        """Whether a reply after these effects says more than that they happened, and nothing false."""
        claims = {sentence: self._claim_in(sentence) for sentence in _sentences(text)}
        if not all(self._agrees(claim, done) for claim in claims.values() if claim):
            return False
        return any(claim is None and not self._says("filler", sentence) for sentence, claim in claims.items())

    def _claim_in(self, sentence: str) -> Claim | None:
        for clause in self._patterns["turns_to"].split(sentence):
            tenses: tuple[Literal["done", "promised"], ...] = ("done", "promised")
            for tense in tenses:
                found = self._patterns[tense].search(clause)
                # Only what leads up to the words can make them a condition, a denial or advice.
                if (
                    found
                    and not self._says("no_claim", clause[: found.end()])
                    and not self._says("question", clause)
                ):
                    named = tuple(name for name, words in self._subjects.items() if words.search(clause))
                    return Claim(tense, named, clause)
        return None

    def _agrees(self, claim: Claim, done: Sequence[Effect]) -> bool:
        effects = [effect for effect in done if not claim.subjects or effect.subject in claim.subjects]
        if claim.tense == "promised" and any(effect.signal for effect in effects):
            return False
        if not effects or not set(claim.subjects) <= {effect.subject for effect in done}:
            return False
        written = [effect for effect in effects if effect.signal]
        numbers = {float(number) for number in _NUMBER.findall(claim.sentence)} if written else set()
        on, off = self._says("on", claim.sentence), self._says("off", claim.sentence)
        return numbers <= {effect.target for effect in written} and all(
            on == off or on == bool(effect.target) for effect in written
        )

    def _says(self, kind: str, text: str) -> bool:
        return self._patterns[kind].search(text) is not None
