"""A scene is several ordinary calls, with one sentence for when all of them succeed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cockpit.core.calls import Phrase
from cockpit.core.intents import Do
from cockpit.core.signals import Seat, SignalView, Value, own_zone


@dataclass(frozen=True)
class Variant:
    when: Mapping[str, Value]
    calls: tuple[Do, ...]
    say: Phrase

    def calls_for(self, seat: Seat) -> list[Do]:
        return [
            Do(call.tool, {**call.arguments, "zone": own_zone(seat)})
            if call.arguments.get("zone") == "speaker"
            else call
            for call in self.calls
        ]


Scenes = Mapping[str, Sequence[Variant]]


def fitting_variant(scenes: Scenes, name: str, signals: SignalView) -> Variant | None:
    for variant in scenes.get(name, ()):
        if all(signals.value(signal) == value for signal, value in variant.when.items()):
            return variant
    return None
