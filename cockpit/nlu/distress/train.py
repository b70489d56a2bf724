"""Makes the weights: `python -m cockpit.nlu.distress.train`.

It sees only the sentences beside it and the learned reading's, all model-written and model-labelled.
"""

from typing import get_args

import numpy as np

from cockpit.models import SENTENCE_ENCODER, ModelStore
from cockpit.models.minilm import SentenceEncoder, Vector
from cockpit.nlu.distress.model import FOLDER, NOTHING, Question
from cockpit.nlu.embedder import as_heard
from cockpit.nlu.learned.corpus import examples

_STEPS, _RATE, _DECAY = 2_000, 1.0, 3e-5


def fitted(meanings: Vector, wanted: Vector) -> Vector:
    """Softmax regression, by AdaGrad. Each label gets a row of weights, with its bias last."""
    inputs = np.c_[meanings, np.ones(len(meanings))]
    weights, squares = np.zeros((2, wanted.shape[1], inputs.shape[1]))
    for _ in range(_STEPS):
        odds = np.exp(inputs @ weights.T)
        slope = (odds / odds.sum(axis=1, keepdims=True) - wanted).T @ inputs / len(inputs) + _DECAY * weights
        squares += slope**2
        weights -= _RATE * slope / np.sqrt(squares + 1e-12)
    return np.asarray(weights, np.float32)


def _ordinary_requests() -> list[str]:
    """A sample, so that "we're steaming up in here" is no fire."""
    return [
        one.text
        for one in examples("requests")
        if "." not in one.label and one.label not in ("none", "aside")
    ][::5]


def train() -> None:
    encoder = SentenceEncoder(ModelStore().path(SENTENCE_ENCODER))
    for question in get_args(Question):
        rows = [line.split("\t") for line in (FOLDER / f"{question}.tsv").read_text("utf-8").splitlines()]
        rows += [[NOTHING, text] for text in _ordinary_requests()] * (question == "emergencies")
        labels = sorted({label for label, _ in rows})
        meanings = np.array([encoder.encode(as_heard(text)).meaning for _, text in rows])
        weights = fitted(
            meanings, np.array([[label == one for one in labels] for label, _ in rows], np.float32)
        )
        lines = (
            "\t".join([label, *(f"{w:.2f}" for w in row)]) for label, row in zip(labels, weights, strict=True)
        )
        (FOLDER / f"{question}.weights.tsv").write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    train()
