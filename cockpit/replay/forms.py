"""The shape of a scenario, as testers write it. docs/testing.md explains each key."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, StrictBool

from cockpit.config.document import Form, Text, Version, as_list
from cockpit.core.calls import Status, Verdict
from cockpit.core.intents import MemoryKind
from cockpit.core.language import Language
from cockpit.core.signals import Seat, Zone
from cockpit.core.vision import Attentiveness, Colour, Occupant, Role
from cockpit.sim.cloud.script import Outage, Response
from cockpit.sim.vehicle import Fault

MAX_STEPS = 10_000
MAX_WAIT_S = 2 * 24 * 3600
"""For all the waits of a scenario together."""
MAX_SPOKEN_S = 900
"""The same, for a scenario with `speak`, whose every hundredth of a second is played."""

KINDS = ("say", "speak", "audio", "call", "set", "wait", "fault", "touch", "network", "screen", "camera")
ACTIVITY = {
    "media.playing": "playing",
    "media.title": "title",
    "route.destination": "destination",
    "call.number": "call",
}
"""What `state` has beside the signals, and the field of an Activity that holds it."""

_WORDS = {"yes": True, "on": True, "no": False, "off": False}


def _flag(value: object) -> object:
    return _WORDS.get(value.lower(), value) if isinstance(value, str) else value


def _answer(value: object) -> object:
    """A YAML 1.1 writer turns yes and no into booleans."""
    return ("yes" if value else "no") if isinstance(value, bool) else value


_Seconds = Annotated[float, Field(ge=0, le=MAX_WAIT_S, strict=True)]
_Milliseconds = Annotated[float, Field(gt=0, le=600_000, strict=True)]
_Flag = Annotated[StrictBool, BeforeValidator(_flag)]
_Words = Annotated[Text, Field(pattern=r"\S")]
_Several = Annotated[list[_Words], Field(min_length=1), BeforeValidator(as_list)]
_Fact = Annotated[Text, Field(pattern=r"^[^\x00-\x1f\x7f-\x9f]*\S[^\x00-\x1f\x7f-\x9f]*$", max_length=120)]


class CallForm(Form):
    tool: Any
    arguments: Any = {}


class CameraForm(Form):
    """What one camera sees from now on: a picture, or the facts that it would find in one."""

    role: Role
    picture: Text | None = None
    state: Literal["ok", "blurred", "dark", "covered", "dead"] = "ok"
    attention: Attentiveness = "unknown"
    seats: dict[Zone, Occupant] = {}
    lights: dict[str, Colour] = {}
    limit_kmh: Annotated[int, Field(gt=0, le=300, strict=True)] | None = None


class ExpectedCall(Form):
    tool: str | None = None
    arguments: dict[str, Any] | None = None
    verdict: Verdict | None = None
    status: Status | None = None
    rule: str | None = None


class Expect(Form):
    changed: dict[str, Any] | None = None
    state: Annotated[dict[str, Any], Field(min_length=1)] | None = None
    said: Text | None = None
    said_has: _Several | None = None
    said_lacks: _Several | None = None
    silent: _Flag | None = None
    interrupted: _Flag | None = None
    heard: Text | None = None
    calls: list[ExpectedCall] | None = None
    verdict: Verdict | None = None
    taps: list[tuple[float, float]] | None = None
    pictures_sent: Annotated[int, Field(ge=0, strict=True)] | None = None
    reply_within_ms: _Milliseconds | None = None
    write_within_ms: _Milliseconds | None = None


class Step(Form):
    say: Text | None = None
    speak: Annotated[Text, Field(max_length=1000)] | None = None
    audio: Text | None = None
    call: CallForm | None = None
    set: dict[str, Any] | None = None
    wait: _Seconds | None = None
    fault: Literal[Fault, "disk_full"] | None = None
    touch: Annotated[Literal["yes", "no", "stop", "undo"], BeforeValidator(_answer)] | None = None
    network: Literal["up", "expired", Outage] | None = None
    screen: Text | None = None
    camera: CameraForm | None = None
    cloud: Annotated[list[Response], BeforeValidator(as_list)] = []
    seat: Seat = "driver"
    woken: _Flag = True
    continues: _Flag = False
    barge_in: _Flag = False
    signal: str | None = None
    lasts: _Seconds | None = None
    expect: Annotated[Expect, BeforeValidator(lambda value: {} if value is None else value)] = Expect()

    @property
    def file(self) -> str | None:
        return self.audio or self.screen or (self.camera.picture if self.camera else None)

    def with_file(self, file: str) -> "Step":
        if self.camera:
            return self.model_copy(update={"camera": self.camera.model_copy(update={"picture": file})})
        return self.model_copy(update={"audio" if self.audio else "screen": file})


class Known(Form):
    """The part of `given` that the driver has told the car before."""

    contacts: Annotated[dict[_Fact, _Fact], Field(max_length=200)] = {}
    memory: dict[MemoryKind, Annotated[dict[_Fact, _Fact], Field(max_length=100)]] = {}


class ScenarioForm(Form):
    json_schema: str | None = Field(None, alias="$schema")
    version: Version = 1
    name: Text | None = None
    tags: Annotated[list[_Words], BeforeValidator(as_list)] = []
    language: Language | None = None
    mode: Literal["hybrid", "cloud"] | None = None
    given: dict[str, Any] | None = None
    steps: Annotated[list[Step], Field(min_length=1, max_length=MAX_STEPS)]
