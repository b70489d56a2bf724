"""What the scripted service is to answer, in a form that a scenario file can hold."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from cockpit.config.document import Form, Text, as_list

Seconds = Annotated[float, Field(ge=0, le=600)]
Count = Annotated[int, Field(ge=0)]
Mischief = Literal["cancel_in_arguments", "fail", "repeat", "unknown", "malformed", "oversized", "reorder"]
Outage = Literal["network", "silent", "bad_key", "no_quota", "refused"]


class ScriptedCall(Form):
    name: str
    arguments: dict[str, Any] | str = {}
    """Text is sent as it is, so it needn't be JSON."""
    call_id: str | None = None


class ScriptedUsage(Form):
    """As on the wire, the cached tokens are a part of the input tokens."""

    text_in: Count = 0
    audio_in: Count = 0
    text_cached: Count = 0
    audio_cached: Count = 0
    text_out: Count = 0
    audio_out: Count = 0


class Response(Form):
    """One response: `before`, then `calls`, then `say`."""

    say: Text = ""
    seconds: Seconds | None = None
    """The length of the audio of `say`, or else of `before`."""
    before: Text = ""
    calls: Annotated[list[ScriptedCall], BeforeValidator(as_list)] = []
    heard: Text | None = None
    """The transcript of the user's audio."""
    heard_late: bool = False
    """It comes after the response, not before it."""
    delay: Seconds = 0
    """Between `response.created` and the first output."""
    pace: Annotated[float, Field(ge=0)] = 0
    """Seconds of audio sent each second. 0 is all at once."""
    words: Literal["ahead", "along", "behind"] = "along"
    """When the transcript comes, compared with its audio."""
    usage: ScriptedUsage | None = None
    """Left out, it is estimated from the lengths."""
    misbehave: Annotated[list[Mischief], BeforeValidator(as_list)] = []
    stall_after: Count | None = None
    """After this many events it waits: for `stall` seconds, or else until it is cancelled."""
    stall: Seconds | None = None
    cut_after: Count | None = None
    """After this many events the link is cut. If there are fewer, it isn't."""
    seed: int = 0
