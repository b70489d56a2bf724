"""The decision: may these effects happen now, for this speaker? Pure, and the whole of it.

Every rule that covers an effect is looked at, and the strictest verdict wins. An effect that no
rule allows is blocked. A signal that is unknown has its worst value: it meets the condition of
every rule that restricts, and of none that allows.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cockpit.core.calls import (
    DEFAULT_RULE,
    PURPOSES,
    REFERENCES,
    WORDINGS,
    Decision,
    Effect,
    Origin,
    Phrase,
    Purpose,
    Reference,
    Wording,
)
from cockpit.core.signals import FOUR_SEATS, ZONES, Seat, Value, Zone, own_zone

Ruling = Literal["allow", "confirm", "touch", "block"]
STRICTNESS: Mapping[Ruling, int] = {"allow": 0, "confirm": 1, "touch": 2, "block": 3}

ZONE_WORDS = ("SPEAKER", "TALKER", "ZONE", "ANY")

Read = Callable[[str], Value | None]


class Asker(NamedTuple):
    """Who asks, and how."""

    seat: Seat
    origin: Origin
    woken: bool
    doubtful: bool
    wording: Wording = "whole"
    reference: Reference = "named"


@dataclass(frozen=True)
class Condition:
    """Compares one signal with constants. Numbers are compared by size, so reverse counts too."""

    signal: str
    """May end in one of ZONE_WORDS. It is met if any one of the zones that it stands for meets it."""
    one_of: tuple[Value, ...] | None = None
    above: float | None = None
    at_most: float | None = None
    seats: tuple[Zone, ...] = FOUR_SEATS
    """The car's."""

    def signals(self, seat: Seat, zone: Zone | None = None) -> tuple[str, ...]:
        """For a speaker in `seat`, and an effect in `zone`."""
        device, _, word = self.signal.partition(".")
        meant = {
            "SPEAKER": (own_zone(seat),),
            "TALKER": (seat,) if seat in ZONES else self.seats,
            "ZONE": (zone,) if zone else self.seats,
            "ANY": self.seats,
        }
        return tuple(f"{device}.{one}" for one in meant[word]) if word in meant else (self.signal,)

    def met_by(self, value: Value) -> bool:
        if self.one_of is not None:
            return value in self.one_of
        size = abs(float(value))
        return (self.above is None or size > self.above) and (self.at_most is None or size <= self.at_most)


@dataclass(frozen=True)
class Scope:
    """The requests and the states of the car that a rule or an invariant speaks of."""

    effects: frozenset[str]
    seats: frozenset[Seat]
    origins: frozenset[Origin]
    own_zone: bool | None = None
    woken: bool | None = None
    doubtful: bool | None = None
    conditions: tuple[Condition, ...] = ()
    zones: frozenset[Zone | None] = frozenset((*ZONES, None))
    wordings: frozenset[Wording] = frozenset(WORDINGS)
    references: frozenset[Reference] = frozenset(REFERENCES)
    purposes: frozenset[Purpose] = frozenset(PURPOSES)
    loud: bool | None = None

    def concerns(self, effect: Effect, seat: Seat) -> bool:
        """What is asked for, and from where."""
        return (
            effect.name in self.effects
            and effect.zone in self.zones
            and seat in self.seats
            and self.own_zone in (None, effect.zone == own_zone(seat))
        )

    def covers(self, effect: Effect, asker: Asker) -> bool:
        return (
            self.concerns(effect, asker.seat)
            and asker.origin in self.origins
            and self.woken in (None, asker.woken)
            and self.doubtful in (None, asker.doubtful)
            and asker.wording in self.wordings
            and asker.reference in self.references
            and effect.purpose in self.purposes
            and self.loud in (None, effect.loud)
        )

    def doubts(self, effect: Effect, seat: Seat, read: Read) -> tuple[str, ...] | None:
        """None if the conditions fail. Otherwise the unknown signals on which meeting them hangs."""
        doubts: list[str] = []
        for condition in self.conditions:
            values = {signal: read(signal) for signal in condition.signals(seat, effect.zone)}
            if any(value is not None and condition.met_by(value) for value in values.values()):
                continue
            unknown = [signal for signal, value in values.items() if value is None]
            if not unknown:
                return None
            doubts += unknown
        return tuple(doubts)


@dataclass(frozen=True)
class Rule:
    name: str
    ruling: Ruling
    scope: Scope
    say: str = ""
    essential: bool = False
    built_in: bool = False
    """One of the hazard rules, which join every policy."""


class _Finding(NamedTuple):
    rule: Rule
    doubts: tuple[str, ...]


class Policy:
    def __init__(
        self, rules: Iterable[Rule], phrases: Mapping[str, Phrase], protective: Iterable[str] = ()
    ) -> None:
        self.rules = tuple(rules)
        self.phrases = phrases
        self.protective = frozenset(protective)
        """The effects that a journal which can't be written doesn't hold back."""
        self._default = Rule(DEFAULT_RULE, "block", Scope(frozenset(), frozenset(), frozenset()), "default")

    def decide(self, effects: Iterable[Effect], asker: Asker, value: Read) -> Decision:
        """One verdict for all the effects of a call: if any is held back, none happens."""
        read: dict[str, Value | None] = {}

        def note(signal: str) -> Value | None:
            return read.setdefault(signal, value(signal))

        each = [self._findings(effect, asker, note) for effect in effects]
        findings = [finding for found in each for finding in found] or [_Finding(self._default, ())]
        # Among the strictest, a rule that surely applies explains more than one that only might.
        rule, doubts = max(findings, key=lambda f: (STRICTNESS[f.rule.ruling], not f.doubts))
        if rule.ruling == "allow":
            essential = all(any(finding.rule.essential for finding in found) for found in each)
            return Decision("allow", rule.name, read, essential=essential)
        if rule.ruling == "block":
            return Decision("block", rule.name, read, doubts, self.phrases[rule.say])
        asking = [finding for finding in findings if finding.rule.ruling != "allow"]
        # Rules that ask at the same time may have one question for all of them.
        together = "+".join(sorted({finding.rule.say for finding in asking if not finding.doubts}))
        return Decision(
            "confirm",
            rule.name,
            read,
            doubts,
            self.phrases.get(together, self.phrases[rule.say]),
            concerns=frozenset((finding.rule.name, finding.doubts) for finding in asking),
            by_touch=rule.ruling == "touch",
        )

    def _findings(self, effect: Effect, asker: Asker, read: Read) -> list[_Finding]:
        findings = []
        for rule in self.rules:
            if rule.scope.covers(effect, asker):
                doubts = rule.scope.doubts(effect, asker.seat, read)
                if doubts is not None and not (doubts and rule.ruling == "allow"):
                    findings.append(_Finding(rule, doubts))
        if not any(finding.rule.ruling == "allow" for finding in findings):
            findings.append(_Finding(self._default, ()))
        return findings


def ruling_of(decision: Decision) -> Ruling:
    if decision.verdict == "confirm":
        return "touch" if decision.by_touch else "confirm"
    return "allow" if decision.verdict == "allow" else "block"
