"""Searches all requests and all states of the car for one that lies inside some scopes, and outside others.

Scopes only list requests and compare signals with constants. So each fact has a few values that tell them
apart, and a region is a set of such values for each fact. The search splits a region only where a scope is
still undecided in it, so its work grows with how the rules interlock, and not with the number of states.
"""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from cockpit.core.calls import ORIGINS, PURPOSES, REFERENCES, WORDINGS, Effect
from cockpit.core.errors import BadInput
from cockpit.core.signals import Device, Seat, Value, tidy
from cockpit.gate.policy import Asker, Condition, Scope
from cockpit.gate.vocabulary import Vocabulary

MAX_STEPS = 10_000_000
State = Mapping[str, Value | None]

_REQUEST_FACTS: Mapping[str, Sequence[Any]] = {
    "@origin": ORIGINS,
    "@woken": (True, False),
    "@doubtful": (False, True),
    "@wording": WORDINGS,
    "@reference": REFERENCES,
    "@purpose": PURPOSES,
    "@loud": (False, True),
}

_Test = tuple[str, int]
"""A fact, and a bit for each of its values that passes."""
_Clause = tuple[_Test, ...]
"""Met if any one test is."""
Formula = tuple[_Clause, ...]
"""Met if every clause is."""
_Bounds = dict[str, int]
"""The values that each fact may still have. A fact that is left out may have any."""

ORDINARY: Formula = ((("@purpose", 1 << PURPOSES.index("ordinary")),),)
"""A request that reverses nothing and rescues nobody."""


@dataclass(frozen=True)
class Region:
    """One request and one state that stand for all like them."""

    effect: Effect
    asker: Asker
    state: State

    def __str__(self) -> str:
        effect, asker = self.effect, self.asker
        zone = f" ({effect.zone})" if effect.zone else ""
        how = [
            f"from seat {asker.seat}",
            f"origin {asker.origin}",
            *["no wake word"] * (not asker.woken),
            *["doubtful"] * asker.doubtful,
            *[f"{asker.wording} wording"] * (asker.wording != "whole"),
            *[f"{asker.reference} object"] * (asker.reference != "named"),
            *[f"as a {effect.purpose}"] * (effect.purpose != "ordinary"),
            *["loud"] * effect.loud,
        ]
        state = f"when {show_state(self.state)}" if self.state else "in any state"
        return f"{effect.name}{zone}, {', '.join(how)}, {state}"


def show_state(state: State) -> str:
    words = {True: "true", False: "false"}
    return ", ".join(
        f"{signal} is unknown"
        if value is None
        else f"{signal} = {words[value] if isinstance(value, bool) else value}"
        for signal, value in state.items()
    )


