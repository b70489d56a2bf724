"""Android's vehicle properties, as both the HAL's proxy and adb reach them.

A point is PROPERTY or PROPERTY@AREA, by name or number. `A|B` is whichever the car has, and the area ALL is
every one that the property has.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cockpit.config.document import did_you_mean
from cockpit.vehicle.backends import Point, Raw, Reading

PROPERTIES = {
    "PERF_VEHICLE_SPEED": 0x11600207,
    "PERF_STEERING_ANGLE": 0x11600209,
    "GEAR_SELECTION": 0x11400400,
    "IGNITION_STATE": 0x11400409,
    "EV_BRAKE_REGENERATION_LEVEL": 0x1140040C,
    "HVAC_FAN_SPEED": 0x15400500,
    "HVAC_FAN_DIRECTION": 0x15400501,
    "HVAC_TEMPERATURE_SET": 0x15600503,
    "HVAC_DEFROSTER": 0x13200504,
    "HVAC_AC_ON": 0x15200505,
    "HVAC_RECIRC_ON": 0x15200508,
    "HVAC_SEAT_TEMPERATURE": 0x1540050B,
    "HVAC_STEERING_WHEEL_HEAT": 0x1140050D,
    "HVAC_POWER_ON": 0x15200510,
    "HVAC_SEAT_VENTILATION": 0x15400513,
    "DOOR_POS": 0x16400B00,
    "DOOR_MOVE": 0x16400B01,
    "DOOR_LOCK": 0x16200B02,
    "DOOR_CHILD_LOCK_ENABLED": 0x16200B03,
    "MIRROR_FOLD": 0x11200B45,
    "SEAT_OCCUPANCY": 0x15400BB0,
    "WINDOW_POS": 0x13400BC0,
    "WINDOW_MOVE": 0x13400BC1,
    "WINDOW_LOCK": 0x13200BC4,
    "WINDSHIELD_WIPERS_SWITCH": 0x13400BC7,
    "HEADLIGHTS_SWITCH": 0x11400E10,
    "FOG_LIGHTS_SWITCH": 0x11400E12,
    "FRONT_FOG_LIGHTS_SWITCH": 0x11400F3C,
    "CABIN_LIGHTS_SWITCH": 0x11400F02,
    "READING_LIGHTS_SWITCH": 0x15400F04,
}
_ROWS = {"ROW_1_LEFT": 0x1, "ROW_1_RIGHT": 0x4, "ROW_2_LEFT": 0x10, "ROW_2_RIGHT": 0x40}
_ROWS |= {"ROW_3_LEFT": 0x100, "ROW_3_RIGHT": 0x400}
_WINDOW, _SEAT, _DOOR = 3, 5, 6
_AREAS = {
    _WINDOW: {name: bit << 4 for name, bit in _ROWS.items()}
    | {"FRONT_WINDSHIELD": 0x1, "REAR_WINDSHIELD": 0x2, "ROOF_TOP_1": 0x10000, "ROOF_TOP_2": 0x20000},
    _SEAT: _ROWS | {"ROW_2_MIDDLE": 0x20, "ROW_3_MIDDLE": 0x200},
    _DOOR: _ROWS | {"HOOD": 0x10000000, "REAR": 0x20000000},
}
_TYPES: Mapping[int, tuple[Any, str]] = {
    0x10: ("text", "text"),
    0x20: ("flag", "int32"),
    0x40: ("integer", "int32"),
    0x50: ("integer", "int64"),
    0x60: ("number", "float"),
}
"""By a byte of the property's id."""
_UNITS = {PROPERTIES["PERF_VEHICLE_SPEED"]: "m/s", PROPERTIES["HVAC_TEMPERATURE_SET"]: "°C"}
_EVERY_AREA = -1
VOICE_KEY, VOLUME = "VOICE_KEY", "VOLUME"
BESIDE_THE_PROPERTIES = frozenset({VOICE_KEY, VOLUME})
"""Whether the voice button is down, which only the proxy tells, and the media volume, which only adb has."""


class Area(NamedTuple):
    id: int
    writable: bool
    low: float = 0
    high: float = 0
    choices: tuple[Raw, ...] = ()


class Located(NamedTuple):
    property: int
    areas: tuple[int, ...]
    point: Point


def parse(name: str) -> tuple[list[int], int]:
    """The properties that it may be, and its area. Raises ValueError."""
    named, _, area = name.partition("@")
    numbers = [_number(one, PROPERTIES, "property") for one in named.split("|")]
    if any(number >> 16 & 0xFF not in _TYPES for number in numbers):
        raise ValueError(f"{named} is not of one text, flag or number")
    if (areas := _AREAS.get(numbers[0] >> 24 & 0xF, {})) and not area:
        raise ValueError(f"{named} needs an @AREA: ALL, {', '.join(areas)}")
    return numbers, _number(area or "0", {**areas, "ALL": _EVERY_AREA}, "area of this property")


def locate(name: str, configs: Mapping[int, Sequence[Area]]) -> Located | None:
    numbers, wanted = parse(name)
    for number in numbers:
        # An area may be several seats, as with a fan that the whole cabin shares.
        areas = [one for one in configs.get(number, ()) if wanted == _EVERY_AREA or one.id & wanted == wanted]
        if areas := areas if wanted == _EVERY_AREA else areas[:1]:
            _, writable, low, high, choices = areas[0]
            ends = (low, high) if low or high else (None, None)
            point = Point(type_of(number)[0], writable, _UNITS.get(number, ""), ends[0], ends[1], choices)
            return Located(number, tuple(area.id for area in areas), point)
    return None


def agreed(readings: Sequence[Reading]) -> Reading:
    """Of several areas, only what they all say."""
    return readings[0] if len({reading.value for reading in readings}) == 1 else Reading(None)


def needs_power_first(number: int) -> bool:
    """The climate takes no setting until its power is on, so writes of these must keep their order."""
    return number >> 28 == 1 and number >> 8 & 0xFF == 0x05


def type_of(number: int) -> tuple[Any, str]:
    """The point's type, and the word for it in the HAL's own fields."""
    return _TYPES[number >> 16 & 0xFF]


def _number(text: str, names: Mapping[str, int], what: str) -> int:
    try:
        return names[text] if text in names else int(text, 0)
    except ValueError:
        raise ValueError(
            f"{text[:60]} is no {what}{did_you_mean(text, names) or '; give its number'}"
        ) from None
