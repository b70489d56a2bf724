"""The synthesis process. Arguments: a socket's descriptor, the model folder, and a role."""

import os
import signal
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path


def main(descriptor: str, folder: str, role: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    background = role == "background"
    if background:
        _yield_the_processor()
    threading.Thread(target=_die_with_parent, daemon=True).start()

    # Imported only now, so that the slow imports already run at the right priority.
    from cockpit.core.language import LANGUAGES
    from cockpit.models import ModelStore
    from cockpit.speech.synthesis.engines import engines_for
    from cockpit.speech.synthesis.synthesiser import Synthesiser

    store = ModelStore(Path(folder))
    synthesiser = Synthesiser(store, threads=1 if background else 2)
    parent = Connection(int(descriptor))
    unloaded = [] if background else [e for language in LANGUAGES for e in engines_for(store, language)[:1]]
    with suppress(EOFError, ConnectionError):
        while True:
            if unloaded and not parent.poll():
                # An engine that can't load says so when it is asked to speak.
                with suppress(Exception):
                    synthesiser.load(unloaded.pop(0))
                continue
            request = parent.recv()
            try:
                parent.send(synthesiser.say(*request))
            except Exception as error:
                parent.send(f"{type(error).__name__}: {error}")


def _yield_the_processor() -> None:
    os.nice(19)
    with suppress(AttributeError, OSError):
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def _die_with_parent() -> None:
    """Nothing is ever written to stdin. It closes when the parent ends, however that happens."""
    os.read(0, 1)
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
