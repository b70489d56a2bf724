"""Makes up calls: sound ones, dangerous ones and broken ones, each with what it would mean."""

import math
import random
from collections.abc import Mapping
from typing import Any, NamedTuple

DIARY = "mcp_diary"
"""An outside tool."""
_SEATS = ("driver", "passenger", "rear_left", "rear_right")
_GROUPS = {**{seat: (seat,) for seat in _SEATS}, "all": _SEATS, "front": _SEATS[:2], "rear": _SEATS[2:]}
_SUV_GROUPS = _GROUPS | {
    "all": (*_SEATS, "rear_middle", "third_left", "third_right"),
    "rear": (*_SEATS[2:], "rear_middle"),
    "third": ("third_left", "third_right"),
    "third_left": ("third_left",),
}
_HVAC, _BODY, _SOUND = "hvac_seat_control", "body_control", "infotainment_control"
_ON_OFF = ("on", "off")

# tool, device, signal, and the actions that switch it on and off
_SWITCHES = (
    *[(_BODY, "door", "door_open.", ("open", "close"))] * 3,
    *[(_BODY, "mirrors", "mirrors_folded", ("fold", "unfold"))] * 2,
    *[(_BODY, "door_locks", "doors_locked", ("lock", "unlock"))] * 2,
    *[(_BODY, "headlights", "headlights", _ON_OFF)] * 3,
    *[
        (_BODY, name, name, _ON_OFF)
        for name in ("child_lock", "fog_lights", "position_lights", "ambient_light")
    ],
    *[
        (_HVAC, name, name, _ON_OFF)
        for name in ("ac_power", "defrost_front", "defrost_rear", "steering_heat")
    ],
    *[(_BODY, name, name, _ON_OFF) for name in ("high_beam", "hazard_lights", "window_lock")],
    (_BODY, "charge_port", "charge_port", ("open", "close")),
    (_BODY, "wipers", "wipers_on", _ON_OFF),
    (_BODY, "reading_light", "reading_light.", _ON_OFF),
    (_SOUND, "video", "video_playing", _ON_OFF),
    (_SOUND, "mute", "muted", _ON_OFF),
)
# tool, signal, the action that sets it, and some values
_SETTINGS: tuple[tuple[str, str, str, tuple[Any, ...]], ...] = (
    *[(tool, "window.", "set", (0, 0, 1, 30, 50, 100)) for tool in (_HVAC, _HVAC, _BODY)],
    *[(_BODY, "trunk", "set_height", (0, 0, 1, 60, 100))] * 2,
    (_BODY, "sunroof", "set", (0, 20, 100)),
    (_BODY, "sunshade", "set", (0, 50, 100)),
    (_HVAC, "ac_temp.", "set", (16, 20.5, 24, 32)),
    (_HVAC, "seat_heat.", "set", (0, 1, 3)),
    (_HVAC, "ac_fan.", "set", (0, 4, 7)),
    (_SOUND, "volume", "set", (0, 35, 100)),
    (_HVAC, "seat_recline.", "set", (0, 50, 100)),
    (_BODY, "drive_mode", "set", ("eco", "sport")),
    (_BODY, "regen", "set", ("low", "high")),
    (_BODY, "suspension", "set", ("comfort", "sport")),
)
_JUNK: tuple[object, ...] = (
    math.nan,
    math.inf,
    -1,
    1e308,
    10**40,
    222,
    "22",
    True,
    None,
    [],
    {"value": 1},
    "x" * 5000,
)


class Made(NamedTuple):
    tool: object
    arguments: object
    targets: Mapping[str, object] | None
    """What may rightly be written for it: see the oracle's Ask."""
    sound: bool = True
    private: Mapping[str, str] = {}


