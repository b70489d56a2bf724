"""One WebSocket to the service. Whatever goes wrong with it is a Fault."""

import asyncio
import contextlib
import logging
import ssl
from collections.abc import Callable, Iterator

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from cockpit.cloud.faults import Fault, account_fault, close_fault, http_fault, is_rate_limit
from cockpit.cloud.fields import MAX_EVENT_CHARACTERS, Fields, error_text
from cockpit.cloud.realtime.service import Service
from cockpit.core.address import is_loopback

_FRAME_HEADER = 8
_CONFIRMED_WITHIN_S, _GREETED_WITHIN_S = 0.3, 1.0

# Outside the logging tree, so no setting can turn it on: the library's debug log prints the headers.
_SILENT = logging.Logger("websockets", logging.CRITICAL + 1)


class _Connect(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """Never followed: the key is for the configured host alone."""
        return exc


@contextlib.contextmanager
def _as_fault() -> Iterator[None]:
    try:
        yield
    except InvalidStatus as error:
        body = bytes(error.response.body[:20_000]).decode(errors="replace")
        raise http_fault(error.response.status_code, body) from None
    except ConnectionClosed as closed:
        frame = closed.rcvd
        raise close_fault(frame.code if frame else None, frame.reason if frame else "") from None
    except (OSError, EOFError, ValueError, ImportError, WebSocketException) as error:
        raise Fault("network", str(error) or type(error).__name__) from None


class Link:
    def __init__(self, socket: ClientConnection, count: Callable[[int], None]) -> None:
        self._socket = socket
        self._count = count

    @classmethod
    async def open(cls, service: Service, key: str, count: Callable[[int], None]) -> "Link":
        with _as_fault():
            secure = service.address.startswith("wss:")
            socket = await _Connect(
                service.address,
                additional_headers=service.headers(key),
                ssl=await asyncio.to_thread(ssl.create_default_context) if secure else None,
                proxy=None if is_loopback(service.url) else True,
                compression=None,
                open_timeout=None,
                ping_interval=None,
                close_timeout=0.5,
                max_size=4 * MAX_EVENT_CHARACTERS,
                logger=_SILENT,
            )
        return cls(socket, count)

    async def greet(self, hello: bytes) -> None:
        """Returns once the settings are accepted. A bad key often shows only now, after the handshake."""
        # If it has closed already, what it said first is still there to be read.
        with contextlib.suppress(Fault):
            await self.send(hello)
            await self.ping()
        wait_s = _GREETED_WITHIN_S
        # A server that confirms nothing is believed, once it has had the time to object.
        with contextlib.suppress(TimeoutError):
            while True:
                async with asyncio.timeout(wait_s):
                    event = Fields.parse(await self.receive())
                if event.text("type") == "session.updated":
                    return
                if event.text("type") == "error":
                    error = event.part("error") or event
                    text = error_text(error)
                    passing = error.name("type") == "server_error" or is_rate_limit(text)
                    raise account_fault(text) or Fault("network" if passing else "refused", text)
                wait_s = _CONFIRMED_WITHIN_S

    async def send(self, message: bytes) -> None:
        with _as_fault():
            await self._socket.send(message, text=True)
        self._count(len(message) + _FRAME_HEADER)

    async def receive(self) -> str | bytes:
        with _as_fault():
            return await self._socket.recv(decode=False)

    async def ping(self) -> None:
        self._count(_FRAME_HEADER + 2)
        with _as_fault():
            await (await self._socket.ping())

    async def close(self) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(0.5):
                await self._socket.close()

    def abort(self) -> None:
        self._socket.transport.abort()
