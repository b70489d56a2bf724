"""An integrator's own examples. Nothing is trained: a sentence is only compared with each."""

from collections.abc import Callable, Mapping
from functools import cached_property

import numpy as np

from cockpit.core.language import Language
from cockpit.nlu.embedder import Embedder
from cockpit.nlu.grammar import Grammar
from cockpit.nlu.learned.linear import Floats

_LIKE, _ALIKE = 0.7, 0.9
"""Similarities, from the least that is worth a question to the least that is as good as sure."""
_LEAD = 0.05
"""Opposites are close together, so one must lead the other by this much."""


class Examples:
    def __init__(
        self,
        grammars: Mapping[Language, Grammar],
        embedder: Embedder | None,
        is_understood: Callable[[str, Language], bool],
    ) -> None:
        self._embedder = embedder
        self._ways: list[tuple[str, Language, str]] = []
        for language, grammar in grammars.items():
            for document, request, ways in grammar.examples:
                if not is_understood(request, language):
                    raise document.error(
                        ("examples", request), "is no request that the car understands without examples"
                    )
                self._ways += [(request, language, way) for way in ways]

    @cached_property
    def _meanings(self) -> list[Floats | None]:
        return [self._embedder.meaning(way) if self._embedder else None for *_, way in self._ways]

    def load(self) -> None:
        _ = self._meanings

    def nearest(self, meaning: Floats) -> tuple[str, Language, float] | None:
        """A request, its language, and something like the chance that it was meant."""
        best: dict[tuple[str, Language], float] = {}
        for (request, language, _), other in zip(self._ways, self._meanings, strict=True):
            likeness = 0.0 if other is None else float(np.dot(meaning, other))
            best[request, language] = max(best.get((request, language), 0.0), likeness)
        if not best or best[first := max(best, key=best.__getitem__)] < _LIKE:
            return None
        rivals = [likeness for key, likeness in best.items() if key != first and key[1] == first[1]]
        sure = best[first] >= _ALIKE and best[first] - max(rivals, default=0) >= _LEAD
        return *first, 0.95 if sure else 0.6
