"""Lets an emergency outrank whatever else the grammar made of the words."""

from collections.abc import Sequence
from dataclasses import replace

from cockpit.core.intents import Answer, Context, Do, Intent, Later, Leave, Offer, Reading, Scene, Unsupported
from cockpit.core.language import Language, has_han
from cockpit.nlu.languages import Languages
from cockpit.nlu.talk import is_explained
from cockpit.nlu.text import Text
from cockpit.skills.emergency.search import Alarm, EmergencySearch, Urgency


class HelpFirst:
    def __init__(self, languages: Languages) -> None:
        self._profile, self._distress, self._words_in = (
            languages.profile,
            languages.distress,
            languages.words_in,
        )
        self._searches = {one: EmergencySearch(g, self._profile) for one, g in languages.grammars.items()}

    def _search_all(self, words: Text, guesses: Sequence[Text]) -> Alarm | None:
        """What only a lesser guess holds is offered. If the best one says "don't", the others don't count."""
        best = self._search(words)
        if best and best.urgency != Urgency.NAMED:
            return best
        others = (alarm for guess in guesses if (alarm := self._search(guess)))
        asked = next((alarm for alarm in others if alarm.urgency >= Urgency.OFFER), None)
        return Alarm(Urgency.OFFER, asked.call) if asked else best

    def revise(self, words: Text, reading: Reading, context: Context) -> Reading:
        alarm = self._search_all(words, [self._words_in(guess, context) for guess in context.guesses])
        alarm = self._weighed(reading, alarm, context) or self._by_meaning(reading, words, context)
        rest = tuple(intent for intent in reading.intents if not self._call_for_help(intent))
        if context.offered and not (alarm and alarm.urgency in (Urgency.DIAL, Urgency.MENTION)):
            acts = any(isinstance(intent, Do) and "device" in intent.arguments for intent in rest)
            if not acts and (yes := self._searches[reading.language].answer(words.units)) is not None:
                return Reading(reading.language, (Answer(yes),), emergency=yes)
        if alarm is None:
            return reading
        if alarm.urgency == Urgency.MENTION:
            # Whatever else the grammar took for a name to call was part of the mention.
            kept = tuple(intent for intent in rest if not _is_dialling(intent))
            return replace(reading, intents=kept, withheld=reading.withheld | {"phone_call"})
        if alarm.urgency == Urgency.DIAL:
            intents: tuple[Intent, ...] = (alarm.call, *filter(_is_for_the_car, rest))
        else:
            intents = (Offer(alarm.call), *(i for i in rest if _is_for_the_car(i) or _is_to_navigate(i)))
        return replace(reading, intents=intents, emergency=True, whole=True)

    def _search(self, words: Text) -> Alarm | None:
        mandarin = has_han(words.written)
        languages: list[Language] = ["zh", "en"] if mandarin else ["en"]

        def among(units: Sequence[str]) -> Alarm | None:
            found = (self._searches[language].find(units) for language in languages)
            return max(filter(None, found), key=lambda alarm: alarm.urgency, default=None)

        alarm = among(words.units)
        if alarm and alarm.urgency == Urgency.DIAL:
            own = [unit for place, unit in enumerate(words.units) if not words.is_quoted(place)]
            if 1 < len(own) < len(words.units):
                return among(own) or Alarm(Urgency.MENTION, alarm.call)
        return alarm

    def _weighed(self, reading: Reading, alarm: Alarm | None, context: Context) -> Alarm | None:
        if alarm and alarm.urgency != Urgency.NAMED:
            return alarm
        # An integrator's own sentence, or a number that was asked for.
        if call := next(filter(None, map(self._call_for_help, reading.intents)), None):
            sure = call in reading.intents and reading.doubt.wording == "whole"
            return Alarm(Urgency.DIAL if sure else Urgency.OFFER, call)
        idle = all(
            isinstance(i, Unsupported | Leave) or _may_be_any_words(i, context) for i in reading.intents
        )
        return Alarm(Urgency.OFFER, alarm.call) if alarm and idle and context.woken else None

    def _by_meaning(self, reading: Reading, words: Text, context: Context) -> Alarm | None:
        """For words that the phrases and the grammar have left unexplained."""
        search = self._searches[reading.language]
        if (
            self._distress is None
            or context.offered
            or context.cursory
            or is_explained(reading)
            or search.holds_a_title(words.units)
        ):
            return None
        kind = self._distress.kind_of("emergencies", words.as_said)
        return Alarm(Urgency.OFFER, search.call_for(kind)) if kind else None

    def _call_for_help(self, intent: Intent) -> Do | None:
        for call in intent.calls if isinstance(intent, Later) else (intent,):
            if isinstance(call, Do) and call.tool == "phone_call":
                by_number = str(call.arguments.get("number")) in self._profile.emergency_numbers
                if by_number or call.arguments.get("action") == "call_emergency_contact":
                    return call
        return None


def _is_for_the_car(intent: Intent) -> bool:
    return isinstance(intent, Scene) or (isinstance(intent, Do) and "device" in intent.arguments)


def _is_to_navigate(intent: Intent) -> bool:
    return isinstance(intent, Do) and intent.tool == "nav_commander"


def _is_dialling(intent: Intent) -> bool:
    return isinstance(intent, Do) and intent.arguments.get("action") == "call_contact"


def _may_be_any_words(intent: Intent, context: Context) -> bool:
    """A misheard verb leaves the rest to be taken for a song, or for someone's name."""
    unknown_name = (
        _is_dialling(intent)
        and isinstance(intent, Do)
        and intent.arguments["contact"] not in context.contacts
    )
    return context.spoken and (unknown_name or (isinstance(intent, Do) and "keyword" in intent.arguments))
