"""Understanding's side of decoding: what each guess would mean, and what sounds near it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cockpit.core.intents import Answer, Context, Do, Intent, Leave, Missing, Reading, Stop, Unsupported
from cockpit.core.language import Language
from cockpit.core.senses import Kind, Proposal, Sense
from cockpit.nlu.names import NAME_SLOTS
from cockpit.nlu.phonetics import said
from cockpit.nlu.proposals import Rewrite, Units
from cockpit.nlu.reader import Nlu
from cockpit.nlu.sounds import sound_of
from cockpit.nlu.text import PAUSE, QUESTION_MARK, Text, units_of
from cockpit.nlu.tokens import tokenise
from cockpit.nlu.wake_phrase import after_wake_phrase

_NAMES = (*NAME_SLOTS, "input_text")
_LONGEST_REWRITTEN = 32
_MOST_GUESSES, _MOST_READ, _MOST_PROPOSED, _MOST_TO_A_MEANING = 4, 36, 10, 2
_FURTHEST = 8.0
"""Of cost, behind the cheapest rewrite."""
_LESSER_GUESS, _STRANGER = 1.0, 0.7
_LONGEST_LONE_WORD = 2


class SpokenUnderstanding:
    """For one utterance. It knows nothing of the conversation, so any thread may use it."""

    def __init__(
        self,
        nlu: Nlu,
        language: Language,
        contacts: Sequence[str] = (),
        names: Sequence[str] = (),
        wake_phrase: str = "",
    ) -> None:
        self._nlu, self._language, self._wake_phrase = nlu, language, wake_phrase
        self._context = Context(language, contacts=tuple(contacts), spoken=True, cursory=True)
        self._names = (*contacts, *names)
        self._known = {name.casefold() for name in (*self._names, *nlu.usual_names)}
        self._cased = _by_lower_case(" ".join(self._names))
        self._senses: dict[str, Sense] = {}

    def sense_of(self, text: str) -> Sense:
        if text not in self._senses:
            words = self._after_waking(text)[1]
            reading = self._nlu.read(words.as_said, self._context)
            meaning, frame = (_described(reading, by_name) for by_name in (True, False))
            has_a_name, known = meaning != frame, self._knows_names_in(reading)
            kind = _kind_of(reading, has_a_name and not known)
            units = tuple(words.units[:_LONGEST_REWRITTEN])
            rarity = self._nlu.proposer(self._language).rarity(units, self._names, has_a_name)
            if self._context.contacts and any(
                isinstance(i, Do) and "contact" in i.arguments for i in reading.intents
            ):
                # One contact must beat another by a margin, and someone who is none is seldom asked for.
                frame, rarity = (meaning, rarity) if known else (frame, rarity + _STRANGER)
            calls = frozenset(repr(intent) for intent in reading.intents if isinstance(intent, Do))
            self._senses[text] = Sense(
                kind, meaning, frame, rarity, calls, _refrains(reading), reading.emergency
            )
        return self._senses[text]

    def near(self, guesses: Sequence[str]) -> list[Proposal]:
        rewrites = sorted(
            (rewrite.cost + _LESSER_GUESS * place, text, guess, rewrite)
            for place, guess in enumerate(guesses[:_MOST_GUESSES])
            for text, rewrite in self._rewrites(guess)
        )
        found: dict[str, Proposal] = {}
        for cost, text, guess, rewrite in rewrites:
            if cost <= rewrites[0][0] + _FURTHEST:
                proposal = found.setdefault(text, Proposal(text, {}))
                proposal.distances.setdefault(guess, rewrite.distance)
        proposals: list[Proposal] = []
        frames: list[str] = []
        for proposal in list(found.values())[:_MOST_READ]:
            sense = self.sense_of(proposal.text)
            # Only the recogniser's own words may call for help.
            wanted = sense.kind in ("command", "named") and not sense.emergency
            if wanted and frames.count(sense.frame) < _MOST_TO_A_MEANING:
                proposals.append(proposal)
                frames.append(sense.frame)
            if len(proposals) == _MOST_PROPOSED:
                break
        if len(units_of(guesses[0])) <= _LONGEST_LONE_WORD and not any(map(str.isdecimal, guesses[0])):
            answers = map(self._written, self._nlu.proposer(self._language).usual_answers)
            proposals += (found.get(text, Proposal(text, {})) for text in answers)
        return proposals

    def _rewrites(self, guess: str) -> list[tuple[str, Rewrite]]:
        opening, words = self._after_waking(guess)
        if len(words.units) > _LONGEST_REWRITTEN or self.sense_of(guess).refrains:
            return []
        grammar, units = self._nlu.grammars[self._language], tuple(words.units)
        tokens = tokenise(units, grammar.alphabet.spell(units), grammar)
        return [
            (opening + self._written(rewrite.units, words.as_said), rewrite)
            for rewrite in self._nlu.proposer(self._language).rewrites(units, tokens, self._names)
        ]

    def _after_waking(self, text: str) -> tuple[str, Text]:
        rest = after_wake_phrase(self._wake_phrase, text)
        words = self._nlu.words_in(text if rest is None else rest, self._context)
        return text[: max(0, len(text) - len(words.as_said))], words

    def _written(self, units: Units, like: str = "") -> str:
        """As the recogniser would write it, or it would score low for its spelling alone."""
        in_digits = any(map(str.isdecimal, like))
        spelt = [part for unit in units for part in ([unit] if in_digits else said(unit, self._language))]
        cased = self._cased | _by_lower_case(like[1:])
        spelt = [cased.get(unit, unit) for unit in spelt]
        if self._language == "zh":
            return re.sub(r"(?<![a-zA-Z]) | (?![a-zA-Z])", "", " ".join(spelt))
        text = " ".join(spelt).replace(f" {PAUSE}", PAUSE).replace(f" {QUESTION_MARK}", QUESTION_MARK)
        return text[:1].upper() + text[1:].replace(" . ", ".").replace(" %", "%")

    def _knows_names_in(self, reading: Reading) -> bool:
        calls = (intent for intent in reading.intents if isinstance(intent, Do))
        return all(
            str(c.arguments[n]).casefold() in self._known for c in calls for n in _NAMES if n in c.arguments
        )


def _by_lower_case(text: str) -> dict[str, str]:
    return {word.lower(): word for word in re.findall("[A-Za-z]+", text)}


def _kind_of(reading: Reading, has_a_name: bool) -> Kind:
    if not reading.intents or reading.intents == (Unsupported(),):
        return "partial" if reading.withheld else "talk"
    vague = any(isinstance(intent, Unsupported | Missing | Leave) for intent in reading.intents)
    if vague or not reading.whole or reading.doubt.wording != "whole":
        return "partial"
    return "named" if has_a_name else "command"


def _refrains(reading: Reading) -> bool:
    reasons = (Leave(), Stop(), Answer(False), Unsupported(timed=True))
    return (
        bool(reading.withheld) or reading.doubt.hedged or any(intent in reasons for intent in reading.intents)
    )


def _described(reading: Reading, by_name: bool) -> str:
    """Empty for whatever does nothing."""

    def plain(intent: Intent) -> Intent:
        if not isinstance(intent, Do):
            return intent
        names = {
            key: [sound_of(unit) for unit in units_of(str(value))] if by_name else None
            for key, value in intent.arguments.items()
            if key in _NAMES
        }
        return replace(intent, arguments={**intent.arguments, **names})

    active = [plain(intent) for intent in reading.intents if not isinstance(intent, Unsupported)]
    return repr((active, reading.doubt.hedged)) if active else ""
