"""How fast `cockpit replay` plays text scenarios, and in how much memory."""

import hashlib
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Figure, Trial, at_most
from cockpit.core.errors import CockpitError

_TURNS = (
    ("Set the temperature to {}", "ac_temp.driver", range(23, 32)),
    ("温度调到{}度", "ac_temp.driver", range(16, 22)),
    ("Set the volume to {}", "volume", range(31, 100)),
    ("车窗开到百分之{}", "window.driver", range(10, 100)),
    ("Open the sunroof to {} percent", "sunroof", range(10, 100)),
)


def measure(trial: Trial) -> Iterator[Figure]:
    few = 100 if trial.quick else 1_000
    with tempfile.TemporaryDirectory() as folder:
        small, again, large = (_played(Path(folder), count, trial.seed) for count in (few, few, 10 * few))
    yield at_most(f"{few:,} scenarios of one turn", small[0], 20, "s")
    yield at_most(f"{10 * few:,} scenarios, against that", large[0] / small[0], 10, "times")
    yield Figure(f"peak memory for {few:,}", small[1], "MB")
    yield at_most(f"peak memory for {10 * few:,}, more by", 100 * (large[1] / small[1] - 1), 10, "%")
    yield at_most("runs whose output differs from the first's", int(small[2] != again[2]), 0)


def _played(folder: Path, count: int, seed: int) -> tuple[float, int, bytes]:
    """Seconds, megabytes, and a digest of the output."""
    chance = random.Random(seed)
    with (folder / "many.yaml").open("w", encoding="utf-8") as file:
        for number in range(count):
            words, signal, values = chance.choice(_TURNS)
            file.write(
                f"- name: scenario {number}\n  given: {{speed_kmh: {chance.randrange(80)}, gear: D}}\n"
                f"  steps:\n    - say: {words.format(value := chance.choice(values))}\n"
                f"      expect: {{changed: {{{signal}: {value}}}}}\n"
            )
    start, command = time.perf_counter(), [sys.executable, "-m", "cockpit", "replay", file.name, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        digest = hashlib.sha256(process.stdout.read()).digest()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise CockpitError("Not every scenario passed, so its time says nothing.")
    return time.perf_counter() - start, usage.ru_maxrss // 1024, digest
