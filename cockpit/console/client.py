"""Finds the running daemon, and talks to it."""

import contextlib
import itertools
import json
import os
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from cockpit.core.errors import BadInput, CockpitError

Message = dict[str, Any]

_BETWEEN_COMMANDS_S = 0.025
"""The daemon drops a client that sends more than 50 a second."""


@contextlib.contextmanager
def announced(file: Path, url: str) -> Iterator[None]:
    """Leaves the address where only this user's commands find it. A full disk costs only that."""
    with contextlib.suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        file.unlink(missing_ok=True)
        with open(file, "x", opener=lambda path, flags: os.open(path, flags, 0o600)) as opened:
            opened.write(url)
    try:
        yield
    finally:
        with contextlib.suppress(OSError):
            if file.read_text() == url:
                file.unlink()


def address_in(file: Path) -> str:
    try:
        return file.read_text()
    except OSError:
        raise CockpitError(
            "No daemon is running. Start `cockpit run`, or give its address with --url."
        ) from None


class Console:
    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self._ids, self._asked_at = itertools.count(1), 0.0
        self.latest: dict[str, Message] = {}
        """Of each type."""
        self.listeners: list[Callable[[Message], None]] = []
        while "memory" not in self.latest:
            self.next(10)

    def next(self, patience_s: float | None = None) -> Message:
        while not isinstance(text := self._socket.recv(patience_s), str):
            pass
        message: Message = json.loads(text)
        self.latest[message["type"]] = message
        for listener in self.listeners:
            listener(message)
        return message

    def send_media(self, message: bytes) -> None:
        """From any thread. A daemon that has gone is noticed by the one that reads."""
        with contextlib.suppress(WebSocketException):
            self._socket.send(message)

    def ask(self, kind: str, **fields: object) -> list[Message]:
        """Gives what came before the ack."""
        time.sleep(max(0, self._asked_at + _BETWEEN_COMMANDS_S - time.monotonic()))
        self._asked_at = time.monotonic()
        self._socket.send(json.dumps({"type": kind, "id": (number := next(self._ids)), **fields}))
        before = []
        while (message := self.next(120))["type"] != "ack" or message["id"] not in (number, None):
            before.append(message)
        if message["error"]:
            raise BadInput(message["error"])
        return before

    def until(self, condition: Callable[[], bool], patience_s: float) -> bool:
        deadline = time.monotonic() + patience_s
        while not (met := condition()) and (left := deadline - time.monotonic()) > 0:
            with contextlib.suppress(TimeoutError):
                self.next(min(left, 0.05))
        return met

    def until_idle(self) -> Iterator[Message]:
        while self.latest["status"]["busy"]:
            yield self.next(120)


@contextlib.contextmanager
def connected(url: str) -> Iterator[Console]:
    """`url` is the page's address, as the daemon printed it."""
    place = "that address"
    with contextlib.ExitStack() as stack:
        try:
            parts = urlsplit(url.strip())
            place, scheme = parts.netloc or place, "wss" if parts.scheme in ("https", "wss") else "ws"
            address = f"{scheme}://{parts.netloc}/v1/ws?{parts.query}"
            socket = stack.enter_context(connect(address, max_size=None, max_queue=None, proxy=None))
        except (OSError, ValueError, WebSocketException) as error:
            raise CockpitError(f"No daemon lets us in at {place}: {str(error).partition('?')[0]}") from None
        try:
            yield Console(socket)
        except (WebSocketException, TimeoutError):
            raise CockpitError(f"The daemon at {place} has gone.") from None