class Space:
    """Every request in every state, as far as these scopes can tell them apart."""

    def __init__(self, scopes: Iterable[Scope], vocabulary: Vocabulary) -> None:
        self.regions = 0
        """How many have been looked at."""
        self._steps = 0
        self._effects = vocabulary.effects
        self._seats: tuple[Seat, ...] = (*vocabulary.profile.seats, "unknown")
        tested: dict[str, set[Condition]] = {}
        for condition in (condition for scope in scopes for condition in scope.conditions):
            tested.setdefault(condition.signal.partition(".")[0], set()).add(condition)
        self._values = {name: _telling_values(vocabulary.devices[name], c) for name, c in tested.items()}
        self._values |= _REQUEST_FACTS
        self._clauses: dict[tuple[object, ...], _Clause] = {}
        self._formulas: dict[tuple[object, ...], Formula] = {}
        self._found: dict[tuple[frozenset[Formula], frozenset[Formula]], _Bounds | None] = {}

    def requests(self) -> Iterator[tuple[Effect, Seat]]:
        return itertools.product(self._effects, self._seats)

    def formula(self, scope: Scope, effect: Effect, seat: Seat, surely: bool) -> Formula:
        """For a scope that concerns the request. An unknown signal meets its conditions, unless `surely`."""
        key = (scope, effect.zone, seat, surely)
        if (formula := self._formulas.get(key)) is None:
            states = (self._clause(c, c.signals(seat, effect.zone), surely) for c in scope.conditions)
            formula = self._formulas[key] = (*_request_clauses(scope), *states)
        return formula

    def find(
        self, effect: Effect, seat: Seat, inside: Sequence[Formula], outside: Iterable[Formula]
    ) -> Region | None:
        key = frozenset(inside), frozenset(avoided := tuple(outside))
        if key not in self._found:
            self._found[key] = self._search([clause for formula in inside for clause in formula], avoided)
        if (bounds := self._found[key]) is None:
            return None
        named = (fact for formula in inside for clause in formula for fact, _ in clause)
        state = {fact: self._plainest(fact, bounds) for fact in (*named, *bounds) if fact[0] != "@"}
        origin, woken, doubtful, wording, reference, purpose, loud = (
            self._plainest(fact, bounds) for fact in _REQUEST_FACTS
        )
        asker = Asker(seat, origin, woken, doubtful, wording, reference)
        return Region(replace(effect, purpose=purpose, loud=loud), asker, state)

    def value_in(self, region: Region, signal: str) -> Value | None:
        """Where the region leaves a signal open, any value will do."""
        value: Value | None = region.state.get(signal, self._plainest(signal, {}))
        return value

    def _plainest(self, fact: str, bounds: _Bounds) -> Any:
        left = bounds.get(fact, 1)
        return self._values_of(fact)[(left & -left).bit_length() - 1]

    def _values_of(self, fact: str) -> Sequence[Any]:
        return self._values[fact.partition(".")[0]]

    def _clause(self, condition: Condition, signals: tuple[str, ...], surely: bool) -> _Clause:
        if (key := (condition, signals, surely)) not in self._clauses:
            values = self._values_of(condition.signal)
            passing = _bits(not surely if value is None else condition.met_by(value) for value in values)
            self._clauses[key] = tuple((signal, passing) for signal in signals)
        return self._clauses[key]

    def _search(self, needed: Sequence[_Clause], avoided: Sequence[Formula]) -> _Bounds | None:
        every = {
            fact: (1 << len(self._values_of(fact))) - 1
            for clause in itertools.chain(needed, *avoided)
            for fact, _ in clause
        }
        waiting = [(dict(every), needed, avoided)]
        while waiting:
            bounds, needed, avoided = waiting.pop()
            self.regions += 1
            if (undecided := self._narrow(bounds, needed, avoided)) is None:
                continue
            needed, avoided = undecided
            if not (needed or avoided):
                return {fact: left for fact, left in bounds.items() if left != every[fact]}
            fact, passing = (needed[0] if needed else min(avoided, key=len)[0])[0]
            # The half that is likelier to hold an answer goes on top.
            halves = (~passing, passing) if needed else (passing, ~passing)
            waiting += [(bounds | {fact: bounds[fact] & half}, needed, avoided) for half in halves]
        return None

    def _narrow(
        self, bounds: _Bounds, needed: Sequence[_Clause], avoided: Sequence[Formula]
    ) -> tuple[Sequence[_Clause], Sequence[Formula]] | None:
        """Rules out what it can, and gives what is undecided. None if the region holds no answer."""
        while True:
            self._count(len(needed) + len(avoided))
            if (open_needs := _undecided(needed, bounds)) is None:
                return None
            forced = [clause[0] for clause in open_needs if len(clause) == 1]
            open_formulas = []
            for formula in avoided:
                if (clauses := _undecided(formula, bounds)) == ():
                    return None
                if clauses:
                    open_formulas.append(clauses)
                    forced += [(fact, ~passing) for fact, passing in clauses[0] if len(clauses) == 1]
            needed, avoided = open_needs, open_formulas
            if not forced:
                return needed, avoided
            for fact, passing in forced:
                bounds[fact] &= passing
                if not bounds[fact]:
                    return None

    def _count(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MAX_STEPS:
            raise BadInput(f"the rules interlock so that the check passes its limit of {MAX_STEPS:,} steps")


def _undecided(clauses: Iterable[_Clause], bounds: _Bounds) -> Formula | None:
    """The clauses that may yet go either way, with the tests that may yet pass. None if one has failed."""
    left = []
    for clause in clauses:
        possible = []
        for test in clause:
            values = bounds[test[0]]
            if not values & ~test[1]:
                break
            if values & test[1]:
                possible.append(test)
        else:
            if not possible:
                return None
            left.append(tuple(possible))
    return tuple(left)


def _request_clauses(scope: Scope) -> Iterator[_Clause]:
    woken, doubtful, loud = (
        (True, False) if flag is None else (flag,) for flag in (scope.woken, scope.doubtful, scope.loud)
    )
    covered = (scope.origins, woken, doubtful, scope.wordings, scope.references, scope.purposes, loud)
    for (fact, values), passing in zip(_REQUEST_FACTS.items(), covered, strict=True):
        if len(passing) < len(values):
            yield ((fact, _bits(value in passing for value in values)),)


def _bits(flags: Iterable[bool]) -> int:
    return sum(flag << place for place, flag in enumerate(flags))


def _telling_values(device: Device, conditions: set[Condition]) -> Sequence[Any]:
    """One value for each way of meeting and failing the conditions, and unknown."""
    candidates: Sequence[Value] = device.choices or (False, True)
    if device.kind not in ("switch", "choice"):
        limits = {limit for c in conditions for limit in (c.above, c.at_most) if limit is not None}
        marks = sorted({0.0, abs(device.low), abs(device.high), *limits})
        between = [low + min(1, (high - low) / 2) for low, high in itertools.pairwise(marks)]
        sizes = sorted({*marks, *between})
        exact = (tidy(size) if tidy(size) == size else size for size in sizes)
        candidates = [value for size in exact for value in (size, -size) if device.holds(value)]
    ways: dict[tuple[bool, ...], Value] = {}
    for value in candidates:
        ways.setdefault(tuple(condition.met_by(value) for condition in conditions), value)
    return [*ways.values(), None]
