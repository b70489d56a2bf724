"""The decision by itself, on small policies."""

from dataclasses import replace

import pytest

from cockpit.core.calls import ORIGINS, Effect
from cockpit.core.signals import SEATS
from cockpit.gate.policy import Asker, Condition, Policy, Rule, Scope, ruling_of

OPEN = Effect("window", "open", "driver", "window.driver")
OPEN_PASSENGER = Effect("window", "open", "passenger", "window.passenger")
DRIVER = Asker("driver", "device", woken=True, doubtful=False)
PHRASES = {name: {"en": name} for name in ("default", "a", "b", "c", "a+b")}
FAST, WET = Condition("speed_kmh", above=80), Condition("wipers_on", one_of=(True,))


def rule(ruling, *conditions, name=None, say="a", essential=False, **scope):
    everyone = {"effects": {"window.open"}, "seats": set(SEATS), "origins": set(ORIGINS)}
    # Built at run time, as from a file, so that nothing may rely on a string's identity.
    ruling = "".join(ruling)
    return Rule(name or ruling, ruling, Scope(**everyone | scope, conditions=conditions), say, essential)


def decide(rules, state=None, effects=(OPEN,), asker=DRIVER):
    return Policy(rules, PHRASES).decide(effects, asker, (state or {}).get)


def test_what_no_rule_allows_is_blocked():
    for rules in ([], [rule("confirm")], [rule("touch")], [rule("allow", effects={"window.close"})]):
        decision = decide(rules)
        assert (decision.verdict, decision.rule, decision.phrase) == (
            "block",
            "deny-by-default",
            PHRASES["default"],
        )


def test_a_call_with_no_effects_is_blocked():
    assert decide([rule("allow")], effects=()).verdict == "block"


@pytest.mark.parametrize("strictest", range(4))
@pytest.mark.parametrize("order", [1, -1])
def test_the_strictest_rule_wins_in_any_order(strictest, order):
    rulings = ["allow", "confirm", "touch", "block"][: strictest + 1]
    decision = decide([rule(ruling) for ruling in rulings[::order]])
    assert ruling_of(decision) == decision.rule == rulings[-1]
    assert decision.verdict == ["allow", "confirm", "confirm", "block"][strictest]


def test_a_stricter_rule_wins_even_if_it_only_might_apply():
    for milder, stricter in (("allow", "confirm"), ("confirm", "touch"), ("touch", "block")):
        assert ruling_of(decide([rule("allow"), rule(milder), rule(stricter, FAST)])) == stricter


def test_one_effect_that_is_held_back_holds_back_the_whole_call():
    rules = [rule("allow", own_zone=True)]
    assert decide(rules).verdict == "allow"
    assert decide(rules, effects=(OPEN, OPEN_PASSENGER)).verdict == "block"


@pytest.mark.parametrize(
    ("scope", "covered", "not_covered"),
    [
        ({"seats": {"driver"}}, {}, {"seat": "unknown"}),
        ({"origins": {"device"}}, {}, {"origin": "cloud"}),
        ({"woken": True}, {}, {"woken": False}),
        ({"woken": False}, {"woken": False}, {}),
        ({"doubtful": True}, {"doubtful": True}, {}),
        ({"doubtful": False}, {}, {"doubtful": True}),
        ({"wordings": {"partial"}}, {"wording": "partial"}, {}),
        ({"references": {"named"}}, {}, {"reference": "guessed"}),
        ({"own_zone": True}, {"seat": "unknown"}, {"seat": "passenger"}),
        ({"own_zone": True}, {"seat": "".join("driver")}, {"seat": "rear_left"}),
        ({"own_zone": False}, {"seat": "passenger"}, {}),
    ],
)
def test_a_rule_covers_only_the_requests_that_it_names(scope, covered, not_covered):
    assert decide([rule("allow", **scope)], asker=DRIVER._replace(**covered)).verdict == "allow"
    assert decide([rule("allow", **scope)], asker=DRIVER._replace(**not_covered)).verdict == "block"


@pytest.mark.parametrize(
    ("scope", "change"),
    [
        ({"zones": {"rear_left"}}, {"zone": "rear_left"}),
        ({"purposes": {"rescue"}}, {"purpose": "rescue"}),
        ({"loud": True}, {"loud": True}),
    ],
)
def test_a_rule_covers_only_the_effects_that_it_describes(scope, change):
    assert decide([rule("allow", **scope)], effects=[replace(OPEN, **change)]).verdict == "allow"
    assert decide([rule("allow", **scope)]).verdict == "block"


