"""Search by words: BM25 over a list of texts."""

import logging
import math
from collections import Counter
from collections.abc import Mapping, Sequence

import bm25s
import numpy as np

from cockpit.models.minilm import Vector

logging.getLogger("bm25s").setLevel(logging.WARNING)


class WordSearch:
    def __init__(self, texts: Sequence[Sequence[str]]) -> None:
        """Each text is given as its terms."""
        self._size = len(texts)
        self.texts_with = Counter(term for terms in texts for term in set(terms))
        self._bm25 = bm25s.BM25(k1=1.2, b=0.6)
        self._bm25.index([list(terms) or [" "] for terms in texts], show_progress=False)

    def rarity(self, term: str) -> float:
        """From 0 to 1, which is for a term that no text has."""
        return math.log((self._size + 1) / (self.texts_with[term] + 0.5)) / math.log(2 * self._size + 2)

    def scores(self, terms: Mapping[str, float]) -> Vector:
        total = np.zeros(self._size, np.float32)
        for term, weight in terms.items():
            if self.texts_with[term]:
                total += weight * self._bm25.get_scores([term])
        return total
