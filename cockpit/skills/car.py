"""All that the agent is connected to."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from cockpit.core.screen import SCREEN
from cockpit.core.services import Activity, Service
from cockpit.skills.manual.lookup import ManualLookup
from cockpit.skills.vision.child_presence import RaiseAlert
from cockpit.skills.vision.fusion import CameraFusion
from cockpit.vehicle.link import VehicleLink

if TYPE_CHECKING:
    from cockpit.skills.screen.operator import Operator


@dataclass(frozen=True)
class Car:
    link: VehicleLink
    services: Mapping[str, Service] = field(default_factory=dict)
    phone_contacts: Callable[[], Sequence[str]] = tuple
    activity: Callable[[], Activity] = Activity
    duck_media: Callable[[bool], None] = lambda _: None
    track_names: Callable[[], Sequence[str]] = tuple
    manual_lookup: ManualLookup | None = None
    screen: "Operator | None" = None
    cameras: CameraFusion | None = None
    raise_alert: RaiseAlert | None = None
    erase_files: Callable[[], None] = lambda: None
    awaits_outside: Callable[[], bool] = bool
    is_simulated: Callable[[], bool] = bool
    """True only while the vehicle says that nothing real moves."""

    def with_screen(self, operator: "Operator") -> "Car":
        return replace(self, screen=operator, services={**self.services, SCREEN: operator})
