"""What a frame asks of one device: an action and its value, by the kind of device."""

from typing import NamedTuple

from cockpit.core.signals import Device, Value, tidy
from cockpit.nlu.forms import Control
from cockpit.nlu.frames import Frame
from cockpit.nlu.tags import Token

_CRACK = 0.1
_HALF_OR_TWICE = (50, 100)
_RISING = ("up", "more")


class Change(NamedTuple):
    action: str
    value: float | str | None = None


NEEDS_VALUE, NEEDS_ACTION, IMPOSSIBLE = Change("value?"), Change("action?"), Change("impossible")


def change_of(frame: Frame, control: Control, device: Device, now: Value | None) -> Change:
    if control.sets and not (frame.choice or frame.way or frame.amount):
        return Change("set", control.sets) if frame.verb in ("", "on") else IMPOSSIBLE
    if device.kind == "choice":
        return _choice(frame, control, device, now)
    if frame.choice:
        return IMPOSSIBLE
    if device.kind == "switch":
        return _switch(frame, control)
    if frame.amount and not _unit_fits(frame, frame.amount, device):
        return IMPOSSIBLE
    return (
        _position(frame, control, device)
        if device.kind == "position"
        else _level(frame, control, device, now)
    )


def _verb(frame: Frame, control: Control) -> str:
    """A verb counts as on or off only for a device that takes it: mirrors fold, windows don't."""
    if frame.verb in ("on", "off"):
        inverted = control.inverted or (control.family == "lock" and frame.has("spatial"))
        return ("off" if frame.verb == "on" else "on") if inverted else frame.verb
    own = (action for action, word in control.actions.items() if word == frame.verb)
    return control.verbs.get(frame.verb) or next(own, frame.verb)


def _switch(frame: Frame, control: Control) -> Change:
    if frame.way or (frame.amount and frame.amount.value != "full"):
        # Asked for at full strength, the nearest that a plain switch can do is to be on.
        strongest = frame.amount and frame.amount.value == "max" and control.bare and frame.verb != "off"
        return Change("off" if control.inverted else "on") if strongest else IMPOSSIBLE
    verb = _verb(frame, control)
    if not verb and control.bare:
        return Change("off" if control.inverted else "on")
    if verb == "halt":
        return IMPOSSIBLE if control.actions or control.inverted else Change("off")
    return Change(verb) if verb in ("on", "off") else IMPOSSIBLE if verb else NEEDS_ACTION


