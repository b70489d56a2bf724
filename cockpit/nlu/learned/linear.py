"""A softmax regression over hashed features and, beside them, a sentence's embedding."""

import functools
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

FOLDER = Path(__file__).parent
Name = Literal["requests", "reasons", "names"]
Floats = NDArray[np.float32]
STEP = 0.04
"""The hashed features' weights are kept in one byte each, as multiples of this."""


class Linear(NamedTuple):
    labels: list[str]
    hashed: NDArray[np.int8]
    """A row for each bucket."""
    dense: Floats
    """A row for each of the embedding's dimensions, and then the bias."""

    def logits(self, features: Sequence[int], meaning: Floats | None = None) -> Floats:
        logits: Floats = STEP * self.hashed[list(features)].sum(axis=0, dtype=np.float32) + self.dense[-1]
        # Not a matrix product, whose threads would spin while the voice needs the cores.
        return logits if meaning is None else logits + np.einsum("d,dl->l", meaning, self.dense[:-1])

    def best_run(self, rows: Sequence[Sequence[int]]) -> tuple[int, int] | None:
        """For a tagger with two labels: the one run of units that is likeliest to have the second."""
        sums = np.cumsum([0, *(np.diff(self.logits(row))[0] for row in rows)])
        gain, start, end = max(
            (sums[end] - sums[start], start, end) for end in range(len(sums)) for start in range(end)
        )
        return (start, end) if gain > 0 else None


@functools.cache
def load(name: Name) -> Linear:
    with np.load(FOLDER / f"{name}.npz") as stored:
        return Linear(stored["labels"].tolist(), stored["hashed"], stored["dense"].astype(np.float32))
