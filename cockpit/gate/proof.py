"""Proves a policy against its invariants, by searching every region for a way to break one."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cockpit.core.calls import Decision, Effect
from cockpit.core.errors import BadInput
from cockpit.core.signals import Seat
from cockpit.gate.guardrails import Invariant, load_invariants, load_policy
from cockpit.gate.policy import STRICTNESS, Policy, Rule, Ruling, Scope, ruling_of
from cockpit.gate.regions import ORDINARY, Formula, Region, Space
from cockpit.gate.vocabulary import Vocabulary


@dataclass(frozen=True)
class CounterExample:
    invariant: Invariant
    region: Region
    decision: Decision

    def __str__(self) -> str:
        invariant = self.invariant
        wanted = f"at least {invariant.at_least}" if invariant.at_least else f"at most {invariant.at_most}"
        return (
            f"Broken: {invariant.name}\n"
            f"  counter-example: {self.region}\n"
            f"  the policy says {ruling_of(self.decision)} (rule {self.decision.rule}); "
            f"the invariant needs {wanted}{', as an essential' * invariant.essential}"
        )


@dataclass
class Proof:
    regions: int = 0
    counter_examples: dict[Invariant, CounterExample] = field(default_factory=dict)
    dead_rules: list[str] = field(default_factory=list)
    contradictions: list[str] = field(default_factory=list)

    @property
    def holds(self) -> bool:
        return not self.counter_examples


class _Case:
    """One effect from one seat, under one policy. Its searches mirror `Policy.decide`."""

    def __init__(self, space: Space, policy: Policy, effect: Effect, seat: Seat) -> None:
        self._space, self._policy, self.effect, self.seat = space, policy, effect, seat
        self.rules = {
            rule: self.formula(rule.scope, surely=rule.ruling == "allow")
            for rule in policy.rules
            if rule.scope.concerns(effect, seat)
        }

    def formula(self, scope: Scope, surely: bool) -> Formula:
        return self._space.formula(scope, self.effect, self.seat, surely)

    def allowing(self, essential: bool = False, but: Rule | None = None) -> list[Formula]:
        rules = self.rules.items()
        return [f for r, f in rules if r.ruling == "allow" and r.essential >= essential and r is not but]

    def as_strict_as(self, ruling: Ruling, but: Rule | None = None) -> list[Formula]:
        least = max(STRICTNESS[ruling], 1)
        return [f for r, f in self.rules.items() if STRICTNESS[r.ruling] >= least and r is not but]

    def find(self, inside: Sequence[Formula], outside: Iterable[Formula] = ()) -> Region | None:
        return self._space.find(self.effect, self.seat, inside, outside)

    def milder_than(self, ruling: Ruling, inside: Formula, but: Rule | None = None) -> Region | None:
        """Somewhere that a rule allows, and none is as strict as this."""
        strict = self.as_strict_as(ruling, but)
        if ruling == "allow" or not self.find([inside], strict):
            return None
        return _first(self.find([inside, allowed], strict) for allowed in self.allowing())

    def decide(self, region: Region) -> Decision:
        return self._policy.decide([region.effect], region.asker, lambda s: self._space.value_in(region, s))


def prove(policy: Policy, invariants: Sequence[Invariant], vocabulary: Vocabulary) -> Proof:
    return _prove(*_cases(policy, invariants, vocabulary), invariants)


def review(policy: Policy, invariants: Sequence[Invariant], vocabulary: Vocabulary) -> Proof:
    """The proof, and also the rules that change no verdict. Slower, so start-up leaves it out."""
    space, cases = _cases(policy, invariants, vocabulary)
    proof = _prove(space, cases, invariants)
    for rule in (rule for rule in policy.rules if not rule.built_in):
        own = [case for case in cases if rule.scope.concerns(case.effect, case.seat)]
        if any(_matters(rule, case) for case in own):
            continue
        met = [(case, case.formula(rule.scope, surely=True)) for case in own]
        decisions = [case.decide(region) for case, inside in met if (region := case.find([inside]))]
        if decisions and not any(_gets_its_way(rule, case, inside) for case, inside in met):
            names = " or ".join(sorted({decision.rule for decision in decisions}))
            proof.contradictions.append(f"{rule.name} says {rule.ruling}, but {names} always overrules it")
        else:
            cause = "other rules already give its verdict" if decisions else "its conditions are never met"
            proof.dead_rules.append(f"{rule.name}: {cause}")
    return proof


def newly_allowed(
    old: Policy, new: Policy, vocabulary: Vocabulary
) -> list[tuple[Region, Decision, Decision]]:
    """An example of each way in which the new policy is more lenient, with both decisions."""
    space = Space((rule.scope for rule in (*old.rules, *new.rules)), vocabulary)
    found: dict[tuple[str, ...], tuple[Region, Decision, Decision]] = {}
    for effect, seat in space.requests():
        was, now = _Case(space, old, effect, seat), _Case(space, new, effect, seat)
        for region in filter(None, _loosenings(was, now)):
            before, after = was.decide(region), now.decide(region)
            found.setdefault((effect.name, seat, before.rule, ruling_of(after)), (region, before, after))
    return list(found.values())


def load_proven_policy(folder: Path, vocabulary: Vocabulary) -> Policy:
    policy = load_policy(folder, vocabulary)
    proof = prove(policy, load_invariants(folder, vocabulary), vocabulary)
    if not proof.holds:
        first = next(iter(proof.counter_examples.values()))
        raise BadInput(f"{folder / 'policy.yaml'}: fails its invariants, so it won't be used.\n{first}")
    return policy


def _cases(
    policy: Policy, invariants: Sequence[Invariant], vocabulary: Vocabulary
) -> tuple[Space, list[_Case]]:
    space = Space([*(rule.scope for rule in policy.rules), *(i.scope for i in invariants)], vocabulary)
    return space, [_Case(space, policy, effect, seat) for effect, seat in space.requests()]


def _prove(space: Space, cases: Sequence[_Case], invariants: Sequence[Invariant]) -> Proof:
    proof = Proof()
    for invariant in invariants:
        for case in (case for case in cases if invariant.scope.concerns(case.effect, case.seat)):
            if region := _breach(invariant, case):
                region = _breach(invariant, case, within=ORDINARY) or region  # The easier one to read.
                proof.counter_examples[invariant] = CounterExample(invariant, region, case.decide(region))
                break
    floors, ceilings = ([i for i in invariants if bool(i.at_least) == kind] for kind in (True, False))
    for floor, ceiling in itertools.product(floors, ceilings):
        if proof.counter_examples.keys() & {floor, ceiling} and (region := _clash(floor, ceiling, cases)):
            clash = f'no policy can satisfy both "{floor.name}" and "{ceiling.name}": {region}'
            proof.contradictions.append(clash)
    proof.regions = space.regions
    return proof


def _breach(invariant: Invariant, case: _Case, within: Formula = ()) -> Region | None:
    if invariant.at_least:
        return case.milder_than(invariant.at_least, case.formula(invariant.scope, surely=False) + within)
    if (most := invariant.at_most or "block") == "block":
        return None
    inside = case.formula(invariant.scope, surely=True) + within
    # What an integrator wants kept possible gives way to the hazard rules, so that new ones reach their car.
    stricter = (
        formula
        for rule, formula in case.rules.items()
        if STRICTNESS[rule.ruling] > STRICTNESS[most] and (invariant.built_in or not rule.built_in)
    )
    held = _first(case.find([inside, formula]) for formula in stricter)
    return held or case.find([inside], case.allowing(invariant.essential))


def _clash(floor: Invariant, ceiling: Invariant, cases: Sequence[_Case]) -> Region | None:
    if STRICTNESS[floor.at_least or "allow"] <= STRICTNESS[ceiling.at_most or "block"]:
        return None
    return _first(
        case.find([case.formula(floor.scope, surely=False), case.formula(ceiling.scope, surely=True)])
        for case in cases
        if all(invariant.scope.concerns(case.effect, case.seat) for invariant in (floor, ceiling))
    )


def _matters(rule: Rule, case: _Case) -> bool:
    """Whether taking the rule away would change a verdict."""
    inside = case.formula(rule.scope, surely=True)
    if rule.ruling != "allow":
        return bool(case.milder_than(rule.ruling, inside, but=rule))
    if case.find([inside], [*case.allowing(but=rule), *case.as_strict_as("block")]):
        return True
    others = [*case.allowing(essential=True, but=rule), *case.as_strict_as("confirm")]
    return rule.essential and bool(case.find([inside], others))


def _gets_its_way(rule: Rule, case: _Case, inside: Formula) -> bool:
    stricter = [ruling for ruling, level in STRICTNESS.items() if level > STRICTNESS[rule.ruling]]
    return bool(case.milder_than(stricter[0], inside) if stricter else case.find([inside]))


def _loosenings(was: _Case, now: _Case) -> Iterator[Region | None]:
    yield from (now.milder_than(rule.ruling, formula) for rule, formula in was.rules.items())
    for allowed in now.allowing():
        yield now.find([allowed], [*was.allowing(), *now.as_strict_as("block")])
    for essential in now.allowing(essential=True):
        yield now.find([essential], [*was.allowing(essential=True), *now.as_strict_as("confirm")])


def _first(regions: Iterable[Region | None]) -> Region | None:
    return next(filter(None, regions), None)
