"""Cuts a reply into the pieces that are synthesised and cached."""

import re
import textwrap

# A full stop after an initial or a title doesn't end a sentence.
_BREAK = re.compile(
    r"(?<=[。！？；])|(?<=[!?;])\s+|(?<=\.)(?<!\b[A-Z]\.)(?<!\b(?:Mr|Ms|Dr|St)\.)(?<!\bMrs\.)\s+|\n"
)
_CLAUSE_END = re.compile(r"(?<=[，、：])|(?<=[,:] )")
_LONGEST = 120
"""Characters. It bounds the time and memory that one request can take."""


def sentences(text: str) -> list[str]:
    pieces = []
    for sentence in _BREAK.split(text):
        for clause in [sentence] if len(sentence) <= _LONGEST else _CLAUSE_END.split(sentence):
            pieces += textwrap.wrap(clause.strip(), _LONGEST, break_on_hyphens=False)
    return [piece for piece in pieces if any(character.isalnum() for character in piece)]
