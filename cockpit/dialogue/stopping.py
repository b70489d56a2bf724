"""Whether words that are heard while something moves mean "stop". A frightened person says more than that."""

import re
import unicodedata
from collections.abc import Iterable

from cockpit.core import intents
from cockpit.core.calls import Effect
from cockpit.core.hazards import OPENINGS
from cockpit.core.language import has_han
from cockpit.core.signals import Profile, Value
from cockpit.dialogue.events import Heard
from cockpit.dialogue.phrasebook import Phrasebook


def cries_stop(heard: Heard, reading: intents.Reading, books: Iterable[Phrasebook], closing: bool) -> bool:
    # A model's guess at what else the words might ask for never keeps a window moving.
    asked, text = () if reading.learned else reading.intents, heard.text
    if intents.Stop() in asked or asked in ((intents.Leave(),), (intents.Answer(False),)):
        return True
    # A scream has no words, and a shout is the hardest thing to recognise.
    unclear = heard.unclear or heard.confidence < intents.DOUBTFUL_BELOW
    # Misheard, a cry may pass for a follow-up to the movement: 停 becomes 轻, "gently".
    one_syllable = has_han(text) and sum(map(str.isalnum, text)) == 1
    follows_on = reading.doubt.reference != "named" and (unclear or one_syllable)
    garbled = heard.recognised and (follows_on or (unclear and not asked))
    if reading.alarm == "cry" or (closing and (garbled or reading.alarm == "outburst" or reading.emergency)):
        return True
    words = " ".join(re.findall(r"\w+", re.sub(r"['’]", "", unicodedata.normalize("NFKC", text).casefold())))
    asks_for_more = any(isinstance(intent, intents.Do | intents.Later | intents.Timers) for intent in asked)
    for book in books:
        cries, stop_words = _any_of(book.say("cries")), _any_of(book.say("stop_words"))
        rest = _any_of(book.say("not_stop_words")).sub("", words)
        # "Pause" alone is for the window, and "pause the music" isn't.
        alone = not stop_words.sub("", words).strip()
        if cries.search(rest) or (stop_words.search(rest) and (alone or not asks_for_more)):
            return True
    return False


def widens(effect: Effect, profile: Profile, now: Value | None) -> bool:
    """While a window moves, the gate takes any target part of the way for an opening. This one surely is."""
    if profile.hazard_of(effect.subject, effect.change) not in OPENINGS or effect.verb == "decrease":
        return False
    return now is None or effect.target is True or float(effect.target or 0) > float(now)


def _any_of(listed: str) -> re.Pattern[str]:
    words = (re.escape(word.strip()) for word in listed.split(",") if word.strip())
    return re.compile("|".join(rf"\b{word}\b" if word.isascii() else word for word in words) or "(?!)")
