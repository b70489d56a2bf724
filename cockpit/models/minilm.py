"""Runs the multilingual MiniLM, which `convert_minilm` wrote."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import sentencepiece
from numpy.typing import NDArray

from cockpit.models.runtime import open_session

Vector = NDArray[np.float32]

_START, _END, _UNKNOWN = 0, 2, 3
_MOST_TOKENS = 126


class Encoding(NamedTuple):
    meaning: Vector
    phrasing: Vector
    """A row for each token, from a layer that still knows tense, voice and person."""


class SentenceEncoder:
    """Places a text by its meaning. Any thread may call any method."""

    def __init__(self, folder: Path) -> None:
        self._pieces = sentencepiece.SentencePieceProcessor(model_file=str(folder / "pieces.model"))
        # One thread each: two texts side by side go faster than one text on two cores.
        self._session = open_session(folder / "encoder.onnx", threads=1, small=True)
        self._tokens = np.load(folder / "tokens.npy", mmap_mode="r")
        self._positions = np.load(folder / "positions.npy")

    def in_context(self, text: str, most: int = _MOST_TOKENS) -> Vector:
        """A row for each of the first `most` tokens, between a row for the start and one for the end."""
        return self._layers(text, most)[0]

    def encode(self, text: str) -> Encoding:
        last, earlier = self._layers(text, _MOST_TOKENS)
        return Encoding(unit(last.mean(axis=0)), earlier)

    def _layers(self, text: str, most: int) -> list[Vector]:
        # XLM-R numbers the pieces one higher than SentencePiece does.
        tokens = [piece + 1 if piece else _UNKNOWN for piece in self._pieces.encode(text)[:most]]
        rows = self._tokens[[_START, *tokens, _END]] + self._positions[: len(tokens) + 2]
        return list(self._session.run(None, {"rows": rows}))


def unit(rows: Vector) -> Vector:
    return np.asarray(rows / np.linalg.norm(rows, axis=-1, keepdims=True), np.float32)
