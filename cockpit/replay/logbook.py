"""The results file: a line for each case as it ends, so that an interrupted run can go on."""

import contextlib
import fcntl
import itertools
import json
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import IO

import platformdirs
from pydantic import BaseModel, ValidationError

from cockpit.config.text import decode
from cockpit.core.errors import BadInput
from cockpit.replay.cases import Case
from cockpit.replay.results import Record

_UNFINISHED_KEPT = 8


class _Grounds(BaseModel):
    rule: str | None


class _Step(BaseModel):
    said: str
    calls: list[dict[str, object]]
    grounds: list[_Grounds]
    changed: dict[str, object]
    failures: list[str]
    latency_ms: dict[str, float] = {}


class _Result(BaseModel):
    """As much as a baseline needs, which `--json` also prints."""

    version: int = 1
    name: str
    passed: bool
    condition: dict[str, str] = {}
    steps: list[_Step]


def read_results(path: Path) -> Iterator[Record]:
    try:
        text = decode(path.read_bytes())
    except OSError as error:
        raise BadInput(f"{path}: cannot be read: {error.strerror}") from None
    if text is None:
        raise BadInput(f"{path}: is not a file that --results or --json wrote")
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            yield _checked(line, f"{path}:{number}")


def _checked(line: str, place: str) -> Record:
    try:
        version = _Result.model_validate_json(line).version
    except ValidationError:
        raise BadInput(f"{place}: is not a line that --results or --json wrote") from None
    if version != 1:
        raise BadInput(f"{place}: this release reads results of version 1, not {version}")
    record: Record = json.loads(line)
    return record


class Logbook:
    """With no file of the user's, it keeps one in the cache until the run is complete."""

    def __init__(self, path: Path | None, run_key: str) -> None:
        self._own: Path | None = None
        self._file: IO[bytes]
        if path:
            self._file = _opened(path)
            return
        folder = platformdirs.user_cache_path("cockpit") / "runs"
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            for old in sorted(folder.iterdir(), key=lambda file: file.stat().st_mtime)[:-_UNFINISHED_KEPT]:
                old.unlink()
            self._file = _opened(own := folder / f"{run_key[:20]}.jsonl")
            self._own = own
        except (OSError, BadInput):
            self._file = tempfile.TemporaryFile()  # noqa: SIM115 (`close` closes it)

    def run(
        self, cases: Iterable[Case], play: Callable[[Iterable[Case]], Iterator[Record]], resume: bool
    ) -> Iterator[Record]:
        """Gives every case's record in order: the earlier run's, as far as it played these same cases."""
        left, file = iter(cases), self._file
        file.seek(0)
        for case in left if resume else ():
            start, line = file.tell(), file.readline()
            if not (line.endswith(b"\n") and f'"key": "{case.key}"'.encode() in line[:80]):
                file.seek(start)
                left = itertools.chain([case], left)
                break
            yield json.loads(line)
        file.truncate()
        for record in play(left):
            file.write(json.dumps(record, ensure_ascii=False).encode(errors="replace") + b"\n")
            file.flush()
            yield record

    def __iter__(self) -> Iterator[Record]:
        self._file.seek(0)
        return map(json.loads, self._file)

    def close(self, complete: bool) -> None:
        with contextlib.suppress(OSError):
            if complete and self._own:
                self._own.unlink()
            self._file.close()


def _opened(path: Path) -> IO[bytes]:
    try:
        file = path.open("a+b")
    except OSError as error:
        raise BadInput(f"{path}: cannot be written: {error.strerror}") from None
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        file.seek(0)
        if not b'{"version": '.startswith(file.read(12)):
            raise BadInput(f"{path}: holds something other than results, and is not overwritten")
    except OSError:
        file.close()
        raise BadInput(f"{path}: another run is writing to it, or it is no regular file") from None
    return file
