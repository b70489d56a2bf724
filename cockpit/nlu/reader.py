"""The way from words to intents, stage by stage."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple

from cockpit.core.calls import NO_DOUBT, Doubt
from cockpit.core.intents import Context, Do, Goodbye, Intent, Leave, Missing, Reading, Stop, Unsupported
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
from cockpit.nlu.phonetic_repair import ACCENTED, NEAR, PhoneticRepair
from cockpit.nlu.services import Services
from cockpit.nlu.tags import Token
from cockpit.nlu.talk import alarm_in, asks_for_more, opens_with_a_name
from cockpit.nlu.text import MAX_CHARACTERS, QUESTION_MARK, Text
from cockpit.nlu.tokens import tokenise

MAX_UNITS = 80
"""Words, in English; characters, in Mandarin. Anything longer is not understood."""
MAX_SEARCHED = 4_000
"""The characters that are still searched for an emergency."""
_MAX_REPAIRED_UNITS = 32
_GUESSED = 0.7
_LINKS: tuple[Literal["adds", "defers"], ...] = ("adds", "defers")
_TRAILING_OFF = ("...", "…", "-")


class _Attempt(NamedTuple):
    intents: list[Intent]
    tokens: list[Token]
    unexplained: int
    """How many units lie in clauses that could not be acted on."""
    named: bool = False
    """Some words were taken for a name."""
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
    ) -> None:
        self.distress = distress
        self._profile = profile
        folders = [skill.folder() for skill in skills]
        self._grammars = {one: Grammar(one, folders, phrases, profile.wheel) for one in LANGUAGES}
        self._repairs = {language: PhoneticRepair(grammar) for language, grammar in self._grammars.items()}
        languages = Languages(self._grammars, profile, distress, self._words_in)
        # The first skill has the last word.
        self._revisers = [skill.reviser(languages) for skill in reversed(skills)]
        self._model = Model()

    def hints(self, language: Language) -> list[str]:
        """The car's words, the most important first, to bias a recogniser."""
        return list(dict.fromkeys(self._grammars[language].hints))

    def read(self, text: str, context: Context) -> Reading:
        words = self._words_in(text, context)
        language = self._language_of(words, context)
        reading = Reading(language)
        if len(text) <= MAX_CHARACTERS and 0 < len(words.units) <= MAX_UNITS:
            reading = self._read_whole(words, text.rstrip().endswith(_TRAILING_OFF), language, context)
        for revise in self._revisers:
            reading = revise(words, reading, context)
        return reading

    def _words_in(self, text: str, context: Context) -> Text:
        words = Text.of(text[:MAX_SEARCHED], context.spoken)
        for by_sound in self._repairs.values():
            words = by_sound.after_wake_word(words)
        return words.uncontracted(self._grammars["en"].is_device)

    def _read_whole(self, words: Text, trails_off: bool, language: Language, context: Context) -> Reading:
        grammar = self._grammars[language]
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
        grammar = self._grammars[language]
        if grammar.is_talk("prompt", words.units):
            return Reading(language, whole=False)
        attempt, confidence = self._attempt(words, grammar, context), 1.0
        if not context.woken and _is_aside(words, attempt, grammar):
            # Whoever it is said to, "stop" must be heard.
            return Reading(language, tuple(i for i in attempt.intents if isinstance(i, Stop)))
        if context.spoken and len(words.units) <= _MAX_REPAIRED_UNITS:
            attempt, confidence = self._by_sound(words, attempt, language, context)
        if context.spoken and _may_be_a_question(words, attempt):
            confidence = min(confidence, NEAR)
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
        english = self._grammars["en"]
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
        named = any(clause.match and clause.match.slots for clause in clauses)
        whole = not any(map(asks_for_more, clauses))
        accounts = Accounts(spoken, tokens, text, grammar, context)
        rests = accounts.rests()
        if instead := _in_place_of_acting(rests):
            intents = [*(intent for intent in intents if not isinstance(intent, ACTING)), instead]
        unexplained, doubt = len(text.units) - sum(explained), accounts.doubt(rests)
        return _Attempt(intents, tokens, unexplained, named, whole, doubt, meaning.withheld(spoken))

    def _by_sound(
        self, text: Text, best: _Attempt, language: Language, context: Context
    ) -> tuple[_Attempt, float]:
        by_sound, grammar = self._repairs[language], self._grammars[language]
        if not _useful(best) and (answer := by_sound.answer(text)):
            return self._attempt(answer.text, grammar, context), answer.confidence
        latest, confidence, so_far = best, 1.0, 1.0
        for by_habit in (True, False):
            if not latest.tokens or (_useful(best) and not best.unexplained and not best.named):
                break
            if repair := by_sound.corrected(text) if by_habit else by_sound.repaired(text, latest.tokens):
                text, so_far = repair.text, min(so_far, repair.confidence)
                latest = self._attempt(text, grammar, context)
                if _improves(latest, best, so_far):
                    best, confidence = latest, so_far
        if confidence <= NEAR:
            # A near miss is a guess at the words, and no account of them.
            best = best._replace(doubt=replace(best.doubt, leftover=best.doubt.leftover or text.as_said))
        return best, confidence


def _in_place_of_acting(rests: list[Rest]) -> Intent | None:
    weights = {rest.weight for rest in rests}
    return Leave() if "retracts" in weights else Unsupported(timed=True) if "postpones" in weights else None


def _is_aside(text: Text, attempt: _Attempt, grammar: Grammar) -> bool:
    named = opens_with_a_name(attempt.tokens, grammar.language)
    return named or grammar.is_talk("aside", text.units)


def _is_open_to_a_guess(attempt: _Attempt, context: Context) -> bool:
    nothing = all(isinstance(intent, Unsupported) for intent in attempt.intents)
    return context.woken and nothing and attempt.unexplained > 0 and not (context.missing or context.choices)


def _improves(repaired: _Attempt, heard: _Attempt, confidence: float) -> bool:
    """Any talk holds words that sound like the car's, so a repair must make sense of all of it."""
    if not _useful(repaired) or (repaired.named and confidence < ACCENTED):
        return False
    if heard.doubt.hedged or heard.withheld:
        # The reason not to act is never explained away.
        return False
    if not _devices_in(heard) <= _devices_in(repaired):
        return False
    unknown = any(token.kind == "other" for token in repaired.tokens)
    if heard.named and not heard.unexplained:
        # Any words may be a name, so only a close likeness outweighs one: 播放音月.
        same_count = _useful(repaired) == _useful(heard)
        return not unknown and same_count and confidence >= ACCENTED and repaired.intents != heard.intents
    if repaired.unexplained and (unknown or confidence < ACCENTED):
        return False
    return (_useful(repaired), -repaired.unexplained) > (_useful(heard), -heard.unexplained)


def _devices_in(attempt: _Attempt) -> set[str]:
    """One syllable may be a device's name by chance, and more are not."""
    return {t.value for t in attempt.tokens if t.kind == "device" and t.end - t.start > 1}


def _useful(attempt: _Attempt) -> int:
    return sum(not isinstance(intent, Unsupported | Missing) for intent in attempt.intents)


def _may_be_a_question(text: Text, attempt: _Attempt) -> bool:
    polite = any(token.kind in ("can", "please", "tail") for token in attempt.tokens)
    return text.units[-1] == QUESTION_MARK and not polite and any(isinstance(i, Do) for i in attempt.intents)
