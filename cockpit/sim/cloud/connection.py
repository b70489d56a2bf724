"""Serves one client: checks its events, and plays responses to it."""

import asyncio
import contextlib
import json
import time
from collections.abc import Awaitable, Callable, Mapping

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from cockpit.core.sound import Samples
from cockpit.sim.cloud import rules
from cockpit.sim.cloud.conversation import DialogueManager
from cockpit.sim.cloud.mischief import Spoiler
from cockpit.sim.cloud.performance import Performance
from cockpit.sim.cloud.records import Item, Records
from cockpit.sim.cloud.rules import Json, Manner, Rejection
from cockpit.sim.cloud.script import Response

# The real service leaves `event_id` null on these.
_UNATTRIBUTED = ("invalid_tool_call_id", "unsupported_content_type")


class Connection:
    def __init__(
        self,
        socket: ServerConnection,
        manner: Manner,
        records: Records,
        new_id: Callable[[str], str],
        next_response: Callable[[], Response],
        sounds: Callable[[Response], Awaitable[Mapping[str, Samples]]],
    ) -> None:
        self._socket = socket
        self._manner = manner
        self._records = records
        self._new_id = new_id
        self._next_response = next_response
        self._sounds = sounds
        self._conversation = DialogueManager(manner, records, new_id)
        self._active: Performance | None = None
        self._cancelled = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()
        self._mute = False

    async def serve(self) -> None:
        try:
            await self._send({"type": "session.created", "session": self._conversation.session})
            async for message in self._socket:
                if not self._mute:
                    await self._receive(message)
        except ConnectionClosed:
            pass
        finally:
            for task in self._tasks:
                task.cancel()

    def cut(self) -> None:
        """With no close frame. What was already sent still arrives."""
        self._mute = True
        self._socket.transport.close()

    def abort(self) -> None:
        self._socket.transport.abort()

    def fall_silent(self) -> None:
        """As in a tunnel: the socket stays open, and not even a ping is answered."""
        self._mute = True
        self._socket.transport.pause_reading()

    def end(self, error: Json, code: int) -> None:
        async def say_and_close() -> None:
            await self._send({"type": "error", "error": error})
            self._mute = True
            await self._socket.close(code, f"{error['type']}.{error['code']}")

        self._spawn(say_and_close())

    def _spawn(self, work: Awaitable[None]) -> None:
        async def run() -> None:
            with contextlib.suppress(ConnectionClosed):
                await work

        task = asyncio.create_task(run())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _send(self, event: Json) -> None:
        await self._write([json.dumps({**event, "event_id": self._new_id("event")})])

    async def _write(self, messages: list[str | bytes]) -> None:
        for message in messages:
            if not self._mute:
                await self._socket.send(message)

    async def _receive(self, message: str | bytes) -> None:
        self._records.bytes_received += len(message.encode() if isinstance(message, str) else message)
        event: Json = {}
        try:
            event = rules.parse(message)
            self._records.received.append(event)
            rules.check(event, self._manner)
            if event["type"] == "response.create":
                self._respond((event.get("response") or {}).get("metadata"))
            elif event["type"] == "response.cancel":
                self._cancel(event.get("response_id"))
            for answer in list(self._conversation.handle(event)):
                await self._send(answer)
                self._react(answer["type"])
        except Rejection as rejection:
            self._records.rejections.append(rejection)
            cause = None if self._manner.qwen or rejection.code in _UNATTRIBUTED else event.get("event_id")
            error = {"type": "invalid_request_error", **vars(rejection), "event_id": cause}
            await self._send({"type": "error", "error": error})

    def _react(self, kind: str) -> None:
        detection = self._conversation.detection
        if kind.endswith("speech_started") and self._active and detection.get("interrupt_response", True):
            self._cancel(None)
        elif kind.endswith("speech_stopped") and not self._active and detection.get("create_response", True):
            self._respond(None)

    def _cancel(self, response_id: str | None) -> None:
        if not self._active or response_id not in (None, self._active.id):
            raise Rejection("response_cancel_not_active", "There is no active response to cancel.")
        self._active.cancelled = True
        self._cancelled.set()

    def _respond(self, metadata: object) -> None:
        if self._active:
            message = f"The response {self._active.id} is still in progress."
            raise Rejection("conversation_already_has_active_response", message)
        script, conversation = self._next_response(), self._conversation
        sounds: dict[str, Samples] = {}
        self._active = Performance(script, sounds, self._manner, conversation.history, self._new_id, metadata)
        self._cancelled = asyncio.Event()
        item, conversation.untranscribed = conversation.untranscribed, None
        self._spawn(self._perform(self._active, script, sounds, item))

    async def _perform(
        self, performance: Performance, script: Response, sounds: dict[str, Samples], item: Item | None
    ) -> None:
        if not script.heard_late:
            await self._transcribe(item, script.heard)
        sounds.update(await self._sounds(script))
        spoiler, count, sounded = Spoiler(script.misbehave, script.seed), 0, False
        await self._after(count, script)
        for step in performance.steps():
            if self._mute:
                return
            if not isinstance(step, dict):
                await self._write(spoiler.release() if step else [])
                await self._pause(step)
                continue
            if step["type"].endswith("audio.delta") and not sounded:
                sounded = True
                self._records.first_audio_at.append(time.monotonic())
            if step["type"] == "response.done":
                self._active = None
            await self._write(spoiler.spoil({**step, "event_id": self._new_id("event")}))
            count += 1
            await self._after(count, script)
        if script.heard_late:
            await self._transcribe(item, script.heard)

    async def _after(self, count: int, script: Response) -> None:
        if count == script.cut_after:
            self.cut()
        elif count == script.stall_after and self._active:
            await self._pause(script.stall)
        else:
            await asyncio.sleep(0)

    async def _pause(self, seconds: float | None) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._cancelled.wait()

    async def _transcribe(self, item: Item | None, heard: str | None) -> None:
        if item and heard is not None and self._conversation.transcribes:
            item.text = heard
            await self._send(
                {
                    "type": "conversation.item.input_audio_transcription.completed",
                    "item_id": item.id,
                    "content_index": 0,
                    "transcript": heard,
                    "usage": {"type": "duration", "seconds": (item.audio_ms or 0) / 1000},
                }
            )
