"""Two small classifiers on a sentence's embedding. They only ever offer help, or halt what is closing."""

import functools
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import numpy as np

from cockpit.models import ModelStore
from cockpit.nlu.embedder import Embedder

if TYPE_CHECKING:
    from cockpit.models.minilm import Vector


FOLDER = Path(__file__).parent
NOTHING = "none"
Question = Literal["emergencies", "warnings"]

_SURE: dict[Question, float] = {"emergencies": 0.7, "warnings": 0.5}


class Distress:
    def __init__(self, store: ModelStore) -> None:
        self.embedder = Embedder(store)

    def kind_of(self, question: Question, text: str) -> str | None:
        """The likeliest label, if it is likely enough that there is one."""
        if (meaning := self.embedder.meaning(text)) is None:
            return None
        labels, weights = _classifier(question)
        odds = dict(zip(labels, np.exp(weights[:, :-1] @ meaning + weights[:, -1]), strict=True))
        nothing = odds.pop(NOTHING)
        likely = 1 - nothing / (nothing + sum(odds.values())) >= _SURE[question]
        return max(odds, key=odds.__getitem__) if likely else None


@functools.cache
def _classifier(question: Question) -> tuple[list[str], "Vector"]:
    rows = [line.split("\t") for line in (FOLDER / f"{question}.weights.tsv").read_text("utf-8").splitlines()]
    return [row[0] for row in rows], np.array([row[1:] for row in rows], np.float32)
