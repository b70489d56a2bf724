"""Where the grammar stops, a model proposes a reading. The grammar keeps negation, times and numbers."""

from collections.abc import Mapping
from dataclasses import replace

from cockpit.core.calls import NO_DOUBT, Doubt
from cockpit.core.intents import (
    Context,
    Do,
    Intent,
    Leave,
    Missing,
    Named,
    Reading,
    Stop,
    Timers,
    Unsupported,
)
from cockpit.core.language import Language
from cockpit.core.signals import Profile
from cockpit.nlu.embedder import Embedder
from cockpit.nlu.grammar import Grammar
from cockpit.nlu.learned import features, linear, vetoes
from cockpit.nlu.learned.likeness import Examples
from cockpit.nlu.learned.proposal import NOTHING, Guess, Words, devices_of
from cockpit.nlu.learned.reasons import Split, may_put_off, split_off
from cockpit.nlu.leftover import ACTING
from cockpit.nlu.names import NAME_SLOTS
from cockpit.nlu.parsing import Parser
from cockpit.nlu.text import PAUSE, Text

# The chance that a label needs, for each use.
_TO_ASK, _TO_ANSWER, _TO_ACT, _TO_ACT_DESPITE_HINTS = 0.35, 0.5, 0.65, 0.8
_TO_OVERRULE, _TO_OVERRULE_A_NAME = 0.8, 0.9
_FOR_ITS_OWN_NAME = 0.2
"""So much less will do where the speaker has named the device."""
_AN_ASIDE, _AN_ASIDE_THOUGH_PLAIN = 0.5, 0.9
_A_REASON, _A_REASON_IF_BOTH_AGREE = 0.85, 0.6
_BESIDE_A_HAZARD, _RUN_INTO_A_HAZARD = 0.96, 0.99
_ONLY_ASK = ("now_playing", "traffic", "arrival_time", "distance", "next_turn")


