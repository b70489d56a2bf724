"""What the service accepts as a client's event, judged by the openai package's own types."""

import base64
import functools
import json
from dataclasses import dataclass
from typing import Any, Literal, get_args

from pydantic import BaseModel, ValidationError

from cockpit.cloud.realtime.service import Provider

Json = dict[str, Any]

_QWEN_LACKS = ("conversation.item.truncate", "conversation.item.delete", "conversation.item.retrieve")
_NOT_ON_A_WEBSOCKET = ("output_audio_buffer.clear", "transcription_session.update")
_MAX_AUDIO_BYTES = 15 * 1024 * 1024


@dataclass
class Rejection(Exception):
    code: str
    message: str
    param: str | None = None


@dataclass(frozen=True)
class Manner:
    """How a provider differs. Written apart from the client's dialects, so that each checks the other."""

    flat: bool = False
    qwen: bool = False
    azure: bool = False

    @property
    def input_rate(self) -> Literal[16_000, 24_000]:
        return 16_000 if self.qwen else 24_000


MANNERS: dict[Provider, Manner] = {
    "openai": Manner(),
    "azure": Manner(azure=True),
    "azure_voice_live": Manner(flat=True, azure=True),
    "flat": Manner(flat=True),
    "qwen": Manner(flat=True, qwen=True),
}


@functools.cache
def event_types(flat: bool) -> dict[str, type[BaseModel]]:
    """Takes a second or so the first time: call it in a thread."""
    from openai.types import realtime
    from openai.types.beta import realtime as older

    union = older.RealtimeClientEvent if flat else realtime.RealtimeClientEvent
    models: tuple[type[BaseModel], ...] = get_args(get_args(union)[0])
    for model in models:
        model.model_rebuild()
    return {get_args(model.model_fields["type"].annotation)[0]: model for model in models}


def parse(message: str | bytes) -> Json:
    if isinstance(message, bytes):
        raise Rejection("invalid_event", "Events are text frames.")
    try:
        event = json.loads(message)
    except (ValueError, RecursionError):
        raise Rejection("invalid_json", "The event is not JSON.") from None
    if not isinstance(event, dict):
        raise Rejection("invalid_event", "The event is not an object.")
    return event


def check(event: Json, manner: Manner) -> None:
    kind = str(event.get("type"))
    model = event_types(manner.flat).get(kind)
    if not model or kind in _NOT_ON_A_WEBSOCKET or (manner.qwen and kind in _QWEN_LACKS):
        raise Rejection("invalid_value", f"There is no event of type {kind[:80]!r}.", "type")
    if manner.qwen and isinstance(event.get("session"), dict):
        event = {**event, "session": _from_qwen(event["session"])}
    try:
        parsed = model.model_validate(event, strict=True)
    except ValidationError as error:
        problem = error.errors()[0]
        code = "missing_required_parameter" if problem["type"] == "missing" else "invalid_value"
        raise Rejection(code, problem["msg"], ".".join(map(str, problem["loc"]))) from None
    _refuse_extras(parsed, "")
    if kind == "conversation.item.create":
        _check_item(event["item"], manner)


def audio_of(event: Json) -> bytes:
    try:
        pcm = base64.b64decode(event["audio"], validate=True)
    except ValueError:
        pcm = b""
    if not pcm or len(pcm) % 2 or len(pcm) > _MAX_AUDIO_BYTES:
        raise Rejection("invalid_value", "Expected 16-bit PCM in base64.", "audio")
    return pcm


def _refuse_extras(value: object, place: str) -> None:
    """The types let unknown fields through, and the service doesn't."""
    if isinstance(value, list):
        for index, each in enumerate(value):
            _refuse_extras(each, f"{place}{index}.")
    elif isinstance(value, BaseModel):
        for name in value.model_extra or ():
            raise Rejection("unknown_parameter", f"Unknown parameter: {place}{name}.", place + name)
        for name in value.model_fields_set:
            _refuse_extras(getattr(value, name), f"{place}{name}.")


def _check_item(item: Json, manner: Manner) -> None:
    if len(item.get("id") or "") > 32:
        raise Rejection("string_above_max_length", "An id has at most 32 characters.", "item.id")
    if manner.qwen and item.get("type") != "function_call_output" and item.get("role") != "user":
        raise Rejection("invalid_value", "Only results and the user's text can be added.", "item.type")
    allowed = ["text", "output_text"] if item.get("role") == "assistant" else ["input_text", "input_audio"]
    allowed += ["input_image"] * (item.get("role") == "user" and not manner.flat)
    if any(part.get("type") not in allowed for part in item.get("content") or ()):
        raise Rejection("invalid_value", "This role can't have such content.", "item.content")


def _from_qwen(session: Json) -> Json:
    """Qwen has no types of its own here. It is the older dialect, but for its formats and its tools."""
    session = dict(session)
    for name in ("input_audio_format", "output_audio_format"):
        if session.pop(name, "pcm") != "pcm":
            raise Rejection("invalid_value", "The only format is pcm.", f"session.{name}")
    try:
        session["tools"] = [{"type": tool["type"], **tool["function"]} for tool in session.get("tools", ())]
    except (KeyError, TypeError):
        raise Rejection("invalid_value", "A tool is a type and a function.", "session.tools") from None
    return session
