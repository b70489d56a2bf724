"""Reads a guardrails folder: the policy, the hazard rules and the invariants. A stray word is an error."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StrictBool

from cockpit.config import defaults
from cockpit.config.document import Document, Form, Text, Version, as_list, did_you_mean
from cockpit.core.calls import DEFAULT_RULE, Phrase
from cockpit.core.errors import BadInput
from cockpit.core.language import LANGUAGES, Language
from cockpit.gate.policy import Policy, Rule, Ruling, Scope
from cockpit.gate.scopes import EffectsForm, ScopeForm, effects_of, scope_of
from cockpit.gate.vocabulary import Vocabulary

MAX_RULES = 200


@dataclass(frozen=True)
class Invariant:
    name: str
    scope: Scope
    at_least: Ruling | None
    at_most: Ruling | None
    essential: bool
    built_in: bool = field(default=False, compare=False)


class _RuleForm(ScopeForm):
    verdict: Ruling
    say: str = ""
    essential: StrictBool = False


class _InvariantForm(ScopeForm):
    at_least: Ruling | None = None
    at_most: Ruling | None = None
    essential: StrictBool = False


def _or_none(rules: object) -> object:
    return [] if rules is None else rules


class _PolicyForm(Form):
    version: Version
    based_on: Literal["shipped"] | None = None
    without: Annotated[list[str], BeforeValidator(as_list)] = []
    rules: Annotated[list[_RuleForm], BeforeValidator(_or_none), Field(max_length=MAX_RULES)] = []
    phrases: dict[str, dict[Language, Text]] = {}
    protective: EffectsForm | None = None


class _InvariantsForm(Form):
    version: Version
    invariants: Annotated[list[_InvariantForm], Field(max_length=MAX_RULES)]


def load_policy(folder: Path, vocabulary: Vocabulary) -> Policy:
    """The folder's policy, with the shipped hazard rules, and with any that the folder adds to those."""
    if not folder.is_dir():
        raise BadInput(f"{folder}: is not a folder; name the one that holds policy.yaml")
    shipped, added = defaults.GUARDRAILS / "hazards.yaml", sorted(folder.glob("hazards.y*ml"))
    own = _read_rules(folder / "policy.yaml", vocabulary, needs=("default",))
    hazards = [_read_rules(path, vocabulary) for path in dict.fromkeys((shipped, *added))]
    rules = dict.fromkeys(rule for part in (own, *hazards) for rule in part.rules)
    phrases = {name: phrase for part in (*hazards, own) for name, phrase in part.phrases.items()}
    return Policy(rules, phrases, (name for part in (own, *hazards) for name in part.protective))


def _read_rules(path: Path, vocabulary: Vocabulary, needs: Iterable[str] = ()) -> Policy:
    document = Document.read(path)
    form = document.fill(_PolicyForm, document.data)
    base = _read_rules(defaults.GUARDRAILS / "policy.yaml", vocabulary) if form.based_on else Policy((), {})
    inherited = {rule.name: rule for rule in base.rules}
    for name in form.without:
        if inherited.pop(name, None) is None:
            cause = f"{name} is no shipped rule{did_you_mean(name, inherited)}"
            raise document.error(("without",), cause if form.based_on else "needs based_on: shipped")
    phrases: dict[str, Phrase] = {**base.phrases, **form.phrases}
    for name in (*needs, *phrases):
        if not all(phrases.get(name, {}).get(language, "").strip() for language in LANGUAGES):
            raise document.error(("phrases", name), "needs both zh and en")
    rules: dict[str, Rule] = {}
    for index, entry in enumerate(form.rules):
        place = ("rules", index)
        if entry.name == DEFAULT_RULE or entry.name in rules:
            raise document.error((*place, "name"), f"{entry.name} is taken")
        if entry.verdict != "allow" and entry.say not in phrases:
            cause = "should name one of the phrases" + did_you_mean(entry.say, phrases)
            raise document.error((*place, "say"), cause)
        if entry.verdict != "allow" and entry.essential:
            raise document.error((*place, "essential"), "only a rule that allows can be essential")
        scope, built_in = scope_of(entry, entry.verdict, vocabulary, document, place), path.stem == "hazards"
        if not entry.applies_to(vocabulary.profile):
            continue
        rules[entry.name] = Rule(entry.name, entry.verdict, scope, entry.say, entry.essential, built_in)
    protective = effects_of(form.protective, vocabulary, document, ("protective",)) if form.protective else ()
    return Policy((inherited | rules).values(), phrases, protective)


def load_invariants(folder: Path, vocabulary: Vocabulary) -> list[Invariant]:
    """The shipped invariants, and those of every invariants*.yaml in the folder."""
    invariants: list[Invariant] = []
    shipped = defaults.GUARDRAILS / "invariants.yaml"
    for path in dict.fromkeys((shipped, *sorted(folder.glob("invariants*.y*ml")))):
        document = Document.read(path)
        for index, entry in enumerate(document.fill(_InvariantsForm, document.data).invariants):
            place = ("invariants", index)
            if (entry.at_least is None) == (entry.at_most is None):
                raise document.error(place, "needs either at_least or at_most")
            if entry.essential and entry.at_most != "allow":
                raise document.error((*place, "essential"), "goes only with at_most: allow")
            scope = scope_of(entry, entry.at_least, vocabulary, document, place)
            if not entry.applies_to(vocabulary.profile):
                continue
            invariants.append(
                Invariant(entry.name, scope, entry.at_least, entry.at_most, entry.essential, path == shipped)
            )
    return list(dict.fromkeys(invariants))
