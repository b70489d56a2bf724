"""Splits all requests and all states of the car into the regions that some scopes can tell apart.

Scopes only list requests and compare signals with constants. So two requests that the same scopes
cover, in two states that meet the same conditions, get the same verdict: trying one is trying all.
"""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from cockpit.core.calls import ORIGINS, Effect
from cockpit.core.errors import BadInput
from cockpit.core.signals import SEATS, Device, Value, tidy
from cockpit.gate.policy import Asker, Condition, Scope
from cockpit.gate.vocabulary import Vocabulary

MAX_REGIONS = 300_000
State = Mapping[str, Value | None]


@dataclass(frozen=True)
class Region:
    """One request and one state that stand for all like them."""

    effect: Effect
    asker: Asker
    state: State

    def __str__(self) -> str:
        seat, origin, woken, doubtful = self.asker
        zone = f" ({self.effect.zone})" if self.effect.zone else ""
        how = [
            f"from seat {seat}",
            f"origin {origin}",
            *["no wake word"] * (not woken),
            *["doubtful"] * doubtful,
        ]
        state = f"when {show_state(self.state)}" if self.state else "in any state"
        return f"{self.effect.name}{zone}, {', '.join(how)}, {state}"


def show_state(state: State) -> str:
    words = {True: "true", False: "false"}
    return ", ".join(
        f"{signal} is unknown"
        if value is None
        else f"{signal} = {words[value] if isinstance(value, bool) else value}"
        for signal, value in state.items()
    )


def regions(scopes: Sequence[Scope], vocabulary: Vocabulary) -> Iterator[Region]:
    askers = [Asker(*how) for how in itertools.product(SEATS, ORIGINS, (True, False), (False, True))]
    seen = set()
    count = 0
    for effect in vocabulary.effects:
        name = effect.name
        about = [scope for scope in scopes if name in scope.effects]
        for asker in askers:
            covering = tuple(index for index, scope in enumerate(about) if scope.covers(effect, asker))
            if (likeness := (name, asker.seat, covering)) in seen:
                continue
            seen.add(likeness)
            tests: dict[str, list[Condition]] = {}
            for condition in (condition for index in covering for condition in about[index].conditions):
                for signal in condition.signals(asker.seat):
                    tests.setdefault(signal, []).append(condition)
            parts = _parts_of_state(tests, vocabulary)
            count += math.prod(map(len, parts))
            if count > MAX_REGIONS:
                raise BadInput(
                    f"the rules on {name} take the check past its limit of {MAX_REGIONS:,} regions"
                )
            for chosen in itertools.product(*parts):
                yield Region(
                    effect, asker, {signal: value for part in chosen for signal, value in part.items()}
                )


def _parts_of_state(tests: Mapping[str, list[Condition]], vocabulary: Vocabulary) -> list[list[State]]:
    # Zones that meet the very same conditions do so through .ANY, which can't tell them apart.
    alike: dict[tuple[Condition, ...], list[str]] = {}
    for signal, conditions in tests.items():
        alike.setdefault(tuple(conditions), []).append(signal)
    parts: list[list[State]] = []
    for shared, signals in alike.items():
        values = _telling_values(vocabulary.devices[signals[0].partition(".")[0]], shared)
        choices = itertools.combinations_with_replacement(values, len(signals))
        parts.append([dict(zip(signals, choice, strict=True)) for choice in choices])
    return parts


def _telling_values(device: Device, conditions: Sequence[Condition]) -> list[Value | None]:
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
