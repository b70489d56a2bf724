"""Words that aren't the device's to act on: meant for another occupant, or better taken by a chat model."""

from collections.abc import Sequence
from typing import Literal

from cockpit.core.intents import Do, Reading, Unsupported
from cockpit.nlu.clauses import Clause
from cockpit.nlu.distress.model import Distress
from cockpit.nlu.grammar import Grammar
from cockpit.nlu.tags import Token
from cockpit.nlu.text import QUESTION_MARK, Text

_LONGEST_NAME = {"zh": 3, "en": 1}
_LONGEST_OUTBURST = {"zh": 4, "en": 3}


def opens_with_a_name(tokens: Sequence[Token], language: str) -> bool:
    """As in "Tom, open the window"."""
    said = [token for token in tokens if token.kind != "filler"]
    if [token.kind for token in said[:2]] != ["other", "pause"]:
        return False
    return said[0].end - said[0].start <= _LONGEST_NAME[language]


def asks_for_more(clause: Clause) -> bool:
    """Whether unknown words are a request or a question, and not just a reason or an aside."""
    frame = clause.frame
    if clause.match or not frame.has("other"):
        return False
    return frame.has("please", "can", "wonder", "ask", "query", "asked", "cue")


def is_explained(reading: Reading) -> bool:
    """Whether all the words were something that the device knows."""
    unknown = (isinstance(intent, Unsupported) and not intent.device for intent in reading.intents)
    return not reading.doubt.leftover and not all(unknown)


def alarm_in(
    text: Text, reading: Reading, grammar: Grammar, distress: Distress | None
) -> Literal["cry", "outburst"] | None:
    """A warning can take any words, so a few that mean nothing else count as one, and so does a shout."""
    bare = text.without_pauses().units
    if is_explained(reading) and any(isinstance(intent, Do) for intent in reading.intents):
        return None
    if grammar.is_talk("cry", bare) or (distress and distress.kind_of("warnings", text.as_said)):
        return "cry"
    abrupt = len(set(bare)) <= _LONGEST_OUTBURST[grammar.language] or "!" in text.written
    more_to_it = reading.intents or reading.link or reading.unfinished or text.units[-1] == QUESTION_MARK
    return "outburst" if abrupt and not (more_to_it or grammar.is_talk("calm", bare)) else None
