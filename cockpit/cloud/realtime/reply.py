"""One response: gathers its speech and its calls from events that may be missing, repeated or shuffled."""

import base64
import json

import numpy as np

from cockpit.cloud.fields import Fields
from cockpit.cloud.realtime.calls import MAX_ARGUMENT_CHARACTERS
from cockpit.cloud.realtime.history import History, Speech
from cockpit.cloud.realtime.outbox import Draft, Outbox
from cockpit.core.cloud import CallAnnounced, CloudEvent, ReplyAudio, ReplyEnded, ReplyStatus, ReplyWords
from cockpit.core.sound import SPEAKING_RATE, from_pcm

MAX_ITEMS = 32
MAX_WORDS = 20_000
MAX_SECONDS = 300

_AUDIO = {"response.output_audio.delta", "response.audio.delta"}
_WORDS = {
    "response.output_audio_transcript",
    "response.audio_transcript",
    "response.output_text",
    "response.text",
}


class Reply:
    def __init__(self, turn: int, outbox: Outbox, history: History) -> None:
        self.turn = turn
        self.link = outbox.link
        self.tag = outbox.new_id("ask")
        self.asked_by = ""
        self.text_event = ""
        self.wire_id: str | None = None
        self.doubtful = False
        """It began under an id that an earlier response had, so its beginning may be a repeat."""
        self.ended = False
        self.silenced = False
        """Nothing more of it is delivered, not even what is already queued."""
        self.overgrown = False
        self.age_s = self.still_s = 0.0
        self.speeches: dict[str, Speech] = {}
        self.drafts: list[Draft] = []
        self._outbox = outbox
        self._history = history
        self._announced = False
        self._odd_byte = b""

    def end(self, status: ReplyStatus) -> None:
        if not self.ended:
            self.ended = True
            self._outbox.emit(ReplyEnded(self.turn, status), self)

    def emit(self, event: CloudEvent) -> None:
        if not self.ended:
            self._outbox.emit(event, self)

    def receive(self, kind: str, event: Fields) -> None:
        family, _, stage = kind.rpartition(".")
        if kind in _AUDIO:
            self._audio(event)
        elif family in _WORDS and (speech := self._speech(event.name("item_id"))):
            if stage == "delta":
                self._words(speech, event.text("delta"))
            else:
                self._all_words(speech, event.text("transcript") or event.text("text"))
        elif family == "response.output_item":
            self.item(event.part("item"), final=stage == "done")
        elif family == "response.function_call_arguments":
            self._announce()
            if stage == "done" and (draft := self._draft(event.name("item_id"), event.name("call_id"))):
                self._fill(draft, event)
        else:
            return
        if not self.ended:
            self.still_s = 0.0

    def item(self, item: Fields, *, final: bool) -> None:
        if item.text("type") == "function_call":
            self._announce()
            if draft := self._draft(item.name("id"), item.name("call_id")):
                self._fill(draft, item)
                if final:
                    draft.completed = item.raw("status") in ("completed", None)
        elif item.text("type") == "message" and (speech := self._speech(item.name("id"))) and final:
            parts = item.parts("content")
            self._all_words(speech, "".join(part.text("transcript") or part.text("text") for part in parts))

    def _speech(self, wire_id: str) -> Speech | None:
        if not wire_id and self.speeches:
            return next(reversed(self.speeches.values()))
        if "" in self.speeches:
            self.speeches[wire_id] = self.speeches.pop("")
            self.speeches[wire_id].wire_id = wire_id
        if wire_id not in self.speeches:
            if len(self.speeches) >= MAX_ITEMS:
                self.overgrown = True
                return None
            # Our own name, since a server's ids may repeat.
            speech = Speech(self._outbox.new_id("speech"), wire_id, played_ms=0 if self.ended else None)
            self.speeches[wire_id] = speech
            if not self.ended:
                self._history.add(speech)
        return self.speeches[wire_id]

    def _audio(self, event: Fields) -> None:
        try:
            pcm = self._odd_byte + base64.b64decode(event.text("delta"), validate=True)
        except ValueError:
            return
        count = len(pcm) // 2
        self._odd_byte = pcm[2 * count :]
        if not count or not (speech := self._speech(event.name("item_id"))):
            return
        speech.samples += count
        self.overgrown |= sum(each.samples for each in self.speeches.values()) > MAX_SECONDS * SPEAKING_RATE
        if not self.overgrown:
            samples = from_pcm(np.frombuffer(pcm, "<i2", count))
            self.emit(ReplyAudio(self.turn, speech.name, samples))

    def _words(self, speech: Speech, delta: str) -> None:
        if speech.worded or not delta:
            return
        self.overgrown |= len(speech.words) + len(delta) > MAX_WORDS
        if not self.overgrown:
            speech.words += delta
            self.emit(ReplyWords(self.turn, speech.name, delta))

    def _all_words(self, speech: Speech, words: str) -> None:
        if words.startswith(speech.words):
            self._words(speech, words[len(speech.words) :])
        elif words:
            if not speech.worded and _letters(words) != _letters(speech.words):
                # The sound says these, so they must be judged too.
                self.emit(ReplyWords(self.turn, speech.name, f"\n{words[:MAX_WORDS]}"))
            speech.words = words[:MAX_WORDS]
        speech.worded |= bool(words)

    def _announce(self) -> None:
        if not self._announced:
            self._announced = True
            self.emit(CallAnnounced(self.turn))

    def _draft(self, item_id: str, call_id: str) -> Draft | None:
        for draft in self.drafts:
            if (call_id and call_id == draft.call_id) or (item_id and item_id == draft.item_id):
                break
        else:
            if len(self.drafts) >= MAX_ITEMS:
                self.overgrown = True
                return None
            self.drafts.append(draft := Draft())
        draft.item_id, draft.call_id = draft.item_id or item_id, draft.call_id or call_id
        return draft

    @staticmethod
    def _fill(draft: Draft, source: Fields) -> None:
        if draft.completed and draft.name and draft.arguments:
            return
        raw = source.raw("arguments")
        arguments = json.dumps(raw) if isinstance(raw, dict) else source.text("arguments")
        draft.name = source.name("name") or draft.name
        draft.arguments = arguments[: MAX_ARGUMENT_CHARACTERS + 1] or draft.arguments


def _letters(words: str) -> str:
    return "".join(filter(str.isalnum, words.casefold()))
