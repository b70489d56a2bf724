"""The whole protocol as a state machine: calls and messages go in, messages and events come out."""

import logging
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace

from cockpit.cloud.faults import IDLE, Fault, account_fault, without_keys
from cockpit.cloud.fields import Fields, error_text
from cockpit.cloud.realtime.briefing import MAX_TEXT_CHARACTERS, SETTINGS, Briefing
from cockpit.cloud.realtime.calls import Calls
from cockpit.cloud.realtime.hearing import Hearing
from cockpit.cloud.realtime.history import History, Words
from cockpit.cloud.realtime.outbox import Outbox
from cockpit.cloud.realtime.replies import Replies
from cockpit.cloud.realtime.service import Service
from cockpit.cloud.realtime.upload import SHORTEST_COMMIT, Upload
from cockpit.cloud.timing import Timing
from cockpit.core.cloud import (
    CloudDown,
    CloudEvent,
    CloudUp,
    DownCause,
    ReplyAudio,
    ReplyEnded,
    Tool,
    ToolCalls,
)
from cockpit.core.sound import SPEAKING_RATE, Samples

log = logging.getLogger(__name__)

# A cancellation may cross the response's end on the wire, and a commit the detector's own.
_RACES = ("response_cancel_not_active", "input_audio_buffer_commit_empty")


