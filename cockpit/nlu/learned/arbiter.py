"""Chooses between the grammar's reading and the model's."""

import itertools
from dataclasses import replace

from cockpit.core.calls import NO_DOUBT
from cockpit.core.intents import Do, Intent, Leave, Missing, Reading, Stop, Unsupported
from cockpit.nlu.frames import FOREIGN
from cockpit.nlu.learned.beside import beside_a_reason
from cockpit.nlu.learned.guesser import Guesser, changes_something
from cockpit.nlu.learned.proposal import Guess, Words, devices_of
from cockpit.nlu.learned.reasons import split_off
from cockpit.nlu.leftover import ACTING
from cockpit.nlu.names import NAME_SLOTS
from cockpit.nlu.parsing import Parser
from cockpit.nlu.text import PAUSE, Text

# The chance that a label needs, for each use.
_TO_OVERRULE, _TO_OVERRULE_A_NAME, _TO_OVERRULE_A_WHOLE_READING = 0.8, 0.9, 0.995
_AN_ASIDE, _AN_ASIDE_THOUGH_PLAIN, _MERE_TALK = 0.5, 0.9, 0.6


def improved(text: Text, reading: Reading, parser: Parser, guesser: Guesser) -> Reading:
    context, words = parser.context, Words(text, parser.tokens(text), parser)
    acts = any(isinstance(intent, ACTING) for intent in reading.intents)
    if not _is_worth_a_guess(words, reading, acts) or (guess := guesser.guess(words)) is None:
        return reading
    an_aside = _AN_ASIDE if _is_loose(reading) else _AN_ASIDE_THOUGH_PLAIN
    if not context.woken and guess.label == "aside" and guess.chance >= an_aside:
        return replace(reading, intents=tuple(i for i in reading.intents if isinstance(i, Stop)))
    if guess.label == "none" and guess.chance >= _MERE_TALK and PAUSE in text.units and acts:
        return _as_talk(words, reading, guess)
    if not (acts or guess.is_certain or all(map(_is_open, reading.intents))):
        return reading
    guessed = (guesser.reading_of if context.woken else guesser.follow_up)(guess, words, reading)
    sure = guessed if guessed and not guessed.doubt.hedged else None
    if sure and guess.label == "manual.question" and guess.chance >= _TO_OVERRULE and reading.doubt.leftover:
        # The grammar has found a command among the words of a question.
        return sure
    if not acts or _is_partial(reading) or PAUSE in text.units:
        beside = beside_a_reason(words, reading, guess, guesser)
        if beside:
            return sure if sure and _contests(guess, sure, beside, words) else beside
    if acts:
        return sure if sure and _overrules(guess, sure, reading, words) else reading
    return _in_place_of_nothing(guess, guessed, reading, words)


def _is_worth_a_guess(words: Words, reading: Reading, acts: bool) -> bool:
    parser, units = words.parser, words.text.units
    if parser.context.cursory or reading.emergency or reading.corrects:
        return False
    if acts:
        # The yes or the choice that opens an answer is no reason.
        has_a_remark = PAUSE in units and not (parser.context.asked_about or parser.context.choices)
        open_to_doubt = _is_loose(reading) or not parser.context.woken or has_a_remark
    else:
        open_to_doubt = all(_is_open(i) or isinstance(i, Unsupported | Leave) for i in reading.intents)
    return open_to_doubt and not (parser.grammar.is_talk("prompt", units) or parser.answer(words.text))


def _as_talk(words: Words, reading: Reading, guess: Guess) -> Reading:
    """The model takes the words for a story, so a hazard asks. If it is certain, so does comfort."""
    plain = [words.parser.parse(stretch).is_a_plain_request for stretch in _stretches(words.text)]
    # The model knows only single requests, so a chain of them is none to it.
    if all(plain) or FOREIGN.isdisjoint(token.kind for token in words.tokens):
        return reading
    in_pieces = not plain[0] or _is_declined(reading) or any(map(_has_a_name, reading.intents))
    hedged = reading.doubt.hedged or (guess.is_certain and in_pieces)
    leftover = reading.doubt.leftover or words.said
    return replace(reading, doubt=replace(reading.doubt, leftover=leftover, hedged=hedged))


def _stretches(text: Text) -> list[Text]:
    pauses = [place for place, unit in enumerate(text.units) if unit == PAUSE]
    return [text.part(*edges).trimmed() for edges in itertools.pairwise([0, *pauses, len(text.units)])]


