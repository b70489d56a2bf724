"""Asks a text model for one response at a time, and keeps track of whether it can be reached."""

import asyncio
import contextlib
import itertools
import logging
import random
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING

from cockpit.cloud.chat.history import Answer, History
from cockpit.cloud.chat.response import Response
from cockpit.cloud.chat.service import ChatService
from cockpit.cloud.faults import Fault, Refusal
from cockpit.cloud.timing import Timing, retry_delay
from cockpit.core import cloud

if TYPE_CHECKING:
    from cockpit.cloud.chat.endpoint import Endpoint

log = logging.getLogger(__name__)


class ChatClient:
    """A cockpit.core.cloud.Cloud. With no connection to watch, it is up until a request fails."""

    def __init__(self, service: ChatService, on_event: Callable[[cloud.CloudEvent], None]) -> None:
        self.up = False
        self._service, self._on_event = service, on_event
        self._history, self._items = History(), itertools.count(1)
        self._instructions = ""
        self._tools: Sequence[cloud.Tool] = ()
        self._endpoint: Endpoint | None = None
        self._minding: asyncio.Task[None] | None = None
        self._responding: tuple[Response, asyncio.Task[None]] | None = None
        self._faults: asyncio.Queue[Fault] = asyncio.Queue()
        self._failures = 0
        self._unplugged = False

    @property
    def unplugged(self) -> bool:
        return self._unplugged

    @unplugged.setter
    def unplugged(self, unplugged: bool) -> None:
        self._unplugged = unplugged
        if unplugged:
            self._go_down(Fault("network", "it is switched off on the bench"))

    def start(self) -> None:
        self._minding = self._minding or asyncio.create_task(self._mind_the_endpoint(), name="chat")

    async def close(self) -> None:
        tasks = [*filter(None, [self._minding, self._responding and self._responding[1]])]
        self._stop("lost")
        self.up, self._minding = False, None
        for task in tasks:
            task.cancel()
            await asyncio.wait([task])
        endpoint, self._endpoint = self._endpoint, None
        if endpoint:
            await endpoint.aclose()

    def forget(self) -> None:
        self._history = History()

    def configure(self, instructions: str, tools: Sequence[cloud.Tool]) -> None:
        self._instructions, self._tools = instructions, tools

    def send_text(self, turn: int, text: str) -> None:
        if self._responding:
            self.interrupt(self._responding[0].answer.turn, {})
        if self.up and text.strip():
            self._history.ask(text)
            self._respond(turn)
        else:
            self._emit(cloud.ReplyEnded(turn, "empty" if self.up else "lost"))

    def note(self, text: str, key: str | None = None) -> None:
        self._history.note(text, key)

    def answer_calls(
        self, turn: int, outputs: Mapping[str, str], respond: bool, fleeting: Collection[str] = ()
    ) -> None:
        self._history.give_results(outputs, fleeting)
        if respond:
            self._respond(turn)

    def interrupt(self, turn: int, played: Mapping[str, int]) -> None:
        if self._responding and self._responding[0].answer.turn == turn:
            self._stop("cancelled")
        self._history.cut(turn, played)

    def _respond(self, turn: int) -> None:
        self._stop("cancelled")
        if not (self.up and self._endpoint):
            return self._emit(cloud.ReplyEnded(turn, "lost"))
        response = Response(Answer(turn, f"answer{next(self._items)}"))
        self._responding = response, asyncio.create_task(self._stream(self._endpoint, response))
        return None

    async def _stream(self, endpoint: "Endpoint", response: Response) -> None:
        messages = [{"role": "system", "content": self._instructions}, *self._history.messages()]
        self._history.add(response.answer)
        try:
            await endpoint.read_key()
            async with contextlib.aclosing(endpoint.chunks(messages, self._tools)) as chunks:
                async for chunk in chunks:
                    self._emit(*response.take(chunk))
                    if response.overgrown:
                        break
            self._failures = 0
        except Refusal as refusal:
            log.warning("The cloud reports: %s", refusal)
            response.status = "failed"
        except Fault as fault:
            return self._go_down(fault)
        self._responding = None
        return self._emit(*response.ending())

    def _stop(self, status: cloud.ReplyStatus) -> None:
        if self._responding:
            (response, task), self._responding = self._responding, None
            task.cancel()
            response.status = status
            self._emit(*response.ending())

    def _go_down(self, fault: Fault) -> None:
        if self.up:
            self.up = False
            self._announce(fault)
            self._faults.put_nowait(fault)
        self._stop("lost")

    def _announce(self, fault: Fault) -> None:
        log.warning("The cloud is down (%s): %s", fault.cause, fault.detail)
        self._emit(cloud.CloudDown(fault.cause, fault.detail))

    async def _mind_the_endpoint(self) -> None:
        self._endpoint = endpoint = await asyncio.to_thread(_open, self._service)
        self._faults, chance = asyncio.Queue(), random.Random()
        while True:
            self.up = True
            self._emit(cloud.CloudUp())
            self.unplugged = self._unplugged
            fault: Fault | None = await self._faults.get()
            while fault:
                await asyncio.sleep(retry_delay(Timing(), self._failures, fault, chance))
                self._failures += 1
                fault = await self._still_down(endpoint, fault)

    async def _still_down(self, endpoint: "Endpoint", earlier: Fault) -> Fault | None:
        if self._unplugged:
            return earlier
        try:
            await endpoint.read_key()
            await endpoint.knock()
        except Refusal:
            return earlier
        except Fault as fault:
            if fault.cause != earlier.cause:
                self._announce(fault)
            return fault
        return None

    def _emit(self, *events: cloud.CloudEvent) -> None:
        """On the loop's next round, so that the caller is never re-entered."""
        for event in events:
            asyncio.get_running_loop().call_soon(self._on_event, event)


def _open(service: ChatService) -> "Endpoint":
    from cockpit.cloud.chat.endpoint import Endpoint

    return Endpoint(service)