class Session:
    """It outlives its connections. `receive` and `tick` raise Fault when the present one has to go."""

    def __init__(
        self,
        service: Service,
        timing: Timing | None = None,
        overhear: Callable[[Fields], None] = lambda _: None,
    ) -> None:
        self._timing = timing or Timing()
        self._outbox = outbox = Outbox()
        self._history = history = History()
        self._briefing = briefing = Briefing(service.dialect, service.options, outbox, history)
        self._upload = Upload(service.dialect.input_rate, outbox)
        self._hearing = Hearing(service.options.server_turns, self._upload, outbox, briefing, history)
        self._calls = Calls(service.dialect, outbox, briefing, history)
        self._replies = Replies(service.dialect, self._timing, outbox, briefing, history)
        self._announced: DownCause | bool = False
        self._age_s = self._quiet_s = 0.0
        self._overhear = overhear
        self.key = ""

    def hide(self, text: str) -> str:
        return without_keys(text, self.key)

    # The conversation's side: see cockpit.core.cloud.Cloud.

    @property
    def up(self) -> bool:
        return self._outbox.connected

    def configure(self, instructions: str, tools: Sequence[Tool]) -> None:
        self._briefing.configure(instructions, tools)

    def append_audio(self, samples: Samples) -> None:
        self._upload.append(samples)

    def discard_audio(self) -> None:
        self._hearing.discard()

    def commit_audio(self, turn: int) -> None:
        lost = self._upload.torn or not self.up
        if lost or (self._upload.samples < SHORTEST_COMMIT and not self._hearing.has_item):
            self._hearing.discard()
            self._outbox.emit(ReplyEnded(turn, "lost" if lost else "empty"))
            return
        self._replies.supersede()
        self._calls.forget_fleeting()
        self._hearing.commit(turn)
        self._replies.ask(turn)

    def send_text(self, turn: int, text: str) -> None:
        text = text[:MAX_TEXT_CHARACTERS]
        if not (self.up and text.strip()):
            self._outbox.emit(ReplyEnded(turn, "empty" if self.up else "lost"))
            return
        self._replies.supersede()
        self._calls.forget_fleeting()
        self._history.add(Words("user", text))
        self._replies.ask(turn, self._briefing.say("user", text))

    def note(self, text: str, key: str | None = None) -> None:
        self._briefing.note(text, key)

    def show(self, jpegs: Sequence[str], caption: str) -> None:
        self._briefing.show(jpegs, caption)

    def answer_calls(
        self, turn: int, outputs: Mapping[str, str], respond: bool, fleeting: Collection[str] = ()
    ) -> None:
        self._calls.answer(outputs, fleeting)
        if respond:
            self._replies.ask(turn)

    def respond(self, turn: int) -> None:
        self._replies.ask(turn)

    def interrupt(self, turn: int, played_ms: Mapping[str, int]) -> None:
        self._quiet_s = 0.0
        self._replies.interrupt(turn, played_ms)

    def next_event(self) -> CloudEvent | None:
        """One at a time, because handling one may silence the next."""
        while self._outbox.events:
            event, reply = self._outbox.events.popleft()
            if reply and reply.silenced:
                if isinstance(event, ReplyEnded):
                    return replace(event, status="cancelled") if event.status == "completed" else event
            elif reply and isinstance(event, ToolCalls):
                ready = [draft for draft in reply.drafts if draft.completed and draft.call_id and draft.name]
                if calls := tuple(filter(None, [self._calls.deliver(draft, reply.link) for draft in ready])):
                    return replace(event, calls=calls)
            else:
                if isinstance(event, ReplyAudio):
                    # The loudspeaker stays busy long after the wire.
                    self._quiet_s = min(self._quiet_s, 0.0) - len(event.samples) / SPEAKING_RATE
                return event
        return None

    # The transport's side.

    @property
    def announced_up(self) -> bool:
        """The last that the conversation heard was CloudUp."""
        return self._announced is True

    def forget_announcement(self) -> None:
        self._announced = False

    def hello(self) -> bytes:
        """What a new connection sends first."""
        return self._briefing.hello()

    def begin_link(self) -> None:
        self._outbox.connected = True
        self._outbox.link += 1
        self._age_s = 0.0
        self._briefing.begin()
        if not self.announced_up:
            self._announced = True
            self._outbox.emit(CloudUp())

    def end_link(self, fault: Fault | None) -> None:
        """With no fault, the conversation isn't told."""
        if fault and fault.cause != self._announced:
            self._announced = fault.cause
            detail = self.hide(fault.detail)
            log.warning("The cloud is down (%s): %s", fault.cause, detail)
            self._outbox.emit(CloudDown(fault.cause, detail))
        self._outbox.connected = False
        self._outbox.messages.clear()
        self._hearing.end_link()
        self._replies.end_link()

    def next_message(self) -> bytes | None:
        return self._outbox.messages.popleft() if self._outbox.messages else None

    @property
    def backlog(self) -> int:
        return sum(map(len, self._outbox.messages))

    @property
    def renewal_due(self) -> bool:
        quiet_s = min(self._quiet_s, self._upload.quiet_s)
        idle = not self._replies.busy and not self._outbox.messages and quiet_s >= self._timing.renew_quiet
        return idle and self._age_s >= self._timing.renew_after

    def tick(self, seconds: float) -> None:
        self._age_s += seconds
        self._upload.quiet_s += seconds
        self._quiet_s = min(self._quiet_s + seconds, 0.0 if self._replies.busy else self._timing.renew_quiet)
        self._hearing.tick(seconds)
        self._replies.tick(seconds)

    def receive(self, message: str | bytes) -> None:
        event = Fields.parse(message)
        kind = event.name("type")
        self._overhear(event)
        if self._replies.is_repeat(kind, event.name("event_id"), message):
            return
        if kind == "error":
            self._error(event.part("error") or event)
        elif kind.startswith("response."):
            self._quiet_s = min(self._quiet_s, 0.0)
            self._replies.receive(kind, event)
        else:
            self._hearing.receive(kind, event)

    def _error(self, error: Fields) -> None:
        text = error_text(error)
        if fault := account_fault(text):
            raise fault
        if error.name("code") in ("session_expired", IDLE):
            raise Fault("network", text, renewable=True)
        if error.name("event_id").startswith(SETTINGS) or error.name("param").startswith("session."):
            # To go on would mean other tools or instructions than the conversation believes.
            raise Fault("refused", text)
        level = logging.DEBUG if error.name("code") in _RACES else logging.WARNING
        log.log(level, "The cloud reports: %s", self.hide(text))
        if error.name("code") not in _RACES:
            self._replies.refused(error)
