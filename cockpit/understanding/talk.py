"""Words that aren't the device's to act on: meant for another occupant, or better taken by a chat model."""

from collections.abc import Sequence

from cockpit.understanding.clauses import Clause
from cockpit.understanding.tags import Token

_LONGEST_NAME = {"zh": 3, "en": 1}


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
