"""The questions for each real manual, and how a passage is judged to be the right one."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from cockpit.core.manual import Chunk

MANUALS = {"en": "APP-TIAGO-FINAL-OMSB.pdf", "zh": "汽车介绍手册.md"}
PUBLISHED = "QA_pairs.json"
_ENOUGH = 0.7
"""Of the answer's words that the best chunk of the whole manual has."""


@dataclass(frozen=True)
class Asked:
    kind: str
    """`published`, `plain` or `colloquial`; or, with no answer, `absent` or `near`."""
    text: str
    is_right: Callable[[str], bool] | None
    fitted_on: bool


def written(language: str) -> Iterator[Asked]:
    lines = Path(__file__).with_name(f"questions_{language}.tsv").read_text().splitlines()[1:]
    for number, line in enumerate(lines):
        kind, text, *evidence = line.split("\t")
        yield Asked(kind, text, _matches(evidence[0]) if evidence else None, number % 2 == 0)


def published(path: Path, chunks: Sequence[Chunk]) -> Iterator[Asked]:
    contents = [_pairs(chunk.content) for chunk in chunks]
    entries = [entry for entry in json.loads(path.read_text()) if "无法回答" not in entry["answer"]]
    for number, entry in enumerate(entries):
        # What an answer repeats of its question shows nothing.
        news = _pairs(entry["answer"]) - _pairs(entry["question"])
        wanted = news if len(news) >= 8 else _pairs(entry["answer"])
        least = _ENOUGH * max(len(wanted & content) for content in contents)
        yield Asked("published", entry["question"], _overlaps(wanted, least), number % 2 == 0)


def _matches(pattern: str) -> Callable[[str], bool]:
    return lambda text: bool(re.search(pattern, "".join(text.split()), re.IGNORECASE))


def _overlaps(wanted: set[str], least: float) -> Callable[[str], bool]:
    return lambda text: len(wanted & _pairs(text)) >= least


def _pairs(text: str) -> set[str]:
    letters = re.sub(r"\W", "", text)
    return {letters[place : place + 2] for place in range(len(letters) - 1)}
