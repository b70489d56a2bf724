"""What a client may ask of the daemon."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from cockpit.core.intents import MemoryKind
from cockpit.core.language import Language
from cockpit.core.session import Capability, StandIn
from cockpit.core.signals import Seat
from cockpit.core.vision import Mode, Role, ShotKind

SOUND, PICTURE = b"\x01", b"\x02"
"""The first byte of a binary message. Then comes 16-bit little-endian mono, or a JPEG."""


class _Command(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, defer_build=True)
    id: int | Annotated[str, Field(max_length=64)] | None = Field(None, description="Comes back in the ack.")


class Text(_Command):
    """One turn, as after the wake word."""

    type: Literal["text"]
    text: Annotated[str, Field(max_length=1000, pattern=r"\S")]
    seat: Seat = "driver"


class Talk(_Command):
    """The voice button. It is let go if the client leaves."""

    type: Literal["talk"]
    down: bool


class Stop(_Command):
    """Halts what moves, ends the reply and closes the question."""

    type: Literal["stop"]


class Consent(_Command):
    """The driver's answer by touch. It counts only for the question that it names."""

    type: Literal["consent"]
    question: int
    yes: bool


class Undo(_Command):
    """Puts back what the turn in `status.undo` changed."""

    type: Literal["undo"]
    turn: int


class Mute(_Command):
    type: Literal["mute"]
    on: bool


class Permit(_Command):
    type: Literal["permission"]
    name: Capability
    granted: bool


class Enter(_Command):
    """Ending stops all capture, and forgets the conversation."""

    type: Literal["session"]
    action: Literal["start", "end"]


class SetMode(_Command):
    type: Literal["mode"]
    vision: Mode | None = None
    cloud: Literal["hybrid", "cloud"] | None = None
    language: Language | None = None


class Picture(_Command):
    type: Literal["picture"]
    action: Literal["take", "delete"]
    kind: ShotKind = "snapshot"
    number: int | None = Field(None, description="Left out, all of the kind are deleted.")


class Forget(_Command):
    type: Literal["forget"]
    kind: MemoryKind
    name: Annotated[str, Field(max_length=120)]


class CancelTimer(_Command):
    type: Literal["cancel_timer"]
    number: int


class Ping(_Command):
    """Its ack comes after every view is up to date."""

    type: Literal["ping"]


class Lend(_Command):
    """The client's own device takes the place of the car's, until it leaves."""

    type: Literal["stand_in"]
    device: StandIn
    on: bool
    rate: Annotated[int, Field(ge=8_000, le=96_000, description="Of the microphone.")] = 16_000
    role: Role = Field("cabin", description="Of the camera.")


class Record(_Command):
    """For a daemon started with --record. `audio` is the occupants' consent, and `off` is final."""

    type: Literal["record"]
    level: Literal["off", "decisions", "audio"]


class Bench(_Command):
    """Only with the simulator."""

    type: Literal["bench"]
    set: dict[str, bool | float | str | None] = {}
    fault: str | None = Field(None, description="One of `hello.faults`.")
    signal: str | None = Field(None, description="The only one whose writes the fault touches.")
    network: bool | None = None


Command = (
    Text
    | Talk
    | Stop
    | Consent
    | Undo
    | Mute
    | Permit
    | Enter
    | SetMode
    | Picture
    | Forget
    | CancelTimer
    | Ping
    | Lend
    | Record
    | Bench
)
COMMANDS = TypeAdapter[Command](
    Annotated[Command, Field(discriminator="type")], config=ConfigDict(defer_build=True)
)
