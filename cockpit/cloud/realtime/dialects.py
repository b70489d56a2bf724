"""The events that we send, as each dialect spells them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from cockpit.core.cloud import Tool

if TYPE_CHECKING:
    from openai.types.realtime import RealtimeSessionCreateRequestParam

Json = dict[str, Any]
Role = Literal["user", "assistant", "system"]

# The conversation decides who owns a turn, so the service only reports what it hears.
_SIGNAL_ONLY: Any = {"type": "server_vad", "create_response": False, "interrupt_response": False}


@dataclass(frozen=True)
class Options:
    voice: str
    transcription_model: str
    server_turns: bool


class Dialect:
    """OpenAI's current protocol, which Azure OpenAI speaks too."""

    input_rate = 24_000
    edits_history = True
    """Whether items can be added with an id and any role, truncated and deleted."""
    assistant_text = "output_text"
    takes_pictures = True
    attributes_errors = True
    """Whether an error names the event that caused it."""

    def session(self, options: Options) -> Mapping[str, Any]:
        """The settings that never change."""
        session: RealtimeSessionCreateRequestParam = {
            "type": "realtime",
            "output_modalities": ["audio"],
            "audio": {
                "input": {
                    "format": {"type": "audio/pcm", "rate": 24_000},
                    "turn_detection": _SIGNAL_ONLY if options.server_turns else None,
                },
                "output": {"format": {"type": "audio/pcm", "rate": 24_000}},
            },
        }
        if options.voice:
            session["audio"]["output"]["voice"] = options.voice
        if options.transcription_model:
            session["audio"]["input"]["transcription"] = {"model": options.transcription_model}
        return session

    def update(self, settings: Mapping[str, Any]) -> Json:
        return {"type": "session.update", "session": {"type": "realtime", **settings}}

    def tools(self, tools: Sequence[Tool]) -> list[Json]:
        return [{"type": "function", **_function(tool)} for tool in tools]

    def message(self, role: Role, text: str, item_id: str) -> Json:
        part = {"type": self.assistant_text if role == "assistant" else "input_text", "text": text}
        item: Json = {"type": "message", "role": role, "content": [part]}
        if self.edits_history:
            item["id"] = item_id
        return {"type": "conversation.item.create", "item": item}

    def pictures(self, jpegs: Sequence[str], caption: str, item_id: str) -> Json:
        event = self.message("user", caption, item_id)
        event["item"]["content"] += [
            {"type": "input_image", "image_url": f"data:image/jpeg;base64,{jpeg}"} for jpeg in jpegs
        ]
        return event

    def result(self, call_id: str, output: str) -> Json:
        item = {"type": "function_call_output", "call_id": call_id, "output": output}
        return {"type": "conversation.item.create", "item": item}

    def ask(self, tag: str) -> Json:
        return {"type": "response.create", "response": {"metadata": {"ask": tag}}}


class Flat(Dialect):
    """The older dialect, with a flat session and `response.audio.delta`."""

    assistant_text = "text"
    takes_pictures = False
    audio_format = "pcm16"

    def session(self, options: Options) -> Mapping[str, Any]:
        session: Json = {
            "modalities": ["text", "audio"],
            "input_audio_format": self.audio_format,
            "output_audio_format": self.audio_format,
            "turn_detection": _SIGNAL_ONLY if options.server_turns else None,
        }
        if options.voice:
            session["voice"] = options.voice
        if options.transcription_model:
            session["input_audio_transcription"] = {"model": options.transcription_model}
        return session

    def update(self, settings: Mapping[str, Any]) -> Json:
        return {"type": "session.update", "session": dict(settings)}

    def ask(self, tag: str) -> Json:
        return {"type": "response.create"}


class Qwen(Flat):
    """From Alibaba's documentation and other clients. No recording of the real service stands behind it."""

    input_rate = 16_000
    edits_history = False
    attributes_errors = False
    audio_format = "pcm"

    def tools(self, tools: Sequence[Tool]) -> list[Json]:
        return [{"type": "function", "function": _function(tool)} for tool in tools]


def _function(tool: Tool) -> Json:
    return {"name": tool.name, "description": tool.description, "parameters": dict(tool.parameters)}
