"""What the daemon tells its clients. Later releases may add types and fields, which a client must ignore."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from cockpit.core import calls
from cockpit.core.intents import MemoryKind
from cockpit.core.language import Language
from cockpit.core.session import Capability, Permission, StandIn, State
from cockpit.core.vision import CameraState, Mode, Role, ShotKind

_Value = bool | float | str | None


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class _Timed(_Part):
    t: float = Field(description="Seconds since the daemon was ready.")


class Function(_Part):
    """A signal, as the page shows it."""

    name: dict[Language, str]
    choices: dict[str, dict[Language, str]]
    writable: bool
    start: _Value


class Hello(_Part):
    """Comes first. The types from `status` to `memory` follow it, and come again when they change."""

    type: Literal["hello"] = "hello"
    version: Literal[1] = 1
    vehicle: str
    units: dict[str, str]
    functions: dict[str, Function]
    seats: list[str]
    wheel: str
    bench: bool
    faults: list[str]
    recent: list[dict[str, Any]] = Field(description="The latest events of this session.")


class Ack(_Part):
    """One for each command, after the status that it has brought about."""

    type: Literal["ack"] = "ack"
    id: int | str | None = None
    error: str | None = None


class Question(_Part):
    id: int
    text: str
    seconds_left: int


class Limit(_Part):
    what: Capability | Literal["loudspeaker", "vehicle", "budget"]
    why: str


class Status(_Part):
    type: Literal["status"] = "status"
    state: State
    session: int = Field(description="When it changes, clear what is shown: it was another's.")
    busy: bool
    microphone: Literal["off", "button", "wake_word", "listening"]
    cameras: dict[Role, CameraState]
    picture_in_use: bool = Field(description="The model holds one.")
    watching_screen: bool
    cloud: Literal["absent", "off", "down", "paused", "up"]
    permissions: dict[Capability, Permission]
    muted: bool
    limits: list[Limit]
    stand_ins: list[StandIn]
    question: Question | None
    undo: int | None = Field(description="The turn that can be undone.")
    vision_mode: Mode
    cloud_mode: Literal["local", "hybrid", "cloud"]
    language: Language
    recording: Literal["off", "decisions", "audio"]
    shadow: bool
    simulated: bool = Field(description="The vehicle says that nothing real moves.")


class Caption(_Part):
    """Words that are still being spoken. `heard` and `said` give the final ones."""

    type: Literal["caption"] = "caption"
    you: str
    car: str


class Signals(_Part):
    """The simulator's own values, or what a vehicle reports. Null is unknown."""

    type: Literal["signals"] = "signals"
    values: dict[str, _Value]
    moving: list[str] = []
    fault: str = "none"
    network: bool = True


class Activity(_Part):
    type: Literal["activity"] = "activity"
    playing: bool
    title: str
    destination: str
    call: str


class Timer(_Part):
    number: int
    action: dict[Language, str]
    seconds_left: int | None
    when: str | None = Field(description="`stopped` or `parked`, if it has no time.")


class Timers(_Part):
    type: Literal["timers"] = "timers"
    waiting: list[Timer]


class Shot(_Part):
    kind: ShotKind
    number: int
    source: str
    jpeg: str = Field(description="Its last frame, in base64.")


class Pictures(_Part):
    type: Literal["pictures"] = "pictures"
    shots: list[Shot]


class Fact(_Part):
    kind: MemoryKind
    name: str
    value: str


class Memory(_Part):
    type: Literal["memory"] = "memory"
    facts: list[Fact] | None = Field(description="Null if it can't be read.")


class Words(_Timed):
    type: Literal["heard", "model_heard", "said"]
    text: str
    by: Literal["model"] | None = None
    turn: int | None = Field(None, description="Of the calls that these words lead to, if any.")


class Pause(_Timed):
    type: Literal["pause"]
    began: float
    noticed: float
    ending: str


class Receipt(_Timed):
    type: Literal["call"]
    turn: int
    seat: str
    origin: calls.Origin
    tool: Any
    arguments: Any
    verdict: calls.Verdict
    status: calls.Status
    rule: str
    read: dict[str, _Value]
    reason: str
    effects: list[dict[str, Any]]
    outcomes: list[dict[str, Any]]


class Change(_Timed):
    type: Literal["changed", "halted", "late", "sent"]
    signal: str | None
    turn: int | None = None
    effect: str | None = None
    value: _Value = None
    status: calls.Status | None = None


class Citation(_Timed):
    type: Literal["citation"]
    source: str
    section: str
    page: str | None
    text: str


class Cost(_Timed):
    type: Literal["cost"]
    turn: int
    amount: float
    currency: str
    tokens: dict[str, float]


class Moment(_Timed):
    """As in the events file."""

    type: Literal["ready", "woke", "focus", "interrupted", "cloud", "camera", "pressed", "dropped"]
    behind_s: float | None = None
    button: str | None = None
    turn: int | None = None
    by: str | None = None
    holder: str | None = None
    role: Role | None = None
    state: str | None = None


View = Status | Caption | Signals | Activity | Timers | Pictures | Memory
Event = Hello | Ack | View | Words | Pause | Receipt | Change | Citation | Cost | Moment
