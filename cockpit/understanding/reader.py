"""The way from words to intents, stage by stage."""

from pathlib import Path

from cockpit.core.intents import Context, Intent, Reading
from cockpit.core.language import LANGUAGES, Language, has_han
from cockpit.core.signals import Profile
from cockpit.understanding.answers import chosen_place, plain_answer, supplied, without_wake_word
from cockpit.understanding.clauses import cut
from cockpit.understanding.devices import Devices
from cockpit.understanding.grammar import Grammar
from cockpit.understanding.linking import link
from cockpit.understanding.meaning import Meaning
from cockpit.understanding.services import Services
from cockpit.understanding.text import Text
from cockpit.understanding.tokens import tokenise

MAX_CHARACTERS = 300
MAX_UNITS = 80


class Understanding:
    """Raises BadInput, with the file and line, for a fault in `phrases`."""

    def __init__(self, profile: Profile, phrases: Path | None = None) -> None:
        self._profile = profile
        self._grammars = {language: Grammar(language, phrases) for language in LANGUAGES}

    def hints(self, language: Language) -> list[str]:
        """The car's words, the most important first, to bias a recogniser."""
        return list(self._grammars[language].hints)

    def read(self, text: str, context: Context) -> Reading:
        if len(text) > MAX_CHARACTERS:
            return Reading(context.language)
        words = Text.of(text, context.spoken)
        for grammar in self._grammars.values():
            words = without_wake_word(words, grammar)
        language = self._language_of(words, context)
        if not 0 < len(words.units) <= MAX_UNITS:
            return Reading(language)
        return Reading(language, tuple(self._intents(words, self._grammars[language], context)))

    def _language_of(self, text: Text, context: Context) -> Language:
        english = self._grammars["en"]
        if any(map(has_han, text.units)):
            # "Play 晴天" is English, and "AC打开" is not.
            tags = english.words.get(english.alphabet.spell(text.units[:1]), ())
            return "en" if any(kind in ("cue", "please") for kind, _ in tags) else "zh"
        words = [unit for unit in text.units if unit.isalpha()]
        return context.language if words in ([], ["ok"], ["okay"]) else "en"

    def _intents(self, text: Text, grammar: Grammar, context: Context) -> list[Intent]:
        spelling = grammar.alphabet.spell(text.units)
        if answer := chosen_place(text, grammar, context) or plain_answer(spelling, grammar, context.spoken):
            return [answer]
        tokens = tokenise(text.units, spelling, grammar)
        services = Services(grammar, context, text)
        meaning = Meaning(Devices(grammar, self._profile, context), services, context, text)
        intents = meaning.of(link(cut(tokens, spelling, grammar), grammar.controls))
        if not intents and (answer := supplied(tokens, services)):
            return [answer]
        return intents
