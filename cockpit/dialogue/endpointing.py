"""Whether someone who pauses has finished, judged by their words so far. Judging changes nothing."""

from typing import Literal

from cockpit.core import intents
from cockpit.core.calls import Effect
from cockpit.core.hazards import WAYS_OUT
from cockpit.core.intents import DOUBTFUL_BELOW, Intent, Reading
from cockpit.core.signals import Profile
from cockpit.dialogue.events import Heard
from cockpit.dialogue.world import World

Ending = Literal["urgent", "complete", "open", "unfinished"]
"""It can't wait; nothing more is needed; more may come, or would matter too much; more must come."""

SILENCE_S: dict[Ending, float] = {"urgent": 0.0, "complete": 0.2, "unfinished": 1.2}
"""What ends the turn. An open one waits for the configured time, which is at least 0.7 s."""

_BOTH_SURE = 0.5
"""Words that were hard to hear, and then had to be repaired, may be half a command."""
_NAMES = ("poi_name", "keyword", "target_element", "input_text")
_COMPLETE = (
    intents.Ask,
    intents.Scene,
    intents.Prefer,
    intents.Recall,
    intents.Help,
    intents.Stop,
    intents.Goodbye,
    intents.Named,
)


def ending_of(heard: Heard, reading: Reading, world: World, profile: Profile) -> Ending:
    endings = [_ending_of(intent, heard, world, profile) for intent in reading.intents]
    if reading.unfinished or endings[-1:] == ["unfinished"]:
        return "unfinished"
    sure = reading.whole and not reading.doubt.leftover
    sure &= min(heard.confidence, reading.confidence) >= DOUBTFUL_BELOW
    sure &= heard.confidence * reading.confidence >= _BOTH_SURE
    # Someone who has chained two commands may well add a third.
    return "complete" if sure and not heard.breaks_off and endings == ["complete"] else "open"


def _ending_of(intent: Intent, heard: Heard, world: World, profile: Profile) -> Ending:
    if isinstance(intent, intents.Missing):
        return "unfinished"
    if isinstance(intent, intents.See):
        # "What's this" is also how "what's this song" begins.
        return "open" if intent.what in ("this", "refer", "delete") else "complete"
    if not isinstance(intent, intents.Do):
        return "complete" if isinstance(intent, _COMPLETE) or intent == intents.Answer(False) else "open"
    effects = world.preview(intent.tool, intent.arguments, heard.seat).effects
    if any(effect.name == "phone.call_number" for effect in effects):
        return "unfinished"
    return "complete" if effects and not any(_needs_care(effect, profile) for effect in effects) else "open"


def _needs_care(effect: Effect, profile: Profile) -> bool:
    # A name has no end that a grammar could know.
    named = any(effect.arguments.get(name) for name in _NAMES)
    # A second thought, as in "open the trunk… when we're home", must be heard before a way out opens.
    lets_out = profile.hazard_of(effect.subject, effect.change) in WAYS_OUT
    return named or lets_out or effect.name.startswith("phone.call")
