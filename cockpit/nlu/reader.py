"""The way from words to intents, stage by stage."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from cockpit.core.calls import NO_DOUBT, Doubt
from cockpit.core.intents import Context, Do, Goodbye, Intent, Leave, Reading, Stop, Unsupported
from cockpit.core.language import LANGUAGES, Language, has_han
from cockpit.core.signals import Profile
from cockpit.nlu.answers import chosen_place, plain_answer, supplied
from cockpit.nlu.clauses import cut
from cockpit.nlu.devices import Devices
from cockpit.nlu.distress.model import Distress
from cockpit.nlu.fallback.model import Model
from cockpit.nlu.fallback.music import guessed_music
from cockpit.nlu.grammar import Grammar
from cockpit.nlu.languages import Extension, Languages
from cockpit.nlu.leftover import ACTING, Accounts, Rest
from cockpit.nlu.linking import link
from cockpit.nlu.meaning import Meaning
from cockpit.nlu.proposals import Proposer
from cockpit.nlu.services import Services
from cockpit.nlu.sounds import sound_of
from cockpit.nlu.tags import Token
from cockpit.nlu.talk import alarm_in, asks_for_more, opens_with_a_name
from cockpit.nlu.text import MAX_CHARACTERS, QUESTION_MARK, Text, units_of
from cockpit.nlu.tokens import tokenise

MAX_UNITS = 80
"""Words, in English; characters, in Mandarin. Anything longer is not understood."""
MAX_SEARCHED = 4_000
"""The characters that are still searched for an emergency."""
_GUESSED, _PERHAPS_A_QUESTION = 0.7, 0.5
_LONGEST_WAKE_WORD, _LONGEST_YES = 7, 4
_LINKS: tuple[Literal["adds", "defers"], ...] = ("adds", "defers")
_TRAILING_OFF = ("...", "…", "-")


class _Attempt(NamedTuple):
    intents: list[Intent]
    tokens: list[Token]
    unexplained: int
    """How many units lie in clauses that could not be acted on."""
    whole: bool = True
    doubt: Doubt = NO_DOUBT
    withheld: frozenset[str] = frozenset()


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
        self._model = Model()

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
        if len(text) <= MAX_CHARACTERS and 0 < len(words.units) <= MAX_UNITS:
            reading = self._read_whole(words, text.rstrip().endswith(_TRAILING_OFF), language, context)
        for revise in self._revisers:
            reading = revise(words, reading, context)
        return reading

    def words_in(self, text: str, context: Context) -> Text:
        words = Text.of(text[:MAX_SEARCHED], context.spoken).trimmed()
        for end in range(min(len(words.units), _LONGEST_WAKE_WORD), 0, -1):
            if tuple(map(sound_of, words.part(0, end).without_pauses().units)) in self._wake_words:
                words = words.part(end, len(words.units)).trimmed()
                break
        return words.uncontracted(self.grammars["en"].is_device)

    def _read_whole(self, words: Text, trails_off: bool, language: Language, context: Context) -> Reading:
        grammar = self.grammars[language]
        bare = words.without_pauses().units
        if grammar.is_talk("goodbye", bare):
            return Reading(language, (Goodbye(),))
        unfinished = trails_off or grammar.is_talk("unfinished", bare)
        unfinished |= grammar.is_talk("awaits", bare) and not grammar.is_talk("completes", bare)
        link = next((kind for kind in _LINKS if grammar.is_talk(kind, bare)), None)
        reading = self._read(words, language, context)
        reading = replace(reading, unfinished=unfinished, link=link)
        cancels_call = grammar.is_talk("cancels_call", bare)
        alarm = alarm_in(words, reading, grammar, self.distress if context.may_pinch else None)
        return replace(reading, alarm=alarm, cancels_call=cancels_call)

    def _read(self, words: Text, language: Language, context: Context) -> Reading:
        grammar = self.grammars[language]
        if grammar.is_talk("prompt", words.units):
            return Reading(language, whole=False)
        if context.spoken and _ends_in_a_suggestion(words, grammar):
            words = words.part(0, len(words.units) - 1)
        attempt, confidence = self._attempt(words, grammar, context), 1.0
        if not context.woken and _is_aside(words, attempt, grammar):
            # Whoever it is said to, "stop" must be heard.
            return Reading(language, tuple(i for i in attempt.intents if isinstance(i, Stop)))
        if context.spoken and _may_be_a_question(words, attempt):
            confidence = _PERHAPS_A_QUESTION
        open_to_a_guess = language == "zh" and _is_open_to_a_guess(attempt, context)
        if open_to_a_guess and (call := guessed_music(self._model, words, attempt.tokens)):
            # Only a guess, so a chat model takes the turn if there is one.
            hedged = any(grammar.is_talk(kind, words.units) for kind in ("hedges", "retracts"))
            return Reading(language, (call,), _GUESSED, whole=False, doubt=Doubt("", hedged, "guessed"))
        whole = attempt.whole and not grammar.is_talk("chat", words.units)
        return Reading(
            language,
            tuple(attempt.intents),
            confidence,
            whole,
            doubt=attempt.doubt,
            withheld=attempt.withheld,
        )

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

    def _attempt(self, text: Text, grammar: Grammar, context: Context) -> _Attempt:
        spelling = grammar.alphabet.spell(text.units)
        if answer := chosen_place(text, grammar, context) or plain_answer(spelling, grammar, context.spoken):
            return _Attempt([answer], [], 0)
        tokens = tokenise(text.units, spelling, grammar)
        spoken = cut(tokens, spelling, grammar)
        clauses = link(spoken, grammar.controls)
        services = Services(grammar, context, text)
        meaning = Meaning(Devices(grammar, self._profile, context), services, context, text)
        intents = meaning.of(clauses)
        if not intents and (answer := supplied(tokens, services)):
            return _Attempt([answer], tokens, 0)
        explained = (tokens[c.end - 1].end - tokens[c.start].start for c in clauses if not c.frame.foreign)
        whole = not any(map(asks_for_more, clauses))
        accounts = Accounts(spoken, tokens, text, grammar, context)
        rests = accounts.rests()
        if instead := _in_place_of_acting(rests):
            intents = [*(intent for intent in intents if not isinstance(intent, ACTING)), instead]
        unexplained, doubt = len(text.units) - sum(explained), accounts.doubt(rests)
        return _Attempt(intents, tokens, unexplained, whole, doubt, meaning.withheld(spoken))


def _in_place_of_acting(rests: list[Rest]) -> Intent | None:
    weights = {rest.weight for rest in rests}
    return Leave() if "retracts" in weights else Unsupported(timed=True) if "postpones" in weights else None


def _is_aside(text: Text, attempt: _Attempt, grammar: Grammar) -> bool:
    named = opens_with_a_name(attempt.tokens, grammar.language)
    return named or grammar.is_talk("aside", text.units)


def _is_open_to_a_guess(attempt: _Attempt, context: Context) -> bool:
    nothing = all(isinstance(intent, Unsupported) for intent in attempt.intents)
    return context.woken and nothing and attempt.unexplained > 0 and not (context.missing or context.choices)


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


def _may_be_a_question(text: Text, attempt: _Attempt) -> bool:
    polite = any(token.kind in ("can", "please", "tail") for token in attempt.tokens)
    return text.units[-1] == QUESTION_MARK and not polite and any(isinstance(i, Do) for i in attempt.intents)
