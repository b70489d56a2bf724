"""Opens the console, and says where it is."""

import contextlib
import re
import secrets
import sys
from collections.abc import AsyncIterator

from cockpit.agent.running import Running
from cockpit.config.console import ConsoleSettings
from cockpit.config.settings import Settings
from cockpit.config.text import read_text
from cockpit.console.client import announced
from cockpit.console.dispatch import Dispatcher
from cockpit.console.door import Door
from cockpit.console.server import serving
from cockpit.core.errors import BadInput
from cockpit.recording.recorder import Recorder


def token_for(console: ConsoleSettings) -> str:
    if not console.token_file:
        return secrets.token_urlsafe(24)
    if not re.fullmatch(r"[\w-]{16,}", token := read_text(console.token_file).strip(), re.A):
        raise BadInput(f"{console.token_file}: a token is at least 16 letters, digits, - or _")
    return token


@contextlib.asynccontextmanager
async def open_console(
    running: Running, recorder: Recorder | None, settings: Settings
) -> AsyncIterator[None]:
    console, token = settings.console, token_for(settings.console)
    host = console.listen.rpartition(":")[0]
    host = {"0.0.0.0": "127.0.0.1", "[::]": "[::1]"}.get(host, host)
    async with serving(
        Dispatcher(running, recorder), Door(token, [host, *console.hosts]), console.listen
    ) as port:
        url = f"http://{host}:{port}/?token={token}"
        with announced(settings.console_file, url):
            # Not through the log, which may be collected. A token that lasts isn't shown at all.
            shown = url.replace(token, "…") if console.token_file else url
            with contextlib.suppress(OSError):
                if settings.monitoring.log == "text":
                    print(f"The console is at {shown}", file=sys.stderr, flush=True)
            yield