def _in_place_of_nothing(guess: Guess, guessed: Reading | None, reading: Reading, words: Words) -> Reading:
    sure = guessed if guessed and not guessed.doubt.hedged else None
    if not all(map(_is_open, reading.intents)):
        # If the grammar knows every word, and that the device can't do it, that stands.
        unsettled = Leave() in reading.intents or words.has_unknown_ones
        return sure if sure and unsettled and any(map(changes_something, sure.intents)) else reading
    if any(isinstance(intent, Missing) for intent in reading.intents):
        kinds = [token.kind for token in words.tokens]
        # "I need the wipers" has no verb, and needs none.
        wanted = (
            guess.is_certain and kinds[0] in ("please", "can") and {"set", "verb", "way"}.isdisjoint(kinds)
        )
        return sure if sure and (wanted or words.has_unknown_ones or _is_declined(reading)) else reading
    return guessed or _if_a_question(words, reading)


def _contests(guess: Guess, guessed: Reading, beside: Reading, words: Words) -> bool:
    """In "the screen's too bright, turn it down", "it" is not the last turn's."""
    if beside.doubt.reference == "named":
        return _knows_better(guess, guessed, beside, words)
    # "Start charging" is declined, and doesn't start whatever was last spoken of.
    return _differ(guessed, beside) or (_is_declined(guessed) and guessed.confidence >= _TO_OVERRULE_A_NAME)


def _knows_better(guess: Guess, guessed: Reading, reading: Reading, words: Words) -> bool:
    """In "I can't hear the directions, make them louder", the reason tells which device it is."""
    calls, (proposed, *_) = [i for i in reading.intents if isinstance(i, Do)], guessed.intents
    if guess.chance < _TO_OVERRULE_A_WHOLE_READING or len(calls) != 1 or not isinstance(proposed, Do):
        return False
    controls = words.parser.grammar.controls
    named = controls.get(str(calls[0].arguments.get("device")))
    return bool(named and named.part) and proposed.tool == calls[0].tool and _differ(guessed, reading)


def _overrules(guess: Guess, guessed: Reading, reading: Reading, words: Words) -> bool:
    calls = [intent for intent in reading.intents if isinstance(intent, ACTING)]
    if PAUSE in words.text.units and _knows_better(guess, guessed, reading, words):
        return True
    if not (guess.is_certain or words.has_unknown_ones or _is_declined(reading)):
        return False
    if guess.has_a_name or not all(isinstance(call, Do) for call in calls):
        return False
    if len(calls) > 1 and not (guess.is_certain and _has_a_name(calls[0])):
        return False
    if _has_a_name(calls[0]):
        # "Play them in a random order" names no song, though a song may have any name.
        both_media = devices_of(guessed.intents) == {"media_manager"} == devices_of(calls)
        kin = guess.label.startswith("lacks.") or both_media
        return kin and guess.chance >= _TO_OVERRULE_A_NAME and not guess.label.startswith("play ")
    # In "warm up the steering wheel", the grammar has found a command in half of the words.
    halved = _is_partial(reading) and not reading.doubt.hedged and _differ(guessed, reading)
    return halved and guess.chance >= _TO_OVERRULE and not _stands_alone(words)


def _stands_alone(words: Words) -> bool:
    """A pause sets off a command that names its device."""
    split = split_off(words.text, words.tokens, words.parser)
    return bool(split and split.stands_apart and split.command.doubt.reference == "named")


def _if_a_question(words: Words, reading: Reading) -> Reading:
    """Whatever it asks, only a model or the manual could answer it."""
    kinds = {token.value if token.kind == "guard" else token.kind for token in words.tokens}
    if not reading.intents and words.tokens[0][:2] == ("is", "") and {"lacking", "state"} <= kinds:
        # How a part stands now is for its signal to say, and this one has none.
        return replace(reading, intents=(Unsupported(topic="unreported"),), learned=True)
    asks = not kinds.isdisjoint(("ask", "query", "wonder")) and "other" in kinds and "device" not in kinds
    if reading.intents or not (asks and words.parser.context.woken):
        return reading
    return replace(reading, intents=(Unsupported(topic="knowledge"),), confidence=0.0, learned=True)


def _is_open(intent: Intent) -> bool:
    if isinstance(intent, Missing):
        return intent.slot in ("device", "action", "value")
    return isinstance(intent, Unsupported) and not intent.device


def _is_loose(reading: Reading) -> bool:
    return _is_partial(reading) or reading.doubt != NO_DOUBT or any(map(_has_a_name, reading.intents))


def _is_partial(reading: Reading) -> bool:
    return bool(reading.doubt.leftover) or _is_declined(reading)


def _is_declined(reading: Reading) -> bool:
    return any(isinstance(intent, Unsupported) for intent in reading.intents)


def _differ(guessed: Reading, reading: Reading) -> bool:
    return not devices_of(guessed.intents) <= devices_of(reading.intents)


def _has_a_name(intent: Intent) -> bool:
    return isinstance(intent, Do) and any(slot in intent.arguments for slot in NAME_SLOTS)
