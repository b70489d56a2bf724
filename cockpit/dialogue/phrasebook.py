"""One language's reply phrases, and the joining of them into sentences."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from cockpit.core.language import Language
from cockpit.core.signals import ZONE_GROUPS, Device, Profile, Value

_SLOT = re.compile(r"\{(\w+)\}")
_SPOKEN_LIKE = {"°C": "ac_temp", "°F": "ac_temp"}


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

    def subject(self, name: str, zones: Sequence[str | None]) -> str:
        words = self.devices.get(name, {})
        named = [zone for zone in zones if zone]
        noun = words.get("name", name.replace("_", " "))
        if not named:
            return self.say("subject", name=noun)
        group = next((group for group, members in ZONE_GROUPS.items() if set(members) == set(named)), None)
        where = self.listed(self.say(f"zone_{zone}") for zone in ([group] if group else named))
        noun = words.get("names", noun) if len(named) > 1 else noun
        return self.say("subject_all" if group == "all" else "subject_in_zone", zone=where, name=noun)

    def amount(self, device: Device, value: Value) -> str:
        if isinstance(value, str):
            return self.devices.get(device.name, {}).get(f"as_{value}", value.replace("_", " "))
        number = round(value) if device.kind == "number" else value
        # An integrator's fridge is in degrees, not at a level, with no phrase of its own.
        like = _SPOKEN_LIKE.get(device.unit) if "amount" not in self.devices.get(device.name, {}) else None
        template = self.devices.get(like or "", {}).get("amount") or self._find(device.name, "amount")
        return fill(template, number=f"{number:g}")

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
        for table in (self.devices.get(name, {}), self.kinds.get(device.kind if device else "", {})):
            if key in table:
                return table[key]
        return self.phrases[key]
