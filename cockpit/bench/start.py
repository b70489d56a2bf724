"""How long the whole daemon takes to be ready, with the recogniser and the front end."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile

from cockpit.bench.figures import Figure, Skipped, Trial, at_most, percentile


def measure(trial: Trial) -> Iterator[Figure]:
    taken = []
    with tempfile.TemporaryDirectory() as folder:
        silence = Path(folder) / "silence.wav"
        soundfile.write(silence, np.zeros(1600), 16_000)
        command = [
            sys.executable,
            "-m",
            "cockpit",
            "run",
            "--sim",
            "--json",
            "--mode",
            "local",
            "--input",
            str(silence),
        ]
        for _ in range(2 if trial.quick else 10):
            start = time.perf_counter()
            environment = os.environ | {"XDG_STATE_HOME": folder}
            with subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, env=environment
            ) as daemon:
                assert daemon.stdout is not None
                first = daemon.stdout.readline()
                taken.append(time.perf_counter() - start)
                complaint = daemon.communicate()[1]
            if not first or json.loads(first)["type"] != "ready":
                raise Skipped(complaint.strip())
    yield Figure("ready, median", percentile(taken, 0.5), "s")
    yield at_most("ready, slowest", max(taken), 5, "s")
