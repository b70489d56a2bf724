"""Turns the model's label into intents, with the seats, amounts and names that the speaker gave."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from cockpit.core.intents import Context, Do, Goodbye, Intent, Named, See, Unsupported
from cockpit.core.language import Language
from cockpit.nlu.grammar import Grammar
from cockpit.nlu.learned import features, linear
from cockpit.nlu.learned.details import Details
from cockpit.nlu.parsing import Parser
from cockpit.nlu.services import Services
from cockpit.nlu.tags import Token
from cockpit.nlu.text import Text

NOTHING = ("none", "aside")
_NAMED: Mapping[str, tuple[str, dict[str, object], str]] = {
    "name.music": ("media_manager", {"intent": "play_music"}, "keyword"),
    "name.station": ("media_manager", {"intent": "play_music", "source": "radio"}, "keyword"),
    "name.place": ("nav_commander", {"action": "navigate_to"}, "poi_name"),
    "name.stop": ("nav_commander", {"action": "add_waypoint"}, "poi_name"),
    "name.contact": ("phone_call", {}, "contact"),
}
_NO_SENTENCES: Mapping[str, Intent] = {"vision.limit": See("limit"), "controls.goodbye": Goodbye()}
_CERTAIN = 0.97


class Guess(NamedTuple):
    label: str
    chance: float
    language: Language = "en"
    """Of a label that is a sentence."""

    @property
    def is_certain(self) -> bool:
        """Enough to be heard where the grammar has a reading of its own."""
        return self.chance >= _CERTAIN

    @property
    def is_a_search(self) -> bool:
        return self.label.startswith("find ") and self.label != "find another route"

    @property
    def has_a_name(self) -> bool:
        return self.label in _NAMED


@dataclass(frozen=True)
class Words:
    text: Text
    tokens: Sequence[Token]
    parser: Parser

    @property
    def said(self) -> str:
        return self.text.quote(0, len(self.text.units))

    @property
    def has_unknown_ones(self) -> bool:
        return any(token.kind == "other" for token in self.tokens)

    @property
    def details(self) -> Details:
        return Details.among(self.text, self.tokens, self.parser.grammar)

    def meaning(self, guess: Guess, its_grammar: Grammar) -> tuple[Intent, ...]:
        label, parser = guess.label, self.parser
        if label in NOTHING:
            return ()
        if guess.has_a_name:
            return self._with_name(label)
        if label.startswith("lacks."):
            return (Unsupported(topic=label.removeprefix("lacks.")),)
        if "." in label and " " not in label and label.isascii():
            return (_NO_SENTENCES.get(label, Named(label)),)
        context = replace(parser.context, missing=None, choices=(), asked_about=(), previous=())
        plain = Parser(its_grammar, parser.profile, context)
        intents = plain.parse(Text.of(label), self.details.onto).intents
        if any(isinstance(intent, Unsupported) for intent in intents):
            if (amount := self.details.amount) and amount.kind == "amount" and amount.value:
                # "Down to level one" is not said of a temperature.
                return ()
            intents = plain.parse(Text.of(label), self.details.seats_only().onto).intents
        return tuple(_in_their_words(intent, parser.grammar) for intent in intents)

    def name_a_device_of(self, intents: Sequence[Intent]) -> bool:
        """Whether the speaker used the grammar's own word for it, or for what it is part of."""
        controls = self.parser.grammar.controls
        said = {token.value for token in self.tokens if token.kind == "device"}
        said |= {joined for name in said for part, joined in controls[name].parts.items() if part in said}
        said |= {other for name in said if controls[name].tool for other in controls[name].instead.values()}
        return not devices_of(intents).isdisjoint(controls[name].device or name for name in said)

    def _with_name(self, label: str) -> tuple[Intent, ...]:
        span = linear.load("names").best_run(features.of_each_unit(self.text.units, self.tokens, label))
        tool, arguments, slot = _NAMED[label]
        services = Services(self.parser.grammar, self.parser.context, self.text)
        # The tagger may take a question mark for the name.
        has_words = span and any(map(str.isalnum, "".join(self.text.units[slice(*span)])))
        if not (span and has_words):
            return ()
        beside = [*self.text.units[: span[0]], *self.text.units[span[1] :]]
        if beside and not self.parser.grammar.is_talk("asks_for_a_name", beside):
            return ()
        named = services.call_with(tool, dict(arguments), slot, span)
        return tuple(named) * all(_is_in_the_book(intent, self.parser.context) for intent in named)


def devices_of(intents: Sequence[Intent]) -> set[object]:
    return {intent.arguments.get("device", intent.tool) for intent in intents if isinstance(intent, Do)}


def _is_in_the_book(intent: Intent, context: Context) -> bool:
    """ "Get me a taxi" calls nobody of that name."""
    name = str(intent.arguments.get("contact", "")).casefold() if isinstance(intent, Do) else ""
    return not name or (len(name) > 1 and any(name in contact.casefold() for contact in context.contacts))


def _in_their_words(intent: Intent, grammar: Grammar) -> Intent:
    """A label's words are ours, and in English."""
    if isinstance(intent, Unsupported) and intent.what:
        return Unsupported(topic="equipment")
    if isinstance(intent, Do):
        own = {name: way for way, name in grammar.names.get("for_label", {}).items()}
        return replace(
            intent, arguments={key: own.get(str(value), value) for key, value in intent.arguments.items()}
        )
    return intent
