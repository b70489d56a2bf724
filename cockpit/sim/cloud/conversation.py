"""One connection's settings, audio buffer and history, and the rules that depend on them. No I/O."""

from collections.abc import Callable, Iterator

from cockpit.sim.cloud.detector import Detector
from cockpit.sim.cloud.records import Item, Records
from cockpit.sim.cloud.rules import Json, Manner, Rejection, audio_of

_DEFAULT_DETECTION = {"type": "server_vad", "create_response": True, "interrupt_response": True}


class DialogueManager:
    def __init__(self, manner: Manner, records: Records, new_id: Callable[[str], str]) -> None:
        self._manner = manner
        self._records = records
        self._new_id = new_id
        self.history: list[Item] = []
        records.history, records.instructions, records.tools = self.history, "", []
        self.session: Json = {} if manner.flat else {"type": "realtime"}
        self.transcribes = False
        self.untranscribed: Item | None = None
        self._voice: object = None
        self._buffer_bytes = self._total_bytes = 0
        self._next_item = new_id("item")
        # As on the real service, a client that says nothing gets the detector, and its automatic responses.
        self._detect(_DEFAULT_DETECTION)

    def handle(self, event: Json) -> Iterator[Json]:
        match event["type"]:
            case "session.update":
                self._update(event["session"])
                yield {"type": "session.updated", "session": self.session}
            case "input_audio_buffer.append":
                yield from self._append(audio_of(event))
            case "input_audio_buffer.commit":
                if (ms := self._ms(self._buffer_bytes)) < 100:
                    message = f"The buffer holds {ms:.2f}ms of audio, and a commit takes 100ms."
                    raise Rejection("input_audio_buffer_commit_empty", message)
                yield from self._commit(0)
            case "input_audio_buffer.clear":
                self._buffer_bytes, self._next_item = 0, self._new_id("item")
                if self._detector:
                    self._detector.reset()
                yield {"type": "input_audio_buffer.cleared"}
            case "conversation.item.create":
                yield from self._create(event["item"], event.get("previous_item_id"))
            case "conversation.item.truncate":
                self._truncate(self._find(event["item_id"], "truncate"), event)
                fields = {name: event[name] for name in ("item_id", "content_index", "audio_end_ms")}
                yield {"type": "conversation.item.truncated", **fields}
            case "conversation.item.delete":
                self.history.remove(self._find(event["item_id"], "delete"))
                yield {"type": "conversation.item.deleted", "item_id": event["item_id"]}
            case "conversation.item.retrieve":
                item = self._find(event["item_id"], "retrieve")
                yield {"type": "conversation.item.retrieved", "item": item.wire(self._manner)}

    def _update(self, session: Json) -> None:
        if self._manner.flat:
            heard, spoken, transcription = session, session, "input_audio_transcription"
        else:
            audio = session.get("audio") or {}
            heard, spoken, transcription = (
                audio.get("input") or {},
                audio.get("output") or {},
                "transcription",
            )
        voice = spoken.get("voice", self._voice)
        if voice != self._voice and any(item.kind == "assistant" and item.audio_ms for item in self.history):
            raise Rejection("cannot_update_voice", "The assistant has spoken already.", "session.voice")
        self._voice = voice
        self.session = {**self.session, **session}
        if "turn_detection" in heard:
            self._detect(heard["turn_detection"])
        self.transcribes = bool(heard.get(transcription, self.transcribes))
        self._records.instructions = self.session.get("instructions") or ""
        tools = self.session.get("tools") or ()
        self._records.tools = [tool.get("function", tool).get("name") for tool in tools]

    def _detect(self, settings: Json | None) -> None:
        self.detection = settings or {}
        silence_ms = self.detection.get("silence_duration_ms") or 500
        self._detector = Detector(self._manner.input_rate, silence_ms) if settings else None

    def _ms(self, size: int) -> float:
        return size * 500 / self._manner.input_rate

    def _append(self, pcm: bytes) -> Iterator[Json]:
        self._buffer_bytes += len(pcm)
        self._total_bytes += len(pcm)
        for change, later in self._detector.feed(pcm) if self._detector else ():
            when = {
                "audio_start_ms" if change == "started" else "audio_end_ms": round(
                    self._ms(self._total_bytes - later)
                )
            }
            yield {"type": f"input_audio_buffer.speech_{change}", "item_id": self._next_item, **when}
            if change == "stopped":
                yield from self._commit(later)

    def _commit(self, later: int) -> Iterator[Json]:
        item = Item(self._next_item, "user", audio_ms=self._ms(self._buffer_bytes - later))
        self._buffer_bytes, self._next_item, self.untranscribed = later, self._new_id("item"), item
        yield {"type": "input_audio_buffer.committed", "item_id": item.id}
        yield from self._add(item, len(self.history))

    def _create(self, wire: Json, after: str | None) -> Iterator[Json]:
        ids = ["root", *(item.id for item in self.history)]
        if wire.get("id") in ids:
            raise Rejection("item_create_duplicate_item_id", "An item has this id already.", "item.id")
        if after is not None and after not in ids:
            raise Rejection(
                "item_create_invalid_previous_item_id", "There is no such item.", "previous_item_id"
            )
        call_id = wire.get("call_id") or ""
        calls = [item.call_id for item in self.history if item.kind == "function_call"]
        if wire.get("type") == "function_call_output" and call_id not in calls:
            raise Rejection("invalid_tool_call_id", f"There is no call {call_id!r}.", "item.call_id")
        words = "".join(part.get("text") or "" for part in wire.get("content") or ())
        item = Item(
            wire.get("id") or self._new_id("item"),
            wire.get("role") or wire.get("type", "user"),
            words or wire.get("output") or wire.get("arguments") or "",
            name=wire.get("name") or "",
            call_id=call_id,
        )
        yield from self._add(item, len(self.history) if after is None else ids.index(after))

    def _add(self, item: Item, index: int) -> Iterator[Json]:
        self.history.insert(index, item)
        for stage in ("created",) if self._manner.flat else ("added", "done"):
            yield {"type": f"conversation.item.{stage}", "item": item.wire(self._manner)}

    def _find(self, item_id: str, verb: str) -> Item:
        for item in self.history:
            if item.id == item_id:
                return item
        raise Rejection(f"item_{verb}_invalid_item_id", f"There is no item {item_id!r}.", "item_id")

    @staticmethod
    def _truncate(item: Item, event: Json) -> None:
        end = event["audio_end_ms"]
        if item.kind != "assistant" or not item.audio_ms or event["content_index"] != 0:
            raise Rejection("unsupported_content_type", "Only the assistant's audio can be truncated.")
        if end < 0:
            raise Rejection("integer_below_min_value", "The least is 0.", "audio_end_ms")
        if end > item.audio_ms:
            raise Rejection(
                "invalid_value", f"Audio content of {item.audio_ms:.0f}ms is already shorter than {end}ms"
            )
        # The real service leaves the whole transcript if the item is still being made.
        if item.status != "in_progress":
            item.text = item.text[: int(len(item.text) * end / item.audio_ms)]
        item.audio_ms = end
