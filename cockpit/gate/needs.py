"""The signals that a policy reads and a car lacks. Each is always unknown, and so always at its worst."""

from collections.abc import Iterator

from cockpit.gate.policy import Policy
from cockpit.gate.vocabulary import EMERGENCY_CALL, Vocabulary


def lacking_signals(policy: Policy, vocabulary: Vocabulary) -> Iterator[tuple[str, str]]:
    """Each with what follows from its absence."""
    car = vocabulary.profile
    writable = {signal for signal, device in car.signals.items() if device.writable}
    held: dict[str, dict[str, set[str]]] = {}
    for rule in policy.rules:
        fate = "refused" if rule.ruling in ("block", "allow") else "asked about"
        for effect in (effect for effect in vocabulary.effects if effect.signal in writable):
            seats = (seat for seat in car.seats if rule.scope.concerns(effect, seat))
            read = {s for seat in seats for c in rule.scope.conditions for s in c.signals(seat, effect.zone)}
            for signal in read - {*car.signals, EMERGENCY_CALL.name}:
                device = signal.partition(".")[0]
                about = signal if device in car.devices else device
                held.setdefault(about, {}).setdefault(fate, set()).add(effect.name)
    for about, fates in sorted(held.items()):
        told = "; ".join(f"{', '.join(sorted(names))} will be {fate}" for fate, names in fates.items())
        yield about, f"the policy needs it, and the profile lacks it. Wherever it might matter, {told}"
