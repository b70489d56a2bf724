"""The way from words to intents, stage by stage."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Literal

from cockpit.core.intents import Context, Do, Goodbye, Reading, Stop
from cockpit.core.language import LANGUAGES, Language, has_han
from cockpit.core.signals import Profile
from cockpit.nlu.distress.model import Distress
from cockpit.nlu.grammar import Grammar
from cockpit.nlu.languages import Extension, Languages
from cockpit.nlu.learned.arbiter import improved
from cockpit.nlu.learned.chat import Chat
from cockpit.nlu.learned.guesser import Guesser
from cockpit.nlu.parsing import Parse, Parser
from cockpit.nlu.proposals import Proposer
from cockpit.nlu.rejoinders import answer_and_more, correction
from cockpit.nlu.sounds import sound_of
from cockpit.nlu.talk import alarm_in, opens_with_a_name
from cockpit.nlu.text import MAX_CHARACTERS, QUESTION_MARK, Text, units_of
from cockpit.nlu.units import units_used

MAX_UNITS = 80
"""Words, in English; characters, in Mandarin. Anything longer is not understood."""
MAX_SEARCHED = 4_000
"""The characters that are still searched for an emergency."""
_PERHAPS_A_QUESTION = 0.5
_LONGEST_WAKE_WORD, _LONGEST_YES = 7, 4
_LINKS: tuple[Literal["adds", "defers"], ...] = ("adds", "defers")
_TRAILING_OFF = ("...", "…", "-")


class Nlu:
    """Raises BadInput, with the file and line, for a fault in `phrases`."""

    def __init__(
        self,
        profile: Profile,
        skills: Sequence[Extension],
        phrases: Path | None = None,
        distress: Distress | None = None,
        own_name: str | None = None,
    ) -> None:
        self.distress = distress
        self._profile = profile
        folders = [skill.folder() for skill in skills]
        self.grammars = {one: Grammar(one, folders, phrases, profile.wheel) for one in LANGUAGES}
        self._proposers: dict[Language, Proposer] = {}
        self._wake_words = {sound for grammar in self.grammars.values() for sound in _wake_words(grammar)}
        self._wake_words |= {tuple(map(sound_of, units_of(own_name)))} if own_name else set()
        languages = Languages(self.grammars, profile, distress, self.words_in)
        # The first skill has the last word.
        self._revisers = [skill.reviser(languages) for skill in reversed(skills)]
        embedder = distress.embedder if distress else None
        self._guesser, self.chat = Guesser(self.grammars, profile, embedder), Chat(self.grammars, embedder)

    def load(self) -> None:
        """The models, ahead of need."""
        if self.distress:
            self.distress.embedder.load()
        self._guesser.examples.load()

    def proposer(self, language: Language) -> Proposer:
        """Built at first use, which spares a start with no microphone."""
        if language not in self._proposers:
            self._proposers[language] = Proposer(self.grammars[language])
        return self._proposers[language]

    @cached_property
    def usual_names(self) -> frozenset[str]:
        """Home, work, and the kinds of place."""
        return frozenset(
            name or ("" if language == "zh" else " ").join(grammar.alphabet.units(way))
            for language, grammar in self.grammars.items()
            for kind in ("place", "category")
            for way, name in grammar.names.get(kind, {}).items()
        )

    def read(self, text: str, context: Context) -> Reading:
        words = self.words_in(text, context)
        language = self._language_of(words, context)
        reading = Reading(language)
        parser = Parser(self.grammars[language], self._profile, context)
        readable = len(text) <= MAX_CHARACTERS and 0 < len(words.units) <= MAX_UNITS
        if readable:
            reading = self._read_whole(words, text.rstrip().endswith(_TRAILING_OFF), parser)
        for revise in self._revisers:
            reading = revise(words, reading, context)
        if not readable or (not context.woken and _is_aside(words, parser)):
            return reading
        reading = improved(words, reading, parser, self._guesser)
        return replace(reading, units=units_used(words, reading.intents, parser))

    def words_in(self, text: str, context: Context) -> Text:
        words = Text.of(text[:MAX_SEARCHED], context.spoken).trimmed()
        for end in range(min(len(words.units), _LONGEST_WAKE_WORD), 0, -1):
            if tuple(map(sound_of, words.part(0, end).without_pauses().units)) in self._wake_words:
                words = words.part(end, len(words.units)).trimmed()
                break
        return words.uncontracted(self.grammars["en"].is_device)

    def _read_whole(self, words: Text, trails_off: bool, parser: Parser) -> Reading:
        grammar, language, context = parser.grammar, parser.grammar.language, parser.context
        bare = words.without_pauses().units
        if grammar.is_talk("goodbye", bare):
            return Reading(language, (Goodbye(),))
        unfinished = trails_off or grammar.is_talk("unfinished", bare)
        unfinished |= grammar.is_talk("awaits", bare) and not grammar.is_talk("completes", bare)
        link = next((kind for kind in _LINKS if grammar.is_talk(kind, bare)), None)
        reading = _read(words, parser)
        reading = replace(reading, unfinished=unfinished, link=link)
        cancels_call = grammar.is_talk("cancels_call", bare)
        alarm = alarm_in(words, reading, grammar, self.distress if context.may_pinch else None)
        return replace(reading, alarm=alarm, cancels_call=cancels_call)

    def _language_of(self, text: Text, context: Context) -> Language:
        english = self.grammars["en"]
        if any(map(has_han, text.units)):
            # "Play 晴天" is English, and "AC打开" is not.
            openings = (english.words.get(english.alphabet.spell(text.units[:n]), ()) for n in (1, 2))
            return (
                "en"
                if any(kind in ("cue", "please", "can") for tags in openings for kind, _ in tags)
                else "zh"
            )
        words = [unit for unit in text.units if unit.isalpha()]
        return context.language if words in ([], ["ok"], ["okay"]) else "en"


def _read(words: Text, parser: Parser) -> Reading:
    grammar, language, context = parser.grammar, parser.grammar.language, parser.context
    if grammar.is_talk("prompt", words.units):
        return Reading(language, whole=False)
    if context.spoken and _ends_in_a_suggestion(words, grammar):
        words = words.part(0, len(words.units) - 1)
    parse = answer_and_more(words, parser) or correction(words, parser) or parser.parse(words)
    if not context.woken and _is_aside(words, parser):
        # Whoever it is said to, "stop" must be heard.
        return Reading(language, tuple(i for i in parse.intents if isinstance(i, Stop)))
    confidence = _PERHAPS_A_QUESTION if context.spoken and _may_be_a_question(words, parse, parser) else 1.0
    whole = parse.whole and not grammar.is_talk("chat", words.units)
    return Reading(
        language,
        tuple(parse.intents),
        confidence,
        whole,
        doubt=parse.doubt,
        withheld=parse.withheld,
        corrects=parse.corrects,
    )


def _is_aside(text: Text, parser: Parser) -> bool:
    named = not parser.answer(text) and opens_with_a_name(parser.tokens(text), parser.grammar.language)
    return named or parser.grammar.is_talk("aside", text.units)


def _wake_words(grammar: Grammar) -> Iterator[tuple[str, ...]]:
    for word, kind in grammar.whole.items():
        if kind == "wake":
            yield tuple(map(sound_of, grammar.alphabet.units(word)))


def _ends_in_a_suggestion(text: Text, grammar: Grammar) -> bool:
    """A recogniser writes a question mark after 吧 at random."""
    *_, last, mark = ("", *text.units)
    return (
        mark == QUESTION_MARK
        and grammar.words.get(last) == (("tail", ""),)
        and len(text.units) > _LONGEST_YES
    )


def _may_be_a_question(text: Text, parse: Parse, parser: Parser) -> bool:
    if text.units[-1] != QUESTION_MARK or not any(isinstance(intent, Do) for intent in parse.intents):
        return False
    return not any(token.kind in ("can", "please", "tail") for token in parser.tokens(text))
