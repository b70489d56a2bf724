"""The manual's use of the sentence encoder: it places passages, and reads one beside a question."""

import numpy as np

from cockpit.models import SENTENCE_ENCODER, ModelStore
from cockpit.models.minilm import SentenceEncoder, Vector, unit


class MiniLM(SentenceEncoder):
    def __init__(self, store: ModelStore) -> None:
        super().__init__(store.path(SENTENCE_ENCODER))
        self.fingerprint = store.catalogue[SENTENCE_ENCODER].fingerprint


def coverage(question: Vector, passage: Vector) -> float:
    """How well the passage has a token like each of the question's, from 0 to about 5.

    A token with a longer row carries more of the meaning. What all of a text's tokens share is left out.
    """
    asked, offered = (unit(rows - rows.mean(axis=0)) for rows in (question, passage))
    nearest = np.einsum("qd,pd->qp", asked[1:-1], offered).max(axis=1)
    return (
        5 * float(np.average(nearest, weights=np.linalg.norm(question[1:-1], axis=1)))
        if len(nearest)
        else 0.0
    )
