"""A supplier's own driver or cabin system. It serves vehicle.proto, with only these signals."""

from typing import cast, get_args

from cockpit.core.clock import Clock
from cockpit.core.signals import ZONES, Device, Profile
from cockpit.core.vision import Attentiveness, DmsFacts, Gaze, Occupant, Sights
from cockpit.vehicle.link import VehicleLink
from cockpit.vehicle.signals import Signals

_DEVICES = (
    Device("attention_state", "choice", choices=get_args(Attentiveness), writable=False),
    Device("gaze_target", "choice", choices=get_args(Gaze), writable=False),
    Device("attention_confidence", "number", low=0, high=1, writable=False),
    Device("occupant", "choice", ZONES, choices=(*get_args(Occupant), "empty"), writable=False),
)
PROFILE = Profile("supplier", {device.name: device for device in _DEVICES})


class Supplier:
    def __init__(self, link: VehicleLink, clock: Clock) -> None:
        self._signals = Signals(PROFILE, clock, link)
        link.open(self._signals)

    def sights(self) -> Sights:
        value = self._signals.value
        driver = DmsFacts(
            cast(Attentiveness, value("attention_state") or "unknown"),
            cast(Gaze, value("gaze_target") or "unknown"),
            float(value("attention_confidence") or 0),
        )
        seats = {zone: value(f"occupant.{zone}") for zone in ZONES}
        taken = {zone: cast(Occupant, who) for zone, who in seats.items() if who not in (None, "empty")}
        return Sights(driver=driver, seats=taken)
