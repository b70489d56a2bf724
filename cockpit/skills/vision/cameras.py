"""Keeps a process running for each camera. From one that faces the cabin, only typed facts are taken."""

import asyncio
import contextlib
import logging
import signal
import struct
import time
from collections.abc import Callable

from pydantic import TypeAdapter

from cockpit.config.cameras import LENT, CameraJob, CameraSettings
from cockpit.core.bus import Listener
from cockpit.core.clock import Clock
from cockpit.core.vision import INWARD, InwardReport, OutwardReport, Sights, bare_report
from cockpit.core.workers import start_worker
from cockpit.skills.vision.fusion import CameraFusion

log = logging.getLogger(__name__)

_RETRY_S, _RETRY_START_S = 2.0, 30.0
_START_S, _STALL_S = 90.0, 12.0
_GIVE_WAY_S = 0.7
"""Well within the time for which any fact is believed."""
_INWARD, _OUTWARD = TypeAdapter(InwardReport), TypeAdapter(OutwardReport)


class Cameras(CameraFusion):
    def __init__(
        self,
        settings: CameraSettings,
        models: str,
        clock: Clock,
        tell: Listener,
        supplied: Callable[[], Sights],
    ) -> None:
        super().__init__(clock, settings.sources, tell, supplied)
        self._closed = False
        self._settings, self._models = settings, models
        self._lent_input: asyncio.StreamWriter | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._can_wait: set[asyncio.subprocess.Process] = set()
        self._giving_way: asyncio.TimerHandle | None = None
        self.start_afresh()

    def start_afresh(self) -> None:
        self._stop()
        sources = self._settings.sources | ({self.lent: LENT} if self.lent else {})
        for role, source in sources.items() if self.on and not self._closed else ():
            job = CameraJob(role, source, self._settings, self._models)
            self._tasks.add(task := asyncio.create_task(self._keep_running(job)))
            task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        self._closed = True
        self._stop()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _stop(self) -> None:
        self._lent_input = None
        for task in self._tasks:
            task.cancel()

    def give_way(self, on: bool) -> None:
        """Priority alone doesn't do: cores share their caches. The driver's camera never waits."""
        if on and not self._giving_way:
            self._signal(signal.SIGSTOP)
            self._giving_way = asyncio.get_running_loop().call_later(
                _GIVE_WAY_S, self._signal, signal.SIGCONT
            )
        elif self._giving_way and not on:
            self._giving_way.cancel()
            self._giving_way = None
            self._signal(signal.SIGCONT)

    def _signal(self, number: int) -> None:
        for process in self._can_wait:
            with contextlib.suppress(ProcessLookupError):
                process.send_signal(number)

    def feed(self, jpeg: bytes) -> None:
        """It is passed on unread, or dropped if the last is still waiting."""
        if (
            self._lent_input
            and not self._lent_input.is_closing()
            and not self._lent_input.transport.get_write_buffer_size()
        ):
            self._lent_input.write(struct.pack("<Id", len(jpeg), time.monotonic()) + jpeg)

    async def _keep_running(self, job: CameraJob) -> None:
        while True:
            process = await start_worker(
                "cockpit.skills.vision.worker", TypeAdapter(CameraJob).dump_json(job)
            )
            started, self._lent_input = False, process.stdin if job.source == LENT else self._lent_input
            self._can_wait.update([process] * (job.role != "driver"))
            try:
                assert process.stdout
                with contextlib.suppress(ValueError, TimeoutError):
                    while True:
                        async with asyncio.timeout(_STALL_S if started else _START_S):
                            line = await process.stdout.readline()
                        report = (_INWARD if job.role in INWARD else _OUTWARD).validate_json(line)
                        started = True
                        if report.role == job.role:
                            self.note(report)
            finally:
                self._can_wait.discard(process)
                with contextlib.suppress(ProcessLookupError):
                    process.kill()
                await process.wait()
            log.warning("The %s camera's process has stopped, and will be started again.", job.role)
            for _ in range(1 if started else round(_RETRY_START_S / _RETRY_S)):
                self.note(bare_report(job.role, "dead"))
                await asyncio.sleep(_RETRY_S)
