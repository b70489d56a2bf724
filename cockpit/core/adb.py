"""Runs commands on an Android development unit, through the `adb` program."""

import asyncio
import contextlib
import shlex
import shutil
from collections.abc import Sequence
from subprocess import DEVNULL, PIPE, STDOUT

from cockpit.core.errors import BadInput

PATIENCE_S = 2.0
Words = Sequence[str | int | float]


class Adb:
    def __init__(self, serial: str) -> None:
        if not shutil.which("adb"):
            raise BadInput("An Android unit needs the adb program. On Debian: apt install adb")
        self._serial = serial

    async def run(self, *commands: Words) -> str:
        """All that they print. Each word reaches its program as it is. Raises OSError, as for a timeout."""
        # adb joins its arguments for the device's shell, with no quoting of its own.
        line = "; ".join([*(shlex.join(map(str, words)) for words in commands), "true"])
        process = await asyncio.create_subprocess_exec(
            "adb", "-s", self._serial, "shell", line, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT
        )
        try:
            async with asyncio.timeout(PATIENCE_S):
                printed = (await process.communicate())[0].decode(errors="replace")
        finally:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
        if process.returncode:
            raise ConnectionError(f"adb does not reach {self._serial}")
        return printed

    async def start_activity(self, action: str, *extras: str) -> bool:
        """Whether an app took it. `am` tells of a failure only in words."""
        printed = await self.run(["am", "start", "--user", "current", "-a", action, *extras])
        return not any(line.startswith(("Error", "Exception", "Security")) for line in printed.splitlines())
