"""One language's reply phrases, and the joining of them into sentences."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from cockpit.core.hazards import OPENINGS
from cockpit.core.language import Language
from cockpit.core.signals import WHEEL_GROUPS, ZONE_GROUPS, Device, Profile, Value, tidy

_SLOT = re.compile(r"\{(\w+)\}")
_SPOKEN_LIKE = {"°C": "ac_temp", "°F": "ac_temp"}
_MILE, _FOOT = 1.609344, 0.3048
_CONVERSIONS: Mapping[tuple[str, str], Callable[[float], float]] = {
    ("°C", "°F"): lambda degrees: round(degrees * 1.8 + 32),
    ("km", "mi"): lambda km: round(km / _MILE),
    ("km/h", "mph"): lambda kmh: round(kmh / _MILE),
    ("kPa", "psi"): lambda kpa: round(kpa / 6.894757),
    ("kPa", "bar"): lambda kpa: round(kpa / 100, 1),
}


def fill(template: str, **slots: object) -> str:
    """Not str.format: braces in a song's or a contact's name stay text."""
    return _SLOT.sub(lambda slot: str(slots.get(slot[1], slot[0])), template)


@dataclass(frozen=True)
class Phrasebook:
    language: Language
    profile: Profile
    phrases: Mapping[str, str]
    kinds: Mapping[str, Mapping[str, str]]
    devices: Mapping[str, Mapping[str, str]]
    units: Mapping[str, str] = field(default_factory=dict)
    """For each of the car's units, the one that the driver uses in its place."""

    def say(self, key: str, **slots: object) -> str:
        return fill(self.phrases[key], **slots)

    def word(self, key: str, otherwise: str) -> str:
        return self.phrases.get(key, otherwise)

    def about(self, name: str, zones: Sequence[str | None], key: str, value: Value | None = None) -> str:
        """A phrase about a device: its own, else its kind's, else the common one."""
        device = self.profile.devices.get(name)
        template = self._find(name, key)
        several = len(zones) > 1 or "plural" in self.devices.get(name, {})
        spoken = self.amount(device, value) if device and value is not None else ""
        be = self.say("are" if several else "is")
        return fill(template, subject=self.subject(name, zones), value=spoken, be=be)

    def noun(self, device: str) -> str:
        return self.devices.get(device, {}).get("name", device.replace("_", " "))

    def subject(self, name: str, zones: Sequence[str | None]) -> str:
        words = self.devices.get(name, {})
        named = [zone for zone in zones if zone]
        noun = self.noun(name)
        device = self.profile.devices.get(name)
        if not named or (device and device.shared and len(device.zones) == 1):
            return self.say("subject", name=noun)
        group = _group_of(named, device, self.profile)
        where = self.listed(self.say(f"zone_{zone}") for zone in ([group] if group else named))
        noun = words.get("names", noun) if len(named) > 1 else noun
        return self.say("subject_all" if group == "all" else "subject_in_zone", zone=where, name=noun)

    def amount(self, device: Device, value: Value) -> str:
        if isinstance(value, str):
            return self.devices.get(device.name, {}).get(f"as_{value}", value.replace("_", " "))
        if word := next((word for word, number in device.named.items() if number == value), None):
            return self.devices.get(device.name, {}).get(f"as_{word}", self.word(f"as_{word}", word))
        if self.converts(device):
            unit = self.units[device.unit]
            return self.say(f"in_{unit}", number=tidy(_CONVERSIONS[device.unit, unit](value)))
        number = _as_precise_as_useful(device, value) if device.kind == "number" else tidy(value)
        # An integrator's fridge is in degrees, not at a level, with no phrase of its own.
        own = self.devices.get(device.name, {}).get("amount")
        like = self.devices.get(_SPOKEN_LIKE.get(device.unit, ""), {}).get("amount")
        measured = device.unit and (device.kind == "number" or f"in_{device.unit}" in self.phrases)
        in_unit = (
            self.word(f"in_{device.unit}", f"{self.phrases['amount']} {device.unit}") if measured else ""
        )
        return fill(own or like or in_unit or self._find(device.name, "amount"), number=number)

    def converts(self, device: Device) -> bool:
        return (device.unit, self.units.get(device.unit)) in _CONVERSIONS

    def distance(self, metres: float) -> str:
        if self.units.get("km") == "mi":
            miles = metres / 1000 / _MILE
            return (
                self._length(miles, "mi")
                if miles >= 0.2
                else self.say("in_ft", number=round(round(metres / _FOOT), -1))
            )
        return (
            self._length(metres / 1000, "km")
            if metres >= 1000
            else self.say("in_m", number=round(round(metres), -1))
        )

    def time_of_day(self, time: datetime) -> str:
        half = self.say("day_halves").split()[time.hour // 12]
        return self.say(
            "time_of_day" if time.minute else "on_the_hour",
            hour=time.hour % 12 or 12,
            minute=f"{time.minute:02}",
            half=half,
        )

    def _length(self, length: float, unit: str) -> str:
        number = tidy(round(length, int(length < 10)))
        return fill(self.word(f"one_{unit}" * (number == 1), self.phrases[f"in_{unit}"]), number=number)

    def listed(self, items: Iterable[str]) -> str:
        *others, last = items
        return self.say("and", first=self.say("comma").join(others), last=last) if others else last

    def sentence(self, clauses: Iterable[str]) -> str:
        """However many things there are to report, they make one sentence."""
        okay, stop = self.say("okay"), self.say("full_stop")
        parts = [clause.removesuffix(stop) for clause in dict.fromkeys(clauses) if clause]
        if not parts:
            return ""
        rest = [part.removeprefix(okay) for part in parts[1:]]
        rest = [part if re.match(r"I\b", part) else part[0].lower() + part[1:] for part in rest]
        text = self.say("semicolon").join([parts[0], *rest])
        return text[0].upper() + text[1:] + stop

    def _find(self, name: str, key: str) -> str:
        device = self.profile.devices.get(name)
        kind = device.kind if device else ""
        # A lid that knows only two states is still open or closed, and not on or off.
        opens = device and kind == "switch" and device.hazard_of("on") in OPENINGS
        for table in (self.devices.get(name, {}), self.kinds.get("position" if opens else kind, {})):
            if key in table:
                return table[key]
        return self.phrases[key]


def _group_of(named: Sequence[str], device: Device | None, profile: Profile) -> str | None:
    """Such as `rear`, if these are all of its places that the device has."""
    if device and device.wheels:
        return next((group for group, wheels in WHEEL_GROUPS.items() if set(wheels) == set(named)), None)
    zones = device.zones if device and device.zones else profile.seats
    serves_its_row = bool(device and device.shared)
    for group in ("front", "rear", "third", "all"):
        if {*ZONE_GROUPS[group]} & {*zones} == {*named} and (len(named) > 1 or serves_its_row):
            return group
    return None


def _as_precise_as_useful(device: Device, reading: float) -> float:
    """To the resolution, if that is finer than 1. Otherwise 1.8 bar keeps its tenth, and 63.7% doesn't."""
    if device.resolution < 1:
        return tidy(round(reading / device.resolution) * device.resolution)
    return tidy(
        round(reading, int(device.high <= 20 or (abs(reading) < 10 and device.unit not in ("km/h", "%"))))
    )
