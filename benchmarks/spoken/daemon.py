"""The real daemon in a process of its own, as the benchmarks run it."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from benchmarks.figures import Skipped

Event = dict[str, Any]


class Running:
    def __init__(self, process: subprocess.Popen[str], complaints: Path) -> None:
        self._process = process
        self._complaints = complaints

    def events(self) -> Iterator[Event]:
        assert self._process.stdout is not None
        yield from map(json.loads, self._process.stdout)
        if self._process.wait():
            raise Skipped(self._complaints.read_text().strip())

    def next(self, kind: str) -> Event:
        for event in self.events():
            if event["type"] == kind:
                return event
        raise Skipped(f"The daemon ended with no `{kind}` event.")

    def processor_s(self) -> float:
        fields = (self._read(pid, "stat").rpartition(")")[2].split() for pid in self._family())
        return sum(int(field[11]) + int(field[12]) for field in fields) / os.sysconf("SC_CLK_TCK")

    def megabytes(self, measure: str = "Rss") -> float:
        """Of the daemon and its voice. `Rss` counts the libraries that they share twice, and `Pss` once."""
        lines = (
            line.split() for pid in self._family() for line in self._read(pid, "smaps_rollup").splitlines()
        )
        return sum(int(line[1]) for line in lines if line[0] == f"{measure}:") * 1024 / 1e6

    def children_named(self, module: str) -> list[int]:
        return [pid for pid in self._family()[1:] if module in self._read(pid, "cmdline")]

    def _family(self) -> list[int]:
        pid = self._process.pid
        stats = (
            (int(path.name), self._read(int(path.name), "stat")) for path in Path("/proc").glob("[0-9]*")
        )
        return [pid, *(other for other, stat in stats if stat.rpartition(")")[2].split()[1:2] == [str(pid)])]

    @staticmethod
    def _read(pid: int, name: str) -> str:
        try:
            return Path(f"/proc/{pid}/{name}").read_text()
        except OSError:
            return ""


@contextmanager
def running(*flags: object, variables: Mapping[str, str] | None = None) -> Iterator[Running]:
    """With the default settings, offline, and with a state of its own."""
    command = [sys.executable, "-m", "cockpit", "run", "--sim", "--json", "--mode", "local", *map(str, flags)]
    with tempfile.TemporaryDirectory() as folder, (complaints := Path(folder) / "stderr").open("w") as stderr:
        environment = {**os.environ, "XDG_STATE_HOME": folder, "XDG_CONFIG_HOME": folder, **(variables or {})}
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=stderr, text=True, env=environment
        ) as process:
            try:
                yield Running(process, complaints)
            finally:
                process.terminate()
