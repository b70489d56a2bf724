"""Makes the weights: `python -m cockpit.nlu.fallback.train`. It sees no outside sentence."""

import random
from collections import Counter

import numpy as np

from cockpit.config.document import Document
from cockpit.nlu.fallback.model import FOLDER, WEIGHTS, features
from cockpit.nlu.forms import PhraseFile
from cockpit.nlu.notation import Choice, parse
from cockpit.nlu.text import Alphabet

_SAMPLES_A_PHRASE = 1000
_RAREST = 6
_STEPS, _RATE, _DECAY = 300, 0.3, 1e-4
_SMALLEST_WEIGHT = 0.1
_DROPPED = 0.15
"""The share of features hidden in each sample, so that no one word decides."""


def _sample(choice: Choice, chance: random.Random) -> str:
    parts = chance.choice(choice.options)
    return "".join(_sample(part, chance) if isinstance(part, Choice) else str(part) for part in parts)


def _examples() -> list[tuple[list[str], str]]:
    document, alphabet, chance = Document.read(FOLDER / "phrases.yaml"), Alphabet(), random.Random(0)
    file = document.fill(PhraseFile, document.data)
    lists = {name: parse("|".join(phrases), {}, alphabet) for name, phrases in file.lists.items()}
    parsed = [(parse(p, lists, alphabet), name) for name, phrases in file.words.items() for p in phrases]
    words, examples = alphabet.words(), []
    for choice, name in parsed * _SAMPLES_A_PHRASE:
        grams = features([words.get(code, code) for code in _sample(choice, chance)])
        examples.append(([gram for gram in sorted(grams) if chance.random() > _DROPPED], name))
    return examples


def train() -> None:
    """Softmax regression, by AdaGrad."""
    examples = _examples()
    counts = Counter(gram for grams, _ in examples for gram in grams)
    index = {gram: n for n, gram in enumerate(sorted(g for g in counts if counts[g] >= _RAREST))}
    classes = sorted({name for _, name in examples})
    pairs = [(n, index[gram]) for n, (grams, _) in enumerate(examples) for gram in grams if gram in index]
    rows, columns = np.array(pairs).T
    wanted = np.array([[name == one for _, name in examples] for one in classes])
    weights, squares = np.zeros((2, len(classes), len(index)))
    for _ in range(_STEPS):
        odds = np.exp([np.bincount(rows, row[columns], len(examples)) for row in weights])
        errors = (odds / odds.sum(axis=0) - wanted) / len(examples)
        slope = np.array([np.bincount(columns, row[rows], len(index)) for row in errors]) + _DECAY * weights
        squares += slope**2
        weights -= _RATE * slope / np.sqrt(squares + 1e-12)
    kept = [
        (gram, weights[:, n]) for gram, n in index.items() if abs(weights[:, n]).max() >= _SMALLEST_WEIGHT
    ]
    lines = [["gram", *classes], *([gram, *(f"{w:.2f}" for w in column)] for gram, column in kept)]
    WEIGHTS.write_text("".join("\t".join(line) + "\n" for line in lines), "utf-8")


if __name__ == "__main__":
    train()
