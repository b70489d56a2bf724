"""The responses of a conversation: one on the wire at a time, each ended exactly once."""

from collections import deque
from collections.abc import Mapping

from cockpit.cloud.faults import Fault, account_fault, is_rate_limit
from cockpit.cloud.fields import Fields, error_text
from cockpit.cloud.realtime.briefing import Briefing
from cockpit.cloud.realtime.dialects import Dialect
from cockpit.cloud.realtime.history import History, whole_ms
from cockpit.cloud.realtime.outbox import Outbox
from cockpit.cloud.realtime.recent import Recent, Repeats
from cockpit.cloud.realtime.reply import MAX_SECONDS, Reply
from cockpit.cloud.realtime.usage import response_tokens
from cockpit.cloud.timing import Timing
from cockpit.core.cloud import ReplyStarted, ReplyStatus, Tokens, ToolCalls, Usage

MAX_WAITING = 8
_ROUNDING_MS = 20
_STATUSES: dict[str, ReplyStatus] = {"completed": "completed", "": "completed", "cancelled": "cancelled"}


class Replies:
    def __init__(
        self, dialect: Dialect, timing: Timing, outbox: Outbox, briefing: Briefing, history: History
    ) -> None:
        self._dialect = dialect
        self._timing = timing
        self._outbox = outbox
        self._briefing = briefing
        self._history = history
        self._active: Reply | None = None
        """Asked for and not yet done on the wire, though it may have ended for the conversation."""
        self._waiting: deque[Reply] = deque()
        self._past: deque[Reply] = deque(maxlen=32)
        self._retired: Recent[str, None] = Recent(256)
        self._last_turn = 0
        self._repeats = Repeats()

    @property
    def busy(self) -> bool:
        return self._active is not None

    def ask(self, turn: int, text_event: str = "") -> None:
        reply = Reply(turn, self._outbox, self._history)
        reply.text_event, self._last_turn = text_event, turn
        if not self._outbox.connected:
            reply.end("lost")
        elif len(self._waiting) >= MAX_WAITING:
            reply.end("failed")
        else:
            self._waiting.append(reply)
            self._advance()

    def supersede(self) -> None:
        """With no word of what was played, nothing counts as heard."""
        undelivered = [reply for reply in self._past if any(of is reply for _, of in self._outbox.events)]
        for reply in (*undelivered, self._active, *self._waiting):
            if reply and not reply.silenced:
                self._stop(reply, "cancelled", {})

    def interrupt(self, turn: int, played_ms: Mapping[str, int]) -> None:
        for reply in (*self._past, self._active, *self._waiting):
            if reply and reply.turn == turn:
                self._stop(reply, "cancelled", played_ms)

    def end_link(self) -> None:
        if reply := self._active:
            self._past.append(reply)
            for speech in reply.speeches.values():
                if speech.played_ms is None:
                    speech.played_ms = speech.ms
                # The next connection is given the history as it stands.
                speech.kept_ms = speech.played_ms
            for draft in reply.drafts:
                draft.settled = True
            reply.end("lost")
        while self._waiting:
            self._waiting.popleft().end("lost")
        self._active, self._repeats = None, Repeats()
        self._retired.clear()

    def tick(self, seconds: float) -> None:
        if not (reply := self._active):
            return
        reply.age_s += seconds
        reply.still_s += seconds
        if not reply.ended:
            if reply.still_s >= self._timing.stall or reply.age_s >= 2 * MAX_SECONDS:
                self._stop(reply, "lost", None)
        elif reply.still_s >= self._timing.cancel_within:
            if reply.wire_id is None:
                # If it began now, it couldn't be told from the next one.
                raise Fault("network", "the service doesn't answer", renewable=True)
            self._retire(reply)

    def is_repeat(self, kind: str, event_id: str, message: str | bytes) -> bool:
        repeat = self._repeats.is_repeat(event_id, message)
        # A mock may begin every response with the very same event. One that has used two ids doesn't.
        return repeat and (kind != "response.created" or len(self._retired) > 1)

    def receive(self, kind: str, event: Fields) -> None:
        response = event.part("response")
        wire_id = response.name("id") or event.name("response_id")
        if kind == "response.created":
            self._created(wire_id, response.part("metadata").text("ask"))
        elif reply := self._owner(wire_id, response.part("metadata").text("ask")):
            if kind == "response.done":
                self._done(reply, response)
                return
            reply.receive(kind, event)
            if reply.overgrown and not reply.ended:
                self._stop(reply, "failed", None)

    def refused(self, error: Fields) -> None:
        event_id, code = error.name("event_id"), error.name("code")
        for reply in (self._active, *self._waiting):
            if reply and event_id and event_id == reply.text_event:
                self._stop(reply, "failed", None)
        if not (reply := self._active):
            return
        unborn = reply.wire_id is None
        blamed = unborn and not self._dialect.attributes_errors
        if code == "conversation_already_has_active_response" and unborn:
            reply.end("failed")
            raise Fault("network", "the service holds a response that we don't know", renewable=True)
        if event_id == reply.asked_by and unborn:
            reply.end("failed")
            self._retire(reply)
        elif not event_id and (error.name("type") == "server_error" or is_rate_limit(code) or blamed):
            self._stop(reply, "failed", None)

    def _advance(self) -> None:
        if self._waiting and not self._active:
            reply = self._active = self._waiting.popleft()
            reply.asked_by = self._outbox.send(self._dialect.ask(reply.tag))

    def _created(self, wire_id: str, tag: str) -> None:
        reply, known = self._active, wire_id in self._retired
        if reply is None:
            if not known and not tag:
                # Nobody asked. It is stopped unheard, and holds the wire until it is done.
                reply = self._active = Reply(self._last_turn, self._outbox, self._history)
                reply.wire_id, reply.ended, reply.silenced = wire_id, True, True
                self._outbox.send({"type": "response.cancel"})
        elif tag and tag != reply.tag:
            return
        elif reply.wire_id is None:
            self._begin(reply, wire_id)
            reply.doubtful = known and not tag
            if known:
                self._repeats.forget()
        elif reply.doubtful and not known:
            reply.wire_id, reply.doubtful = wire_id, False
            reply.drafts.clear()

    def _begin(self, reply: Reply, wire_id: str) -> None:
        reply.wire_id = wire_id
        if not reply.ended:
            reply.still_s = 0.0
            reply.emit(ReplyStarted(reply.turn))

    def _owner(self, wire_id: str, tag: str) -> Reply | None:
        reply = self._active
        if reply is None or (tag and tag != reply.tag):
            return None
        if not reply.wire_id:
            if wire_id and wire_id in self._retired:
                return None
            if reply.wire_id is None:
                self._begin(reply, wire_id)
            reply.wire_id = wire_id
        return reply if wire_id in ("", reply.wire_id) else None

    def _done(self, reply: Reply, response: Fields) -> None:
        status = _STATUSES.get(response.name("status"), "failed") if response else "failed"
        for item in response.parts("output"):
            reply.item(item, final=True)
        if reply.overgrown:
            status = "failed"
        if (tokens := response_tokens(response.part("usage"))) != Tokens():
            self._outbox.emit(Usage(reply.turn, tokens))
        if fault := account_fault(error_text(response.part("status_details").part("error"))):
            raise fault
        if status == "completed" and not reply.ended:
            for speech in reply.speeches.values():
                speech.whole = True
            if any(draft.completed for draft in reply.drafts):
                # Filled in on delivery, since an interruption may come first.
                reply.emit(ToolCalls(reply.turn, ()))
        else:
            for draft in reply.drafts:
                draft.completed = False
        reply.end(status)
        self._retire(reply)

    def _retire(self, reply: Reply) -> None:
        if reply.wire_id is not None:
            self._retired[reply.wire_id] = None
        self._active = None
        self._past.append(reply)
        self._tidy(reply)
        self._advance()

    def _stop(self, reply: Reply, status: ReplyStatus, played_ms: Mapping[str, int] | None) -> None:
        """With `played_ms` None we stop it ourselves, and what was delivered may yet be played."""
        if reply in self._waiting:
            self._waiting.remove(reply)
        elif reply is self._active and not reply.ended:
            reply.still_s = 0.0
            self._outbox.send({"type": "response.cancel"})
        reply.silenced |= played_ms is not None
        reply.end(status)
        for speech in reply.speeches.values():
            if played_ms is None:
                speech.played_ms = speech.ms if speech.played_ms is None else speech.played_ms
                continue
            played = whole_ms(played_ms.get(speech.name, 0))
            if not (speech.whole and played and played >= speech.ms - _ROUNDING_MS):
                # An item can only shrink.
                speech.played_ms = min(played, speech.ms if speech.kept_ms is None else speech.kept_ms)
        if reply is not self._active:
            self._tidy(reply)

    def _tidy(self, reply: Reply) -> None:
        """Only once a response is done: before that, a truncation leaves the whole transcript in place."""
        this_link = reply.link == self._outbox.link
        for speech in reply.speeches.values():
            self._briefing.cut(speech, this_link=this_link)
        for draft in reply.drafts:
            if not draft.settled and (reply.silenced or not draft.completed):
                draft.settled = True
                if this_link:
                    self._briefing.withdraw_call(draft.item_id, draft.name)
