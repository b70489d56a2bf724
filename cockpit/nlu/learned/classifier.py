"""Labels some words by two models that err differently: one knows the words, and the other their phrasing."""

from typing import Literal

import numpy as np

from cockpit.nlu.embedder import Embedder, as_heard
from cockpit.nlu.learned import convolution, features, linear
from cockpit.nlu.learned.proposal import Guess, Words


def classify(name: Literal["requests", "reasons"], words: Words, embedder: Embedder | None) -> Guess | None:
    """None without the encoder."""
    if not (encoding := embedder.encoding(as_heard(words.said)) if embedder else None):
        return None
    regression = linear.load(name)
    by_words = regression.logits(features.of_sentence(words.text.units, words.tokens), encoding.meaning)
    logits = (by_words + convolution.load(name).logits(encoding.phrasing)) / 2
    return Guess(regression.labels[int(logits.argmax())], float(1 / np.exp(logits - logits.max()).sum()))
