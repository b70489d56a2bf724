"""Tries a live service with the client that the daemon uses. It costs a few short responses."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

import numpy as np

from cockpit.cloud.fields import Fields, error_text
from cockpit.cloud.realtime.client import RealtimeClient
from cockpit.cloud.realtime.service import Service
from cockpit.cloud.timing import Timing
from cockpit.cloud.trial import ADVICE, TEST_TOOL, Finding
from cockpit.core import cloud
from cockpit.core.sound import LISTENING_RATE, SPEAKING_RATE, Samples

E = TypeVar("E")

_INSTRUCTIONS = "This is a test of the connection. Do as you are asked. If you hear no words, say OK."


class _Failed(Exception):
    pass


async def check_service(
    service: Service, speech: Samples | None = None, patience_s: float = 20
) -> list[Finding]:
    """`speech` is for the audio turn, at LISTENING_RATE; the default is a tone. Stops if the link fails."""
    check = _Check(replace(service, turn_detection="local"), speech, patience_s)
    steps = {
        "connect": check.connect,
        "configure": check.configure,
        "tool call": check.tool_call,
        "audio": check.audio,
        "cancel and truncate": check.interruption,
    }
    findings = []
    check.client.start()
    try:
        for name, step in steps.items():
            try:
                findings.append(Finding(name, True, await step()))
            except _Failed as failure:
                findings.append(Finding(name, False, str(failure)))
                check.client.interrupt(check.turn, {})
            if not check.client.up:
                break
            check.next_step()
    finally:
        await check.client.close()
    return findings


class _Check:
    def __init__(self, service: Service, speech: Samples | None, patience_s: float) -> None:
        self._service = service
        self._speech = speech
        self._patience_s = patience_s
        self._events: list[cloud.CloudEvent] = []
        self._kinds: list[str] = []
        self._errors: list[str] = []
        self.turn = 0
        self.client = RealtimeClient(service, self._events.append, Timing(stall=patience_s), self._overhear)

    def next_step(self) -> None:
        self.turn += 1
        for seen in (self._events, self._kinds, self._errors):
            seen.clear()

    async def connect(self) -> str:
        await self._until("a connection", lambda: self.client.up)
        return f"connected to {self._service.address}"

    async def configure(self) -> str:
        self.client.configure(_INSTRUCTIONS, [TEST_TOOL])
        await self._until("the settings to be confirmed", lambda: "session.updated" in self._kinds)
        return "instructions and a tool were accepted"

    async def tool_call(self) -> str:
        self.client.note("The car is parked.", key="context")
        self.client.send_text(self.turn, f"Call {TEST_TOOL.name}, then tell me the word.")
        await self._completed(1)
        calls = [call for event in self._all(cloud.ToolCalls) for call in event.calls]
        if not any(call.name == TEST_TOOL.name for call in calls):
            raise _Failed("the model answered without calling the tool")
        self.client.answer_calls(self.turn, {call.call_id: '{"word": "maple"}' for call in calls}, True)
        await self._completed(2)
        return "the model called the tool, and answered after its result"

    async def audio(self) -> str:
        tone = 0.1 * np.sin(2 * np.pi * 300 * np.arange(LISTENING_RATE) / LISTENING_RATE)
        self.client.note("The car is still parked.", key="context")
        self.client.append_audio(tone.astype(np.float32) if self._speech is None else self._speech)
        self.client.commit_audio(self.turn)
        await self._completed(1)
        samples = sum(len(event.samples) for event in self._all(cloud.ReplyAudio))
        if not samples:
            raise _Failed("the answer had no audio")
        usage = "with" if self._all(cloud.Usage) else "without"
        return f"{samples / SPEAKING_RATE:.1f} s of audio came back, {usage} usage figures"

    async def interruption(self) -> str:
        self.client.send_text(self.turn, "Count slowly from one to forty.")
        await self._until("audio", lambda: bool(self._all(cloud.ReplyAudio) or self._all(cloud.ReplyEnded)))
        if not (audio := self._all(cloud.ReplyAudio)):
            raise _Failed("the answer had no audio")
        stopped = "had already ended" if self._all(cloud.ReplyEnded) else "was cancelled"
        self.client.interrupt(self.turn, {audio[0].item: 20})
        await self._until("the response to end", lambda: "response.done" in self._kinds)
        if not self._service.dialect.edits_history:
            return f"the response {stopped}; this service can't truncate, so the model is told in a note"
        await self._until("the truncation", lambda: "conversation.item.truncated" in self._kinds)
        return f"the response {stopped}, and was truncated"

    def _overhear(self, event: Fields) -> None:
        self._kinds.append(event.name("type"))
        error = event.part("error") or event.part("response").part("status_details").part("error")
        if error and error.name("code") != "response_cancel_not_active":
            self._errors.append(self.client.session.hide(error_text(error)))

    def _all(self, kind: type[E]) -> list[E]:
        return [
            event
            for event in self._events
            if getattr(event, "turn", self.turn) == self.turn and isinstance(event, kind)
        ]

    async def _completed(self, count: int) -> None:
        await self._until("a response", lambda: len(self._all(cloud.ReplyEnded)) >= count)
        if (status := self._all(cloud.ReplyEnded)[-1].status) != "completed":
            raise _Failed(f"the response ended as {status}")

    async def _until(self, what: str, happened: Callable[[], bool]) -> None:
        for _ in range(round(self._patience_s / 0.01)):
            for down in self._all(cloud.CloudDown):
                raise _Failed(f"{ADVICE[down.cause]}: {down.detail}")
            if self._errors:
                raise _Failed(self._errors[0])
            if happened():
                return
            await asyncio.sleep(0.01)
        raise _Failed(f"waited {self._patience_s:g} s for {what}")
