"""What the conversation knows of the head unit's screen."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cockpit.core.calls import Phrase

SCREEN = "screen"
"""The service, and the subject of its effects."""
GUI_TOOL = "gui_actuator"


@dataclass(frozen=True)
class Glimpse:
    labels: tuple[str, ...] = ()
    hands_off: Phrase | None = None
    """What to say, if this is a payment, password or code screen. Then it has no labels."""
    busy: bool = False


@dataclass(frozen=True)
class Searching:
    """What was to be tapped is out of sight, and the list is being scrolled for it."""

    target: Mapping[str, object] = field(default_factory=dict)
    kind_of_list: str = ""


@dataclass(frozen=True)
class LeftSensitiveScreen:
    """The payment, password or code screen has gone."""


ScreenEvent = Searching | LeftSensitiveScreen
