"""How a rule or an invariant says, in its file, which requests and states it speaks of."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, StrictBool

from cockpit.config.document import Document, Form, Text, as_list, did_you_mean
from cockpit.config.parsing import Place
from cockpit.core.calls import ORIGINS, PURPOSES, REFERENCES, WORDINGS, Origin, Purpose, Reference, Wording
from cockpit.core.hazards import HAZARD_NAMES
from cockpit.core.signals import FOUR_SEATS, SEATS, ZONES, Device, Profile, Seat, Zone
from cockpit.gate.policy import ZONE_WORDS, Condition, Ruling, Scope
from cockpit.gate.vocabulary import Vocabulary

_ABOUT_THE_ASKER = {"seats", "origins", "own_zone", "woken", "doubtful", "wording", "reference"}
_ONE_OR_MORE = BeforeValidator(as_list), Field(min_length=1)


def _flat(value: object) -> object:
    """Lists within the list let a long one be grouped, or be shared through a YAML anchor."""
    items = value if isinstance(value, list) else [value]
    return [name for item in items for name in (item if isinstance(item, list) else [item])]


class EffectsForm(Form):
    effects: Annotated[list[str], BeforeValidator(_flat)] = []
    hazards: Annotated[list[str], BeforeValidator(_flat)] = []


class ScopeForm(EffectsForm):
    name: Text
    zones: Annotated[list[Zone], *_ONE_OR_MORE] | None = None
    seats: Annotated[list[Seat], *_ONE_OR_MORE] = list(SEATS)
    origins: Annotated[list[Origin], *_ONE_OR_MORE] = list(ORIGINS)
    own_zone: StrictBool | None = None
    woken: StrictBool | None = None
    doubtful: StrictBool | None = None
    wording: Annotated[list[Wording], *_ONE_OR_MORE] = list(WORDINGS)
    reference: Annotated[list[Reference], *_ONE_OR_MORE] = list(REFERENCES)
    purposes: Annotated[list[Purpose], *_ONE_OR_MORE] | None = None
    loud: StrictBool | None = None
    when: dict[str, Any] = {}
    if_fitted: StrictBool = False
    """It is dropped on a car that lacks a signal of `when`, where it would otherwise always apply."""

    def applies_to(self, profile: Profile) -> bool:
        return not self.if_fitted or all(name.partition(".")[0] in profile.devices for name in self.when)


def scope_of(
    entry: ScopeForm, ruling: Ruling | None, vocabulary: Vocabulary, document: Document, place: Place
) -> Scope:
    """`ruling` is a rule's verdict, or the least that an invariant demands."""
    conditions: list[Condition] = []
    seats, restricts = vocabulary.profile.seats, ruling not in (None, "allow")
    for signal, test in entry.when.items():
        try:
            device = _device_of(signal, vocabulary)
            spelt_out = (_condition(name, test, device) for name in _spelt_out(signal, seats))
            conditions += (replace(condition, seats=seats) for condition in spelt_out)
        except ValueError as error:
            raise document.error((*place, "when", signal), str(error)) from None
    return Scope(
        effects=effects_of(entry, vocabulary, document, place),
        seats=frozenset((*entry.seats, *_further_seats(entry.seats, restricts))),
        origins=frozenset(entry.origins),
        own_zone=entry.own_zone,
        woken=entry.woken,
        doubtful=entry.doubtful,
        conditions=tuple(conditions),
        zones=frozenset(
            (*entry.zones, *_further_seats(entry.zones, restricts)) if entry.zones else (*ZONES, None)
        ),
        wordings=frozenset(entry.wording),
        references=frozenset(entry.reference),
        purposes=frozenset(entry.purposes or _usual_purposes(entry, ruling)),
        loud=entry.loud,
    )


def effects_of(
    entry: EffectsForm, vocabulary: Vocabulary, document: Document, place: Place
) -> frozenset[str]:
    if not (entry.effects or entry.hazards):
        raise document.error(place, "needs effects, hazards or both")
    effects: set[str] = set()
    known = vocabulary.effect_names
    for pattern in entry.effects:
        matched = {name for name in known if pattern in (name, name.partition(".")[0] + ".*")}
        if not matched:
            cause = f"{pattern[:80]!r} is no effect{did_you_mean(pattern, known)}"
            raise document.error((*place, "effects"), cause)
        effects |= matched
    for pattern in entry.hazards:
        if (name := pattern.removesuffix(".*")) not in HAZARD_NAMES:
            cause = f"{pattern[:80]!r} is no hazard class{did_you_mean(pattern, HAZARD_NAMES)}"
            raise document.error((*place, "hazards"), cause)
        effects |= vocabulary.in_hazard(name)
    return frozenset(effects)


def _usual_purposes(entry: ScopeForm, ruling: Ruling | None) -> tuple[Purpose, ...]:
    """A reversal is excused from what is said of who asks and how. A rescue is also asked no question."""
    if ruling == "allow":
        return PURPOSES
    about_the_asker = any(
        getattr(entry, key) != ScopeForm.model_fields[key].default for key in _ABOUT_THE_ASKER
    )
    if ruling is None or about_the_asker:
        return ("ordinary",)
    return PURPOSES if ruling == "block" else ("ordinary", "reversal")


def _further_seats(listed: Collection[Seat], restricts: bool) -> Iterator[Zone]:
    """What is written for four seats holds for a middle seat and a third row as for the second row."""
    for zone in (zone for zone in ZONES if zone not in FOUR_SEATS and {*listed} <= {*FOUR_SEATS, "unknown"}):
        beside = [f"rear_{side}" in listed for side in ("left", "right") if zone.endswith((side, "middle"))]
        if any(beside) if restricts else all(beside):
            yield zone


def _spelt_out(signal: str, seats: Iterable[Zone]) -> Iterator[str]:
    device, _, word = signal.partition(".")
    yield from (f"{device}.{zone}" for zone in seats) if word == "ALL" else (signal,)


def _device_of(signal: str, vocabulary: Vocabulary) -> Device:
    device = vocabulary.devices.get(signal.partition(".")[0])
    if device is None or signal not in _names_of(device):
        known = (name for other in vocabulary.devices.values() for name in _names_of(other))
        raise ValueError("is no signal" + did_you_mean(signal, known))
    return device


def _names_of(device: Device) -> tuple[str, ...]:
    return (*device.signals(), *map(device.signal, (*ZONE_WORDS, "ALL")))


def _condition(signal: str, test: Any, device: Device) -> Condition:
    if device.kind == "text":
        raise ValueError("is free text, which no rule can test")
    if device.kind in ("switch", "choice"):
        negated = isinstance(test, dict) and list(test) == ["not"]
        named = test["not"] if negated else test
        values = named if isinstance(named, list) else [named]
        if not values or not all(device.holds(value) for value in values):
            raise ValueError(f"should be {device.describe_values()}, a list of those, or {{not: …}}")
        every = device.choices or (False, True)
        return Condition(signal, one_of=tuple(value for value in every if (value in values) != negated))
    if not isinstance(test, dict) or not test or set(test) - {"above", "at_most"}:
        raise ValueError("should be {above: NUMBER}, {at_most: NUMBER} or both")
    if not all(type(limit) in (int, float) and 0 <= limit < 1e15 for limit in test.values()):
        raise ValueError("a limit should be a number from 0 up: numbers are compared by size")
    return Condition(signal, above=test.get("above"), at_most=test.get("at_most"))
