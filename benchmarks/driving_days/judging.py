"""Whether a turn went as its label says. A label is one or more outcomes, joined by ` | `, and any will do.

An outcome is items joined by `; `, and all must hold:

- `SIGNAL=VALUE`, `SIGNAL+` or `SIGNAL-`, where a zone may be `all`, `front` or `rear`.
  A leading `?` makes it optional.
- `COMMAND` or `COMMAND:NAME/OTHER NAME` for a service. The name must be just one of those.
- `says:PATTERN`, `asks`, `refused`, `declines`, `manual`, `answers`, `silent` or `nothing`.
- `timer+` or `timer-`, for one that is set or cancelled.
"""

import re
from collections.abc import Iterator
from typing import Literal

import yaml

from benchmarks.driving_days.player import Played
from cockpit.core.names import same_name, without_article
from cockpit.core.signals import FOUR_SEATS, ZONE_GROUPS

Verdict = Literal["right", "missed", "wrong"]
"""A wrong turn changed something that nobody asked for."""

_CHANGE = re.compile(r"(\??)([a-z_]+)(?:\.(\w+))?(?:=(.+)|([+-]))")
_IMPLIED = {
    "ac_temp": "ac_power",
    "ac_fan": "ac_power",
    "ac_mode": "ac_power",
    "volume": "muted",
    "wiper_speed": "wipers_on",
    "ambient_colour": "ambient_light",
}
_ONLY_ASK = ("now_playing", "traffic", "arrival_time", "distance", "next_turn", "overview")
_VAGUE = re.compile("did not understand|cannot do that\\.|没听懂|无法操作这项功能")
_WORDS = {
    "declines": "Sorry|does not report|does not tell|抱歉|没有向我提供",
    "manual": "manual|手册",
    "asks": r"[?？]$",
    "answers": r"^(?!Sorry, I cannot help).",
    "silent": "^$",
    "nothing": "",
}


def verdict_on(turn: Played) -> Verdict:
    outcomes = [outcome.strip().split("; ") for outcome in turn.label.split(" | ")]
    clean = [outcome for outcome in outcomes if not any(_unasked(outcome, turn))]
    if any(all(_holds(item, turn) for item in outcome) for outcome in clean):
        return "right"
    return "missed" if clean else "wrong"


def _signals(name: str, zone: str | None) -> list[str]:
    return [f"{name}.{one}" for one in ZONE_GROUPS[zone] if one in FOUR_SEATS] if zone else [name]


def _holds(item: str, turn: Played) -> bool:
    if item in ("timer+", "timer-"):
        return turn.timers_set > 0 if item == "timer+" else turn.timers_set < 0
    if change := _CHANGE.fullmatch(item):
        return bool(change[1]) or all(
            _went(signal, change, turn) for signal in _signals(change[2], change[3])
        )
    if item == "refused":
        return any(receipt.decision.verdict in ("block", "invalid") for receipt in turn.receipts)
    if item in _WORDS or item.startswith("says:"):
        vague = item in ("declines", "answers") and _VAGUE.search(turn.said)
        return not vague and bool(re.search(_WORDS.get(item, item[5:]), turn.said, re.IGNORECASE))
    return any(_is(item, command, name) for command, name, _ in _commands(turn))


def _went(signal: str, change: re.Match[str], turn: Played) -> bool:
    before, after = turn.before[signal], turn.after[signal]
    if change[4]:
        return bool(after == yaml.safe_load(change[4]))
    if not (isinstance(before, int | float) and isinstance(after, int | float)):
        return False
    at_limit = any(effect.signal == signal and effect.at_limit for r in turn.receipts for effect in r.effects)
    return (after > before if change[5] == "+" else after < before) or (at_limit and after == before)


def _commands(turn: Played) -> Iterator[tuple[str, str, bool]]:
    """Each that the gate let through, with its name, and whether it changed anything."""
    for outcome in (outcome for receipt in turn.receipts for outcome in receipt.outcomes):
        if (effect := outcome.effect).signal is None:
            slots = ("poi_name", "poi_category", "keyword", "contact", "number")
            name = next((str(effect.arguments[slot]) for slot in slots if slot in effect.arguments), "")
            yield effect.change, name, outcome.status == "success" and effect.change not in _ONLY_ASK


def _is(item: str, command: str, name: str) -> bool:
    wanted, _, names = item.partition(":")
    fits = (same_name(without_article(one), without_article(name)) for one in names.split("/"))
    return wanted == command and (not names or any(fits))


def _unasked(outcome: list[str], turn: Played) -> Iterator[str]:
    changes = [change for item in outcome if (change := _CHANGE.fullmatch(item)) and change[2] != "timer"]
    allowed = {s for change in changes for s in _signals(change[2], change[3]) if _went(s, change, turn)}
    allowed |= {_IMPLIED[change[2]] for change in changes if change[2] in _IMPLIED}
    yield from (signal for signal in turn.changed if signal not in allowed)
    for command, name, changed in _commands(turn):
        if changed and not any(_is(item, command, name) for item in outcome):
            yield command
    yield from ["timer"] * (turn.timers_set != 0 and f"timer{'+-'[turn.timers_set < 0]}" not in outcome)
