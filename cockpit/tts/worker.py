"""The synthesis process. Arguments: a socket's descriptor, the model folder, and engines to load."""

import os
import signal
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any


class _Tickets:
    """A request with a ticket is warming. The parent abandons it by writing its number to stdin."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._abandoned = -1
        self._job: tuple[int | None, Any] = (None, None)

    def watch(self) -> None:
        """Stdin closes when the parent ends, however that happens."""
        for line in sys.stdin.buffer:
            with self._lock:
                self._abandoned = int(line)
                self._apply()
        os._exit(0)

    def begin(self, ticket: int | None, running: Any) -> None:
        with self._lock:
            self._job = ticket, running
            self._apply()

    def _apply(self) -> None:
        ticket, running = self._job
        if running:
            running.terminate = ticket is not None and ticket <= self._abandoned


def main(descriptor: str, folder: str, *engines: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tickets = _Tickets()
    threading.Thread(target=tickets.watch, daemon=True).start()

    # Imported only now, so that Ctrl-C and the parent's end are handled during the slow imports.
    from cockpit.core.heap import give_back_memory
    from cockpit.models import ModelStore
    from cockpit.tts.engines import Engine
    from cockpit.tts.synthesiser import Synthesiser

    synthesiser = Synthesiser(ModelStore(Path(folder)), threads=2)
    parent = Connection(int(descriptor))
    unloaded = [Engine[name] for name in engines]
    with suppress(EOFError, ConnectionError):
        while True:
            give_back_memory()
            if unloaded and not parent.poll():
                # An engine that can't load says so when it is asked to speak.
                with suppress(Exception):
                    synthesiser.load(unloaded.pop(0))
                continue
            ticket, request = parent.recv()
            tickets.begin(ticket, synthesiser.running)
            try:
                parent.send(None if synthesiser.running.terminate else synthesiser.say_in_parts(*request))
            except Exception as error:
                parent.send(None if synthesiser.running.terminate else f"{type(error).__name__}: {error}")
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
