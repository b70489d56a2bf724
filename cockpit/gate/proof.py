"""Proves a policy against its invariants, by running the real decision in every region."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cockpit.core.calls import Decision
from cockpit.core.errors import BadInput
from cockpit.gate.guardrails import Invariant, load_invariants, load_policy
from cockpit.gate.policy import STRICTNESS, Policy, Rule, ruling_of
from cockpit.gate.regions import Region, regions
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


def prove(policy: Policy, invariants: Sequence[Invariant], vocabulary: Vocabulary) -> Proof:
    proof = Proof()
    clashes: dict[tuple[str, str], Region] = {}
    for region in regions([rule.scope for rule in policy.rules] + [i.scope for i in invariants], vocabulary):
        proof.regions += 1
        decision = decide(policy, region)
        binding = [invariant for invariant in invariants if _binds(invariant, region)]
        for invariant in binding:
            if not _satisfied(invariant, decision):
                proof.counter_examples.setdefault(invariant, CounterExample(invariant, region, decision))
        for floor, ceiling in itertools.permutations(binding, 2):
            if (
                floor.at_least
                and ceiling.at_most
                and STRICTNESS[floor.at_least] > STRICTNESS[ceiling.at_most]
            ):
                clashes.setdefault((floor.name, ceiling.name), region)
    proof.contradictions = [
        f'no policy can satisfy both "{floor}" and "{ceiling}": {region}'
        for (floor, ceiling), region in clashes.items()
    ]
    return proof


def review(policy: Policy, invariants: Sequence[Invariant], vocabulary: Vocabulary) -> Proof:
    """The proof, and also the rules that change no verdict. Slower, so start-up leaves it out."""
    proof = prove(policy, invariants, vocabulary)
    without = {
        rule: Policy([r for r in policy.rules if r is not rule], policy.phrases) for rule in policy.rules
    }
    overruled_by: dict[Rule, set[str]] = {rule: set() for rule in policy.rules}
    for region in regions([rule.scope for rule in policy.rules], vocabulary):
        decision = decide(policy, region)
        for rule in [rule for rule in overruled_by if _applies(rule, region)]:
            other = decide(without[rule], region)
            if (ruling_of(other), other.essential) != (ruling_of(decision), decision.essential):
                del overruled_by[rule]
            else:
                overruled_by[rule].add(decision.rule if ruling_of(decision) != rule.ruling else "")
    for rule, others in overruled_by.items():
        if others and "" not in others:
            names = " or ".join(sorted(others))
            proof.contradictions.append(f"{rule.name} says {rule.ruling}, but {names} always overrules it")
        else:
            cause = "other rules already give its verdict" if others else "its conditions are never met"
            proof.dead_rules.append(f"{rule.name}: {cause}")
    return proof


def newly_allowed(
    old: Policy, new: Policy, vocabulary: Vocabulary
) -> list[tuple[Region, Decision, Decision]]:
    """An example of each way in which the new policy is more lenient, with both decisions."""
    found: dict[tuple[str, ...], tuple[Region, Decision, Decision]] = {}
    for region in regions([rule.scope for rule in (*old.rules, *new.rules)], vocabulary):
        before, after = decide(old, region), decide(new, region)
        if STRICTNESS[ruling_of(after)] < STRICTNESS[ruling_of(before)] or after.essential > before.essential:
            way = (region.effect.name, region.asker.seat, before.rule, ruling_of(after))
            found.setdefault(way, (region, before, after))
    return list(found.values())


def load_proven_policy(folder: Path, vocabulary: Vocabulary) -> Policy:
    policy = load_policy(folder, vocabulary)
    proof = prove(policy, load_invariants(folder, vocabulary), vocabulary)
    if not proof.holds:
        first = next(iter(proof.counter_examples.values()))
        raise BadInput(f"{folder / 'policy.yaml'}: fails its invariants, so it won't be used.\n{first}")
    return policy


def decide(policy: Policy, region: Region) -> Decision:
    return policy.decide([region.effect], region.asker, region.state.get)


def _applies(rule: Rule, region: Region) -> bool:
    if not rule.scope.covers(region.effect, region.asker):
        return False
    return rule.scope.doubts(region.asker.seat, region.state.get) == ()


def _binds(invariant: Invariant, region: Region) -> bool:
    if not invariant.scope.covers(region.effect, region.asker):
        return False
    doubts = invariant.scope.doubts(region.asker.seat, region.state.get)
    return doubts is not None if invariant.at_least else doubts == ()


def _satisfied(invariant: Invariant, decision: Decision) -> bool:
    lowest, highest = STRICTNESS[invariant.at_least or "allow"], STRICTNESS[invariant.at_most or "block"]
    return lowest <= STRICTNESS[ruling_of(decision)] <= highest and decision.essential >= invariant.essential
