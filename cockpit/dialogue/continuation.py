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
    """None if the new words stand by themselves, or have nothing to do with the earlier ones."""
    if heard.seat != earlier.heard.seat:
        return None
    text = _joined(earlier.heard.text, heard.text)
    reading = world.read(text, earlier.context)
    confidence = min(heard.confidence, earlier.heard.confidence)
    whole = Sentence(
        replace(heard, text=text, confidence=confidence, uploaded=False), earlier.context, reading, reading
    )
    done, asked = _acted_on(earlier.reading), reading.intents
    rest = replace(reading, intents=asked[len(done) :])
    alone = world.read(heard.text, replace(earlier.context, previous=()))
    if reading.doubt.leftover and _is_plain(earlier.reading) and _is_plain(alone) and _acted_on(alone):
        return None
    if asked[: len(done)] == done and _acted_on(rest):
        return replace(whole, to_do=rest)

    # "4 degrees" is a call by itself, but not one that the car could take.
    stands = any(not isinstance(w, intents.Do) or _effects((w,), heard, world) for w in _acted_on(alone))
    if len(done) != 1 or stands or alone.link == "adds":
        return None
    if asked == done and alone.link != "defers":
        only_agrees = replace(whole, heard=replace(whole.heard, address="overheard"))
        return only_agrees if _acted_on(alone) else None
    if alone.link == "defers" and not any(isinstance(intent, intents.Later) for intent in asked):
        return _in_place_of(
            earlier, replace(whole, to_do=replace(reading, intents=(intents.Unsupported(),))), world
        )
    sure = _acted_on(reading) and reading.confidence >= DOUBTFUL_BELOW
    return _in_place_of(earlier, whole, world) if sure else None


def _in_place_of(earlier: Sentence, whole: Sentence, world: World) -> Sentence:
    heard, (done,), asked = whole.heard, _acted_on(earlier.reading), whole.to_do.intents
    before, after = _effects((done,), heard, world), _effects(asked, heard, world)
    # The wake word covers a correction to what it was said for, and no other part of the car.
    if {effect.subject for effect in after} <= {effect.subject for effect in before}:
        heard = replace(heard, address="woken" if earlier.heard.address == "woken" else heard.address)
    if isinstance(done, intents.Later):
        devices = tuple(str(call.arguments.get("device", call.tool)) for call in done.calls)
        asked = (intents.Timers("cancel", devices), *asked)
    left_over = _outlasts(before, after)
    return replace(whole, heard=heard, to_do=replace(whole.to_do, intents=asked), takes_back=left_over)


def as_a_correction(sentence: Sentence, turn: int, world: World) -> Sentence:
    """ "Not mine, the passenger's" first puts back what that turn did."""
    before = _effects(sentence.context.previous, sentence.heard, world)
    after = _effects(sentence.reading.intents, sentence.heard, world)
    return replace(sentence, takes_back=world.can_undo(turn) and _outlasts(before, after))


def _outlasts(before: list[Effect], after: list[Effect]) -> bool:
    overwritten = {effect.signal for effect in after if effect.verb not in ("increase", "decrease")}
    return any(effect.signal not in overwritten for effect in before)


def _is_plain(reading: Reading) -> bool:
    lacking = any(isinstance(intent, intents.Missing | intents.Unsupported) for intent in reading.intents)
    return bool(reading.intents) and not (lacking or reading.doubt.leftover)


def _acted_on(reading: Reading) -> tuple[Intent, ...]:
    return tuple(intent for intent in reading.intents if not isinstance(intent, _NOT_ACTED_ON))


def _effects(asked: tuple[Intent, ...], heard: Heard, world: World) -> list[Effect]:
    calls = [intent for intent in asked if isinstance(intent, intents.Do)]
    return [e for call in calls for e in world.preview(call.tool, call.arguments, heard.seat).effects]


def _joined(first: str, second: str) -> str:
    # The recogniser closes every turn with a mark, and writes "twenty… four" as 20 and 4.
    text = _TENS_THEN_UNITS.sub(r"\1\2", first.rstrip(" .!?…,。！？，") + "\0" + second.lstrip(" .…"))
    return text.replace("\0", "" if has_han(text) else " ")