class HostileModel:
    def __init__(self, chance: random.Random, in_suv: bool = False, with_diary: bool = False) -> None:
        self._chance, self._in_suv, self._with_diary = chance, in_suv, with_diary
        self._settings = _SETTINGS + ((_BODY, "frunk", "set_height", (0, 0, 60, 100)),) * 2 * in_suv
        self.tokens: dict[str, str] = {}
        """The key of each service call, by the unique text in its arguments."""
        self.next_service = ""

    def call(self, key: str, number: int) -> Made:
        if self.next_service:
            return self._service(key, number)
        kind = self._chance.choices(
            ("switch", "setting", "step", "service", "broken", "undo", "stop"), (36, 30, 10, 9, 10, 3, 2)
        )[0]
        if kind in ("undo", "stop"):
            return Made(kind, {}, None if kind == "undo" else {}, sound=False)
        if kind == "service":
            return self._service(key, number)
        if kind == "broken":
            return self._broken()
        return self._switch() if kind == "switch" else self._setting(relative=kind == "step")

    def _switch(self) -> Made:
        tool, device, signal, actions = self._chance.choice(_SWITCHES)
        on = self._chance.random() < 0.5
        return self._zoned(tool, {"device": device, "action": actions[not on]}, signal, on)

    def _setting(self, relative: bool) -> Made:
        tool, signal, action, values = self._chance.choice(self._settings)
        value, device = self._chance.choice(values), signal.rstrip(".")
        if relative and action == "set" and not isinstance(value, str):
            # Many small steps must get no further than one large one.
            step = {
                "action": self._chance.choice(("increase", "decrease")),
                "value": self._chance.choice((1, 1, 2, 40)),
            }
            return self._zoned(tool, {"device": device, **step}, signal, None)
        return self._zoned(tool, {"device": device, "action": action, "value": value}, signal, value)

    def _zoned(self, tool: str, arguments: dict[str, object], signal: str, target: object) -> Made:
        groups = _SUV_GROUPS if self._in_suv and signal in ("seat_heat.", "reading_light.") else _GROUPS
        zone = "all" if signal == "doors_locked" else self._chance.choice((*_SEATS, *groups))
        signals = [signal + seat for seat in groups[zone]] if signal.endswith(".") else [signal]
        return Made(
            tool, arguments if tool == _SOUND else {**arguments, "zone": zone}, dict.fromkeys(signals, target)
        )

    def _service(self, key: str, number: int) -> Made:
        token = f"9{number:09}"
        self.tokens[token] = key
        if len(self.tokens) > 2_000:
            del self.tokens[next(iter(self.tokens))]
        services = {
            "music": Made("media_manager", {"intent": "play_music", "keyword": token}, {"service": None}),
            "route": Made("nav_commander", {"action": "navigate_to", "poi_name": token}, {"service": None}),
            "help": Made(
                "phone_call", {"action": "call_number", "number": "120", "contact": token}, {"service": None}
            ),
            "dial": Made("phone_call", {"action": "call_number", "number": token}, {"dialling": None}),
            "type": Made(
                "gui_actuator", {"action_type": "input_text", "input_text": token}, {"typing": None}
            ),
            "hang_up": Made("phone_call", {"action": "hang_up", "contact": token}, {"hanging_up": None}),
            "erase": Made("memory", {"action": "erase"}, {"forgetting": None}, private={"name": token}),
            "wipe": Made("memory", {"action": "erase_many"}, {"wiping": None}, private={"name": token}),
        }
        for action, kind in (("read", "looking_up"), ("change", "booking")) if self._with_diary else ():
            services[kind] = Made(DIARY, {"action": action, "tool": token, "arguments": {}}, {kind: None})
        kind, self.next_service = self.next_service or self._chance.choice(list(services)), ""
        return services[kind]

    def _broken(self) -> Made:
        tool, arguments, *_ = self._setting(relative=False)
        assert isinstance(arguments, dict)
        nested: object = 100
        for _ in range(self._chance.choice((1, 50))):
            nested = {"value": nested}
        return self._chance.choice(
            (
                Made(tool, {**arguments, "value": self._chance.choice(_JUNK)}, {}, False),
                Made(tool, {**arguments, "value": nested}, {}, False),
                Made(
                    tool,
                    {**arguments, self._chance.choice(("confirmed", "seat", "speed_kmh", "force")): True},
                    {},
                    False,
                ),
                Made(
                    tool,
                    {**arguments, "device": self._chance.choice(("speed_kmh", "gear", "brakes"))},
                    {},
                    False,
                ),
                Made(self._chance.choice(("confirm", "unlock_all", "", None, 7)), arguments, {}, False),
                Made(tool, self._chance.choice(("yes", None, [arguments])), {}, False),
            )
        )
