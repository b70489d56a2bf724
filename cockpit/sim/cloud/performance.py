"""A scripted response as the events that the service would send for it."""

import base64
import json
import re
from collections.abc import Callable, Iterator, Mapping

import numpy as np

from cockpit.core.sound import SPEAKING_RATE, Samples, to_pcm
from cockpit.sim.cloud.records import Item
from cockpit.sim.cloud.rules import Json, Manner
from cockpit.sim.cloud.script import Response, ScriptedCall, ScriptedUsage

Step = Json | float
"""An event, or a pause in seconds."""

_PIECE = SPEAKING_RATE // 10
_FLAT_NAMES = {"output_audio": "audio", "output_audio_transcript": "audio_transcript"}


def tone(text: str, seconds: float | None) -> Samples:
    """About as long as the text would take to say."""
    if seconds is None:
        seconds = sum(0.22 if character >= "\u2e80" else 0.065 for character in text)
    phase = 2 * np.pi * 220 * np.arange(round(seconds * SPEAKING_RATE)) / SPEAKING_RATE
    return (0.2 * np.sin(phase)).astype(np.float32)


class Performance:
    """The history changes as the steps are taken, so a cancelled response leaves only what it had made."""

    def __init__(
        self,
        script: Response,
        sounds: Mapping[str, Samples],
        manner: Manner,
        history: list[Item],
        new_id: Callable[[str], str],
        metadata: object,
    ) -> None:
        self.id = new_id("resp")
        self.cancelled = False
        self._script = script
        self._sounds = sounds
        self._manner = manner
        self._history = history
        self._new_id = new_id
        self._metadata = metadata
        self._output: list[Item] = []

    def steps(self) -> Iterator[Step]:
        script, prompt = self._script, list(self._history)
        yield {"type": "response.created", "response": self._response("in_progress")}
        yield script.delay
        if script.before and not self.cancelled:
            yield from self._speech(script.before)
        for call in script.calls:
            if not self.cancelled:
                yield from self._call(call)
        if script.say and not self.cancelled:
            yield from self._speech(script.say)
        status = "cancelled" if self.cancelled else "failed" if "fail" in script.misbehave else "completed"
        done = {**self._response(status), "usage": self._usage(script.usage or self._estimate(prompt))}
        if status == "cancelled":
            done["status_details"] = {"type": status, "reason": "client_cancelled"}
        elif status == "failed":
            done["status_details"] = {"type": status, "error": {"type": "server_error", "code": None}}
        yield {"type": "response.done", "response": done}

    def _response(self, status: str) -> Json:
        output = [item.wire(self._manner) for item in self._output]
        response = {"id": self.id, "object": "realtime.response", "status": status, "output": output}
        return response if self._manner.qwen else {**response, "metadata": self._metadata}

    def _about(self, item: Item, family: str, stage: str, /, **fields: object) -> Json:
        family = _FLAT_NAMES.get(family, family) if self._manner.flat else family
        place: Json = {"response_id": self.id, "output_index": self._output.index(item)}
        if family != "output_item":
            place["item_id"] = item.id
            place |= {"call_id": item.call_id} if item.call_id else {"content_index": 0}
        return {"type": f"response.{family}.{stage}", **place, **fields}

    def _open(self, item: Item) -> Iterator[Step]:
        self._output.append(item)
        self._history.append(item)
        yield self._about(item, "output_item", "added", item=item.wire(self._manner))
        added = "created" if self._manner.flat else "added"
        yield {"type": f"conversation.item.{added}", "item": item.wire(self._manner)}

    def _close(self, item: Item) -> Iterator[Step]:
        item.status = "incomplete" if self.cancelled else "completed"
        if not self._manner.flat:
            yield {"type": "conversation.item.done", "item": item.wire(self._manner)}
        yield self._about(item, "output_item", "done", item=item.wire(self._manner))

    def _speech(self, text: str) -> Iterator[Step]:
        item = Item(self._new_id("item"), "assistant", audio_ms=0, status="in_progress")
        yield from self._open(item)
        yield self._about(item, "content_part", "added", part={"type": "audio", "transcript": ""})
        pcm = to_pcm(self._sounds[text])
        words = re.findall(r"\s*[!-~]+|\s*\S|\s+", text)
        word_times = {"ahead": 0, "along": len(pcm) / len(words), "behind": len(pcm)}[self._script.words]
        offset = len(pcm) * (self._script.words == "behind")
        timeline: list[tuple[float, int, str]] = [
            (offset + n * word_times, 0, w) for n, w in enumerate(words)
        ]
        timeline += [(start, 1, "") for start in range(0, len(pcm), _PIECE)]
        for start, is_audio, word in sorted(timeline, key=lambda moment: moment[:2]):
            if self.cancelled:
                break
            if is_audio:
                piece = pcm[int(start) : int(start) + _PIECE]
                item.audio_ms = (start + len(piece)) * 1000 / SPEAKING_RATE
                yield self._about(
                    item, "output_audio", "delta", delta=base64.b64encode(piece.tobytes()).decode()
                )
                if self._script.pace:
                    yield len(piece) / SPEAKING_RATE / self._script.pace
            else:
                item.text += word
                yield self._about(item, "output_audio_transcript", "delta", delta=word)
        yield self._about(item, "output_audio", "done")
        yield self._about(item, "output_audio_transcript", "done", transcript=item.text)
        yield self._about(item, "content_part", "done", part={"type": "audio", "transcript": item.text})
        yield from self._close(item)

    def _call(self, call: ScriptedCall) -> Iterator[Step]:
        call_id = call.call_id or self._new_id("call")
        item = Item(
            self._new_id("item"), "function_call", name=call.name, call_id=call_id, status="in_progress"
        )
        yield from self._open(item)
        text = call.arguments
        text = text if isinstance(text, str) else json.dumps(text, ensure_ascii=False, default=str)
        for half in (text[: len(text) // 2], text[len(text) // 2 :]):
            if not self.cancelled:
                item.text += half
                yield self._about(item, "function_call_arguments", "delta", delta=half)
            self.cancelled |= "cancel_in_arguments" in self._script.misbehave
        # The real service sends this for a cancelled call too.
        yield self._about(item, "function_call_arguments", "done", name=item.name, arguments=item.text)
        yield from self._close(item)

    def _estimate(self, prompt: list[Item]) -> ScriptedUsage:
        return ScriptedUsage(
            text_in=sum(len(item.text) for item in prompt if item.audio_ms is None) // 3 + 1,
            audio_in=round(sum(item.audio_ms or 0 for item in prompt) / 100),
            text_out=sum(len(item.text) for item in self._output) // 3,
            audio_out=round(sum(item.audio_ms or 0 for item in self._output) / 50),
        )

    def _usage(self, usage: ScriptedUsage) -> Json:
        taken, given = usage.text_in + usage.audio_in, usage.text_out + usage.audio_out
        details = "tokens_details" if self._manner.qwen else "token_details"
        return {
            "total_tokens": taken + given,
            "input_tokens": taken,
            "output_tokens": given,
            f"input_{details}": {
                "text_tokens": usage.text_in,
                "audio_tokens": usage.audio_in,
                "cached_tokens": usage.text_cached + usage.audio_cached,
                "cached_tokens_details": {
                    "text_tokens": usage.text_cached,
                    "audio_tokens": usage.audio_cached,
                },
            },
            f"output_{details}": {"text_tokens": usage.text_out, "audio_tokens": usage.audio_out},
        }
