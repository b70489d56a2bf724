"""Makes the weights: `python -m cockpit.nlu.learned.train [NAME ...]`."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cockpit.core.language import LANGUAGES, Language
from cockpit.models import ModelStore
from cockpit.models.minilm import Encoding
from cockpit.nlu.embedder import Embedder, as_heard
from cockpit.nlu.grammar import Grammar
from cockpit.nlu.learned import features
from cockpit.nlu.learned.chat import as_written
from cockpit.nlu.learned.convolution import Convolution, pooled, windows
from cockpit.nlu.learned.corpus import NAME, Example, Variations, examples, with_other_names
from cockpit.nlu.learned.linear import FOLDER, STEP, Floats, Linear
from cockpit.nlu.text import Text, units_of
from cockpit.nlu.tokens import tokenise

_SWAPS = 6
"""Each sentence with a name is also learnt with this many others in its place."""
_EPOCHS, _BATCH, _RATE, _CAUTION, _DROPOUT = 12, 256, 0.3, 120.0, 0.4
_LOUDNESS, _FLOOR, _SHAKE, _SHARING = 0.5, 2e-3, 0.25, 0.7
_FILTERS, _SENTENCES, _ADAM_RATE, _UNSEEN, _DECAY = 256, 32, 2e-3, 0.2, 0.05


class Row(NamedTuple):
    label: str
    hashed: Sequence[int]
    meaning: Floats = np.zeros(0, np.float32)
    phrasing: Floats = np.zeros(0, np.float32)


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
            errors, seen = _errors(logits, wanted[batch]) @ parts.T, np.unique(words.indices)
            used = np.r_[seen, np.arange(features.BUCKETS, len(weights))]
            slope = np.r_[words[:, seen].T @ errors, shaken.T @ errors]
            squares[used] += slope**2
            weights[used] -= _RATE * slope / np.sqrt(squares[used] + _CAUTION)
    learnt = weights @ parts
    whole = np.rint(learnt[: features.BUCKETS] / STEP).clip(-127, 127).astype(np.int8)
    return Linear(labels, whole, whitening @ learnt[features.BUCKETS :])


def averaged(models: Sequence[Convolution]) -> Convolution:
    """One network whose logits are their mean. Each alone errs on a few sentences that its seed chooses."""
    peaks, means = (
        [model.output[part] for model in models] for part in (slice(_FILTERS), slice(_FILTERS, -1))
    )
    output = np.vstack([*peaks, *means, np.sum([model.output[-1] for model in models], axis=0)]) / len(models)
    return Convolution(
        models[0].labels, np.hstack([model.filters for model in models]), output.astype(np.float32)
    )


def convolved(sentences: Sequence[Floats], answers: Sequence[str], seed: int, passes: int) -> Convolution:
    """By Adam, from each sentence's rows and its label."""
    labels, wanted = np.unique(answers, return_inverse=True)
    chance, width, count = np.random.default_rng(seed), 3 * sentences[0].shape[1] + 1, len(labels)
    filters = chance.standard_normal((width, _FILTERS), np.float32) / np.float32(3 * width) ** 0.5
    output = np.zeros((2 * _FILTERS + 1, count), np.float32)
    moments = [np.zeros((2, *part.shape), np.float32) for part in (filters, output)]
    order = np.concatenate([chance.permutation(len(sentences)) for _ in range(passes)])
    batches = np.array_split(order, len(order) // _SENTENCES)
    for step, batch in enumerate(batches, 1):
        kept = (sentences[n] * (chance.random(sentences[n].shape, np.float32) > _UNSEEN) for n in batch)
        inputs = np.vstack([windows(rows / np.float32(1 - _UNSEEN)) for rows in kept])
        each = np.split((inputs @ filters).clip(0), np.cumsum([len(sentences[n]) for n in batch])[:-1])
        pools = np.array([pooled(responses) for responses in each])
        errors = _errors(pools @ output, wanted[batch]) / np.float32(len(batch))
        back = [
            (responses > 0)
            * ((responses == pool[:_FILTERS]) * blame[:_FILTERS] + blame[_FILTERS:-1] / len(responses))
            for responses, pool, blame in zip(each, pools, errors @ output.T, strict=True)
        ]
        rate = _ADAM_RATE * min(10 * step / len(batches), 1 - step / len(batches))
        slopes = inputs.T @ np.vstack(back), pools.T @ errors
        for part, slope, (mean, square) in zip((filters, output), slopes, moments, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            part -= rate * (mean / (np.sqrt(square) + 1e-8) + _DECAY * part)
    return Convolution(labels.tolist(), filters, output)


def _errors(logits: Floats, wanted: NDArray[np.int_]) -> Floats:
    errors: Floats = np.exp(logits - logits.max(axis=1, keepdims=True))
    errors /= errors.sum(axis=1, keepdims=True)
    errors[np.arange(len(wanted)), wanted] -= 1
    return errors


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
        tokens = tokenise(units, grammar.alphabet.spell(units), grammar)
        meaning, phrasing = self.encoding(as_heard(example.text))
        return Row(example.label, features.of_sentence(units, tokens), meaning, phrasing)

    def encoding(self, text: str) -> Encoding:
        encoding = self._embedder.encoding(text)
        assert encoding is not None, "Run `cockpit models fetch` first."
        return encoding

    def units(self, example: Example) -> Iterator[Row]:
        before, name, after = map(units_of, NAME.split(example.written, maxsplit=1))
        grammar, units = self.grammars[example.language], [*before, *name, *after]
        tokens = tokenise(units, grammar.alphabet.spell(units), grammar)
        for place, hashed in enumerate(features.of_each_unit(units, tokens, example.label)):
            inside = len(before) <= place < len(before) + len(name)
            yield Row("yes" if inside else "no", hashed)


def _regression(rows: Sequence[Row]) -> dict[str, Any]:
    model = fitted(rows)
    return {"labels": model.labels, "hashed": model.hashed, "dense": model.dense.astype(np.float16)}


def _network(rows: Sequence[Row], seeds: int = 1, passes: int = 8) -> dict[str, Any]:
    sentences, labels = [row.phrasing for row in rows], [row.label for row in rows]
    model = averaged([convolved(sentences, labels, seed + 1, passes) for seed in range(seeds)])
    steps = np.abs(model.filters).max(axis=0) / 127
    whole = np.rint(model.filters / steps).astype(np.int8)
    return {"labels": model.labels, "filters": whole, "steps": steps, "output": model.output}


def requests(reader: Reader) -> dict[str, Any]:
    written = list(examples("requests"))
    rows = [reader.sentence(one) for one in (*written, *Variations(reader.grammars).of(written))]
    return _regression(rows) | _network(rows, passes=5)


def reasons(reader: Reader) -> dict[str, Any]:
    rows = [reader.sentence(one) for one in examples("reasons")]
    return _regression(rows) | _network(rows, seeds=2)


def names(reader: Reader) -> dict[str, Any]:
    written = [one for one in examples("requests") if NAME.search(one.written)]
    return _regression(
        [row for one in (*written, *with_other_names(written, _SWAPS)) for row in reader.units(one)]
    )


def claims(reader: Reader) -> dict[str, Any]:
    return _network(_phrased(reader, "claims", as_written), seeds=3)


def addressees(reader: Reader) -> dict[str, Any]:
    return _network(_phrased(reader, "addressees", as_heard))


def _phrased(reader: Reader, name: str, as_met: Callable[[str], str]) -> list[Row]:
    """A follow-up comes from a recogniser, and a claim as the model wrote it."""
    return [Row(one.label, (), *reader.encoding(as_met(one.text))) for one in examples(name)]


def train(reader: Reader, wanted: Sequence[str]) -> None:
    for model in (requests, reasons, names, claims, addressees):
        if model.__name__ in wanted or not wanted:
            np.savez_compressed(FOLDER / f"{model.__name__}.npz", **model(reader))


if __name__ == "__main__":
    skills = sorted((FOLDER.parents[1] / "skills").iterdir())
    reader = Reader({one: Grammar(one, skills, None, "left") for one in LANGUAGES}, Embedder(ModelStore()))
    train(reader, sys.argv[1:])
