"""The parent's handle on a synthesis process, which it replaces when it dies or hangs."""

import os
import subprocess
import sys
import threading
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Literal

from cockpit.core.language import Language
from cockpit.core.sound import Samples
from cockpit.speech.synthesis.engines import Engine

Role = Literal["foreground", "background"]

# A background process may get no processor for as long as the car is busy.
_PATIENCE_SECONDS: dict[Role, float | None] = {"foreground": 60.0, "background": None}
_CLOSING_SECONDS = 0.5


class EngineFailed(Exception):
    """This engine didn't speak this text. Another may."""


class SynthesisProcess:
    def __init__(self, model_folder: Path, role: Role) -> None:
        self._model_folder = model_folder
        self._role: Role = role
        self._running: tuple[subprocess.Popen[bytes], Connection] | None = None
        self._closed = False
        # Two locks, so that `close` can end a request that is under way.
        self._one_request = threading.Lock()
        self._state = threading.Lock()

    @property
    def pid(self) -> int | None:
        running = self._running
        return running[0].pid if running else None

    def start(self) -> Connection:
        with self._state:
            if self._closed:
                raise EngineFailed("the voice is closed")
            self._running = self._running or self._spawn()
            return self._running[1]

    def say(self, engine: Engine, text: str, language: Language) -> Samples:
        with self._one_request:
            try:
                reply = self._ask((engine, text, language))
            except (EOFError, ConnectionError):
                # It may have died long before this request, which then deserves a fresh process.
                try:
                    reply = self._ask((engine, text, language))
                except (EOFError, ConnectionError) as error:
                    raise EngineFailed("its process died") from error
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
        # On a busy machine, a process at idle priority takes many seconds even to die.
        reaper = threading.Thread(target=self._reap, name="voice-close", daemon=True)
        reaper.start()
        reaper.join(_CLOSING_SECONDS)

    def _reap(self) -> None:
        with self._one_request:
            self.stop()

    def _ask(self, request: tuple[Engine, str, Language]) -> Samples | str:
        connection = self.start()
        try:
            connection.send(request)
            if not connection.poll(_PATIENCE_SECONDS[self._role]):
                raise EngineFailed("its process hung")
            reply: Samples | str = connection.recv()
        except OSError as error:
            self.stop()
            raise ConnectionError from error
        except BaseException:
            # Even after Ctrl-C: a late reply would be taken for the next request's.
            self.stop()
            raise
        return reply

    def _spawn(self) -> tuple[subprocess.Popen[bytes], Connection]:
        # Not multiprocessing's spawn, which would import the whole daemon again in the child.
        ours, theirs = Pipe()
        arguments = [str(theirs.fileno()), str(self._model_folder), self._role]
        one_thread = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
        try:
            process = subprocess.Popen(
                [sys.executable, "-P", "-m", "cockpit.speech.synthesis.worker", *arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                env={**os.environ, **one_thread, "PYTHONPATH": os.pathsep.join(sys.path)},
                # Out of reach of the terminal's Ctrl-C from its first instruction. A new session
                # would do that too, but Linux would then give it an equal share despite `nice`.
                process_group=0,
            )
        except OSError as error:
            ours.close()
            raise EngineFailed(f"its process can't start: {error}") from error
        finally:
            theirs.close()
        return process, ours
