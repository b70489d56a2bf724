"""A small network over the encoder's rows. Unlike their mean, it can tell who did what, and when."""

import functools
from typing import Literal, NamedTuple

import numpy as np

from cockpit.nlu.learned.linear import FOLDER, Floats

Name = Literal["claims", "addressees", "requests", "reasons"]


class Convolution(NamedTuple):
    labels: list[str]
    filters: Floats
    """A column for each, over a token and its two neighbours, and then the bias."""
    output: Floats
    """From each filter's highest and mean response, and the bias, to the labels."""

    def logits(self, rows: Floats) -> Floats:
        # Not a matrix product, whose threads would spin while the voice needs the cores.
        responses = np.einsum("td,df->tf", windows(rows), self.filters).clip(0)
        logits: Floats = np.einsum("f,fl->l", pooled(responses), self.output)
        return logits

    def chances(self, rows: Floats) -> dict[str, float]:
        logits = self.logits(rows)
        odds = np.exp(logits - logits.max())
        return dict(zip(self.labels, (odds / odds.sum()).tolist(), strict=True))


def windows(rows: Floats) -> Floats:
    beside = (np.roll(rows, shift, axis=0) for shift in (1, -1))
    return np.hstack([rows, *beside, np.ones((len(rows), 1), np.float32)])


def pooled(responses: Floats) -> Floats:
    return np.hstack([responses.max(axis=0), responses.mean(axis=0), np.ones(1, np.float32)])


@functools.cache
def load(name: Name) -> Convolution:
    with np.load(FOLDER / f"{name}.npz") as stored:
        filters = stored["filters"] * stored["steps"]
        return Convolution(stored["labels"].tolist(), filters, stored["output"])
