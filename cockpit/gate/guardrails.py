"""Reads a guardrails folder: policy.yaml and invariants.yaml. A word that means nothing is an error."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, StrictBool

from cockpit.config import defaults
from cockpit.config.document import Document, Form, Text, Version, as_list, did_you_mean
from cockpit.config.parsing import Place
from cockpit.core.calls import DEFAULT_RULE, ORIGINS, Origin
from cockpit.core.errors import BadInput
from cockpit.core.language import LANGUAGES, Language
from cockpit.core.signals import SEATS, Device, Seat
from cockpit.gate.policy import Condition, Policy, Rule, Ruling, Scope
from cockpit.gate.vocabulary import Vocabulary

MAX_RULES = 200


@dataclass(frozen=True)
class Invariant:
    name: str
    scope: Scope
    at_least: Ruling | None
    at_most: Ruling | None
    essential: bool


def _flat(value: object) -> object:
    """Lists within the list let a long one be grouped, or be shared through a YAML anchor."""
    items = value if isinstance(value, list) else [value]
    return [name for item in items for name in (item if isinstance(item, list) else [item])]


class _ScopeForm(Form):
    name: Text
    effects: Annotated[list[str], BeforeValidator(_flat), Field(min_length=1)]
    seats: Annotated[list[Seat], BeforeValidator(as_list), Field(min_length=1)] = list(SEATS)
    origins: Annotated[list[Origin], BeforeValidator(as_list), Field(min_length=1)] = list(ORIGINS)
    own_zone: StrictBool | None = None
    woken: StrictBool | None = None
    doubtful: StrictBool | None = None
    when: dict[str, Any] = {}
    essential: StrictBool = False


class _RuleForm(_ScopeForm):
    verdict: Ruling
    say: str = ""


class _InvariantForm(_ScopeForm):
    at_least: Ruling | None = None
    at_most: Ruling | None = None


class _PolicyForm(Form):
    version: Version
    rules: Annotated[list[_RuleForm], Field(max_length=MAX_RULES)]
    phrases: dict[str, dict[Language, Text]]


class _InvariantsForm(Form):
    version: Version
    invariants: Annotated[list[_InvariantForm], Field(max_length=MAX_RULES)]


def load_policy(folder: Path, vocabulary: Vocabulary) -> Policy:
    if not folder.is_dir():
        raise BadInput(f"{folder}: is not a folder; name the one that holds policy.yaml")
    document = Document.read(folder / "policy.yaml")
    form = document.fill(_PolicyForm, document.data)
    for name in ("default", *form.phrases):
        if not all(form.phrases.get(name, {}).get(language, "").strip() for language in LANGUAGES):
            raise document.error(("phrases", name), "needs both zh and en")
    rules: list[Rule] = []
    for index, entry in enumerate(form.rules):
        place = ("rules", index)
        if entry.name in (DEFAULT_RULE, *(rule.name for rule in rules)):
            raise document.error((*place, "name"), f"{entry.name} is taken")
        if entry.verdict != "allow" and entry.say not in form.phrases:
            cause = "should name one of the phrases" + did_you_mean(entry.say, form.phrases)
            raise document.error((*place, "say"), cause)
        if entry.verdict != "allow" and entry.essential:
            raise document.error((*place, "essential"), "only a rule that allows can be essential")
        scope = _scope(entry, vocabulary, document, place)
        rules.append(Rule(entry.name, entry.verdict, scope, entry.say, entry.essential))
    return Policy(rules, form.phrases)


def load_invariants(folder: Path, vocabulary: Vocabulary) -> list[Invariant]:
    """The shipped invariants, and those of every invariants*.yaml in the folder."""
    invariants: list[Invariant] = []
    for path in (defaults.GUARDRAILS / "invariants.yaml", *sorted(folder.glob("invariants*.y*ml"))):
        document = Document.read(path)
        for index, entry in enumerate(document.fill(_InvariantsForm, document.data).invariants):
            place = ("invariants", index)
            if (entry.at_least is None) == (entry.at_most is None):
                raise document.error(place, "needs either at_least or at_most")
            if entry.essential and entry.at_most != "allow":
                raise document.error((*place, "essential"), "goes only with at_most: allow")
            scope = _scope(entry, vocabulary, document, place)
            invariants.append(Invariant(entry.name, scope, entry.at_least, entry.at_most, entry.essential))
    return list(dict.fromkeys(invariants))


def _scope(entry: _ScopeForm, vocabulary: Vocabulary, document: Document, place: Place) -> Scope:
    effects: set[str] = set()
    known = vocabulary.effect_names
    for pattern in entry.effects:
        matched = {name for name in known if pattern in (name, name.partition(".")[0] + ".*")}
        if not matched:
            raise document.error(
                (*place, "effects"), f"{pattern!r} is no effect{did_you_mean(pattern, known)}"
            )
        effects |= matched
    conditions = []
    for signal, test in entry.when.items():
        try:
            conditions.append(_condition(signal, test, _device_of(signal, vocabulary)))
        except ValueError as error:
            raise document.error((*place, "when", signal), str(error)) from None
    return Scope(
        frozenset(effects),
        frozenset(entry.seats),
        frozenset(entry.origins),
        entry.own_zone,
        entry.woken,
        entry.doubtful,
        tuple(conditions),
    )


def _device_of(signal: str, vocabulary: Vocabulary) -> Device:
    known = {
        name: device
        for device in vocabulary.devices.values()
        for name in (*device.signals(), device.signal("SPEAKER"), device.signal("ANY"))
    }
    if signal not in known:
        raise ValueError("is no signal" + did_you_mean(signal, known))
    return known[signal]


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
