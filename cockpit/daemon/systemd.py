"""Tells systemd when the daemon is ready, and that it is still alive."""

import asyncio
import contextlib
import logging
import os
import socket
from collections.abc import Callable

log = logging.getLogger(__name__)


def notify(state: str) -> None:
    if address := os.environ.get("NOTIFY_SOCKET"):
        with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
            systemd.setblocking(False)
            systemd.sendto(state.encode(), "\0" + address[1:] if address[0] == "@" else address)


async def feed_watchdog(audio_position: Callable[[], float | None]) -> None:
    """From the event loop, and only while the audio loop moves too. A lost microphone stops neither."""
    if not (patience_us := os.environ.get("WATCHDOG_USEC", "")).isdecimal():
        return
    last = None
    while True:
        if (position := audio_position()) is None or position != last:
            notify("WATCHDOG=1")
        else:
            log.error("The audio loop is stuck.")
        last = position
        await asyncio.sleep(max(0.5, int(patience_us) / 4e6))


def join_user_session() -> None:
    """A system unit isn't told where its user's sound server and session bus are, or will be."""
    if "INVOCATION_ID" in os.environ:
        folder = os.environ.setdefault("XDG_RUNTIME_DIR", f"/run/user/{os.getuid()}")
        os.environ.setdefault("DBUS_SESSION_BUS_ADDRESS", f"unix:path={folder}/bus")
