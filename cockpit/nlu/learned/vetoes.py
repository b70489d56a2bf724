"""What the grammar sees in some words that rules a model's guess out, or makes it worth only a question."""

import itertools
from collections.abc import Sequence

from cockpit.core.intents import Do, Intent, Reading, Unsupported
from cockpit.nlu.learned.features import directions_in
from cockpit.nlu.learned.proposal import Guess, Words, devices_of
from cockpit.nlu.learned.reasons import may_put_off
from cockpit.nlu.tags import Token
from cockpit.nlu.text import QUESTION_MARK

OPPOSITE_ACTIONS = (
    ("on", "off"),
    ("open", "close"),
    ("increase", "decrease"),
    ("lock", "unlock"),
    ("fold", "unfold"),
)
_SOMETHING_ELSE = ("rival", "lacking", "aspect", "span")
_STATEMENTS = ("is", "me", "state", "done", "not", "query", "like", "too")
_DESPITE_A_QUESTION, _DESPITE_THE_GRAMMAR = 0.9, 0.995
_TALK = ("not", "guard", "state", "ask", "asked", "query", "is", "other")
_SAYS_WHAT_TO_DO = ("verb", "set", "way")
_OPPOSITES = {"on": "off", "off": "on", "more": "less", "less": "more"}
_DIRECTIONS = {
    **{"on": "on", "open": "on", "off": "off", "close": "off"},
    **{"increase": "more", "raise": "more", "brighten": "more"},
    **{"decrease": "less", "lower": "less", "dim": "less"},
}


def rule_out(words: Words, reading: Reading, guess: Guess, intents: Sequence[Intent]) -> bool:
    """It is for another time, or about another thing, or the grammar knows every word and has decided."""
    text, tokens, kinds = words.text, words.tokens, {token.kind for token in words.tokens}
    if reading.withheld and not (guess.is_certain and _ends_in_a_request(tokens)):
        return True
    if not guess.has_a_name and any(
        token.kind == "device" and text.is_quoted(token.start) for token in tokens
    ):
        return True
    if words.parser.grammar.language == "zh" and len(text.units) < 3 and "device" not in kinds:
        # A syllable or two is too little to guess from.
        return True
    if guess.label == "name.music" and "lacking" in kinds and "cue" not in kinds:
        # With no word for playing, "a dark roast mocha" is what the car lacks, and no title.
        return True
    # "Where is there a coffee shop?" asks for a search, and "I want a coffee" doesn't.
    searches = guess.has_a_name or (guess.is_a_search and any(token.value == "wonder" for token in tokens))
    if not searches and (_about_something_else(tokens, guess, intents) or _only_asks(tokens, guess)):
        return True
    devices = sum(token.kind == "device" for token in tokens)
    decided = reading.intents or devices > 1 or not kinds.isdisjoint(_STATEMENTS)
    # "Warm up her seat" falls into a command and a stray device.
    in_pieces = {Do, Unsupported} == set(map(type, reading.intents))
    known = kinds.isdisjoint(("other", "cue")) and not (reading.doubt.leftover or in_pieces)
    insists = guess.chance >= _DESPITE_THE_GRAMMAR and kinds.isdisjoint(("done", "state"))
    if devices and decided and known and not (guess.has_a_name or insists):
        return True
    # "Opening the trunk" tells what someone is doing.
    ongoing = text.units[0].endswith("ing") and len(tokens) > 1 and tokens[1].value == "article"
    return ongoing or may_put_off(
        text.part(0, len(text.units) - (text.units[-1] == QUESTION_MARK)), words.parser
    )


def _only_asks(tokens: Sequence[Token], guess: Guess) -> bool:
    """ "How to work the reading lights?" It takes a sure guess to make a request of a question."""
    pauses = [place for place, token in enumerate(tokens[:-1]) if token.kind == "pause"]
    last = tokens[pauses[-1] if pauses else 0 :]
    return guess.chance < _DESPITE_A_QUESTION and any(
        token.kind == "ask" or token.value == "wonder" for token in last
    )


def _ends_in_a_request(tokens: Sequence[Token]) -> bool:
    """As 氛围灯看着分心，关了 does, though its first half only talks of the device."""
    pauses = [place for place, token in enumerate(tokens[:-1]) if token.kind == "pause"]
    last = {token.kind for token in tokens[pauses[-1] :]} if pauses else set()
    return not last.isdisjoint((*_SAYS_WHAT_TO_DO, "cue")) and last.isdisjoint(_TALK)


def _about_something_else(tokens: Sequence[Token], guess: Guess, intents: Sequence[Intent]) -> bool:
    others = [token for token in tokens if token.kind in _SOMETHING_ELSE]
    if not guess.is_certain:
        return bool(others)
    return any(token.kind != "rival" or token.value in devices_of(intents) for token in others)


def hint_at_talk(words: Words, guess: Guess) -> bool:
    return not guess.has_a_name and any(token.kind in ("not", "guard", "state") for token in words.tokens)


def cast_doubt(words: Words, guess: Guess) -> bool:
    if guess.has_a_name:
        return False
    if [token.kind for token in words.tokens] == ["choice"]:
        return True
    said, proposed = directions_in(words.tokens), {_DIRECTIONS.get(word) for word in guess.label.split()}
    if any(way in proposed and way not in said and opposite in said for way, opposite in _OPPOSITES.items()):
        return True
    return (words.details.stray_number and not guess.label.startswith("set ")) or _qualifies_a_device(words)


def _qualifies_a_device(words: Words) -> bool:
    """In 打开阅读灯门控 and "the boiler fan", an unknown word makes it another thing."""
    tokens = words.tokens
    if sum(token.kind == "other" for token in tokens) > 2 or all(
        t.kind not in _SAYS_WHAT_TO_DO for t in tokens
    ):
        return False
    # A word such as "warmer" holds a device, and is none.
    nouns = [t for t in tokens if t.kind != "device" or sum(other.start == t.start for other in tokens) == 1]
    pairs = {(first.kind, second.kind) for first, second in itertools.pairwise(nouns)}
    is_a_compound = words.parser.grammar.language == "zh" and (
        tokens[0].kind in (*_SAYS_WHAT_TO_DO, "please") or tokens[-1].kind == "verb"
    )
    return ("other", "device") in pairs or (("device", "other") in pairs and is_a_compound)
