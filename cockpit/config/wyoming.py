"""A Wyoming server's address, and one request to it."""

import socket
import time
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import TYPE_CHECKING, Annotated, BinaryIO, cast

from pydantic import AfterValidator

from cockpit.config.address import address_fault
from cockpit.config.document import Text

if TYPE_CHECKING:
    from wyoming.event import Event

RESTING_S = 30.0
"""An engine that has failed isn't waited for again so soon."""
_CONNECTING_S = 1.0


def is_wyoming(address: str) -> bool:
    return "://" in address


def checked_wyoming(address: str) -> str:
    scheme, _, place = address.partition("://")
    if not ((scheme == "tcp" and not address_fault(place)) or (scheme == "unix" and place.startswith("/"))):
        raise ValueError("should be tcp://HOST:PORT or unix:///PATH, for a Wyoming server")
    return address


WyomingAddress = Annotated[Text, AfterValidator(checked_wyoming)]


def ask(address: str, request: Iterable["Event"], patience_s: float) -> Iterator["Event"]:
    """The server's events, for as long as they are read. Any failure is an OSError."""
    scheme, _, place = address.partition("://")
    if scheme == "tcp":
        host, _, port = place.rpartition(":")
        link = socket.create_connection((host.strip("[]"), int(port)), _CONNECTING_S)
    else:
        link = socket.socket(socket.AF_UNIX)
    with closing(link):
        if scheme == "unix":
            link.settimeout(_CONNECTING_S)
            link.connect(place)
        yield from exchange(link, request, patience_s)


def exchange(link: socket.socket, request: Iterable["Event"], patience_s: float) -> Iterator["Event"]:
    from wyoming.event import read_event, write_event

    until = time.monotonic() + patience_s
    link.settimeout(patience_s)
    with cast(BinaryIO, link.makefile("rwb")) as stream:
        for event in request:
            write_event(event, stream)
        while (left_s := until - time.monotonic()) > 0:
            link.settimeout(left_s)
            try:
                reply = read_event(stream)
            except (KeyError, TypeError, AttributeError) as error:
                raise ConnectionError("it doesn't speak the Wyoming protocol") from error
            if reply is None:
                raise ConnectionError("it hung up")
            if reply.type == "error":
                raise ConnectionError(str(reply.data.get("text"))[:200])
            yield reply
    raise TimeoutError("timed out")