class Guesser:
    def __init__(
        self, grammars: Mapping[Language, Grammar], profile: Profile, embedder: Embedder | None
    ) -> None:
        self._grammars, self._profile, self._embedder = grammars, profile, embedder
        self.examples = Examples(grammars, embedder, self._is_understood)

    def improved(self, text: Text, reading: Reading, parser: Parser) -> Reading:
        context = parser.context
        if (
            context.cursory
            or reading.emergency
            or reading.corrects
            or parser.grammar.is_talk("prompt", text.units)
        ):
            return reading
        acts = any(isinstance(intent, ACTING) for intent in reading.intents)
        loose = _is_partial(reading) or reading.doubt != NO_DOUBT or any(map(_has_a_name, reading.intents))
        if not ((loose or not context.woken) if acts else all(map(_does_nothing, reading.intents))):
            return reading
        words = Words(text, parser.tokens(text), parser)
        if parser.answer(text) or (guess := self._guess(words)) is None:
            return reading
        if (
            not context.woken
            and guess.label == "aside"
            and guess.chance >= (_AN_ASIDE if loose else _AN_ASIDE_THOUGH_PLAIN)
        ):
            return replace(
                reading, intents=tuple(intent for intent in reading.intents if isinstance(intent, Stop))
            )
        if not (acts or guess.is_certain or all(map(_is_open, reading.intents))):
            return reading
        guessed = self._read(guess, words, reading) if context.woken else None
        sure = guessed if guessed and not guessed.doubt.hedged else None
        if (not acts or _is_partial(reading) or PAUSE in text.units) and Leave() not in reading.intents:
            beside = self._beside_a_reason(words, reading, guess)
            # In "the screen's too bright, turn it down", "it" is not the last turn's.
            if beside and not (sure and beside.doubt.reference != "named" and _contests(sure, beside)):
                return beside
        has_unknown_words = any(token.kind == "other" for token in words.tokens) or _is_declined(reading)
        if acts:
            may_overrule = has_unknown_words or guess.is_certain
            return sure if sure and may_overrule and _overrules(guess, sure, reading) else reading
        if not all(map(_is_open, reading.intents)):
            return sure if sure and any(map(_changes_something, sure.intents)) else reading
        if any(isinstance(intent, Missing) for intent in reading.intents):
            return sure if sure and has_unknown_words else reading
        return guessed or _if_a_question(words, reading)

    def _guess(self, words: Words) -> Guess | None:
        if (meaning := self._meaning(words.text)) is None:
            return None
        ours = Guess(
            *linear.load("requests").best(features.of_sentence(words.text.units, words.tokens), meaning)
        )
        if nearest := self.examples.nearest(meaning):
            request, language, chance = nearest
            # Our model has never heard of their function, but it does know talk that asks for nothing.
            lacks = ours.label.startswith(("lacks.", "manual."))
            if chance > ours.chance or lacks or (chance >= _TO_ACT and ours.label != "none"):
                return Guess(
                    request,
                    min(chance, _TO_ANSWER)
                    if ours.label in NOTHING and ours.chance > _TO_OVERRULE
                    else chance,
                    language,
                )
        return ours

    def _meaning(self, text: Text) -> linear.Floats | None:
        return self._embedder.meaning(text.quote(0, len(text.units))) if self._embedder else None

    def _read(self, guess: Guess, words: Words, reading: Reading) -> Reading | None:
        if guess.chance < _TO_ASK or not (intents := words.meaning(guess, self._grammars[guess.language])):
            return None
        # It is only a guess, so a chat model takes the turn if there is one.
        guessed = replace(reading, intents=intents, whole=False, learned=True, doubt=NO_DOUBT)
        if isinstance(intents[0], Unsupported):
            named = any(isinstance(intent, Unsupported) and intent.what for intent in reading.intents)
            return (
                None
                if named and intents[0].topic == "equipment"
                else replace(guessed, confidence=guess.chance)
            )
        if not any(map(_changes_something, intents)):
            return guessed if guess.chance >= _TO_ANSWER or isinstance(intents[0], Named) else None
        if vetoes.rule_out(words, reading, guess, intents):
            return None
        needed = _TO_ACT_DESPITE_HINTS if vetoes.hint_at_talk(words, guess) else _TO_ACT
        sure = guess.chance >= needed - _FOR_ITS_OWN_NAME * words.name_a_device_of(intents)
        # The gate asks before a guess moves any hazard, and before a hedged one changes anything.
        return replace(
            guessed, doubt=Doubt(words.text.written, not sure or vetoes.cast_doubt(words, guess), "guessed")
        )

    def _beside_a_reason(self, words: Words, reading: Reading, guess: Guess) -> Reading | None:
        parser, proposed = words.parser, words.meaning(guess, self._grammars[guess.language])
        if (
            guess.chance >= _TO_ACT
            and words.name_a_device_of(proposed)
            and not vetoes.cast_doubt(words, guess)
        ):
            # "It" is what the reason names.
            calls = tuple(intent for intent in proposed if isinstance(intent, Do))
            parser = replace(parser, context=replace(parser.context, previous=calls, previous_is_old=False))
        split = split_off(words.text, words.tokens, parser)
        if (
            split is None
            or (reading.withheld and split.rest_leads and not split.stands_apart)
            or may_put_off(split.rest, parser, split.rest_leads)
            or (meaning := self._meaning(split.rest)) is None
        ):
            return None
        rest, command = Words(split.rest, parser.tokens(split.rest), words.parser), split.command
        plain = replace(
            reading, intents=tuple(command.intents), whole=True, doubt=command.doubt, withheld=frozenset()
        )
        if (
            parser is not words.parser
            and command.doubt.reference != "named"
            and not _same_way(plain.intents, proposed)
        ):
            return None
        if any(token.kind == "rival" for token in rest.tokens) and not words.name_a_device_of(plain.intents):
            return None
        label, chance = linear.load("reasons").best(
            features.of_sentence(rest.text.units, rest.tokens), meaning
        )
        agree = (
            split.stands_apart and guess.chance >= _TO_OVERRULE_A_NAME and _same_way(plain.intents, proposed)
        )
        if (
            not _asks_in_vain(rest)
            and label == "reason"
            and chance >= (_A_REASON_IF_BOTH_AGREE if agree else _A_REASON)
        ):
            # Short of certainty, the words stay left over, so that the gate asks before a hazard moves.
            needed = _BESIDE_A_HAZARD if split.stands_apart else _RUN_INTO_A_HAZARD
            explained = plain.intents == reading.intents and not reading.doubt.leftover
            leftover = "" if chance >= needed or explained else rest.text.quote(0, len(rest.text.units))
            return replace(plain, doubt=replace(plain.doubt, leftover=leftover))
        return self._with_another_request(rest, plain, split)

    def _with_another_request(self, rest: Words, plain: Reading, split: Split) -> Reading | None:
        apart = split.stands_apart and plain.doubt.reference == "named" and rest.parser.context.woken
        kinds = {token.kind for token in rest.tokens}
        if not apart or "rival" in kinds or kinds.isdisjoint(("device", "verb", "set", "way", "cue")):
            return None
        guess = self._guess(rest)
        more = (
            self._read(guess, rest, replace(plain, intents=()))
            if guess and guess.chance >= _TO_OVERRULE_A_NAME
            else None
        )
        if not more or more.doubt.hedged or devices_of(more.intents) & devices_of(plain.intents):
            return None
        if any(isinstance(intent, Named) for intent in more.intents):
            return None
        if _is_declined(more) and _asks_in_vain(rest):
            # The grammar declines it by name.
            return None
        first, second = (more, plain) if split.rest_leads else (plain, more)
        doubt = Doubt(rest.text.quote(0, len(rest.text.units)), reference="guessed")
        return replace(more, intents=(*first.intents, *second.intents), doubt=doubt)

    def _is_understood(self, request: str, language: Language) -> bool:
        parse = Parser(self._grammars[language], self._profile, Context(language)).parse(
            Text.of(request).trimmed()
        )
        return bool(parse.intents) and not any(isinstance(intent, Unsupported) for intent in parse.intents)


