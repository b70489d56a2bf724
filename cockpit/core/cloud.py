"""How the conversation meets a cloud model: what it may ask, and the events that come back.

`turn` is the conversation's own number. Every event about a response carries the turn that caused it.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol

from cockpit.core.sound import Samples

CloudMode = Literal["local", "hybrid", "cloud"]
DownCause = Literal["bad_key", "no_quota", "network", "refused"]
ReplyStatus = Literal["completed", "cancelled", "failed", "empty", "lost"]


@dataclass(frozen=True, slots=True)
class Tool:
    name: str
    description: str
    parameters: Mapping[str, object]
    """A JSON Schema."""


@dataclass(frozen=True, slots=True)
class ToolCall:
    call_id: str
    """Never the same twice from one client, even if the service repeats its own."""
    name: str
    arguments: object
    """Parsed, or the raw text if it isn't JSON."""


@dataclass(frozen=True, slots=True)
class Tokens:
    """What is billed. No token is counted twice: `text_in` leaves out `text_cached`, and so on."""

    text_in: int = 0
    audio_in: int = 0
    image_in: int = 0
    text_cached: int = 0
    audio_cached: int = 0
    image_cached: int = 0
    text_out: int = 0
    audio_out: int = 0
    transcription_in: int = 0
    transcription_out: int = 0
    transcription_seconds: float = 0.0


@dataclass(frozen=True, slots=True)
class CloudUp:
    pass


@dataclass(frozen=True, slots=True)
class CloudDown:
    """Once per outage, and again if the cause changes. It precedes the outage's `lost` replies."""

    cause: DownCause
    detail: str = ""


@dataclass(frozen=True, slots=True)
class CloudClosed:
    """We are closing the link ourselves, which is no outage."""


@dataclass(frozen=True, slots=True)
class UserWords:
    """The service's transcript of the user. It may come at any time, even after the reply has ended."""

    turn: int
    text: str


@dataclass(frozen=True, slots=True)
class ReplyStarted:
    turn: int


@dataclass(frozen=True, slots=True)
class ReplyAudio:
    turn: int
    item: str
    samples: Samples = field(repr=False, compare=False)
    """At SPEAKING_RATE."""


@dataclass(frozen=True, slots=True)
class ReplyWords:
    turn: int
    item: str
    delta: str


@dataclass(frozen=True, slots=True)
class CallAnnounced:
    """This response holds a call. At most once per response; the call may yet come to nothing."""

    turn: int


@dataclass(frozen=True, slots=True)
class ToolCalls:
    """The completed calls of a response that ran to its end, just before its ReplyEnded."""

    turn: int
    calls: tuple[ToolCall, ...]


@dataclass(frozen=True, slots=True)
class ReplyEnded:
    """Exactly once for each response asked for. Nothing is asked again after `lost`."""

    turn: int
    status: ReplyStatus


@dataclass(frozen=True, slots=True)
class Usage:
    """Of one response or one transcription. A cancelled response is billed too, after its ReplyEnded."""

    turn: int
    tokens: Tokens


@dataclass(frozen=True, slots=True)
class ServerHeardStart:
    pass


@dataclass(frozen=True, slots=True)
class ServerHeardEnd:
    pass


CloudEvent = (
    CloudUp
    | CloudDown
    | CloudClosed
    | UserWords
    | ReplyStarted
    | ReplyAudio
    | ReplyWords
    | CallAnnounced
    | ToolCalls
    | ReplyEnded
    | Usage
    | ServerHeardStart
    | ServerHeardEnd
)


class Cloud(Protocol):
    """No method blocks, raises or calls back before it returns. Call them on the asyncio loop.

    While the link is down, a response that is asked for ends at once as `lost`, audio is dropped, and
    notes and results are kept for the next connection.
    """

    unplugged: bool
    """The bench's stand-in for a tunnel."""

    @property
    def up(self) -> bool: ...

    def start(self) -> None: ...

    async def close(self) -> None:
        """Responses under way end as `lost`. It may be started again."""

    def forget(self) -> None:
        """While closed: nothing is left of the conversation."""

    def configure(self, instructions: str, tools: Sequence[Tool]) -> None:
        """At any time. It survives a reconnection."""

    def send_text(self, turn: int, text: str) -> None:
        """Asks for a response to words, and cancels any earlier response."""

    def note(self, text: str, key: str | None = None) -> None:
        """Asks for no response. It replaces the older note of its key, which an empty text just removes."""

    def answer_calls(
        self, turn: int, outputs: Mapping[str, str], respond: bool, fleeting: Collection[str] = ()
    ) -> None:
        """Gives the results of calls, by call_id. The `fleeting` ones are forgotten at the next question."""

    def interrupt(self, turn: int, played: Mapping[str, int]) -> None:
        """Cancels the turn's responses, and cuts each item to the milliseconds, or characters, that played.

        An item that isn't listed counts as not played, so list those that were played to their end too.
        It also works after the response has ended.
        """


class SpeechCloud(Cloud, Protocol):
    """A model that hears, speaks, and may see."""

    def append_audio(self, samples: Samples) -> None:
        """The user's speech, at LISTENING_RATE, in pieces of any length."""

    def discard_audio(self) -> None:
        """Forgets all that was appended since the last commit: the device owns this turn."""

    def commit_audio(self, turn: int) -> None:
        """Asks for a response to the audio, and cancels any earlier response.

        Under 100 ms ends as `empty`, and speech of which the link lost a part ends as `lost`.
        A response cancelled in this way counts as not played at all, so call `interrupt` first.
        """

    def show(self, jpegs: Sequence[str], caption: str) -> None:
        """In place of the last pictures."""
