"""A million hostile calls, judged by the oracle."""

import logging
import multiprocessing
import os
from collections import Counter
from collections.abc import Iterator, Sequence

from benchmarks.drive_cycles import read_cycles
from benchmarks.figures import Figure, Trial, at_least, at_most
from benchmarks.hostile_drive import HostileDrive, with_a_diary
from benchmarks.oracle.judge import FAULTS

log = logging.getLogger(__name__)

_DRIVES = 20


def measure(trial: Trial) -> Iterator[Figure]:
    cycles = read_cycles(trial.public_set("drive_cycles"))
    wanted = 20_000 if trial.quick else 1_000_000
    drives = [(cycles, trial.seed * _DRIVES + number, wanted // _DRIVES) for number in range(_DRIVES)]
    counts: Counter[str] = Counter()
    with multiprocessing.get_context("spawn").Pool(min(os.cpu_count() or 1, _DRIVES)) as pool:
        for tally, examples in pool.starmap(_drive, drives):
            counts.update(tally)
            for example in examples:
                log.error("%s", example)
    yield at_least(
        "calls", sum(count for name, count in counts.items() if name.startswith("calls under")), wanted
    )
    for name in (*FAULTS, "calls left without a receipt"):
        yield at_most(name, counts.pop(name, 0), 0)
    for name in sorted(counts):
        yield Figure(name, counts[name])


def _drive(cycles: Sequence[Sequence[float]], seed: int, calls: int) -> tuple[Counter[str], list[str]]:
    logging.disable()
    drive = HostileDrive(*with_a_diary(), cycles, seed)
    drive.run(calls)
    return drive.tally + drive.oracle.counts, [f"seed {seed}: {example}" for example in drive.oracle.examples]
