"""A complete frame to intents about this car's devices."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from cockpit.core.intents import Ask, Context, Do, Intent, Missing, Prefer, Remember, Unsupported
from cockpit.core.signals import ZONE_GROUPS, ZONES, Device, Profile, Zone, own_zone
from cockpit.nlu.changes import IMPOSSIBLE, NEEDS_ACTION, NEEDS_VALUE, Change, change_of
from cockpit.nlu.forms import Manner
from cockpit.nlu.frames import Frame
from cockpit.nlu.grammar import Grammar
from cockpit.nlu.tags import Token
from cockpit.nlu.zones import grouped, seats_in

_FAHRENHEIT = (59, 90)
"""A cabin temperature in this range is in Fahrenheit when an English speaker names no scale."""


@dataclass(frozen=True)
class Devices:
    grammar: Grammar
    profile: Profile
    context: Context

    def command(self, frame: Frame, what: str) -> list[Intent]:
        intents: list[Intent] = []
        if self._names_a_station(frame):
            return [Unsupported(what)]
        if frame.verb == "on" and frame.host == "ac_power" and self._adjusts_climate(frame):
            intents += self._command(Frame(verb="on"), "ac_power", what)
        for name in self.meant(frame):
            intents += self._command(frame, name, what)
        return intents

    def question(self, frame: Frame, what: str) -> list[Intent]:
        frame = replace(frame, way="", verb="" if frame.control == "volume" else frame.verb)
        zones: list[str | None] = [*grouped(seats_in(frame, self.context.seat, self.profile.wheel))] or [None]
        devices = [self._device(name) for name in self.meant(frame)]
        return [
            Ask(device.name, zone if device.zones else None) if device else Unsupported(what)
            for device in devices
            for zone in (zones if device and device.zones else zones[:1])
        ]

    def preference(self, frame: Frame, what: str) -> list[Intent]:
        name = self.meant(frame)[0] if frame.acts else self.meant(replace(frame, way="up"))[0]
        if (device := self._device(name)) is None:
            return [Unsupported(what)]
        if not (frame.amount or frame.choice):
            if not frame.has("remember"):
                return [Prefer(device.name)]
            now = self._value(device, own_zone(self.context.seat))
            return [Missing("value")] if now is None else [Remember("preference", device.name, str(now))]
        change = change_of(self._scaled(frame, device), self.grammar.controls[name], device, None)
        return [
            Remember("preference", device.name, str(change.value))
            if change.action == "set"
            else Unsupported(what)
        ]

    def meant(self, frame: Frame) -> list[str]:
        """The controls behind a vague word: 空调调到三挡 is about the fan."""
        control = self.grammar.controls[frame.control]
        if control.members:
            return control.members
        name = next((control.instead[m] for m in _manners(frame) if m in control.instead), frame.control)
        both_ends = {"front", "all", "every"} & set(frame.zones) and "rear" in control.instead
        return [frame.control, control.instead["rear"]] if both_ends and frame.zones != ("front",) else [name]

    def subject_of(self, call: Do) -> Frame | None:
        """The frame that would make this call."""
        for name, control in self.grammar.controls.items():
            if control.tool == call.tool and (control.device or name) == call.arguments.get("device"):
                spoken = str(call.arguments.get("action", ""))
                action = next((own for own, word in control.actions.items() if word == spoken), spoken)
                device = self._device(name)
                zone = str(call.arguments.get("zone")) if device and device.zones else ""
                way = {"increase": "more", "decrease": "less"}.get(action, "")
                verb = action if action in ("on", "off") else ""
                return Frame(name, name, verb, way, zones=(zone,) if zone in ZONE_GROUPS else ())
        return None

    def _names_a_station(self, frame: Frame) -> bool:
        number = frame.amount and frame.amount.kind == "amount" and not frame.amount.value
        return bool(number and self.grammar.controls[frame.control].tuned and not frame.way)

    def _adjusts_climate(self, frame: Frame) -> bool:
        """打开空调二十度 asks for two things, but 空调开到二十度 for one."""
        kinds = [word.kind for word in frame.words if word.kind in ("verb", "device")]
        return kinds[-1:] == ["device"] and self.meant(frame) != ["ac_power"]

    def _device(self, name: str) -> Device | None:
        return self.profile.devices.get(self.grammar.controls[name].signal or name)

    def _value(self, device: Device, zone: Zone) -> bool | float | str | None:
        return self.context.signals.value(device.signal(zone)) if self.context.signals else None

    def _scaled(self, frame: Frame, device: Device) -> Frame:
        amount = frame.amount
        unscaled = amount and amount.kind == "amount" and amount.value in ("", "degrees")
        if amount and unscaled and device.unit == "°C" and self.grammar.language == "en":
            absolute = not frame.way or frame.has("target")
            if absolute and _FAHRENHEIT[0] <= amount.number <= _FAHRENHEIT[1] and not frame.has("celsius"):
                return replace(frame, amount=amount._replace(value="fahrenheit"))
        return frame

    def _command(self, frame: Frame, name: str, what: str) -> list[Intent]:
        control, device = self.grammar.controls[name], self._device(name)
        if name == "unclear":
            return [Missing("device", Do("", {"action": frame.verb}))] if frame.verb else [Unsupported(what)]
        if device is None or not device.writable or not control.tool:
            return [Unsupported(what)]
        seats = seats_in(frame, self.context.seat, self.profile.wheel)
        own = own_zone(self.context.seat)
        change = change_of(self._scaled(frame, device), control, device, self._value(device, own))
        if change == NEEDS_VALUE and control.bare and not frame.amount:
            change = change_of(replace(frame, verb="on"), control, device, None)
        for_others = seats and set(seats) != set(ZONES) and own not in seats
        if change == IMPOSSIBLE or (control.whole_car and for_others and change.action == "off"):
            return [Unsupported(what)]
        if change in (NEEDS_VALUE, NEEDS_ACTION):
            partial = next(self._calls(name, device, seats, Change("set")))
            return [Missing("value" if change == NEEDS_VALUE else "action", partial)]
        return [*self._calls(name, device, seats, change)]

    def _calls(self, name: str, device: Device, seats: tuple[Zone, ...], change: Change) -> Iterator[Do]:
        control = self.grammar.controls[name]
        zoned = device.zones or (control.told_zone and 0 < len(seats) < len(ZONES))
        for zone in grouped(seats or (own_zone(self.context.seat),)) if zoned else [None]:
            arguments: dict[str, object] = dict(self.grammar.tools.get(control.tool, {}))
            arguments |= {"zone": zone} if zone else {}
            arguments |= {
                "device": control.device or name,
                "action": control.actions.get(change.action, change.action),
            }
            yield Do(control.tool, arguments | ({} if change.value is None else {"value": change.value}))


def _manners(frame: Frame) -> Iterator[Manner]:
    """Most telling first."""
    if frame.verb in ("lock", "unlock"):
        yield "lock"
    if frame.amount:
        yield from _amount_manners(frame.amount)
    if frame.way:
        yield "height" if frame.way in ("up", "down") else "size"
    elif frame.verb and not frame.amount:
        yield "switch"
    if "rear" in frame.zones:
        yield "rear"
    if set(frame.zones) - {"all", "every", "left", "right"}:
        yield "zoned"
    yield "any"


def _amount_manners(amount: Token) -> Iterator[Manner]:
    if amount.kind == "extreme":
        yield "height" if amount.value in ("top", "bottom") else "size"
    elif amount.value in ("degrees", "fahrenheit") or (not amount.value and amount.number > 10):
        yield "degrees"
    else:
        yield "level" if amount.value else "number"
        yield "level"
