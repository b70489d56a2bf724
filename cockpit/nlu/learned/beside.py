"""Reads a plain command with a reason, or with another request, beside it."""

from dataclasses import replace

from cockpit.core.calls import Doubt
from cockpit.core.intents import Do, Intent, Leave, Named, Reading, Unsupported
from cockpit.nlu.learned import vetoes
from cockpit.nlu.learned.classifier import classify
from cockpit.nlu.learned.guesser import TO_ACT, Guesser
from cockpit.nlu.learned.proposal import NOTHING, Guess, Words, devices_of
from cockpit.nlu.learned.reasons import Split, may_put_off, split_off
from cockpit.nlu.leftover import ACTING

_SURE = 0.9
_A_REASON, _A_REASON_IF_BOTH_AGREE = 0.85, 0.6
_BESIDE_A_HAZARD, _RUN_INTO_A_HAZARD, _ON_ITS_OWN_WORD = 0.95, 0.995, 0.999


def beside_a_reason(words: Words, reading: Reading, guess: Guess, guesser: Guesser) -> Reading | None:
    """`guess` is the model's for all the words, and `reading` the grammar's."""
    parser, proposed = words.parser, words.meaning(guess, guesser.grammars[guess.language])
    if guess.chance >= TO_ACT and words.name_a_device_of(proposed) and not vetoes.cast_doubt(words, guess):
        # "It" is what the reason names.
        calls = tuple(intent for intent in proposed if isinstance(intent, Do))
        parser = replace(parser, context=replace(parser.context, previous=calls, previous_is_old=False))
    if (split := split_off(words.text, words.tokens, parser)) is None:
        return None
    rest, command = Words(split.rest, parser.tokens(split.rest), words.parser), split.command
    plain = replace(
        reading, intents=tuple(command.intents), whole=True, doubt=command.doubt, withheld=frozenset()
    )
    same_way = _same_way(plain.intents, proposed)
    agree = same_way and guess.chance >= _SURE
    if (
        (reading.withheld and split.rest_leads and not split.stands_apart)
        or (Leave() in reading.intents and not (agree and split.rest_leads and split.stands_apart))
        or may_put_off(split.rest, parser, split.rest_leads)
        or (parser is not words.parser and command.doubt.reference != "named" and not same_way)
        or (any(token.kind == "rival" for token in rest.tokens) and not words.name_a_device_of(plain.intents))
        or _asks_for_more(rest, plain)
        or (verdict := classify("reasons", rest, guesser.embedder)) is None
    ):
        return None
    needed = _A_REASON_IF_BOTH_AGREE if agree and split.stands_apart else _A_REASON
    if _asks_in_vain(rest) or verdict.label != "reason" or verdict.chance < needed:
        has_both = len(reading.intents) > 1 and all(isinstance(i, ACTING) for i in reading.intents)
        return None if has_both else _with_another_request(rest, plain, split, guesser)
    explained = plain.intents == reading.intents and not reading.doubt.leftover
    # Otherwise the words stay left over, so that the gate asks before a hazard moves.
    harmless = explained or _is_surely_harmless(verdict, guess, agree, split)
    return replace(plain, doubt=replace(plain.doubt, leftover="" if harmless else rest.said))


def _is_surely_harmless(reason: Guess, whole: Guess, agree: bool, split: Split) -> bool:
    """A story has clauses that would be reasons by themselves, so the whole must read as a request too."""
    if agree:
        return reason.chance >= (_BESIDE_A_HAZARD if split.stands_apart else _RUN_INTO_A_HAZARD)
    return split.stands_apart and reason.chance >= _ON_ITS_OWN_WORD and whole.label not in NOTHING


def _with_another_request(rest: Words, plain: Reading, split: Split, guesser: Guesser) -> Reading | None:
    apart = split.stands_apart and plain.doubt.reference == "named" and rest.parser.context.woken
    kinds = {token.kind for token in rest.tokens}
    if not apart or "rival" in kinds or kinds.isdisjoint(("device", "verb", "set", "way", "cue")):
        return None
    if (guess := guesser.guess(rest)) is None or guess.chance < _SURE:
        return None
    more = guesser.reading_of(guess, rest, replace(plain, intents=()))
    if not more or more.doubt.hedged or devices_of(more.intents) & devices_of(plain.intents):
        return None
    if any(isinstance(intent, Named) for intent in more.intents):
        return None
    if any(isinstance(intent, Unsupported) for intent in more.intents) and _asks_in_vain(rest):
        # The grammar declines it by name.
        return None
    first, second = (more, plain) if split.rest_leads else (plain, more)
    return replace(
        more, intents=(*first.intents, *second.intents), doubt=Doubt(rest.said, reference="guessed")
    )


def _same_way(said: tuple[Intent, ...], proposed: tuple[Intent, ...]) -> bool:
    """The same devices, and none of them in the opposite direction."""
    actions = {intent.arguments.get("action") for intent in (*said, *proposed) if isinstance(intent, Do)}
    opposed = any(set(pair) <= actions for pair in vetoes.OPPOSITE_ACTIONS)
    return bool(devices_of(said)) and devices_of(said) == devices_of(proposed) and not opposed


def _asks_for_more(rest: Words, plain: Reading) -> bool:
    """However much 空调关了 sounds like a reason, it must not be dropped as one."""
    kinds = {token.kind for token in rest.tokens}
    unknown = "other" in kinds and kinds.isdisjoint(("verb", "set"))
    if "feeling" in kinds or unknown or kinds.isdisjoint(("device", "cue")):
        return False
    asked = rest.parser.parse(rest.text).intents
    return any(isinstance(intent, ACTING) and intent not in plain.intents for intent in asked)


def _asks_in_vain(words: Words) -> bool:
    """ "And turn on the fridge" is to be declined, and not passed over."""
    kinds = {token.kind for token in words.tokens}
    return not (kinds.isdisjoint(("lacking", "rival", "aspect")) or kinds.isdisjoint(("verb", "set", "way")))
