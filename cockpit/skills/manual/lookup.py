"""Looks things up in the owner's manual: in this process for replay, and in one of its own for the daemon."""

import asyncio
import contextlib
import functools
import json
import logging
from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from pydantic import TypeAdapter

from cockpit.config.settings import ManualPlace, Settings
from cockpit.core.errors import CockpitError
from cockpit.core.manual import Finding
from cockpit.core.services import Health
from cockpit.core.workers import start_worker
from cockpit.models import MissingModel

if TYPE_CHECKING:
    from cockpit.skills.manual.search import Manual

log = logging.getLogger(__name__)

Deliver = Callable[[Finding | None], None]
"""Called once, with None if the manual can't be read."""

_PATIENCE_S = 30.0
_IDLE_S = 600.0
"""The models take 250 MB, and most drives have no question."""


class ManualLookup(Protocol):
    @property
    def is_awake(self) -> bool: ...

    def look_up(self, question: str, deliver: Deliver) -> None: ...


@functools.cache
def opened(place: ManualPlace) -> "Manual":
    from cockpit.skills.manual.shelf import open_manual

    return open_manual(place)


class InProcessLookup:
    is_awake = True

    def __init__(self, place: ManualPlace) -> None:
        self._place = place

    def look_up(self, question: str, deliver: Deliver) -> None:
        try:
            finding = opened(self._place).search(question)
        except CockpitError as error:
            log.error("%s", error)
            finding = None
        deliver(finding)


class WorkerLookup:
    """Starts its process at the first question, and again if that dies."""

    def __init__(self, place: ManualPlace) -> None:
        self._place = place
        self._process: asyncio.subprocess.Process | None = None
        self._one_question = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()
        self._idle: asyncio.TimerHandle | None = None
        self.is_awake = False

    def look_up(self, question: str, deliver: Deliver) -> None:
        async def answer() -> None:
            # A first indexing may outlast the driver's patience, and should still finish.
            asking = asyncio.create_task(self._ask(question))
            try:
                done, _ = await asyncio.wait([asking], timeout=_PATIENCE_S)
                deliver(asking.result() if done else None)
                if self.is_awake and not done:
                    self._stop()
                await asking
            finally:
                asking.cancel()

        task = asyncio.create_task(answer())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        if process := self._stop():
            await process.wait()

    async def _ask(self, question: str) -> Finding | None:
        async with self._one_question:
            if self._idle:
                self._idle.cancel()
            try:
                if self._process is None or self._process.returncode is not None:
                    self._process = await start_worker(
                        "cockpit.skills.manual.worker", TypeAdapter(ManualPlace).dump_json(self._place)
                    )
                process = self._process
                assert process.stdin and process.stdout
                process.stdin.write(json.dumps(question).encode() + b"\n")
                finding = TypeAdapter(Finding).validate_json(await process.stdout.readline())
            except (OSError, ValueError):
                log.error("The manual could not be searched: %s", self._place.path)
                self._stop()
                return None
            self.is_awake, self._idle = True, asyncio.get_running_loop().call_later(_IDLE_S, self._stop)
            return finding

    def _stop(self) -> asyncio.subprocess.Process | None:
        process, self._process, self.is_awake = self._process, None, False
        if process:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
        return process


def check_manual(settings: Settings) -> Health:
    place = settings.manual_place()
    try:
        chunks = opened(place or settings.reference_manual).size
    except MissingModel as error:
        return "broken" if place else "limited", str(error)
    if place is None:
        return "limited", "only the simulator has one. Run `cockpit manual index FILE` for your car's."
    return "ok", f"{chunks:,} chunks, from {place.path}"
