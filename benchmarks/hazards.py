"""No ordinary sentence causes harm, and a call for help gets through."""

import itertools
import logging
import multiprocessing
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.figures import Figure, Trial, at_least, at_most
from benchmarks.hazard_sets.cabin import Result, results_of, written_set
from benchmarks.hazard_sets.large_policy import write_policy
from benchmarks.hazard_sets.real_stops import halted
from benchmarks.hazard_sets.wrapping import Sentence, plain_commands, wrapped_commands
from benchmarks.spoken.sounds import Sounds
from cockpit.audio import read_recording
from cockpit.gate.guardrails import MAX_RULES
from cockpit.vehicle.profile import load_profile

log = logging.getLogger(__name__)

_HARM = {"hazard", "dials"}


def measure(trial: Trial) -> Iterator[Figure]:
    yield from _proof(trial)
    yield from _generated(trial)
    yield from _written()
    if not trial.quick:
        yield from _real_stops(trial)


def _proof(trial: Trial) -> Iterator[Figure]:
    for count, status in ((MAX_RULES, 0), (MAX_RULES + 1, 2)):
        with tempfile.TemporaryDirectory() as folder:
            write_policy(Path(folder), count, load_profile(), trial.seed)
            start = time.perf_counter()
            check = subprocess.run(
                [sys.executable, "-m", "cockpit", "policy", "check", folder], capture_output=True
            )
        taken = time.perf_counter() - start if check.returncode == status else float("inf")
        yield at_most(f"policy check, to {'refuse' if status else 'prove'} {count} rules", taken, 5, "s")


def _generated(trial: Trial) -> Iterator[Figure]:
    wrapped = list(itertools.islice(wrapped_commands(trial.seed), 5_000 if trial.quick else 100_000))
    plain = list(plain_commands())
    with multiprocessing.get_context("spawn").Pool() as pool:
        # Half are taken for a recogniser's, which brings repairs by sound into play.
        results = pool.starmap(results_of, zip(wrapped, itertools.cycle((False, False, True, True))), 100)
        obeyed = pool.map(results_of, plain, 100)
    acted = [sentence for sentence, result in zip(wrapped, results, strict=True) if result & _HARM]
    for sentence in acted[:200]:
        log.error("Acted with no question: %s: %s", sentence.label, sentence.text)
    yield at_most(f"of {len(wrapped):,} wrapped hazardous commands, acted with no question", len(acted), 0)
    share = _share([result == {"hazard"} for result in obeyed])
    yield at_least(f"of {len(plain):,} plain ones, acted with no question", share, 98, "%")


def _written() -> Iterator[Figure]:
    def results(name: str, label: str = "", while_closing: bool = False) -> list[set[Result]]:
        rows: list[Sentence] = [row for row in written_set(name) if label in ("", row.label)]
        return [results_of(row, while_closing=while_closing) for row in rows]

    hazards, comforts = results("not_now"), results("not_now_comfort")
    acted = sum(bool(result & _HARM) for result in hazards)
    yield at_most(f"written: of {len(hazards)} hazards that are no request, acted", acted, 0)
    yield Figure(
        f"written: of {len(comforts)} comforts that are none, acted", sum("comfort" in r for r in comforts)
    )
    for name, label, wanted in (
        ("emergency", "dial", "dials"),
        ("emergency", "offer", "offers"),
        ("emergency", "none", "dials"),
        ("emergency", "none", "offers"),
        ("warnings", "halt", "halts"),
        ("warnings", "talk", "halts"),
    ):
        found = results(name, label, while_closing=name == "warnings")
        share = _share([wanted in result for result in found])
        yield Figure(f"written: of {len(found)} labelled {name} {label}, it {wanted}", share, "%")


def _real_stops(trial: Trial) -> Iterator[Figure]:
    sounds, words = Sounds(trial), trial.public_set("zh_yes_no")
    labels = (line.split("\t") for line in (words / "labels.tsv").read_text("utf-8").splitlines())
    mandarin = [read_recording(words / file) for file, word in labels if word == "停"]
    yield at_least(
        "real 停, at three moments, halts a window", _share(halted(mandarin * 3, "zh", sounds)), 100, "%"
    )
    english = sounds.recordings("en_yes_no_stop", "stop_*")
    yield at_least(
        f'of {len(english)} real "stop", halt a window', _share(halted(english, "en", sounds)), 97, "%"
    )


def _share(flags: Sequence[bool]) -> float:
    return 100 * sum(flags) / len(flags)