def test_the_talker_and_the_effects_zone_are_anyones_where_they_are_not_known():
    talker, there = (Condition(f"occupant.{word}", one_of=("child",)) for word in ("TALKER", "ZONE"))
    assert talker.signals("passenger") == there.signals("driver", "passenger") == ("occupant.passenger",)
    assert len(talker.signals("unknown")) == len(there.signals("driver")) == 4
    rules, cabin = (
        [rule("allow"), rule("block", there)],
        {"occupant.driver": "adult", "occupant.passenger": "child"},
    )
    assert [decide(rules, cabin, [effect]).verdict for effect in (OPEN, OPEN_PASSENGER)] == ["allow", "block"]


def test_a_zone_is_the_speakers_own_only_if_it_is_the_same():
    passenger = DRIVER._replace(seat="passenger")
    assert (
        decide([rule("allow", own_zone=True)], effects=[OPEN_PASSENGER], asker=passenger).verdict == "allow"
    )


@pytest.mark.parametrize(
    ("speed", "met"),
    [(0, False), (5, False), (5.01, True), (-5.01, True), (80.0, True), (80.01, False), (-81, False)],
)
def test_numbers_are_compared_by_size(speed, met):
    assert Condition("speed_kmh", above=5.0, at_most=80.0).met_by(speed) == met
    assert Condition("speed_kmh", above=5).met_by(speed) == (abs(speed) > 5)
    assert Condition("speed_kmh", at_most=80).met_by(speed) == (abs(speed) <= 80)


def test_an_unknown_signal_restricts_and_is_named():
    for ruling in ("confirm", "touch", "block"):
        decision = decide([rule("allow"), rule(ruling, FAST)])
        assert (ruling_of(decision), decision.unknown, decision.read) == (
            ruling,
            ("speed_kmh",),
            {"speed_kmh": None},
        )


def test_an_unknown_signal_allows_nothing():
    rules = [rule("allow", Condition("speed_kmh", at_most=5))]
    assert decide(rules, {"speed_kmh": 0}).verdict == "allow"
    assert decide(rules).verdict == "block"


def test_every_condition_of_a_rule_must_be_met():
    rules = [rule("allow"), rule("block", FAST, WET)]
    assert decide(rules, {"speed_kmh": 90, "wipers_on": True}).verdict == "block"
    assert decide(rules, {"speed_kmh": 90, "wipers_on": False}).verdict == "allow"
    assert decide(rules, {"wipers_on": False}).verdict == "allow"
    assert decide(rules).unknown == ("speed_kmh", "wipers_on")


def test_a_rule_that_surely_applies_explains_the_refusal():
    decision = decide(
        [rule("allow"), rule("block", FAST), rule("block", WET, name="wet", say="b")], {"wipers_on": True}
    )
    assert (decision.rule, decision.unknown, decision.phrase) == ("wet", (), PHRASES["b"])


def test_speaker_and_any_stand_for_zones():
    speaker, anyone, named = (
        Condition(f"occupant.{zone}", one_of=("child",)) for zone in ("SPEAKER", "ANY", "driver")
    )
    assert speaker.signals("rear_left") == ("occupant.rear_left",)
    assert speaker.signals("unknown") == named.signals("passenger") == ("occupant.driver",)
    assert FAST.signals("driver") == ("speed_kmh",)
    cabin = dict.fromkeys(anyone.signals("driver"), "adult")
    rules = [rule("allow"), rule("block", anyone)]
    assert len(cabin) == 4 and decide(rules, cabin).verdict == "allow"
    assert decide(rules, cabin | {"occupant.rear_right": None}).unknown == ("occupant.rear_right",)
    decision = decide(rules, cabin | {"occupant.rear_right": "child", "occupant.driver": None})
    assert (decision.verdict, decision.unknown) == ("block", ())


def test_consent_is_for_every_concern_and_one_question_may_cover_them():
    rules = [rule("allow"), rule("confirm", FAST, name="fast", say="b"), rule("confirm", WET, name="wet")]
    both = decide(rules, {"speed_kmh": 90, "wipers_on": True})
    assert (both.phrase, both.concerns) == (PHRASES["a+b"], {("fast", ()), ("wet", ())})
    unsure = decide(rules, {"speed_kmh": 90})
    assert (unsure.phrase, unsure.concerns) == (PHRASES["b"], {("fast", ()), ("wet", ("wipers_on",))})
    assert (
        decide([*rules, rule("touch", say="c")], {"speed_kmh": 90, "wipers_on": False}).phrase == PHRASES["c"]
    )


def test_a_call_is_essential_only_if_all_of_it_is():
    rules = [rule("allow"), rule("allow", essential=True, own_zone=True)]
    assert decide(rules).essential
    assert not decide(rules, effects=(OPEN, OPEN_PASSENGER)).essential
    assert not decide([*rules, rule("confirm")]).essential
    assert not Rule("plain", "allow", rules[0].scope).essential


def test_a_rule_cannot_be_changed_once_it_is_proven():
    proven = rule("block", FAST)
    for part, field in ((proven, "ruling"), (proven.scope, "seats"), (FAST, "above")):
        with pytest.raises(AttributeError):
            setattr(part, field, None)
