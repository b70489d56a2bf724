"""How long the whole daemon takes to be ready, with the recogniser and the front end."""

import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Figure, Trial, at_most, percentile
from benchmarks.spoken.daemon import running


def measure(trial: Trial) -> Iterator[Figure]:
    taken = []
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(2 if trial.quick else 10):
            start = time.perf_counter()
            with running("--output", Path(folder) / "out.wav") as daemon:
                daemon.next("ready")
                taken.append(time.perf_counter() - start)
    yield Figure("ready, median", percentile(taken, 0.5), "s")
    yield at_most("ready, slowest", max(taken), 5, "s")
