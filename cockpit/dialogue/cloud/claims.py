"""Finds where the model says that something in the car was done, or will be."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

Tense = Literal["done", "promised"]

_TENSES: tuple[Tense, ...] = ("done", "promised")
_SENTENCE = re.compile(r"(?:[^。!?.;\n]|(?<=\d)\.(?=\d))+[。!?.;\n]*")
_CLAUSE = re.compile(r"[^,:—]+[,:—]*")


@dataclass(frozen=True)
class Claim:
    tense: Tense
    subjects: tuple[str, ...]
    """Devices and services. None for a bare "done"."""


def _any_of(patterns: Iterable[str]) -> str:
    return "(?:" + "|".join(f"(?:{pattern})" for pattern in patterns) + ")"


def _sentences(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    return [sentence for match in _SENTENCE.finditer(plain) if (sentence := match[0].strip())]


class Claims:
    """The patterns are in claims.yaml. Both languages always apply, as a model may answer in either."""

    def __init__(
        self,
        parts: Mapping[str, Sequence[str]],
        services: Mapping[str, Sequence[str]],
        patterns: Mapping[str, Sequence[str]],
    ) -> None:
        subjects = {name: _any_of(words) for name, words in (*parts.items(), *services.items())}
        any_part, anything = _any_of(subjects[name] for name in parts), _any_of(subjects.values())
        self._subjects = {name: re.compile(words) for name, words in subjects.items()}
        self._patterns = {
            name: re.compile(_any_of(listed).replace("PART", any_part).replace("SUBJECT", anything))
            for name, listed in patterns.items()
        }

    def find(self, text: str) -> list[Claim]:
        return [claim for sentence in _sentences(text) for claim in self._claims_in(sentence)]

    def is_beside_the_point(self, text: str) -> bool:
        """Whether a reply says something, and nothing of it is about the state of the car."""
        sentences = _sentences(text)
        if self.find(text) or any(self._says("about_the_car", sentence) for sentence in sentences):
            return False
        return not all(self._says("filler", sentence) for sentence in sentences)

    def _claims_in(self, sentence: str) -> Iterator[Claim]:
        for match in _CLAUSE.finditer(sentence):
            for clause in map(str.strip, self._patterns["turns_to"].split(match[0])):
                for tense in _TENSES:
                    found = self._patterns[tense].search(clause)
                    # Only what leads up to the words can make them a condition, a denial or advice.
                    lead_up = clause[: found.end()] if found else ""
                    supposed = self._says("supposing", sentence[: match.start()] + lead_up)
                    if found and not (
                        supposed or self._says("denying", lead_up) or self._says("asking", clause)
                    ):
                        yield Claim(
                            tense, tuple(n for n, words in self._subjects.items() if words.search(sentence))
                        )
                        break

    def _says(self, kind: str, text: str) -> bool:
        return self._patterns[kind].search(text) is not None
