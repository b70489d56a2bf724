"""Words that go on from a command which has been taken up already: "open the window… halfway"."""

import re
from dataclasses import dataclass, replace

from cockpit.core import intents
from cockpit.core.calls import Effect
from cockpit.core.intents import DOUBTFUL_BELOW, Context, Intent, Reading
from cockpit.core.language import has_han
from cockpit.dialogue.events import Heard
from cockpit.dialogue.world import World

_TENS_THEN_UNITS = re.compile(r"(?<![\d.])([1-9])0\0([1-9])(?!\d)")
_NOT_ACTED_ON = (intents.Missing, intents.Unsupported, intents.Answer, intents.Leave)


@dataclass(frozen=True)
class Sentence:
    """All that someone has said so far, over one turn or several."""

    heard: Heard
    context: Context
    reading: Reading
    to_do: Reading
    """The part of the reading that hasn't been taken up yet."""
    takes_back: bool = False
    """The earlier part's changes must be undone first."""


def continued(earlier: Sentence, heard: Heard, world: World) -> Sentence | None:
    """None if the new words stand by themselves, or add nothing."""
    text = _joined(earlier.heard.text, heard.text)
    reading = world.read(text, earlier.context)
    confidence = min(heard.confidence, earlier.heard.confidence)
    whole = replace(heard, text=text, address=earlier.heard.address, confidence=confidence, uploaded=False)
    done, wishes = _acted_on(earlier.reading), reading.intents
    if wishes[: len(done)] == done:
        to_do = replace(reading, intents=wishes[len(done) :])
        return Sentence(whole, earlier.context, reading, to_do) if _acted_on(to_do) else None

    alone = _acted_on(world.read(heard.text, replace(earlier.context, previous=())))
    # "4 degrees" is a call by itself, but not one that the car could take.
    stands_alone = any(not isinstance(wish, intents.Do) or _effects((wish,), heard, world) for wish in alone)
    if len(done) > 1 or stands_alone or not _acted_on(reading) or reading.confidence < DOUBTFUL_BELOW:
        return None
    overwritten = {e.signal for e in _effects(wishes, heard, world) if e.verb not in ("increase", "decrease")}
    left_over = any(effect.signal not in overwritten for effect in _effects(done, heard, world))
    return Sentence(whole, earlier.context, reading, reading, takes_back=left_over)


def _acted_on(reading: Reading) -> tuple[Intent, ...]:
    return tuple(wish for wish in reading.intents if not isinstance(wish, _NOT_ACTED_ON))


def _effects(wishes: tuple[Intent, ...], heard: Heard, world: World) -> list[Effect]:
    calls = [wish for wish in wishes if isinstance(wish, intents.Do)]
    return [e for call in calls for e in world.preview(call.tool, call.arguments, heard.seat).effects]


def _joined(first: str, second: str) -> str:
    # The recogniser closes every turn with a mark, and writes "twenty… four" as 20 and 4.
    text = _TENS_THEN_UNITS.sub(r"\1\2", first.rstrip(" .!?…,。！？，") + "\0" + second.lstrip(" .…"))
    return text.replace("\0", "" if has_han(text) else " ")
