"""Plays a file of drives to the whole agent, typed and offline.

`# NAME | SIGNAL: VALUE, …` starts a drive in a fresh car. `!set SIGNAL: VALUE` and `!wait SECONDS` change the
world. Any other line is a turn, a tab and its label. A turn may open with a seat (`@p`, `@l` or `@r`), and
with `~` for no wake word.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

import yaml

from cockpit.agent.rulebook import Rulebook
from cockpit.core.calls import Receipt
from cockpit.core.language import Language
from cockpit.core.signals import Seat, Value
from cockpit.dialogue.events import Heard
from cockpit.replay.cab import VirtualCab
from cockpit.skills.car import Car
from cockpit.skills.manual.lookup import InProcessLookup

_SEATS: dict[str | None, Seat] = {None: "driver", "p": "passenger", "l": "rear_left", "r": "rear_right"}
_TURN = re.compile(r"(?:@([plr]) )?(~ ?)?(.*)")
_CONTACTS = ("Dave", "Sarah Jones", "Sarah Lee", "Tom Baker", "张伟", "张敏", "李娜", "王经理", "老婆")
_BETWEEN_TURNS_S = 3.0


@dataclass(frozen=True)
class Played:
    line: str
    label: str
    before: Mapping[str, Value | None]
    after: Mapping[str, Value | None]
    receipts: list[Receipt]
    said: str
    timers_set: int

    @property
    def changed(self) -> dict[str, Value | None]:
        return {signal: value for signal, value in self.after.items() if value != self.before[signal]}


class _Cab(VirtualCab):
    def fitted(self, car: Car, rulebook: Rulebook) -> Car:
        return replace(car, manual_lookup=InProcessLookup(rulebook.manual))

    @property
    def timers(self) -> int:
        return len(self.agent.status().skills["timers"])


def play(drives: str, rulebook: Rulebook, language: Language) -> Iterator[Played]:
    rulebook = replace(rulebook, contacts={name: f"+1202555011{n}" for n, name in enumerate(_CONTACTS)})
    for drive in filter(str.strip, re.split("^#", drives, flags=re.MULTILINE)):
        heading, *lines = drive.splitlines()
        cab = _Cab(rulebook, _settings(heading.partition("|")[2]), language)
        for line in filter(str.strip, lines):
            if line.startswith("!set "):
                cab.vehicle.set(_settings(line.removeprefix("!set ")))
            elif line.startswith("!wait "):
                cab.clock.advance(float(line.removeprefix("!wait ")))
            else:
                yield _turn(cab, *line.partition("\t")[::2])
            cab.clock.advance(_BETWEEN_TURNS_S)
        cab.close()


def _settings(written: str) -> dict[str, Any]:
    settings: dict[str, Any] = yaml.safe_load(f"{{{written}}}")
    return settings


def _turn(cab: _Cab, line: str, label: str) -> Played:
    seat, unwoken, text = _TURN.findall(line)[0]
    before, timers, cab.said, cab.receipts = dict(cab.vehicle.values), cab.timers, [], []
    cab.take(Heard(text, _SEATS[seat or None], "follow_up" if unwoken else "woken"))
    return Played(
        line, label, before, dict(cab.vehicle.values), cab.receipts, " ".join(cab.said), cab.timers - timers
    )
