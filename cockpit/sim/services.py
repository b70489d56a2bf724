"""Simulated media, navigation and phone. They keep state, and play, route and dial nothing."""

from collections.abc import Mapping

from cockpit.core.clock import Clock
from cockpit.core.language import has_han
from cockpit.core.names import same_name, saved_place
from cockpit.core.services import Order, Report

_DELAY_S = 0.02
_Arguments = Mapping[str, object]


def _text(arguments: _Arguments, field: str) -> str:
    return str(arguments.get(field, "")).strip()


class _Simulated:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock

    def perform(self, order: Order) -> None:
        report = self._perform(order.command, order.arguments)
        self._clock.call_later(_DELAY_S, lambda: order.report(report))

    def _perform(self, command: str, arguments: _Arguments) -> Report:
        raise NotImplementedError


class SimulatedMedia(_Simulated):
    """Has everything that is asked for."""

    def __init__(self, clock: Clock) -> None:
        super().__init__(clock)
        self.playing = False
        self.title = ""
        self.source = ""
        self.track = 1
        self.ducked = self.shuffle = False
        self.repeat = "off"

    def duck(self, ducked: bool) -> None:
        self.ducked = ducked

    def _perform(self, command: str, arguments: _Arguments) -> Report:
        if command in ("play_music", "play_news", "play_audiobook"):
            self.title, self.source, self.track = _text(arguments, "keyword"), _text(arguments, "source"), 1
        elif command in ("next", "previous"):
            self.track = max(1, self.track + (1 if command == "next" else -1))
        elif command == "now_playing":
            return Report(self.playing, "" if self.playing else "nothing_playing", {"title": self.title})
        elif command.startswith("shuffle_"):
            self.shuffle = command == "shuffle_on"
            return Report(True)
        elif command.startswith("repeat_"):
            self.repeat = command.removeprefix("repeat_")
            return Report(True)
        elif command not in ("pause", "resume", "replay"):
            return Report(False, "unavailable")
        self.playing = command != "pause"
        return Report(True, details={"title": self.title, "source": self.source})


class SimulatedNavigation(_Simulated):
    """Finds any name, has home and work saved, and has three numbered places of any kind."""

    _MINUTES_A_LEG, _METRES_A_LEG = 12, 8_000

    def __init__(self, clock: Clock) -> None:
        super().__init__(clock)
        self.destination = ""
        self.waypoints: list[str] = []
        self.avoiding: set[str] = set()

    def _perform(self, command: str, arguments: _Arguments) -> Report:
        if command.startswith(("avoid_", "allow_")):
            wish, roads = command.split("_")
            (self.avoiding.add if wish == "avoid" else self.avoiding.discard)(roads)
            return Report(True)
        if command != "navigate_to" and not self.destination:
            return Report(False, "no_route")
        if command in ("navigate_to", "add_waypoint"):
            return self._go(command, _text(arguments, "poi_name"), _text(arguments, "poi_category"))
        if command == "remove_waypoint":
            return (
                Report(True, details={"place": self.waypoints.pop()})
                if self.waypoints
                else Report(False, "no_stop")
            )
        if command == "next_turn":
            return Report(True, details={"manoeuvre": "right", "metres": "500", "road": ""})
        if command == "cancel_nav":
            self.destination, self.waypoints = "", []
        elif command not in ("overview", "traffic", "arrival_time", "distance", "another_route"):
            return Report(False, "unavailable")
        legs = 1 + len(self.waypoints)
        left = {"minutes": str(self._MINUTES_A_LEG * legs), "metres": str(self._METRES_A_LEG * legs)}
        return Report(True, details={"place": self.destination, "traffic": "light", **left})

    def _go(self, command: str, name: str, category: str) -> Report:
        if not name:
            label = "{0}{1}号" if has_han(category) else "{0} {1}"
            return Report(
                False, "choose", choices=tuple(label.format(category, number) for number in (1, 2, 3))
            )
        if command == "navigate_to":
            self.destination, self.waypoints = name, []
        else:
            self.waypoints.append(name)
        return Report(True, details={"place": name, "saved": saved_place(name) or ""})


class SimulatedPhone(_Simulated):
    """Its numbers are from the range that is set aside for fiction."""

    _BOOK = (
        (("妈妈", "Mum", "Mom"), "+12025550101"),
        (("爸爸", "Dad"), "+12025550102"),
        (("办公室", "Office"), "+12025550103"),
        (("道路救援", "Roadside assistance"), "+12025550104"),
    )
    _EMERGENCY_CONTACT = "+12025550100"

    def __init__(self, clock: Clock) -> None:
        super().__init__(clock)
        self.line = ""
        self.ringing = ""

    def contacts(self) -> tuple[str, ...]:
        return tuple(name for names, _ in self._BOOK for name in names)

    def _perform(self, command: str, arguments: _Arguments) -> Report:
        if command in ("answer", "reject"):
            caller, self.ringing = self.ringing, ""
            self.line = caller if caller and command == "answer" else self.line
            return Report(bool(caller), "" if caller else "no_call")
        if command == "hang_up":
            had_call, self.line, self.ringing = bool(self.line or self.ringing), "", ""
            return Report(had_call, "" if had_call else "no_call")
        contact = _text(arguments, "contact")
        listed = (number for names, number in self._BOOK if any(same_name(contact, name) for name in names))
        own = (
            self._EMERGENCY_CONTACT
            if command == "call_emergency_contact" and contact in ("", "emergency")
            else ""
        )
        number = _text(arguments, "number") or next(listed, own)
        if not number:
            return Report(False, "not_found")
        self.line = number
        return Report(True)
