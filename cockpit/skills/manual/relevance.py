"""Whether the best passage answers the question, or only resembles it."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from cockpit.skills.manual.question import Word
from cockpit.skills.manual.words import WordSearch

ANSWERS_FROM = 0.5


class Evidence(NamedTuple):
    reading: float
    closeness: float
    in_passage: float
    in_chunk: float
    in_manual: float
    part_missing: float
    act_missing: float
    rarest_missing: float
    figure_missing: float

    @property
    def lacks_substance(self) -> bool:
        return bool(self.figure_missing or self.part_missing == 1)

    @property
    def odds(self) -> float:
        return _BIAS + sum(weight * value for weight, value in zip(_WEIGHTS, self, strict=True))

    @property
    def relevance(self) -> float:
        """A figure that isn't there is never made up for by a good likeness."""
        return (1 - 0.7 * self.figure_missing) / (1 + math.exp(-self.odds))


# A logistic regression, which the `manual` benchmark fits afresh and prints.
_WEIGHTS = Evidence(1.89, 1.54, 2.52, 2.94, 0.79, -1.65, -2.36, -1.43, -3.36)
_BIAS = -8.98


def weight_of(word: Word, manual: WordSearch) -> float:
    known = [manual.rarity(term) for term in word.terms if manual.texts_with[term]]
    return word.weight * min(known, default=1.0)


def share_found(words: Sequence[Word], terms: Collection[str], manual: WordSearch) -> float:
    """Rare words count for more."""
    total = sum(weight_of(word, manual) for word in words)
    return sum(weight_of(word, manual) for word in words if word.is_in(terms)) / total if total else 0.0
