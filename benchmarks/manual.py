"""How well, and how quickly, two real manuals are searched."""

import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.figures import Figure, Skipped, Trial, at_least, at_most, percentile
from benchmarks.manuals import scale
from benchmarks.manuals.calibration import fitted
from benchmarks.manuals.questions import MANUALS, PUBLISHED, Asked, published, written
from cockpit.core.language import has_han
from cockpit.core.manual import Finding
from cockpit.models import ModelStore
from cockpit.skills.manual.glossary import plain_terms, tokens_in
from cockpit.skills.manual.minilm import MiniLM
from cockpit.skills.manual.relevance import Evidence
from cockpit.skills.manual.search import SHOWN, Manual
from cockpit.skills.manual.shelf import index_files
from cockpit.skills.manual.words import WordSearch


class _Result(NamedTuple):
    asked: Asked
    finding: Finding
    evidence: Evidence | None
    seconds: float
    ours: list[bool]
    bm25: list[bool]
    """Which of the best chunks are right, like `ours`."""


def measure(trial: Trial) -> Iterator[Figure]:
    folder = trial.manuals
    if folder is None or not all((folder / name).is_file() for name in (*MANUALS.values(), PUBLISHED)):
        raise Skipped(f"Give --manuals a folder with {', '.join(MANUALS.values())} and {PUBLISHED}.")
    models = MiniLM(ModelStore())
    results = [result for language in MANUALS for result in _results(folder, language, models)]
    yield from _quality("all questions", results)
    yield from _quality("the half not fitted on", [r for r in results if not r.asked.fitted_on])
    for kind in ("published", "plain", "colloquial"):
        some = [result for result in results if result.asked.kind == kind]
        ours, bm25 = (
            _share([ranks[0] for ranks in each])
            for each in zip(*((r.ours, r.bm25) for r in some), strict=True)
        )
        beaten = ("above BM25", ours > bm25) if kind == "colloquial" else ("", None)
        yield Figure(f"{len(some)} {kind} questions: first", ours, "%", *beaten)
        yield Figure("  by plain BM25", bm25, "%")
        yield Figure("  in the top five", _share([any(r.ours) for r in some]), "%")
        yield Figure("  by plain BM25", _share([any(r.bm25) for r in some]), "%")
    near = [not result.finding.found for result in results if result.asked.kind == "near"]
    yield Figure(f"{len(near)} near misses declined", _share(near), "%")
    answers = [result.ours[0] for result in results if result.finding.found and result.asked.is_right]
    yield Figure("answers that come from the right passage", _share(answers), "%")
    times = [1000 * result.seconds for result in results]
    yield Figure("a search, p50", percentile(times, 0.5), "ms")
    yield at_most("a search, p95", percentile(times, 0.95), 50, "ms")
    clear = [r for r in results if r.asked.fitted_on and (r.ours[0] or not r.asked.is_right)]
    for name, weight in fitted([(r.evidence, r.ours[0]) for r in clear if r.evidence]).items():
        yield Figure(f"fitted weight of {name}", weight)
    with tempfile.TemporaryDirectory() as scratch:
        yield from scale.figures(folder / MANUALS["en"], Path(scratch), trial.quick)


def _results(folder: Path, language: str, models: MiniLM) -> Iterator[_Result]:
    index = index_files([folder / MANUALS[language]], models, lambda *_: None)
    manual, baseline = Manual(index, models), WordSearch([_plain(chunk.content) for chunk in index.chunks])
    for asked in (
        *written(language),
        *(published(folder / PUBLISHED, index.chunks) if language == "zh" else ()),
    ):
        started = time.perf_counter()
        finding = manual.search(asked.text)
        seconds = time.perf_counter() - started
        order = np.argsort(-baseline.scores(dict.fromkeys(_plain(asked.text), 1.0)))[:SHOWN]
        ours, bm25 = (
            [bool(asked.is_right and asked.is_right(chunk.content)) for chunk in chunks]
            for chunks in (finding.chunks, [index.chunks[number] for number in order])
        )
        yield _Result(asked, finding, manual.hits(asked.text)[1][0].evidence, seconds, ours, bm25)


def _quality(name: str, results: Sequence[_Result]) -> Iterator[Figure]:
    answerable = [result for result in results if result.asked.is_right]
    declined = [not result.finding.found for result in results if not result.asked.is_right]
    yield at_least(f"{name}: first, of {len(answerable)}", _share([r.ours[0] for r in answerable]), 80, "%")
    yield at_least(f"{name}: in the top five", _share([any(r.ours) for r in answerable]), 95, "%")
    yield at_least(f"{name}: answered", _share([r.finding.found for r in answerable]), 85, "%")
    yield at_least(f"{name}: declined, of {len(declined)} with no answer", _share(declined), 95, "%")


def _plain(text: str) -> list[str]:
    """English stems, and pairs of Chinese characters."""
    terms = plain_terms([token.stem for token in tokens_in(text)])
    return [term for term in terms if len(term) > 1 or not has_han(term)]


def _share(flags: Sequence[bool]) -> float:
    return 100 * float(np.mean(flags))
