"""A linear model over the character n-grams of Mandarin."""

import math
from collections.abc import Sequence
from pathlib import Path

from cockpit.nlu.text import PAUSE

FOLDER = Path(__file__).parent
WEIGHTS = FOLDER / "weights.tsv"
_LONGEST_GRAM = 3


def features(units: Sequence[str]) -> set[str]:
    row = ["^", *(unit for unit in units if unit != PAUSE), "$"]
    sizes = range(1, _LONGEST_GRAM + 1)
    return {"".join(row[start : start + size]) for size in sizes for start in range(len(row) - size + 1)}


class Model:
    def __init__(self) -> None:
        head, *rows = WEIGHTS.read_text(encoding="utf-8").splitlines()
        self._classes = head.split("\t")[1:]
        self._weights = {gram: [*map(float, weights)] for gram, *weights in (row.split("\t") for row in rows)}

    def guess(self, units: Sequence[str]) -> tuple[str, float]:
        """The likeliest class and its probability."""
        known = [self._weights[gram] for gram in features(units) if gram in self._weights]
        odds = [math.exp(sum(row[n] for row in known)) for n in range(len(self._classes))]
        return self._classes[odds.index(max(odds))], max(odds) / sum(odds)
