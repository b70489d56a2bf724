"""Why one call would get its verdict, in a given state of the car."""

from collections.abc import Mapping

from cockpit.core.calls import Effect
from cockpit.core.signals import Profile, Value
from cockpit.gate.effects import resolve
from cockpit.gate.policy import Asker, Policy, Rule, ruling_of
from cockpit.gate.regions import show_state
from cockpit.gate.tools import InvalidCall
from cockpit.gate.vocabulary import EMERGENCY_CALL, Vocabulary


class _StandingCar:
    def __init__(self, profile: Profile, state: Mapping[str, Value | None]) -> None:
        self._known = {
            signal: value for signal, value in state.items() if profile.signals[signal].holds(value)
        } | {EMERGENCY_CALL.name: False}

    def base(self, signal: str) -> Value | None:
        return self._known.get(signal)

    resting_at = base


def explain_call(
    policy: Policy,
    vocabulary: Vocabulary,
    name: str,
    arguments: object,
    asker: Asker,
    state: Mapping[str, Value | None],
) -> dict[str, object]:
    car = _StandingCar(vocabulary.profile, state)
    try:
        tool, checked = vocabulary.tools.check(name, arguments)
        if tool.binding.builtin == "undo":
            raise InvalidCall("an undo is judged as the changes that it makes: explain one of those")
        effects = () if tool.binding.builtin else resolve(tool, checked, asker.seat, vocabulary.profile, car)
    except InvalidCall as error:
        return {"verdict": "invalid", "rule": error.rule, "reason": str(error)}
    if all(effect.change == "halt" for effect in effects):
        return {"verdict": "allow", "rule": "stop-always", "reason": "stopping passes every rule"}
    decision = policy.decide(effects, asker, car.base)
    tried = (
        _show_rule(rule, rule.scope.doubts(effect, asker.seat, car.base))
        for rule in policy.rules
        for effect in effects
        if rule.scope.covers(effect, asker)
    )
    return {
        "effect": list(map(_show_effect, effects)),
        "read": show_state(decision.read),
        "tried": list(dict.fromkeys(tried)),
        "verdict": ruling_of(decision),
        "rule": decision.rule,
        "says": list(decision.phrase.values()) if decision.phrase and not decision.unknown else [],
    }


def _show_effect(effect: Effect) -> str:
    return (
        f"{effect.name} ({effect.signal}: {effect.before} → {effect.target})"
        if effect.signal
        else effect.name
    )


def _show_rule(rule: Rule, doubts: tuple[str, ...] | None) -> str:
    if doubts is None or (doubts and rule.ruling == "allow"):
        return f"{rule.name}: its conditions are not met"
    return f"{rule.name}: {rule.ruling}" + (f", since {', '.join(doubts)} is unknown" if doubts else "")
