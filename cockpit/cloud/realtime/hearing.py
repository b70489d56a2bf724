"""Which turn each of the user's audio items belongs to, and so whose its transcript is."""

from collections import deque
from dataclasses import dataclass, field

from cockpit.cloud.fields import Fields
from cockpit.cloud.realtime.briefing import Briefing
from cockpit.cloud.realtime.history import History, Words
from cockpit.cloud.realtime.outbox import Outbox
from cockpit.cloud.realtime.recent import Recent
from cockpit.cloud.realtime.upload import Upload
from cockpit.cloud.realtime.usage import transcription_tokens
from cockpit.core.cloud import ServerHeardEnd, ServerHeardStart, Tokens, Usage, UserWords

_MAX_ITEMS = 32
_MAX_TRANSCRIPT = 4_000
_ACKNOWLEDGED_WITHIN_S = 10.0


@dataclass(eq=False)
class _Span:
    """The audio between two of the conversation's decisions. The server may cut it into several items."""

    turn: int | None = None
    discarded: bool = False
    items: list[str] = field(default_factory=list)
    transcribed: set[str] = field(default_factory=set)
    unreported: list[tuple[str, Tokens]] = field(default_factory=list)
    words: Words = field(default_factory=lambda: Words("user"))
    waited_s: float = 0.0


class Hearing:
    """A closed span waits for the event that ends it on the wire.

    That is `committed` under local turn detection. The server's detector commits by itself, perhaps just
    as we decide, so there it is the `cleared` that answers our `clear`.
    """

    def __init__(
        self, server_turns: bool, upload: Upload, outbox: Outbox, briefing: Briefing, history: History
    ) -> None:
        self._server_turns = server_turns
        self._upload = upload
        self._outbox = outbox
        self._briefing = briefing
        self._history = history
        self._open = _Span()
        self._closing: deque[_Span] = deque(maxlen=_MAX_ITEMS)
        self._spans: Recent[str, _Span] = Recent(4 * _MAX_ITEMS)
        self._speaking = False
        self._last_turn = 0

    @property
    def has_item(self) -> bool:
        return bool(self._open.items)

    def commit(self, turn: int) -> None:
        span, self._open = self._open, _Span()
        span.turn = self._last_turn = turn
        self._history.add(span.words)
        if span.items and not self._speaking:
            self._upload.reset()
        else:
            self._upload.finish()
            self._outbox.send({"type": "input_audio_buffer.commit"})
            if self._server_turns:
                self._outbox.send({"type": "input_audio_buffer.clear"})
            self._closing.append(span)
        self._speaking = False
        self._report(span)

    def discard(self) -> None:
        span, self._open = self._open, _Span()
        # A transcription is billed even so, and the nearest turn that we know of pays.
        span.turn, span.discarded = self._last_turn, True
        if self._upload.sent:
            self._outbox.send({"type": "input_audio_buffer.clear"})
            if self._server_turns:
                self._closing.append(span)
        for item_id in filter(None, span.items):
            self._briefing.delete(item_id)
        self._upload.reset()
        self._speaking = False
        self._report(span)

    def end_link(self) -> None:
        self._upload.tear()
        self._open, self._speaking = _Span(), False
        self._closing.clear()
        self._spans.clear()

    def tick(self, seconds: float) -> None:
        for span in self._closing:
            span.waited_s += seconds
        while self._closing and self._closing[0].waited_s > _ACKNOWLEDGED_WITHIN_S:
            self._closing.popleft()

    def receive(self, kind: str, event: Fields) -> None:
        item_id = event.name("item_id")
        if kind == "conversation.item.input_audio_transcription.completed":
            self._transcribed(item_id, event)
        elif not self._server_turns:
            if kind == "input_audio_buffer.committed" and self._closing:
                self._spans[item_id] = self._closing.popleft()
        elif kind == "input_audio_buffer.cleared" and self._closing:
            self._closing.popleft()
        elif kind == "input_audio_buffer.committed" and item_id not in self._spans:
            self._add_item(item_id)
        elif kind == "input_audio_buffer.speech_started" and not self._closing and not self._speaking:
            self._speaking = True
            self._outbox.emit(ServerHeardStart())
        elif kind == "input_audio_buffer.speech_stopped":
            self._add_item(item_id)
            if self._speaking:
                self._speaking = False
                self._outbox.emit(ServerHeardEnd())

    def _add_item(self, item_id: str) -> None:
        span = self._closing[0] if self._closing else self._open
        if item_id in span.items or len(span.items) >= _MAX_ITEMS:
            return
        self._spans[item_id] = span
        span.items.append(item_id)
        if span.discarded and item_id:
            self._briefing.delete(item_id)

    def _transcribed(self, item_id: str, event: Fields) -> None:
        span = self._spans.get(item_id)
        if (not span or item_id in span.transcribed) and self._closing and not self._server_turns:
            # The commit was not acknowledged, or not yet.
            span = self._spans[item_id] = self._closing.pop()
        if span and item_id not in span.transcribed:
            span.transcribed.add(item_id)
            text = event.text("transcript")[:_MAX_TRANSCRIPT].strip()
            span.unreported.append((text, transcription_tokens(event.part("usage"))))
            self._report(span)

    def _report(self, span: _Span) -> None:
        while span.turn is not None and span.unreported:
            text, tokens = span.unreported.pop(0)
            if text and not span.discarded:
                span.words.text = f"{span.words.text} {text}".strip()
                self._outbox.emit(UserWords(span.turn, text))
            if tokens != Tokens():
                self._outbox.emit(Usage(span.turn, tokens))
