"""The WebSocket server. Nothing here ever waits for a client: one that falls behind is dropped."""

import asyncio
import contextlib
import logging
import time
from collections.abc import AsyncIterator
from http import HTTPStatus
from typing import Protocol

from pydantic import ValidationError
from pydantic_core import from_json
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from cockpit.console.commands import COMMANDS, Command
from cockpit.console.door import Door, refusal
from cockpit.console.events import Ack
from cockpit.core.errors import BadInput, CockpitError
from cockpit.core.printable import printable

MAX_CLIENTS = 16
MAX_MESSAGE = 256 * 1024
MAX_BACKLOG = 4 * 2**20
COMMANDS_A_SECOND, MEDIA_A_SECOND = 50, 200

# It would log each visitor's mistake, and at a debug level the token.
_quiet = logging.Logger("console", logging.CRITICAL)


class Client:
    def __init__(self, socket: ServerConnection) -> None:
        self._socket = socket
        self._waiting: asyncio.Queue[str | bytes] = asyncio.Queue()
        self._backlog = 0

    def send(self, message: str | bytes) -> None:
        self._backlog += len(message)
        if self._backlog > MAX_BACKLOG:
            self._socket.transport.abort()
        else:
            self._waiting.put_nowait(message)

    async def keep_sending(self) -> None:
        with contextlib.suppress(ConnectionClosed):
            while True:
                await self._socket.send(message := await self._waiting.get())
                self._backlog -= len(message)


class Dispatcher(Protocol):
    def join(self, client: Client) -> None: ...

    async def take(self, client: Client, command: Command) -> None:
        """Raises CockpitError to decline."""

    def take_media(self, client: Client, message: bytes) -> None: ...

    def leave(self, client: Client) -> None: ...


class _Allowance:
    """Two seconds' worth may come at once."""

    def __init__(self, a_second: int) -> None:
        self._rate, self._left, self._at = a_second, 2.0 * a_second, time.monotonic()

    def covers(self, cost: float) -> bool:
        was, self._at = self._at, time.monotonic()
        self._left = min(2 * self._rate, self._left + (self._at - was) * self._rate) - cost
        return self._left >= 0


@contextlib.asynccontextmanager
async def serving(dispatcher: Dispatcher, door: Door, address: str) -> AsyncIterator[int]:
    """Gives the port."""
    clients: set[Client] = set()

    def admit(_: ServerConnection, request: Request) -> Response | None:
        full = refusal(HTTPStatus.SERVICE_UNAVAILABLE, f"There are {MAX_CLIENTS} clients already.")
        return door.answer(request) or (full if len(clients) >= MAX_CLIENTS else None)

    async def attend(socket: ServerConnection) -> None:
        clients.add(client := Client(socket))
        sending = asyncio.create_task(client.keep_sending())
        try:
            dispatcher.join(client)
            with contextlib.suppress(ConnectionClosed):
                await _listen(socket, client, dispatcher)
        except Exception:
            logging.getLogger(__name__).exception("A console client could not be served.")
        finally:
            sending.cancel()
            clients.discard(client)
            dispatcher.leave(client)

    host, _, port = address.rpartition(":")
    try:
        server = await serve(
            attend,
            host.strip("[]"),
            int(port),
            process_request=admit,
            max_size=MAX_MESSAGE,
            compression=None,
            server_header=None,
            ping_interval=5,
            ping_timeout=15,
            close_timeout=0.5,
            logger=_quiet,
        )
    except OSError as error:
        raise BadInput(f"The console cannot listen on {address}: {error.strerror}") from None
    try:
        yield next(iter(server.sockets)).getsockname()[1]
    finally:
        server.close()
        # A browser keeps spare connections open, which would hold up the end.
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(server.wait_closed(), 0.6)


async def _listen(socket: ServerConnection, client: Client, dispatcher: Dispatcher) -> None:
    commands, media = _Allowance(COMMANDS_A_SECOND), _Allowance(MEDIA_A_SECOND)
    async for message in socket:
        if not (commands if isinstance(message, str) else media).covers(1 + len(message) // 16_384):
            return await socket.close(CloseCode.POLICY_VIOLATION, "too many messages")
        if isinstance(message, str):
            client.send((await _answer(message, client, dispatcher)).model_dump_json())
        else:
            dispatcher.take_media(client, message)
        # A burst mustn't keep the loop from the microphone's events.
        await asyncio.sleep(0)
    return None


async def _answer(message: str, client: Client, dispatcher: Dispatcher) -> Ack:
    try:
        command = COMMANDS.validate_json(message)
    except ValidationError as error:
        problem = error.errors(include_input=False)[0]
        cause = f"{'.'.join(map(str, problem['loc'])) or 'message'}: {problem['msg']}"
        return Ack(id=_id_in(message), error=printable(cause[:300]))
    try:
        await dispatcher.take(client, command)
    except CockpitError as error:
        return Ack(id=command.id, error=str(error))
    return Ack(id=command.id)


def _id_in(message: str) -> int | str | None:
    with contextlib.suppress(ValueError, AttributeError):
        return Ack(id=from_json(message).get("id")).id
    return None
