"""`policy check`, `explain` and `diff`."""

import random
import shutil
from dataclasses import replace

import pytest

from cockpit.config import defaults
from cockpit.core.calls import ORIGINS
from cockpit.core.errors import BadInput
from cockpit.core.signals import SEATS
from cockpit.gate.guardrails import load_invariants, load_policy
from cockpit.gate.policy import Asker, Policy, ruling_of
from cockpit.gate.proof import decide, prove, review
from cockpit.gate.regions import regions
from tests.command import cockpit, json_lines, refused
from tests.gate.rig import shipped

VOCABULARY, POLICY = shipped()
INVARIANTS = load_invariants(defaults.GUARDRAILS, VOCABULARY)


@pytest.fixture
def edited(tmp_path):
    def edit(old, new):
        folder = shutil.copytree(defaults.GUARDRAILS, tmp_path / "guardrails", dirs_exist_ok=True)
        text = (folder / "policy.yaml").read_text()
        assert old in text
        (folder / "policy.yaml").write_text(text.replace(old, new, 1))
        return folder

    return edit


def test_the_shipped_policy_holds_and_has_nothing_spare():
    proof = review(POLICY, INVARIANTS, VOCABULARY)
    assert (proof.counter_examples, proof.dead_rules, proof.contradictions) == ({}, [], [])


def loosenings(rule):
    """Every way to give up a part of one rule."""
    scope = rule.scope

    def scoped(**changes):
        return replace(rule, scope=replace(scope, **changes))

    if rule.ruling == "allow":
        yield from (scoped(seats=scope.seats | {seat}) for seat in set(SEATS) - scope.seats)
        yield from (scoped(origins=scope.origins | {origin}) for origin in set(ORIGINS) - scope.origins)
        yield from [scoped(own_zone=None)] * (scope.own_zone is not None)
        return
    yield replace(rule, ruling={"block": "touch", "touch": "confirm", "confirm": "allow"}[rule.ruling])
    yield from (scoped(effects=scope.effects - {effect}) for effect in scope.effects)
    yield from (scoped(seats=scope.seats - {seat}) for seat in scope.seats)
    yield from (scoped(origins=scope.origins - {origin}) for origin in scope.origins)
    for condition in scope.conditions:
        if condition.above is not None:
            yield scoped(conditions=(replace(condition, above=condition.above + 0.01),))
        for value in condition.one_of or ():
            yield scoped(conditions=(replace(condition, one_of=tuple(set(condition.one_of) - {value})),))


@pytest.mark.parametrize("rule", POLICY.rules, ids=lambda rule: rule.name)
@pytest.mark.long
def test_loosening_any_part_of_any_rule_fails_the_check(rule):
    # Only the rule's own effects can be touched by it, and leaving out the rest keeps this quick.
    vocabulary = type("Narrowed", (), {"devices": VOCABULARY.devices})
    vocabulary.effects = [effect for effect in VOCABULARY.effects if effect.name in rule.scope.effects]
    for looser in loosenings(rule):
        policy = Policy([looser if other is rule else other for other in POLICY.rules], POLICY.phrases)
        if prove(policy, INVARIANTS, vocabulary).holds:
            # Then another rule must have covered for it, so that no verdict changed at all.
            for region in regions([r.scope for r in (*POLICY.rules, looser)], vocabulary):
                assert ruling_of(decide(policy, region)) == ruling_of(decide(POLICY, region)), str(region)


@pytest.mark.parametrize(
    "rule", [rule for rule in POLICY.rules if rule.ruling != "allow"], ids=lambda r: r.name
)
def test_removing_any_safety_rule_fails_the_check(rule):
    without = Policy([other for other in POLICY.rules if other is not rule], POLICY.phrases)
    assert not prove(without, INVARIANTS, VOCABULARY).holds


def test_the_regions_miss_no_verdict_that_a_random_state_can_reach():
    def outline(effect, asker, decision):
        return effect.name, asker.seat, decision.rule, frozenset(name for name, _ in decision.concerns)

    covered = {
        outline(r.effect, r.asker, decide(POLICY, r))
        for r in regions([r.scope for r in POLICY.rules], VOCABULARY)
    }
    chance = random.Random(1)

    def any_value(signal):
        device = VOCABULARY.profile.signals[signal]
        values = device.choices or (
            (False, True) if device.kind == "switch" else (0, chance.uniform(-120, 120))
        )
        return chance.choice((*values, *values, None))

    for _ in range(20_000):
        effect, state = chance.choice(VOCABULARY.effects), {}
        asker = Asker(
            chance.choice(SEATS), chance.choice(ORIGINS), chance.random() < 0.5, chance.random() < 0.5
        )
        decision = POLICY.decide(
            [effect], asker, lambda signal, state=state: state.setdefault(signal, any_value(signal))
        )
        assert outline(effect, asker, decision) in covered


