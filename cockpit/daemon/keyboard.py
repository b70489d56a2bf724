"""Typed lines from standard input."""

import asyncio
import contextlib
import os
import threading
from collections.abc import AsyncIterator

from cockpit.config.text import decode

MAX_LINE_BYTES = 4096


async def typed_lines() -> AsyncIterator[tuple[list[str | None], bool]]:
    """The lines that arrived together, and whether the first began with the last lot.

    None stands for one that is too long, or is not text.
    """
    loop = asyncio.get_running_loop()
    chunks: asyncio.Queue[bytes] = asyncio.Queue()
    wanted = threading.Semaphore(1)

    def read() -> None:
        # A thread, because a file or /dev/null can't be watched by the loop.
        chunk = b"\n"
        while chunk and wanted.acquire():
            try:
                chunk = os.read(0, 65536) if _may_read() else b""
            except OSError:
                chunk = b""
            with contextlib.suppress(RuntimeError):
                loop.call_soon_threadsafe(chunks.put_nowait, chunk)

    threading.Thread(target=read, name="keyboard", daemon=True).start()
    rest = b""
    while chunk := await chunks.get():
        begun = bool(rest)
        *lines, rest = (rest + chunk).split(b"\n")
        rest = rest[: MAX_LINE_BYTES + 1]
        yield list(map(_text, lines)), begun
        wanted.release()
    yield [_text(rest)], True


def _text(line: bytes) -> str | None:
    text = decode(line) if len(line) <= MAX_LINE_BYTES else None
    return text.strip() if text is not None else None


def _may_read() -> bool:
    """A background job that reads its terminal is stopped by the kernel."""
    try:
        return not os.isatty(0) or os.tcgetpgrp(0) == os.getpgrp()
    except OSError:
        return True
