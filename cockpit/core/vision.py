"""What the cameras report. The two that face the occupants have no report with room for a picture."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from annotated_types import Interval

from cockpit.core.language import Language
from cockpit.core.signals import Zone

Role = Literal["driver", "cabin", "cluster", "road"]
INWARD: tuple[Role, ...] = ("driver", "cabin")
CameraState = Literal["ok", "blurred", "dark", "covered", "dead", "stale", "off", "absent"]
Mode = Literal["live", "on_event", "snapshot", "clip", "voice_only"]
MODES: tuple[Mode, ...] = ("live", "on_event", "snapshot", "clip", "voice_only")
ShotKind = Literal["snapshot", "clip"]
Attentiveness = Literal["focused", "distracted", "drowsy", "unknown"]
Gaze = Literal["road", "cluster", "center_screen", "phone", "unknown"]
Occupant = Literal["adult", "child", "unknown"]
"""Unknown is someone who hasn't been classed."""
Colour = Literal["red", "amber", "green", "blue"]
Urgency = Literal["stop", "soon", "act", "none"]


@dataclass(frozen=True)
class DmsFacts:
    attention_state: Attentiveness = "unknown"
    gaze_target: Gaze = "unknown"
    confidence: Annotated[float, Interval(ge=0, le=1)] = 0.0


@dataclass(frozen=True)
class InwardReport:
    role: Literal["driver", "cabin"]
    state: CameraState
    driver: DmsFacts = DmsFacts()
    seats: Mapping[Zone, Occupant] = field(default_factory=dict)
    """Only those in which someone is seen."""


@dataclass(frozen=True)
class Telltale:
    icon: str | None
    """None for one that isn't in the vehicle's set."""
    colour: Colour
    urgency: Urgency
    names: Mapping[Language, str]
    box: tuple[int, int, int, int]


@dataclass(frozen=True)
class OutwardReport:
    role: Literal["cluster", "road"]
    state: CameraState
    lights: tuple[Telltale, ...] = ()
    """From left to right."""
    limits_kmh: tuple[int, ...] = ()
    jpeg: str = field(default="", repr=False)
    """The road ahead, in base64."""


def bare_report(role: Role, state: CameraState) -> InwardReport | OutwardReport:
    return InwardReport(role, state) if role in ("driver", "cabin") else OutwardReport(role, state)


@dataclass(frozen=True)
class Sights:
    """What can still be believed."""

    states: Mapping[Role, CameraState] = field(default_factory=dict)
    driver: DmsFacts = DmsFacts()
    seats: Mapping[Zone, Occupant] = field(default_factory=dict)
    lights: tuple[Telltale, ...] = ()
    limits_kmh: tuple[int, ...] = ()
    road: tuple[str, ...] = field(default=(), repr=False)
    """A picture for each of the last few seconds. The last is the present."""

    def state(self, role: Role) -> CameraState:
        return self.states.get(role, "absent")

    def why_unseen(self, role: Role) -> str:
        """As the replies name it. There may be cameras, though none has this role."""
        return {"ok": "stale", "absent": "elsewhere" if self.states else "absent"}.get(
            state := self.state(role), state
        )


@dataclass(frozen=True)
class CameraChanged:
    role: Role
    state: CameraState


@dataclass(frozen=True)
class ScreenCaptured:
    turn: int
    jpeg: str | None = field(repr=False)
    """None for a screen that mustn't leave the car."""


VisionEvent = CameraChanged | ScreenCaptured
