"""One daemon to a state folder. A second would take the first's console file, and share its journal."""

import contextlib
import fcntl
import os
from collections.abc import Iterator
from pathlib import Path

from cockpit.core.errors import BadInput


@contextlib.contextmanager
def only_daemon_in(folder: Path) -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            # The folder itself, so that it works on a full disk, and nothing is left behind.
            stack.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise BadInput(
                f"{folder}: another daemon is using this state folder. Stop it, or choose another `state`."
            ) from None
        except OSError:
            pass  # The stores say what is wrong with it, and commands still work.
        yield


def is_in_use(folder: Path) -> bool:
    with contextlib.suppress(BadInput), only_daemon_in(folder):
        return False
    return True
