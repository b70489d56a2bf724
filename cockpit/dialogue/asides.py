"""Speech that is heard and not acted on: talk among the occupants, murmurs, and unclear words."""

from collections.abc import Sequence

from cockpit.core import intents
from cockpit.core.intents import DOUBTFUL_BELOW, Answer, Intent, Reading
from cockpit.core.language import has_han
from cockpit.core.services import MEMORY
from cockpit.dialogue.events import Heard
from cockpit.dialogue.phrasebook import Phrasebook
from cockpit.dialogue.prompt import REFUSALS


def is_for_device(heard: Heard, asked: Sequence[Intent]) -> bool:
    """With no wake word, talk among the occupants gets no reply."""
    if heard.address == "woken":
        return bool(asked) or (
            bool(heard.text) and (heard.channel != "loudspeaker" or heard.overlap == "cut")
        )
    idle = (Answer, intents.Missing, intents.Unsupported, intents.Leave)
    courtesies = [i for i in asked if isinstance(i, intents.Named) and i.name.startswith("courtesy.")]
    a_request = any(not isinstance(intent, idle) and intent not in courtesies for intent in asked)
    return heard.address == "follow_up" and a_request


def is_murmur(heard: Heard, reading: Reading, book: Phrasebook, answers: bool) -> bool:
    """嗯 or "uh-huh" over a reply means "go on". So does a cough, whatever word it was taken for."""
    letters = "".join(character for character in heard.text.casefold() if character.isalnum())
    one_word = len(letters) <= 2 if has_han(letters) else len(heard.text.split()) <= 1
    noise = one_word and not reading.intents and heard.confidence < DOUBTFUL_BELOW
    may_answer = heard.overlap == "end" and answers
    return (
        heard.channel == "loudspeaker"
        and not may_answer
        and (noise or not letters or letters in book.say("murmurs").split())
    )


def safe_part_of(reading: Reading) -> Reading:
    """Of unclear words: a stop, a no and an offer of help, or a yes to one, must get through."""
    if reading.emergency:
        first = reading.intents[0]
        offer = intents.Offer(first) if isinstance(first, intents.Do) else first
        return Reading(reading.language, (offer,), emergency=True)
    harmless = reading.intents in REFUSALS
    private = any(isinstance(i, intents.Remember | intents.Recall | intents.Forget) for i in reading.intents)
    withheld = frozenset([MEMORY] * (private or MEMORY in reading.withheld))
    return Reading(reading.language, reading.intents * harmless, alarm=reading.alarm, withheld=withheld)
