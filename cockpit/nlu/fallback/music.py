"""Takes words that the grammar made nothing of for a wish to hear music, if the model is sure."""

from collections.abc import Sequence

from cockpit.core.intents import Do
from cockpit.nlu.fallback.model import Model
from cockpit.nlu.tags import Token
from cockpit.nlu.text import Text

_SURE = 0.9
_LONGEST = 16
"""Over a longer sentence, weak hints add up to a false certainty."""
_NOT_A_WISH = frozenset({"ask", "asked", "guard", "not", "delay", "when", "lacking", "rival", "like"})
_BEFORE_THE_NAME = frozenset({"please", "can", "verb", "set", "to", "cue", "pause"})
_AFTER_THE_NAME = frozenset({"tail", "query", "pause"})


def guessed_music(model: Model, text: Text, tokens: Sequence[Token]) -> Do | None:
    if len(text.units) > _LONGEST:
        return None
    if any(token.kind in _NOT_A_WISH or token[:2] == ("verb", "off") for token in tokens):
        return None
    name, probability = model.guess(text.units)
    if name != "play_music" or probability < _SURE:
        return None
    start = next((token.start for token in tokens if token.kind not in _BEFORE_THE_NAME), 0)
    end = next((token.end for token in reversed(tokens) if token.kind not in _AFTER_THE_NAME), 0)
    keyword = text.quote(start, end)
    return Do("media_manager", {"intent": "play_music", "keyword": keyword}) if keyword else None
