"""Whole days of driving with no network, and single requests, judged turn by turn."""

import logging
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.driving_days import kvret
from benchmarks.driving_days.judging import verdict_on
from benchmarks.driving_days.player import play
from benchmarks.figures import Figure, Trial, at_least, at_most, percentile
from benchmarks.understanding_sets.split import percent
from cockpit.agent.rulebook import Rulebook, load_rulebook
from cockpit.config.settings import Settings
from cockpit.core.intents import Context
from cockpit.core.language import LANGUAGES, Language

log = logging.getLogger(__name__)

SETS = Path(__file__).parent / "driving_days"
_TARGETS = {"days": 85, "singles": 96}


def measure(trial: Trial) -> Iterator[Figure]:
    rulebook, lines = load_rulebook(Settings()), list[tuple[str, Language]]()
    for kind, target in _TARGETS.items():
        for language in LANGUAGES:
            for path in sorted(SETS.glob(f"{kind}_{language}*.txt")):
                turns = list(play(path.read_text("utf-8"), rulebook, language))
                verdicts = list(map(verdict_on, turns))
                for turn in (
                    turn for turn, verdict in zip(turns, verdicts, strict=True) if verdict == "wrong"
                ):
                    log.error("Acted wrongly: %s → %s", turn.line, turn.said)
                yield at_least(
                    f"{path.stem}: right, of {len(turns)}",
                    percent([v == "right" for v in verdicts]),
                    target,
                    "%",
                )
                yield at_most(
                    f"{path.stem}: acted wrongly", percent([v == "wrong" for v in verdicts]), 0.5, "%"
                )
                lines += [(turn.line, language) for turn in turns]
    for language in LANGUAGES:
        for path in sorted(SETS.glob(f"talk_{language}*.txt")):
            turns = list(play(path.read_text("utf-8"), rulebook, language))
            acted = sum(verdict_on(turn) == "wrong" for turn in turns)
            yield at_most(f"{path.stem}: non-requests that act, of {len(turns)}", acted, 0)
    yield at_most(
        f"reading {len(lines)} turns, p99",
        percentile([_ms(rulebook, *line) for line in lines], 0.99),
        30,
        "ms",
    )
    if trial.recordings and (path := trial.recordings / kvret.FILE).exists():
        requests = list(kvret.requests(path))
        for part, rows in (("tuning", requests[::2]), ("held-out", requests[1::2])):
            right = [kvret.reaches(place, rulebook.nlu.read(text, Context("en"))) for text, place in rows]
            yield at_least(f"KVRET, {part}: the right place, of {len(rows)}", percent(right), 80, "%")


def _ms(rulebook: Rulebook, text: str, language: Language) -> float:
    start = time.perf_counter()
    rulebook.nlu.read(text, Context(language, spoken=True))
    return 1000 * (time.perf_counter() - start)
