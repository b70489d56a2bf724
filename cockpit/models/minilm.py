"""Runs the multilingual MiniLMs, which `convert_minilm` wrote."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import sentencepiece
from numpy.typing import NDArray

from cockpit.models.runtime import open_session

Vector = NDArray[np.float32]

START, END, _UNKNOWN = 0, 2, 3
_MOST_TOKENS = 126


class Network:
    def __init__(self, folder: Path) -> None:
        # One thread each: two texts side by side go faster than one text on two cores.
        self._session = open_session(folder / "encoder.onnx", threads=1, small=True)
        self._tokens = np.load(folder / "tokens.npy", mmap_mode="r")
        self._positions = np.load(folder / "positions.npy")

    def run(self, tokens: Sequence[int]) -> Vector:
        entries = self._tokens[list(tokens)]
        rows = entries["row"] * entries["scale"][:, None] + self._positions[: len(tokens)]
        result: Vector = self._session.run(None, {"rows": rows})[0]
        return result


class SentenceEncoder:
    """Places a text by its meaning. Any thread may call any method."""

    def __init__(self, folder: Path) -> None:
        self._pieces = sentencepiece.SentencePieceProcessor(model_file=str(folder / "pieces.model"))
        self._network = Network(folder)

    def tokens(self, text: str) -> list[int]:
        # XLM-R numbers the pieces one higher than SentencePiece does.
        return [piece + 1 if piece else _UNKNOWN for piece in self._pieces.encode(text)]

    def meaning(self, text: str) -> Vector:
        vector = self._network.run([START, *self.tokens(text)[:_MOST_TOKENS], END])
        return vector / np.float32(np.linalg.norm(vector))
