"""Where the grammar stops, a model proposes a reading. The grammar keeps negation, times and numbers."""

from collections.abc import Mapping
from dataclasses import replace

from cockpit.core.calls import NO_DOUBT, Doubt
from cockpit.core.intents import Ask, Context, Do, Intent, Named, Reading, Timers, Unsupported
from cockpit.core.language import Language
from cockpit.core.signals import Profile
from cockpit.nlu.embedder import Embedder
from cockpit.nlu.grammar import Grammar
from cockpit.nlu.learned import vetoes
from cockpit.nlu.learned.classifier import classify
from cockpit.nlu.learned.likeness import Examples
from cockpit.nlu.learned.proposal import NOTHING, Guess, Words
from cockpit.nlu.leftover import ACTING
from cockpit.nlu.parsing import Parser
from cockpit.nlu.text import Text

# The chance that a label needs, for each use.
_TO_ASK, _TO_ANSWER, TO_ACT, _TO_ACT_DESPITE_HINTS = 0.4, 0.5, 0.75, 0.88
_SURELY_NOTHING = 0.8
_TO_TAKE_FOR_A_NAME = {"name.music": 0.85, "name.station": 0.85, "name.stop": 0.85, "name.place": 0.6}
"""Any words at all could be a title."""
_FOR_ITS_OWN_NAME = 0.13
"""So much less will do where the speaker has named the device."""
_ONLY_ASK = ("now_playing", "traffic", "arrival_time", "distance", "next_turn")


class Guesser:
    def __init__(
        self, grammars: Mapping[Language, Grammar], profile: Profile, embedder: Embedder | None
    ) -> None:
        self.grammars, self._profile, self.embedder = grammars, profile, embedder
        self.examples = Examples(grammars, embedder, self._is_understood)

    def guess(self, words: Words) -> Guess | None:
        ours = classify("requests", words, self.embedder)
        if ours is None or self.embedder is None or (meaning := self.embedder.meaning(words.said)) is None:
            return None
        if nearest := self.examples.nearest(meaning):
            request, language, chance = nearest
            # Our model has never heard of their function, but it does know talk that asks for nothing.
            lacks = ours.label.startswith(("lacks.", "manual."))
            if chance > ours.chance or lacks or (chance >= TO_ACT and ours.label != "none"):
                return Guess(
                    request,
                    min(chance, _TO_ANSWER)
                    if ours.label in NOTHING and ours.chance > _SURELY_NOTHING
                    else chance,
                    language,
                )
        return ours

    def reading_of(self, guess: Guess, words: Words, reading: Reading) -> Reading | None:
        least = _TO_TAKE_FOR_A_NAME.get(guess.label, _TO_ASK)
        if guess.chance < least or not (intents := words.meaning(guess, self.grammars[guess.language])):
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
        if not any(map(changes_something, intents)):
            needed = TO_ACT - _FOR_ITS_OWN_NAME * any(token.kind == "device" for token in words.tokens)
            return guessed if guess.chance >= needed or isinstance(intents[0], Named) else None
        if vetoes.rule_out(words, reading, guess, intents):
            return None
        needed = _TO_ACT_DESPITE_HINTS if vetoes.hint_at_talk(words, guess) else TO_ACT
        sure = guess.chance >= needed - _FOR_ITS_OWN_NAME * words.name_a_device_of(intents)
        # The gate asks before a guess moves any hazard, and before a hedged one changes anything.
        return replace(
            guessed, doubt=Doubt(words.text.written, not sure or vetoes.cast_doubt(words, guess), "guessed")
        )

    def follow_up(self, guess: Guess, words: Words, reading: Reading) -> Reading | None:
        """With no wake word, only a certain guess counts, and it asks no "did you mean"."""
        # A child who needs the toilet has not asked the car to find one.
        fits = guess.is_certain and not (guess.has_a_name or guess.is_a_search)
        guessed = self.reading_of(guess, words, reading) if fits else None
        plain = guessed and not guessed.doubt.hedged and all(isinstance(i, Do | Ask) for i in guessed.intents)
        return guessed if plain else None

    def _is_understood(self, request: str, language: Language) -> bool:
        parse = Parser(self.grammars[language], self._profile, Context(language)).parse(
            Text.of(request).trimmed()
        )
        return bool(parse.intents) and not any(isinstance(intent, Unsupported) for intent in parse.intents)


def changes_something(intent: Intent) -> bool:
    if isinstance(intent, Do):
        return intent.arguments.get("action", intent.arguments.get("intent")) not in _ONLY_ASK
    if isinstance(intent, Timers):
        return intent.action != "list"
    return isinstance(intent, ACTING) or intent in (Named("controls.sync"), Named("phone.redial"))
