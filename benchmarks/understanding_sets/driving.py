"""Says one thing to the agent that ships, in a fresh simulated car, and sees what became of it."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from cockpit.agent.recognition import Recognition
from cockpit.agent.rulebook import Rulebook
from cockpit.core.language import Language
from cockpit.core.signals import FOUR_SEATS, Value
from cockpit.replay.forms import Step
from cockpit.replay.player import play
from cockpit.replay.scenario import Scenario

_SWITCHES = (
    "doors_locked child_lock recirculation defrost_front defrost_rear fragrance steering_heat headlights "
    "fog_lights position_lights ambient_light mirrors_folded muted"
)
_IN_EVERY_ZONE = {
    "window": 40,
    "seat_heat": 1,
    "seat_vent": 1,
    "seat_massage": 1,
    "ac_fan": 4,
    "reading_light": True,
}

AS_DELIVERED: Mapping[str, Value] = {}
IN_USE: Mapping[str, Value] = {
    **dict.fromkeys(_SWITCHES.split(), True),
    **{f"{name}.{zone}": value for name, value in _IN_EVERY_ZONE.items() for zone in FOUR_SEATS},
    **dict.fromkeys(("sunroof", "sunshade", "trunk"), 40),
}
"""With everything off, closing the wrong thing would leave no trace, so each row also runs from here."""


@dataclass(frozen=True)
class Outcome:
    before: Mapping[str, Value | None]
    after: Mapping[str, Value | None]
    calls: list[Mapping[str, object]]
    """The arguments of each."""
    heard: str
    said: str


def outcome_of(
    step: Step,
    rulebook: Rulebook,
    language: Language,
    given: Mapping[str, Value] = AS_DELIVERED,
    recognition: Recognition | None = None,
) -> Outcome:
    scenario = Scenario("bench", Path(), language, given, (step,), (1,), "local")
    (result,) = asyncio.run(play(scenario, rulebook, recognition)).steps
    before = {**rulebook.profile.at_start(), **given}
    calls = [call["arguments"] for call in result.calls if isinstance(call["arguments"], dict)]
    return Outcome(before, before | result.changed, [*calls], " ".join(result.heard), " ".join(result.said))
