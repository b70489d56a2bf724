"""What the services outside this process share: a command is one task, and their state is polled."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Mapping
from typing import Any, ClassVar

import grpc

from cockpit.core.printable import printable
from cockpit.core.services import Order, Report

log = logging.getLogger(__name__)

PATIENCE_S = 3.0
_POLL_S, _READ_BACK_S = 0.5, 2.0
Arguments = Mapping[str, object]


class Remote:
    name: ClassVar[str]
    nothing_under_way: ClassVar[str] = "unavailable"
    """The cause for FAILED_PRECONDITION."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self._answers: bool | None = None
        self._start(self._keep_polling())

    def perform(self, order: Order) -> None:
        async def carry_out() -> None:
            order.report(await self._report(order.command, order.arguments))

        self._start(carry_out())

    async def close(self) -> None:
        for task in (tasks := list(self._tasks)):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def activity(self) -> Mapping[str, Any]:
        """Its own fields of an Activity."""
        raise NotImplementedError

    async def poll(self) -> None:
        raise NotImplementedError

    async def carry_out(self, command: str, arguments: Arguments) -> Report:
        raise NotImplementedError

    async def _shows(self, shown: Callable[[], bool]) -> bool:
        """Whether its state comes to this, soon after a command."""
        deadline = asyncio.get_running_loop().time() + _READ_BACK_S
        while True:
            await self.poll()
            if shown() or asyncio.get_running_loop().time() > deadline:
                return shown()
            await asyncio.sleep(0.05)

    async def _report(self, command: str, arguments: Arguments) -> Report:
        try:
            return await self.carry_out(command, arguments)
        except Exception as error:
            code = error.code().name if isinstance(error, grpc.aio.AioRpcError) else type(error).__name__
        causes = {
            "NOT_FOUND": "not_found",
            "FAILED_PRECONDITION": self.nothing_under_way,
            "UNIMPLEMENTED": "unavailable",
        }
        # It is tried even while it seems down, as it may be an emergency call.
        if code in causes or self._answers is False:
            return Report(False, causes.get(code, "unavailable"), unsure=code == "DEADLINE_EXCEEDED")
        log.warning("The %s service gave no clear answer (%s).", self.name, code)
        return Report(False, "no_answer", unsure=True)

    async def _keep_polling(self) -> None:
        while True:
            answered = self._answers
            try:
                async with asyncio.timeout(PATIENCE_S):
                    await self.poll()
                self._answers = True
            except Exception:
                self._answers = False
                if answered is not False:
                    log.warning(
                        "The %s service cannot be reached. It will be picked up when it answers.", self.name
                    )
            await asyncio.sleep(_POLL_S)

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)


def text_of(arguments: Arguments, field: str) -> str:
    return str(arguments.get(field, "")).strip()


def spoken(text: str) -> str:
    """Another program's text, fit to be said."""
    return printable(text[:120])