def _is_open(intent: Intent) -> bool:
    if isinstance(intent, Missing):
        return intent.slot in ("device", "action", "value")
    return isinstance(intent, Unsupported) and not intent.device


def _does_nothing(intent: Intent) -> bool:
    return _is_open(intent) or isinstance(intent, Unsupported | Leave)


def _is_partial(reading: Reading) -> bool:
    return bool(reading.doubt.leftover) or _is_declined(reading)


def _is_declined(reading: Reading) -> bool:
    return any(isinstance(intent, Unsupported) for intent in reading.intents)


def _asks_in_vain(words: Words) -> bool:
    """ "And turn on the fridge" is to be declined, and not passed over."""
    kinds = {token.kind for token in words.tokens}
    return not (kinds.isdisjoint(("lacking", "rival", "aspect")) or kinds.isdisjoint(("verb", "set", "way")))


def _overrules(guess: Guess, guessed: Reading, reading: Reading) -> bool:
    calls = [intent for intent in reading.intents if isinstance(intent, ACTING)]
    if guess.has_a_name or not (calls and all(isinstance(call, Do) for call in calls)):
        return False
    if len(calls) > 1 and not (guess.is_certain and _has_a_name(calls[0])):
        return False
    if _has_a_name(calls[0]):
        # "Play them in a random order" names no song, though a song may have any name.
        kin = guess.label.startswith("lacks.") or devices_of(guessed.intents) == {
            "media_manager"
        } == devices_of(calls)
        return kin and guess.chance >= _TO_OVERRULE_A_NAME and not guess.label.startswith("play ")
    # In "warm up the steering wheel", the grammar has found a command in half of the words.
    return (
        _is_partial(reading)
        and not reading.doubt.hedged
        and guess.chance >= _TO_OVERRULE
        and _differ(guessed, reading)
    )


def _differ(guessed: Reading, reading: Reading) -> bool:
    return not devices_of(guessed.intents) <= devices_of(reading.intents)


def _contests(guessed: Reading, reading: Reading) -> bool:
    """ "Start charging" is declined, and doesn't start whatever was last spoken of."""
    return _differ(guessed, reading) or (_is_declined(guessed) and guessed.confidence >= _TO_OVERRULE_A_NAME)


def _same_way(said: tuple[Intent, ...], proposed: tuple[Intent, ...]) -> bool:
    """The same devices, and none of them in the opposite direction."""
    actions = {intent.arguments.get("action") for intent in (*said, *proposed) if isinstance(intent, Do)}
    opposed = any(set(pair) <= actions for pair in vetoes.OPPOSITE_ACTIONS)
    return bool(devices_of(said)) and devices_of(said) == devices_of(proposed) and not opposed


def _if_a_question(words: Words, reading: Reading) -> Reading:
    """Whatever it asks, only a model or the manual could answer it."""
    kinds = {token.value if token.kind == "guard" else token.kind for token in words.tokens}
    asks = not kinds.isdisjoint(("ask", "query", "wonder")) and "other" in kinds and "device" not in kinds
    if reading.intents or not (asks and words.parser.context.woken):
        return reading
    return replace(reading, intents=(Unsupported(topic="knowledge"),), confidence=0.0, learned=True)


def _has_a_name(intent: Intent) -> bool:
    return isinstance(intent, Do) and any(slot in intent.arguments for slot in NAME_SLOTS)


def _changes_something(intent: Intent) -> bool:
    if isinstance(intent, Do):
        return intent.arguments.get("action", intent.arguments.get("intent")) not in _ONLY_ASK
    if isinstance(intent, Timers):
        return intent.action != "list"
    return isinstance(intent, ACTING) or intent in (Named("controls.sync"), Named("phone.redial"))
