"""A headless Chromium of a head unit's size, and the food-ordering app to show in it."""

import contextlib
import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from cockpit.config import defaults
from cockpit.core.errors import CockpitError

FOOD_APP = (defaults.PACKAGE / "sim" / "food_app" / "index.html").as_uri()
_PATIENCE_S = 60
_QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
)


def chromium_program() -> str | None:
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@contextlib.contextmanager
def chromium(url: str = "about:blank", *flags: str) -> Iterator[str]:
    """Gives the address of its DevTools."""
    if not (program := chromium_program()):
        raise CockpitError("Chromium is missing: install the package chromium")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [
            program,
            "--headless",
            "--disable-gpu",
            "--window-size=1280,860",
            "--remote-debugging-port=0",
        ]
        # Chromium's sandbox doesn't work as root.
        command += [
            *_QUIET,
            *["--no-sandbox"] * (os.geteuid() == 0),
            f"--user-data-dir={profile}",
            *flags,
            url,
        ]
        process = subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, process_group=0
        )
        try:
            port, deadline = Path(profile) / "DevToolsActivePort", time.monotonic() + _PATIENCE_S
            while not (port.exists() and "\n" in port.read_text()):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise CockpitError(f"{program} didn't start")
                time.sleep(0.05)
            yield f"127.0.0.1:{port.read_text().split()[0]}"
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
