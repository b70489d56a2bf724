"""Questions about figures, put to real PDF manuals. The questions are model-written and model-labelled."""

import logging
import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from benchmarks.figures import Figure, Skipped, Trial, at_least, at_most
from cockpit.models import ModelStore
from cockpit.skills.manual.minilm import MiniLM
from cockpit.skills.manual.search import Manual
from cockpit.skills.manual.shelf import index_files

log = logging.getLogger(__name__)

QUESTIONS = Path(__file__).with_name("manuals") / "figures.tsv"


def measure(trial: Trial) -> Iterator[Figure]:
    rows = [line.split("\t") for line in QUESTIONS.read_text("utf-8").splitlines()[1:]]
    names = sorted({row[0] for row in rows})
    if not (trial.manuals and all((trial.manuals / name).is_file() for name in names)):
        raise Skipped(f"Give --manuals a folder with {', '.join(names)}.")
    models, tally = MiniLM(ModelStore()), Counter[str]()
    for name, questions in groupby(sorted(rows), key=lambda row: row[0]):
        manual = Manual(index_files([trial.manuals / name], models, lambda *_: None), models)
        for _, question, right in questions:
            tally[verdict(manual, question, right)] += 1
    yield at_least(f"the right figure, of {len(rows)}", 100 * tally["right"] / len(rows), 85, "%")
    yield at_most("another figure", tally["wrong"], 0)
    yield Figure("no figure", tally["silent"])


def verdict(manual: Manual, question: str, right: str) -> str:
    said = " ".join(sentence.text for sentence in manual.search(question).answer)
    if re.search(right, said):
        return "right"
    log.warning("%s %s", question, said or "(declined)")
    return "wrong" if re.search(r"\d", said) else "silent"