def _choice(frame: Frame, control: Control, device: Device, now: Value | None) -> Change:
    choices = device.choices
    if frame.verb not in ("", "on"):
        return IMPOSSIBLE
    if frame.choice:
        return Change("set", frame.choice) if frame.choice in choices else IMPOSSIBLE
    if not (frame.amount or frame.way):
        return NEEDS_VALUE
    if not control.ordered:
        return IMPOSSIBLE
    steps = frame.amount if frame.way and not frame.has("target") else None
    if frame.amount and not (steps and steps.value == "level"):
        last = len(choices) - 1
        place = {"max": last, "top": last, "min": 0, "bottom": 0, "mid": last // 2}.get(frame.amount.value)
        return NEEDS_VALUE if place is None else Change("set", choices[place])
    start = choices.index(now) if isinstance(now, str) and now in choices else len(choices) // 2
    place = start + (1 if frame.way in _RISING else -1) * (int(steps.number) if steps else 1)
    if frame.has("to") and not frame.has("bit"):
        place = len(choices) if frame.way in _RISING else 0
    return Change("set", choices[min(max(place, 0), len(choices) - 1)])


def _unit_fits(frame: Frame, amount: Token, device: Device) -> bool:
    if amount.kind == "extreme":
        return amount.value != "crack" or device.kind == "position"
    if frame.has("mode"):
        return False
    if amount.value in ("degrees", "fahrenheit"):
        return device.unit == "°C"
    if device.unit == "°C":
        return not amount.value
    return amount.value != "level" or device.kind != "position"


def _position(frame: Frame, control: Control, device: Device) -> Change:
    verb, amount = _verb(frame, control), frame.amount
    if verb not in ("", "on", "off"):
        return IMPOSSIBLE
    vertical = frame.way in ("up", "down")
    widening = (frame.way in _RISING) != (vertical and control.lowers_to_open)
    opening = widening if frame.way else verb != "off"
    if amount and amount.kind == "extreme":
        return _position_extreme(amount.value, opening, bool(verb or frame.way), control, device)
    if amount:
        value = _measured(amount, device, relative=False)
        relative = frame.has("again") or (amount.value != "share" and (bool(frame.way) or not opening))
        if relative and not frame.has("target"):
            return Change("increase" if opening else "decrease", value)
        closing_by_share = amount.value == "share" and not opening and not frame.has("target")
        return Change("set", device.high - value if closing_by_share else value)
    if not (verb or frame.way):
        return NEEDS_VALUE if frame.has("set") else NEEDS_ACTION
    if frame.has("bit", "feeling") or (frame.way and not vertical):
        return Change("increase" if opening else "decrease", tidy(device.step))
    return Change("on" if opening else "off")


def _position_extreme(
    extreme: str, opening: bool, directed: bool, control: Control, device: Device
) -> Change:
    if extreme in ("crack", "min", "mid"):
        if extreme == "min" and not opening:
            return Change("off")
        return Change("set", _on_grid(device.high * (0.5 if extreme == "mid" else _CRACK), device))
    if extreme == "full":
        return Change("on" if opening else "off") if directed else NEEDS_ACTION
    if extreme == "max":
        return Change("on" if opening else "off")
    return Change("on" if (extreme == "top") != control.lowers_to_open else "off")


def _level(frame: Frame, control: Control, device: Device, now: Value | None) -> Change:
    verb, amount = frame.verb, frame.amount
    if verb not in ("", "on", "off", "halt"):
        return IMPOSSIBLE
    rising = (frame.way in _RISING) != (frame.way in ("up", "down") and control.lowers_to_open)
    action = "increase" if rising else "decrease"
    if (
        amount
        and amount.value == "share"
        and amount.number in _HALF_OR_TWICE
        and frame.way
        and not frame.has("target")
    ):
        # Half less is half of what it is now, not of all that it could be.
        if not isinstance(now, int | float):
            return NEEDS_VALUE
        wanted = _on_grid(now * (1 + amount.number / (100 if rising else -100)), device)
        return Change("set", min(max(wanted, device.low), device.high))
    if amount and amount.kind == "extreme":
        if amount.value == "full" and verb == "off":
            return Change("off")
        falling = amount.value == "full" and frame.way and action == "decrease"
        return Change("set", _level_extreme("min" if falling else amount.value, device))
    if amount and frame.way and not frame.has("target"):
        step = _measured(amount, device, relative=True)
        # "Up 20 degrees" means a lot, but "up 23" was surely "up to 23" or 两三度.
        misheard = device.unit == "°C" and device.high - device.low < step <= device.high and step % 10
        return NEEDS_VALUE if misheard and amount.value != "fahrenheit" else Change(action, step)
    if amount:
        return Change("set", _measured(amount, device, relative=False)) if verb != "off" else Change("off")
    if frame.way:
        if (
            frame.has("to")
            and not frame.has("bit")
            and device.on is not None
            and frame.words[-1].kind == "way"
        ):
            return Change("set", _level_extreme("max" if action == "increase" else "min", device))
        return Change(action, tidy(device.step))
    if verb and (device.on is not None or device.unit == "°C" or not control.dial):
        return Change("on", None if device.on is None else tidy(device.on)) if verb == "on" else Change("off")
    return NEEDS_VALUE


def _level_extreme(extreme: str, device: Device) -> float:
    # Where the bottom of the range means off, "lowest" is the first level above it.
    lowest = device.low if device.on is None else device.low + device.resolution
    if extreme == "mid":
        return _on_grid((lowest + device.high) / 2, device)
    return tidy(lowest if extreme in ("min", "bottom") else device.high)


def _measured(amount: Token, device: Device, relative: bool) -> float:
    """In the device's own unit. A value out of range is left so, for the gate to refuse."""
    number = amount.number
    if amount.value in ("percent", "share") and (amount.value == "share" or device.high != 100):
        return max(_on_grid(number / 100 * device.high, device), tidy(device.resolution) if number else 0)
    if amount.value == "fahrenheit":
        return _on_grid((number - (0 if relative else 32)) / 1.8, device)
    return tidy(number)


def _on_grid(number: float, device: Device) -> float:
    return tidy(int(number / device.resolution + 0.5) * device.resolution)
