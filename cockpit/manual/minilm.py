"""Two small models: one places a text by its meaning, and one reads a passage beside a question."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import sentencepiece
from numpy.typing import NDArray

from cockpit.models import MANUAL_MODELS, ModelStore
from cockpit.models.runtime import open_session

Vector = NDArray[np.float32]

_START, _END, _UNKNOWN = 0, 2, 3
_MOST_TOKENS = 126


class _Network:
    def __init__(self, folder: Path) -> None:
        # One thread each: two texts side by side go faster than one text on two cores.
        self._session = open_session(folder / "encoder.onnx", threads=1, small=True)
        self._tokens = np.load(folder / "tokens.npy", mmap_mode="r")
        self._positions = np.load(folder / "positions.npy")

    def run(self, tokens: list[int]) -> Vector:
        entries = self._tokens[tokens]
        rows = entries["row"] * entries["scale"][:, None] + self._positions[: len(tokens)]
        result: Vector = self._session.run(None, {"rows": rows})[0]
        return result


class MiniLM:
    """Any thread may call any method."""

    def __init__(self, store: ModelStore) -> None:
        meaning, relevance = map(store.path, MANUAL_MODELS)
        self.fingerprint = store.catalogue[MANUAL_MODELS[0]].fingerprint
        self._pieces = sentencepiece.SentencePieceProcessor(model_file=str(meaning / "pieces.model"))
        self._meaning, self._relevance = _Network(meaning), _Network(relevance)

    def tokens(self, text: str) -> list[int]:
        # XLM-R numbers the pieces one higher than SentencePiece does.
        return [piece + 1 if piece else _UNKNOWN for piece in self._pieces.encode(text)]

    def meaning(self, text: str) -> Vector:
        vector = self._meaning.run([_START, *self.tokens(text)[:_MOST_TOKENS], _END])
        return vector / np.float32(np.linalg.norm(vector))

    def relevance(self, question: Sequence[int], passage: Sequence[int]) -> float:
        """The log odds that the passage answers the question."""
        return float(self._relevance.run([_START, *question, _END, _END, *passage, _END])[0])
