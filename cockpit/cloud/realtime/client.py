"""Keeps a session connected: pumps its messages, watches the link, reconnects and renews."""

import asyncio
import contextlib
import logging
import math
import random
from collections.abc import Callable, Collection, Mapping, Sequence

from cockpit.cloud.faults import Fault
from cockpit.cloud.fields import Fields
from cockpit.cloud.realtime.link import Link
from cockpit.cloud.realtime.service import Service
from cockpit.cloud.realtime.session import Session
from cockpit.cloud.timing import Timing, retry_delay
from cockpit.core.cloud import CloudEvent, Tool
from cockpit.core.sound import Samples

log = logging.getLogger(__name__)

_MAX_BACKLOG = 8 * 1024 * 1024
_PROVEN_S = 10.0


class RealtimeClient:
    """A cockpit.core.cloud.SpeechCloud. Use it on one asyncio loop."""

    def __init__(
        self,
        service: Service,
        on_event: Callable[[CloudEvent], None],
        timing: Timing | None = None,
        overhear: Callable[[Fields], None] = lambda _: None,
    ) -> None:
        self._service = service
        self._on_event = on_event
        self._timing = timing or Timing()
        self._overhear = overhear
        self.session = Session(service, self._timing, overhear)
        self.bytes_sent = 0
        """WebSocket frames, without the overhead of TLS and TCP."""
        self.unplugged = False
        self._task: asyncio.Task[None] | None = None
        self._to_send = asyncio.Event()
        self._flush_due = False
        self._silent_s = self._lived_s = 0.0

    def start(self) -> None:
        if not self._task:
            self._task = asyncio.create_task(self._stay_connected(), name="realtime")
            self._wake()

    async def close(self) -> None:
        if task := self._task:
            self._task = None
            task.cancel()
            await asyncio.wait([task])
            self.session.end_link(None)
            self.session.forget_announcement()
            self._flush()

    def forget(self) -> None:
        self.session = Session(self._service, self._timing, self._overhear)

    @property
    def up(self) -> bool:
        return self.session.up

    def configure(self, instructions: str, tools: Sequence[Tool]) -> None:
        self.session.configure(instructions, tools)
        self._wake()

    def append_audio(self, samples: Samples) -> None:
        self.session.append_audio(samples)
        self._wake()

    def discard_audio(self) -> None:
        self.session.discard_audio()
        self._wake()

    def commit_audio(self, turn: int) -> None:
        self.session.commit_audio(turn)
        self._wake()

    def send_text(self, turn: int, text: str) -> None:
        self.session.send_text(turn, text)
        self._wake()

    def note(self, text: str, key: str | None = None) -> None:
        self.session.note(text, key)
        self._wake()

    def show(self, jpegs: Sequence[str], caption: str) -> None:
        self.session.show(jpegs, caption)
        self._wake()

    def answer_calls(
        self, turn: int, outputs: Mapping[str, str], respond: bool, fleeting: Collection[str] = ()
    ) -> None:
        self.session.answer_calls(turn, outputs, respond, fleeting)
        self._wake()

    def respond(self, turn: int) -> None:
        self.session.respond(turn)
        self._wake()

    def interrupt(self, turn: int, played: Mapping[str, int]) -> None:
        self.session.interrupt(turn, played)
        self._wake()

    def _wake(self) -> None:
        """Events wait for the loop's next round, so that the caller is never re-entered."""
        if not self._flush_due:
            with contextlib.suppress(RuntimeError):
                asyncio.get_running_loop().call_soon(self._flush)
                self._flush_due = True

    def _flush(self) -> None:
        self._flush_due = False
        while event := self.session.next_event():
            try:
                self._on_event(event)
            except Exception:
                log.exception("Handling %s failed", type(event).__name__)
        self._to_send.set()

    def _fail_if_unplugged(self) -> None:
        if self.unplugged:
            raise Fault("network", "it is switched off on the bench")

    def _count(self, size: int) -> None:
        self.bytes_sent += size

    async def _stay_connected(self) -> None:
        chance, failures, may_renew = random.Random(), 0, True
        while True:
            self._lived_s = 0.0
            fault = await self._run_link()
            if self._lived_s >= _PROVEN_S:
                failures, may_renew = 0, True
            if fault is None or (fault.renewable and may_renew and self.session.up):
                # The session stays up, and what it says meanwhile waits for the new link.
                may_renew = fault is None
                self.session.end_link(None)
                continue
            self.session.end_link(fault)
            self._flush()
            tick = self._timing.tick
            for _ in range(math.ceil(retry_delay(self._timing, failures, fault, chance) / tick)):
                await asyncio.sleep(tick)
                self.session.tick(tick)
            failures, may_renew = failures + 1, True

    async def _run_link(self) -> Fault | None:
        """None when the link was closed in order to renew it."""
        link = None
        try:
            self._fail_if_unplugged()
            hello = self.session.hello()
            if self.session.announced_up:
                self.session.begin_link()
                self._flush()
            async with asyncio.timeout(self._timing.connect):
                key = await asyncio.to_thread(self._service.key_source.read)
                self.session.key = key
                link = await Link.open(self._service, key, self._count)
                await link.greet(hello)
            if not self.session.up:
                self.session.begin_link()
            self._flush()
            await self._pump(link)
        except Fault as fault:
            return fault
        except TimeoutError:
            return Fault("network", f"no answer within {self._timing.connect:g} s")
        except asyncio.CancelledError:
            if link:
                await link.close()
            raise
        except Exception as error:
            # The type alone: the text might quote what the peer sent.
            return Fault("network", f"the client failed with {type(error).__name__}")
        finally:
            if link:
                link.abort()
        return None

    async def _pump(self, link: Link) -> None:
        self._silent_s = 0.0
        jobs = [asyncio.create_task(job(link)) for job in (self._read, self._watch, self._write, self._ping)]
        try:
            done, _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for job in jobs:
                job.cancel()
                job.add_done_callback(lambda job: job.cancelled() or job.exception())
        next(job for job in jobs if job in done).result()

    async def _read(self, link: Link) -> None:
        while True:
            self.session.receive(await link.receive())
            self._silent_s = 0.0
            self._flush()
            # A burst of audio mustn't keep the loop from a barge-in.
            await asyncio.sleep(0)

    async def _write(self, link: Link) -> None:
        # The reader reports a failure, after the messages that explain it.
        with contextlib.suppress(Fault):
            while True:
                self._to_send.clear()
                while message := self.session.next_message():
                    await link.send(message)
                await self._to_send.wait()
        await asyncio.Future()

    async def _ping(self, link: Link) -> None:
        while True:
            await asyncio.sleep(self._timing.tick)
            if self._silent_s >= self._timing.ping_after:
                with contextlib.suppress(Fault):
                    await link.ping()
                    self._silent_s = 0.0

    async def _watch(self, link: Link) -> None:
        timing = self._timing
        while True:
            await asyncio.sleep(timing.tick)
            self._silent_s += timing.tick
            self._lived_s += timing.tick
            self._fail_if_unplugged()
            if self._silent_s > timing.ping_after + timing.pong_within:
                raise Fault("network", "the service has fallen silent")
            if self.session.backlog > _MAX_BACKLOG:
                raise Fault("network", "the link can't keep up")
            self.session.tick(timing.tick)
            self._flush()
            if self.session.renewal_due:
                return
