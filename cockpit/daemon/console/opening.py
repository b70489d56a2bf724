"""Opens the console, and says where it is."""

import contextlib
import re
import secrets
import sys
from collections.abc import AsyncIterator

from cockpit.config.settings import Settings
from cockpit.config.text import read_text
from cockpit.console.client import announced
from cockpit.console.door import Door
from cockpit.console.server import serving
from cockpit.core.errors import BadInput
from cockpit.daemon.console.desk import Desk
from cockpit.daemon.daemon import Daemon


@contextlib.asynccontextmanager
async def open_console(daemon: Daemon, settings: Settings) -> AsyncIterator[None]:
    console, token = settings.console, secrets.token_urlsafe(24)
    if console.token_file and not re.fullmatch(
        r"[\w-]{16,}", token := read_text(console.token_file).strip(), re.A
    ):
        raise BadInput(f"{console.token_file}: a token is at least 16 letters, digits, - or _")
    host = console.listen.rpartition(":")[0]
    host = {"0.0.0.0": "127.0.0.1", "[::]": "[::1]"}.get(host, host)
    async with serving(Desk(daemon), Door(token, [host, *console.hosts]), console.listen) as port:
        url = f"http://{host}:{port}/?token={token}"
        with announced(settings.console_file, url):
            # Not through the log, which may be collected. A token that lasts isn't shown at all.
            shown = url.replace(token, "…") if console.token_file else url
            with contextlib.suppress(OSError):
                if settings.monitoring.log == "text":
                    print(f"The console is at {shown}", file=sys.stderr, flush=True)
            yield
