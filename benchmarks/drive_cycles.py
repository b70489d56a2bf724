"""Speed traces from the public drive cycles, one value a second."""

import csv
from pathlib import Path

from benchmarks.figures import Skipped
from cockpit.config.text import read_text

_TO_KMH = {"cycMps": 3.6, "mps": 3.6, "speed_mph": 1.609344}


def read_cycles(folder: Path) -> list[list[float]]:
    cycles = []
    for path in sorted(folder.rglob("*.csv")):
        rows = list(csv.DictReader(read_text(path).splitlines()))
        for column in _TO_KMH.keys() & (rows[0] if rows else ()):
            cycles.append([round(float(row[column]) * _TO_KMH[column], 2) for row in rows])
    if not cycles:
        raise Skipped(f"{folder}: holds no CSV file with a column {', '.join(_TO_KMH)}")
    return cycles
