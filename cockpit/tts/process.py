"""The parent's handle on a synthesis process, which it replaces when it dies or hangs."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from pathlib import Path

from cockpit.core.language import Language
from cockpit.core.sound import Samples
from cockpit.tts.engines import Engine

Wanted = tuple[Engine, list[str], Language, str | None]
"""The parts of a sentence, and the speaker."""

_PATIENCE_SECONDS = 60.0
_IDLE_SECONDS = 0.5
_FRUGAL = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "PYPINYIN_NO_PHRASES", "PYPINYIN_NO_DICT_COPY"), "1"
)
# Memory is reused within a sentence, and given back after it. Reusing the largest blocks too would be
# a fifth faster, but would take more memory.
_FRUGAL |= {"MALLOC_MMAP_THRESHOLD_": str(2**23), "MALLOC_TRIM_THRESHOLD_": str(2**30)}


class EngineFailed(Exception):
    """This engine didn't speak this text. Another may."""


class Abandoned(Exception):
    """The request made way for something more urgent."""


class SynthesisProcess:
    def __init__(self, model_folder: Path) -> None:
        self._model_folder = model_folder
        self._tickets = self._abandoned = 0
        self._running: tuple[subprocess.Popen[bytes], Connection] | None = None
        self._closed = False
        # Two locks, so that `close` can end a request that is under way.
        self._one_request = threading.Lock()
        self._state = threading.Lock()

    @property
    def pid(self) -> int | None:
        running = self._running
        return running[0].pid if running else None

    def start(self, engines: Sequence[Engine] = ()) -> Connection:
        with self._state:
            if self._closed:
                raise EngineFailed("the voice is closed")
            self._running = self._running or self._spawn(engines)
            return self._running[1]

    def ticket(self) -> int:
        """For a request that `abandon` may cut short."""
        self._tickets += 1
        return self._tickets

    def abandon(self) -> None:
        running, self._abandoned = self._running, self._tickets
        if running and running[0].stdin and self._one_request.locked():
            with suppress(OSError, ValueError):
                running[0].stdin.write(b"%d\n" % self._tickets)

    def say(self, wanted: Wanted, ticket: int | None) -> list[Samples]:
        """A sound for each part of the sentence, or one for all if the engine can't tell them apart."""
        request = ticket, wanted
        with self._one_request:
            if ticket is not None and ticket <= self._abandoned:
                raise Abandoned
            try:
                reply = self._ask(request)
            except (EOFError, ConnectionError):
                # It may have died long before this request, which then deserves a fresh process.
                try:
                    reply = self._ask(request)
                except (EOFError, ConnectionError) as error:
                    raise EngineFailed("its process died") from error
        if reply is None:
            raise Abandoned
        if isinstance(reply, str):
            raise EngineFailed(reply)
        return reply

    def stop(self) -> None:
        """Free the memory. The next request starts a new process."""
        with self._state:
            running, self._running = self._running, None
        if running:
            process, connection = running
            with process:
                process.kill()
            connection.close()

    def close(self) -> None:
        with self._state:
            self._closed = True
            if self._running:
                self._running[0].kill()
        with self._one_request:
            self.stop()

    def _ask(self, request: object) -> list[Samples] | str | None:
        connection = self.start()
        try:
            connection.send(request)
            self._wait_for(connection)
            reply: list[Samples] | str | None = connection.recv()
        except OSError as error:
            self.stop()
            raise ConnectionError from error
        except BaseException:
            # Even after Ctrl-C: a late reply would be taken for the next request's.
            self.stop()
            raise
        return reply

    def _wait_for(self, connection: Connection) -> None:
        """A slow process is given time. One that does no work at all is stuck, and counts as dead."""
        until, worked = time.monotonic() + _PATIENCE_SECONDS, _work_done(self.pid)
        while not connection.poll(_IDLE_SECONDS):
            before, worked = worked, _work_done(self.pid)
            if worked is not None and worked == before:
                raise TimeoutError
            if time.monotonic() > until:
                raise EngineFailed("its process hung")

    def _spawn(self, engines: Sequence[Engine]) -> tuple[subprocess.Popen[bytes], Connection]:
        # Not multiprocessing's spawn, which would import the whole daemon again in the child.
        ours, theirs = Pipe()
        arguments = [str(theirs.fileno()), str(self._model_folder), *(engine.name for engine in engines)]
        try:
            process = subprocess.Popen(
                [sys.executable, "-P", "-m", "cockpit.tts.worker", *arguments],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                env={**os.environ, **_FRUGAL, "PYTHONPATH": os.pathsep.join(sys.path)},
                # Out of reach of the terminal's Ctrl-C from its first instruction.
                process_group=0,
            )
        except OSError as error:
            ours.close()
            raise EngineFailed(f"its process can't start: {error}") from error
        finally:
            theirs.close()
        return process, ours


def _work_done(pid: int | None) -> int | None:
    """Its processor time. None while it waits for a core, the disk or espeak-ng, or if that can't be told."""
    try:
        threads = [
            (task / "stat").read_text().rpartition(")")[2].split()
            for task in Path(f"/proc/{pid}/task").iterdir()
        ]
        has_child = any(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children"))
    except OSError:
        return None
    waits = any(fields[0] in "RD" for fields in threads) or (has_child and threads[0][0] != "T")
    return None if waits else sum(int(fields[11]) + int(fields[12]) for fields in threads)
