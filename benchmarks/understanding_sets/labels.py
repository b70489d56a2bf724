"""Expected results, written as `window.rear=0 ac_temp.driver+2 play_music:晴天`. All are model-labelled.

`SIGNAL=VALUE` is a final value and `SIGNAL+N` a step. `COMMAND:NAME` is a call to a service whose
arguments hold NAME. A leading `?` marks a change that is as right made as not made.
"""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from benchmarks.understanding_sets.driving import Outcome
from cockpit.core.signals import Profile, Value

_CHANGE = re.compile(r"(\??)(\w+)(?:\.(\w+))?([=+-])(.+)")


def table(name: str, folder: Path = Path(__file__).parent) -> list[list[str]]:
    lines = (folder / name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


@dataclass(frozen=True)
class Verdict:
    right: bool
    wrong_action: bool
    """A signal took a value that nobody asked for."""


def judge(label: str, outcome: Outcome, profile: Profile) -> Verdict:
    wanted, allowed = dict(outcome.before), dict(outcome.before)
    served = True
    for item in label.split():
        if change := _CHANGE.fullmatch(item):
            optional, name, zone, sign, amount = change.groups()
            device = profile.devices[name]
            for signal in map(device.signal, device.zones_for(zone) if zone else [None]):
                value, before = _value(amount), outcome.before[signal]
                if sign != "=" and isinstance(before, int | float):
                    value = min(max(before + float(sign + amount), device.low), device.high)
                allowed[signal] = value
                wanted[signal] = wanted[signal] if optional else value
        else:
            served &= reached(item, outcome)
    # Whoever turns the sound up wants to hear it.
    allowed |= {"muted": False} if re.search(r"\bvolume", label) else {}
    unmet = [s for s, value in outcome.after.items() if value not in (wanted[s], allowed[s])]
    return Verdict(served and not unmet, any(outcome.after[s] != outcome.before[s] for s in unmet))


def reached(item: str, outcome: Outcome) -> bool:
    command, _, name = item.partition(":")
    return any(
        command in arguments.values() and name.casefold() in " ".join(map(str, arguments.values())).casefold()
        for arguments in outcome.calls
    )


def _value(text: str) -> Value:
    value: Value = json.loads(text) if text[0].isdecimal() or text in ("true", "false") else text
    return value
