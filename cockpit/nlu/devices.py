"""A complete frame to intents about this car's devices."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from cockpit.core.intents import Ask, Context, Do, Intent, Missing, Prefer, Remember, Unsupported
from cockpit.core.signals import ZONE_GROUPS, Device, Profile, Zone, own_zone
from cockpit.nlu.changes import IMPOSSIBLE, NEEDS_ACTION, NEEDS_VALUE, Change, change_of
from cockpit.nlu.forms import Control, Manner
from cockpit.nlu.frames import Frame
from cockpit.nlu.grammar import Grammar
from cockpit.nlu.tags import Token
from cockpit.nlu.zones import grouped, seats_in

FAHRENHEIT = (59, 90)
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
        named, controls = self._device(frame.control), self.grammar.controls
        if named and not named.writable and not (frame.acts or frame.has("set")):
            return self.question(frame, what)
        modes = [word.value for word in frame.words if word.kind == "device" and controls[word.value].sets]
        host = modes[0] if modes else frame.host
        if frame.verb == "on" and (modes or host == "ac_power") and self._adjusts_climate(frame, host):
            intents += self._command(Frame(verb="on"), host, what)
        for name in self.meant(frame):
            lesser = named and named.writable and self._device(name) is None and controls[name].tool
            found = [Unsupported(device=named.name)] if named and lesser else self._command(frame, name, what)
            intents += [intent for intent in found if intent not in intents]
        return intents

    def question(self, frame: Frame, what: str) -> list[Intent]:
        frame = replace(frame, way="", verb="" if frame.control == "volume" else frame.verb)
        if frame.has("set", "unit") and (dial := self.grammar.controls[frame.control].instead.get("degrees")):
            # "What's the heating set to" asks for the temperature.
            frame = replace(frame, control=dial)
        zones: list[str | None] = [*grouped(seats_in(frame, self.context, self.profile), self.profile)] or [
            None
        ]
        intents: list[Intent] = []
        for name in self.meant(frame):
            control, device = self.grammar.controls[name], self._device(name)
            if control.sets and (power := self._device(control.needs)):
                intents.append(Ask(power.name))
            if device:
                intents += [Ask(device.name, zone) for zone in (zones if device.places else [None])]
            else:
                is_a_signal = control.tool or control == Control()
                intents.append(
                    Ask(control.signal or name) if is_a_signal and name != "unclear" else Unsupported(what)
                )
        return intents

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
            return self._those_on(control.members, frame) if control.whichever_is_on else control.members
        last = self.subject_of(self.context.previous[-1]) if self.context.previous else None
        if (
            control.part
            and not control.tool
            and last
            and last.control == self.grammar.controls[last.control].parts.get(frame.control)
        ):
            # "Further forward" is said of whatever has just moved.
            return [last.control]
        then = control.follows.get(last.control) if last and not (frame.way or frame.amount) else None
        if last and then and (frame.verb == "on" or then == last.control):
            return [then]
        name = next((control.instead[m] for m in _manners(frame) if m in control.instead), frame.control)
        if self.grammar.controls[name].members:
            return self.meant(replace(frame, control=name))
        both_ends = {"front", "all", "every"} & set(frame.zones) and "rear" in control.instead
        return [frame.control, control.instead["rear"]] if both_ends and frame.zones != ("front",) else [name]

    def with_choice(self, choice: str) -> str | None:
        """The control that a choice means when it is said alone, such as "eco"."""
        bare = (name for name, control in self.grammar.controls.items() if control.bare and not control.sets)
        return next(
            (name for name in bare if (device := self._device(name)) and choice in device.choices), None
        )

    def holds(self, name: str, number: float) -> bool:
        return bool((device := self._device(name)) and device.holds(number))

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

    def _those_on(self, names: list[str], frame: Frame) -> list[str]:
        seats = seats_in(frame, self.context, self.profile) or (own_zone(self.context.seat),)
        running = [n for n in names if (d := self._device(n)) and any(self._value(d, seat) for seat in seats)]
        return running if running and frame.verb == "off" else ["unclear"]

    def _switching_on(self, control: Control, change: Change, what: str) -> list[Intent]:
        """What must be on for the change to be felt."""
        device = self._device(control.needs) if control.needs else None
        lessens = (
            change.action == "off" or change.value == 0 or (change.action == "decrease" and not control.dial)
        )
        if device is None or lessens:
            return []
        is_off = (
            self._value(device, own_zone(self.context.seat)) is self.grammar.controls[control.needs].inverted
        )
        return self._command(Frame(verb="on"), control.needs, what) if is_off else []

    def _names_a_station(self, frame: Frame) -> bool:
        number = frame.amount and frame.amount.kind == "amount" and not frame.amount.value
        return bool(number and self.grammar.controls[frame.control].tuned and not frame.way)

    def _adjusts_climate(self, frame: Frame, host: str) -> bool:
        """打开空调二十度 asks for two things, but 空调开到二十度 for one."""
        kinds = [word.kind for word in frame.words if word.kind in ("verb", "device")]
        return kinds[-1:] == ["device"] and self.meant(frame) != [host]

    def _device(self, name: str) -> Device | None:
        return self.profile.devices.get(self.grammar.controls[name].signal or name)

    def _value(self, device: Device, zone: Zone) -> bool | float | str | None:
        signal = device.signal(device.serving.get(zone, zone))
        return self.context.signals.value(signal) if self.context.signals else None

    def _scaled(self, frame: Frame, device: Device) -> Frame:
        amount = frame.amount
        unscaled = amount and amount.kind == "amount" and amount.value in ("", "degrees")
        if amount and unscaled and device.unit == "°C" and not frame.has("celsius"):
            if frame.way and not frame.has("target"):
                fahrenheit = self.context.units.get("°C") == "°F"
            else:
                fahrenheit = self.grammar.language == "en" and FAHRENHEIT[0] <= amount.number <= FAHRENHEIT[1]
            return replace(frame, amount=amount._replace(value="fahrenheit")) if fahrenheit else frame
        return frame

    def _command(self, frame: Frame, name: str, what: str) -> list[Intent]:
        control, device = self.grammar.controls[name], self._device(name)
        if name == "unclear":
            return [Missing("device", Do("", {"action": frame.verb}))] if frame.verb else [Unsupported(what)]
        if control.sets and (frame.verb in ("off", "halt") or device is None):
            return self._command(replace(frame, verb=frame.verb or "on"), control.needs, what)
        elsewhere = control.only_at and set(frame.zones) - {*control.only_at, "all", "every", "own"}
        if (
            device is None
            or not device.writable
            or not control.tool
            or (elsewhere and device.hazard == "comfort")
        ):
            return [Unsupported(what)]
        seats = seats_in(frame, self.context, self.profile)
        if seats and set(seats).isdisjoint(self.profile.seats):
            return [Unsupported(what)]
        own = own_zone(self.context.seat)
        change = change_of(
            self._scaled(frame, device), control, device, self._value(device, (*seats, own)[0])
        )
        if change == NEEDS_VALUE and control.bare and not frame.amount:
            change = change_of(replace(frame, verb="on"), control, device, None)
        for_others = seats and set(seats) != set(self.profile.seats) and own not in seats
        if change == IMPOSSIBLE:
            return [Unsupported(device=device.name)]
        if control.whole_car and for_others and change.action == "off":
            return [Unsupported(device=device.name)]
        if change in (NEEDS_VALUE, NEEDS_ACTION):
            partial = next(self._calls(name, device, seats, Change("set")))
            return [Missing("value" if change == NEEDS_VALUE else "action", partial)]
        calls = [*self._calls(name, device, seats, change)]
        if device.hazard == "door" and change.action == "on" and self._names_one_of_a_row(frame):
            return [Missing("zone", calls[0])]
        return [*self._switching_on(control, change, what), *calls]

    def _names_one_of_a_row(self, frame: Frame) -> bool:
        """As "the back door" does. Mandarin has no plural to tell by."""
        return (
            self.grammar.language == "en" and frame.zones == ("rear",) and not frame.has("plural", "borrowed")
        )

    def _calls(self, name: str, device: Device, seats: tuple[Zone, ...], change: Change) -> Iterator[Do]:
        control = self.grammar.controls[name]
        zoned = device.zones or (control.told_zone and 0 < len(seats) < len(self.profile.seats))
        groups = grouped(seats or (own_zone(self.context.seat),), self.profile)
        # Two seats that share a zone change it once.
        groups = [*{device.zones_for(group) or group: group for group in groups}.values()]
        fitted = [group for group in groups if device.zones_for(group)]
        for zone in (fitted or groups) if zoned else [None]:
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
    if frame.choice and frame.has("set", "to", "verb", "please", "can", "mode"):
        yield "choice"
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
