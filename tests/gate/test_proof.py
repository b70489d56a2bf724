"""`policy check`, `explain` and `diff`."""

import itertools
import random
import shutil
from dataclasses import replace

import pytest

from benchmarks.hazard_sets.large_policy import write_policy
from cockpit.config import defaults
from cockpit.config.settings import Settings
from cockpit.core.calls import ORIGINS, Effect
from cockpit.core.errors import BadInput
from cockpit.core.signals import SEATS
from cockpit.gate.guardrails import MAX_RULES, Invariant, load_invariants, load_policy
from cockpit.gate.policy import STRICTNESS, Asker, Condition, Policy, Rule, Scope, ruling_of
from cockpit.gate.proof import newly_allowed, prove, review
from cockpit.gate.vocabulary import load_vocabulary
from tests.command import cockpit, json_lines, refused

# With an outside tool, since some rules speak only of those.
VOCABULARY = load_vocabulary(Settings(mcp={"diary": {"command": "diary"}}))
POLICY = load_policy(defaults.GUARDRAILS, VOCABULARY)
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
    vocabulary = type("Narrowed", (), {"profile": VOCABULARY.profile, "devices": VOCABULARY.devices})
    vocabulary.effects = [effect for effect in VOCABULARY.effects if effect.name in rule.scope.effects]
    for looser in loosenings(rule):
        policy = Policy([looser if other is rule else other for other in POLICY.rules], POLICY.phrases)
        if prove(policy, INVARIANTS, vocabulary).holds:
            # Then another rule must have covered for it, so that no verdict changed at all.
            assert [str(region) for region, *_ in newly_allowed(POLICY, policy, vocabulary)] == []


@pytest.mark.parametrize(
    "rule", [rule for rule in POLICY.rules if rule.ruling != "allow"], ids=lambda r: r.name
)
def test_removing_any_safety_rule_fails_the_check(rule):
    # The shipped policy allows no outside tool, so their rules bite only once an integrator has.
    outside = Scope(frozenset({"mcp_diary.read", "mcp_diary.change"}), frozenset(SEATS), frozenset(ORIGINS))
    rules = [*POLICY.rules, *[Rule("outside", "allow", outside, "")] * (rule.say == "outside")]
    assert rule.say != "outside" or prove(Policy(rules, POLICY.phrases), INVARIANTS, VOCABULARY).holds
    without = Policy([other for other in rules if other is not rule], POLICY.phrases)
    assert not prove(without, INVARIANTS, VOCABULARY).holds


SMALL_WORLD = {
    "speed_kmh": (0, 3, -5, 6, None),
    "wipers_on": (True, False, None),
    **{f"occupant.{zone}": ("adult", "child", None) for zone in ("driver", "passenger")},
    **{f"occupant.{zone}": ("adult", "child") for zone in ("rear_left", "rear_right")},
}
WINDOW = Effect("window", "open", "passenger", "window.passenger")


def random_scope(chance):
    conditions = [
        Condition("speed_kmh", above=chance.choice((0, 5))),
        Condition("speed_kmh", at_most=chance.choice((0, 5))),
        Condition("wipers_on", one_of=(chance.random() < 0.5,)),
        Condition(f"occupant.{chance.choice(('ANY', 'SPEAKER', 'TALKER', 'ZONE'))}", one_of=("child",)),
    ]
    return Scope(
        frozenset({WINDOW.name}),
        frozenset(chance.sample(("driver", "passenger", "unknown"), chance.randint(2, 3))),
        frozenset(ORIGINS),
        woken=chance.choice((None, None, True, False)),
        conditions=tuple(chance.sample(conditions, chance.randint(0, 2))),
        wordings=frozenset(
            chance.choice((("whole",), ("partial", "hedged"), ("whole", "partial", "hedged")))
        ),
    )


def breaks(invariant, policy, asker, state):
    doubts = invariant.scope.doubts(WINDOW, asker.seat, state.get)
    if not invariant.scope.covers(WINDOW, asker) or doubts is None or (doubts and invariant.at_most):
        return False
    level = STRICTNESS[ruling_of(policy.decide([WINDOW], asker, state.get))]
    return not STRICTNESS[invariant.at_least or "allow"] <= level <= STRICTNESS[invariant.at_most or "block"]


def test_the_search_agrees_with_running_the_real_decision_in_every_state():
    chance, outcomes = random.Random(1), []
    vocabulary = type(
        "Narrowed", (), {"profile": VOCABULARY.profile, "devices": VOCABULARY.devices, "effects": [WINDOW]}
    )
    states = [
        dict(zip(SMALL_WORLD, values, strict=True)) for values in itertools.product(*SMALL_WORLD.values())
    ]
    ways = itertools.product(("driver", "passenger", "unknown"), (True, False), ("whole", "partial"))
    askers = [Asker(seat, "device", woken, False, wording) for seat, woken, wording in ways]
    for _ in range(150):
        rulings = ["allow", "allow", *chance.choices(list(STRICTNESS), k=chance.randint(1, 5))]
        policy = Policy(
            [Rule(str(n), r, random_scope(chance), "sure") for n, r in enumerate(rulings)], POLICY.phrases
        )
        bounds = chance.choice((("confirm", None), ("block", None), (None, "allow"), (None, "touch")))
        invariant = Invariant("random", random_scope(chance), *bounds, essential=False, built_in=True)
        broken = any(breaks(invariant, policy, asker, state) for asker in askers for state in states)
        assert prove(policy, [invariant], vocabulary).holds != broken, (policy.rules, invariant)
        outcomes.append(broken)
    assert 20 < sum(outcomes) < 130


def test_a_policy_of_the_largest_size_is_proven_and_a_larger_one_refused(tmp_path):
    result = cockpit(
        "policy", "check", write_policy(tmp_path / "most", MAX_RULES, VOCABULARY.profile, seed=2)
    )
    assert result.returncode == 0 and "invariants hold" in result.stdout
    larger = write_policy(tmp_path / "more", MAX_RULES + 1, VOCABULARY.profile, seed=2)
    assert f"at most {MAX_RULES} items" in refused("policy", "check", larger)


@pytest.mark.long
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
            r"policy.yaml:14: rules\[1\].when.sped_kmh: .* mean speed_kmh",
        ),
        ("[headlights.off]", "[headlights.of]", "is no effect; did you mean headlights.off"),
        ("[lid.open]", "[lid.opne]", "is no hazard class; did you mean lid.open"),
        ("    hazards: [lid.open]\n", "", "needs effects, hazards or both"),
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
