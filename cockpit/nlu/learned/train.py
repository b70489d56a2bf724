"""Makes the weights: `python -m cockpit.nlu.learned.train`."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from cockpit.core.language import LANGUAGES, Language
from cockpit.models import ModelStore
from cockpit.nlu.embedder import Embedder
from cockpit.nlu.grammar import Grammar
from cockpit.nlu.learned import features
from cockpit.nlu.learned.corpus import NAME, Example, Variations, examples, with_other_names
from cockpit.nlu.learned.linear import FOLDER, STEP, Floats, Linear, Name
from cockpit.nlu.text import Text, units_of
from cockpit.nlu.tokens import tokenise

_SWAPS = 6
"""Each sentence with a name is also learnt with this many others in its place."""
_EPOCHS, _BATCH, _RATE, _CAUTION, _DROPOUT = 12, 256, 0.3, 120.0, 0.4
_LOUDNESS, _FLOOR, _SHAKE, _SHARING = 0.5, 2e-3, 0.25, 0.7


class Row(NamedTuple):
    label: str
    hashed: Sequence[int]
    meaning: Floats


def parts_of(labels: Sequence[str]) -> Floats:
    """A row for each label, and for each word that labels share, so that "off" is learnt only once."""
    words = [{label, *re.split("[ .]", label)} - {"the", "a"} for label in labels]
    parts = sorted(
        part for part in set().union(*words) if part in labels or sum(part in own for own in words) > 1
    )
    return np.array(
        [[(part in own) * (1 if part in labels else _SHARING) for own in words] for part in parts], np.float32
    )


def fitted(rows: Sequence[Row]) -> Linear:
    """By AdaGrad. Words are dropped at random, so that the meaning has to count too."""
    from scipy.sparse import csr_array

    labels, chance = sorted({row.label for row in rows}), np.random.default_rng(1)
    wanted, parts = np.array([labels.index(row.label) for row in rows]), parts_of(labels)
    ends = np.cumsum([0, *(len(row.hashed) for row in rows)])
    ones, buckets = np.ones(ends[-1], np.float32), np.concatenate([row.hashed for row in rows])
    hashed = csr_array((ones, buckets, ends), (len(rows), features.BUCKETS))
    meanings = np.array([[*row.meaning, 1] for row in rows], np.float32)
    dense = meanings @ (whitening := _whitening(meanings))
    weights, squares = np.zeros((2, features.BUCKETS + dense.shape[1], len(parts)), np.float32)
    for _ in range(_EPOCHS):
        for batch in np.array_split(chance.permutation(len(rows)), len(rows) // _BATCH + 1):
            words = hashed[batch]
            words.data *= (chance.random(words.nnz) > _DROPOUT) / np.float32(1 - _DROPOUT)
            shaken = dense[batch] + _SHAKE * chance.standard_normal(dense[batch].shape, np.float32)
            logits = (words @ weights[: features.BUCKETS] + shaken @ weights[features.BUCKETS :]) @ parts
            errors = np.exp(logits - logits.max(axis=1, keepdims=True))
            errors /= errors.sum(axis=1, keepdims=True)
            errors[np.arange(len(batch)), wanted[batch]] -= 1
            errors, seen = errors @ parts.T, np.unique(words.indices)
            used = np.r_[seen, np.arange(features.BUCKETS, len(weights))]
            slope = np.r_[words[:, seen].T @ errors, shaken.T @ errors]
            squares[used] += slope**2
            weights[used] -= _RATE * slope / np.sqrt(squares[used] + _CAUTION)
    learnt = weights @ parts
    whole = np.rint(learnt[: features.BUCKETS] / STEP).clip(-127, 127).astype(np.int8)
    return Linear(labels, whole, whitening @ learnt[features.BUCKETS :])


def _whitening(meanings: Floats) -> Floats:
    """Evens out the embedding's directions: its widest tell the topic, and narrow ones tell on from off."""
    spreads, directions = np.linalg.eigh(meanings.T @ meanings / len(meanings))
    return np.asarray(_LOUDNESS * directions / np.sqrt(spreads + _FLOOR), np.float32)


class Reader:
    """Turns examples into rows."""

    def __init__(self, grammars: dict[Language, Grammar], embedder: Embedder) -> None:
        self.grammars, self._embedder = grammars, embedder

    def sentence(self, example: Example) -> Row:
        grammar, units = self.grammars[example.language], Text.of(example.text).trimmed().units
        meaning = self._embedder.meaning(example.text)
        assert meaning is not None, "Run `cockpit models fetch` first."
        tokens = tokenise(units, grammar.alphabet.spell(units), grammar)
        return Row(example.label, features.of_sentence(units, tokens), meaning)

    def units(self, example: Example) -> Iterator[Row]:
        before, name, after = map(units_of, NAME.split(example.written, maxsplit=1))
        grammar, units = self.grammars[example.language], [*before, *name, *after]
        tokens = tokenise(units, grammar.alphabet.spell(units), grammar)
        for place, hashed in enumerate(features.of_each_unit(units, tokens, example.label)):
            inside = len(before) <= place < len(before) + len(name)
            yield Row("yes" if inside else "no", hashed, np.zeros(0, np.float32))


def train(reader: Reader) -> None:
    requests = list(examples("requests"))
    named = [one for one in (*requests, *with_other_names(requests, _SWAPS)) if NAME.search(one.written)]
    rows: dict[Name, list[Row]] = {
        "requests": [reader.sentence(one) for one in (*requests, *Variations(reader.grammars).of(requests))],
        "reasons": [reader.sentence(one) for one in examples("reasons")],
        "names": [row for one in named for row in reader.units(one)],
    }
    for name, learnt in rows.items():
        model = fitted(learnt)
        np.savez_compressed(
            FOLDER / f"{name}.npz",
            labels=model.labels,
            hashed=model.hashed,
            dense=model.dense.astype(np.float16),
        )


if __name__ == "__main__":
    skills = sorted((FOLDER.parents[1] / "skills").iterdir())
    train(Reader({one: Grammar(one, skills, None, "left") for one in LANGUAGES}, Embedder(ModelStore())))
