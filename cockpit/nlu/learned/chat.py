"""What the device needs to know of open conversation: what the model claims, and whom a follow-up is for."""

import re
from collections.abc import Mapping

from cockpit.core.language import Language, has_han
from cockpit.core.statements import Statement
from cockpit.nlu.embedder import Embedder, as_heard
from cockpit.nlu.grammar import Grammar
from cockpit.nlu.learned import convolution
from cockpit.nlu.text import units_of
from cockpit.nlu.tokens import tokenise

_A_CLAIM = 0.5
_A_CALL_IN_WORDS = re.compile(r'</?\w+_\w+>|\{\s*"')
"""A server that fails to parse a call passes it on as text, and nothing has been done."""


def as_written(sentence: str) -> str:
    """Only a question mark bears on what a sentence claims."""
    return sentence.strip(' .!。！*"“”')


class Chat:
    """Without the encoder, every sentence may be a claim, and no follow-up is for us."""

    def __init__(self, grammars: Mapping[Language, Grammar], embedder: Embedder | None) -> None:
        self._grammars, self._embedder = grammars, embedder

    def statement(self, sentence: str) -> Statement:
        grammar, units = self._grammars["zh" if has_han(sentence) else "en"], units_of(sentence)
        tokens = tokenise(units, grammar.alphabet.spell(units), grammar)
        chances = self._chances("claims", as_written(sentence)) or {"done": 1, "promised": 0, "filler": 0}
        named = (grammar.controls[t.value].signal or t.value for t in tokens if t.kind == "device")
        return Statement(
            chances["done"] + chances["promised"] >= _A_CLAIM or bool(_A_CALL_IN_WORDS.search(sentence)),
            tuple(dict.fromkeys(named)),
            any(token.kind == "amount" and token.value for token in tokens),
            chances["filler"] > 0.5,
        )

    def chance_it_is_for_us(self, follow_up: str) -> float:
        return self._chances("addressees", as_heard(follow_up)).get("assistant", 0)

    def _chances(self, name: convolution.Name, text: str) -> Mapping[str, float]:
        encoding = self._embedder.encoding(text) if self._embedder else None
        return convolution.load(name).chances(encoding.phrasing) if encoding else {}