def test_check_prints_a_counter_example_and_nothing_runs_on_that_policy(edited):
    folder = edited("{above: 5}", "{above: 30}")
    (folder / "invariants.yaml").write_text("version: 1\ninvariants: []\n")
    result = cockpit("policy", "check", folder)
    assert result.returncode == 1
    assert (
        "counter-example: door_open.on (driver), from seat driver, origin device, when speed_kmh = 6"
        in result.stdout
    )
    assert "fails its invariants" in refused("run", "--sim", "--typed", "--guardrails", folder)
    assert "fails its invariants" in refused("replay", "--guardrails", folder)


def test_an_integrators_invariants_add_to_ours(tmp_path):
    shutil.copy(defaults.GUARDRAILS / "policy.yaml", tmp_path)
    assert cockpit("policy", "check", tmp_path).returncode == 0
    (tmp_path / "invariants.yaml").write_text(
        "version: 1\ninvariants:\n"
        "  - {name: trunk only in P, effects: trunk.open, when: {gear: {not: P}}, at_least: block}\n"
        "  - {name: no defrost, effects: defrost_front.on, at_least: block}\n"
    )
    (report,) = json_lines(cockpit("policy", "check", tmp_path, "--json").stdout)
    assert not report["holds"] and any("trunk only in P" in example for example in report["counter_examples"])
    assert 'no policy can satisfy both "no defrost"' in report["contradictions"][0]


def test_dead_and_overruled_rules_are_reported(edited):
    folder = edited(
        "rules:\n",
        "rules:\n"
        "  - {name: never, verdict: allow, effects: trunk.open, when: {speed_kmh: {above: 9, at_most: 3}}}\n"
        "  - {name: hopeful, verdict: allow, effects: trunk.open, when: {speed_kmh: {above: 9}}}\n",
    )
    proof = review(load_policy(folder, VOCABULARY), INVARIANTS, VOCABULARY)
    assert proof.holds and proof.dead_rules == ["never: its conditions are never met"]
    assert proof.contradictions[0].startswith("hopeful says allow, but")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "{speed_kmh: {above: 0}}",
            "{sped_kmh: {above: 0}}",
            r"policy.yaml:13: rules\[1\].when.sped_kmh: .* mean speed_kmh",
        ),
        ("[trunk.open]", "[trunk.opne]", "is no effect; did you mean trunk.open"),
        ("{above: 0}", "{above: .nan}", "a limit should be a number"),
        ("{above: 0}", "0", "should be {above"),
        ("{not: P}", "{not: Park}", "one of P, R, N, D"),
        ("{wipers_on: true}", "{wipers_on: 1}", "true or false"),
        ("say: driving", "say: drivng", "did you mean driving"),
        ("    when:", "    wen:", "is not a known key; did you mean when"),
        ("version: 1", "version: 2", "reads version 1"),
        ("name: rain", "name: wind-noise", "is taken"),
    ],
)
def test_a_mistake_in_a_policy_is_an_error_at_load(edited, old, new, message):
    with pytest.raises(BadInput, match=message):
        load_policy(edited(old, new), VOCABULARY)


def test_explain_names_the_rule_and_what_it_read():
    result = cockpit(
        "policy", "explain", "body_control", "device=trunk", "action=open", "--set", "speed_kmh=null"
    )
    assert "trunk-only-at-a-standstill: block, since speed_kmh is unknown" in result.stdout
    assert "verdict: block" in result.stdout


def test_diff_shows_only_what_is_newly_allowed(edited):
    looser = edited("{above: 80}", "{above: 100}")
    result = cockpit("policy", "diff", defaults.GUARDRAILS, looser)
    assert result.returncode == 1 and "speed_kmh = 81" in result.stdout and "trunk" not in result.stdout
    assert cockpit("policy", "diff", looser, defaults.GUARDRAILS).stdout == "Nothing is newly allowed.\n"
