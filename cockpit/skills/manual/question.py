"""A driver's question, as one manual would have put it."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cockpit.core.language import has_han
from cockpit.skills.manual.glossary import ACT, PART, Glossary, Phrase, Token, plain_terms, tokens_in

_SENTENCE = re.compile(r"[^.?!。]+[.?!。]*")
_NUMBER = re.compile(
    r"\d|[一两二三四五六七八九十半]|\b(?:two|three|four|five|six|seven|eight|nine|ten|twelve)\b"
)
_UNNAMED = re.compile(r"(?:\d[;；] ?[\d.,]*){3}\d")
"""A row of figures that have lost their columns' names."""
_ASIDE = 0.4
"""What a reason counts for, beside the question that it comes with."""
_CHARACTER = 0.25


class Word(NamedTuple):
    terms: tuple[str, ...]
    """A passage with any of these has the word."""
    weight: float

    @property
    def is_a_part(self) -> bool:
        return self.terms[0].startswith(PART)

    @property
    def is_an_act(self) -> bool:
        return self.terms[0].startswith(ACT)

    def is_in(self, terms: Collection[str]) -> bool:
        return any(term in terms for term in self.terms)


@dataclass(frozen=True)
class Question:
    text: str
    words: tuple[Word, ...]
    terms: Mapping[str, float]
    unit: re.Pattern[str] | None

    def has_figure(self, text: str) -> bool:
        return bool(self.unit and self.unit.search(text) and _NUMBER.search(text)) and not _UNNAMED.search(
            text
        )


def read_question(asked: str, glossary: Glossary, names: Mapping[str, Counter[str]]) -> Question:
    """`names` counts what this manual calls each thing."""
    text = glossary.as_a_manual_says(asked)
    sentences = [_read(sentence, glossary, names) for sentence in _SENTENCE.findall(text)]
    asking = [wording.endswith("?") and any(w.is_a_part for w in words) for wording, words, _ in sentences]
    all_words, all_terms = list[Word](), dict[str, float]()
    for asks, (_, words, terms) in zip(asking, sentences, strict=True):
        share = _ASIDE if any(asking) and not asks else 1.0
        all_words += [word._replace(weight=word.weight * share) for word in words]
        all_terms |= {term: max(weight * share, all_terms.get(term, 0)) for term, weight in terms.items()}
    wording = "".join(wording for wording, _, _ in sentences)
    return Question(wording, tuple(dict.fromkeys(all_words)), all_terms, glossary.figure_asked(text))


def _read(
    text: str, glossary: Glossary, names: Mapping[str, Counter[str]]
) -> tuple[str, list[Word], dict[str, float]]:
    tokens = tokens_in(text)
    stems = [token.stem for token in tokens]
    words, kept, things, place = list[Word](), list[str](), list[str](), 0
    swaps: list[tuple[Sequence[Token], str]] = []
    while place < len(stems):
        phrase = glossary.phrase_at(stems, place)
        size = phrase.size if phrase else 1
        if phrase is None:
            kept.append(stems[place])
            words += [_word_at(stems, place)] * stems[place][0].isalnum()
        elif phrase.term:
            own = _own_name(phrase, names.get(phrase.term, Counter()))
            kept += [token.stem for token in tokens_in(own)]
            things.append(phrase.term)
            words.append(Word((phrase.term,), 1.0 if phrase.is_a_part else 0.6))
            swaps += [(tokens[place : place + size], own)] * (own != phrase.wording and phrase.is_a_part)
        else:
            kept.append(",")
        place += size
    for swapped, own in reversed(swaps):
        text = text[: swapped[0].start] + own + text[swapped[-1].end :]
    weights = {term: _CHARACTER if len(term) == 1 else 1.0 for term in plain_terms(kept)}
    # A pair of characters that an empty word breaks may still be a word, as 上 is in 上坡.
    pairs = {term: _CHARACTER for term in plain_terms(stems) if len(term) == 2 and has_han(term)}
    return text, words, pairs | weights | {term: 1.0 if term[0] == PART else 0.5 for term in things}


def _word_at(stems: Sequence[str], place: int) -> Word:
    if not has_han(stems[place]):
        return Word((stems[place],), 1.0)
    pairs = [term for term in plain_terms(stems[max(0, place - 1) : place + 2]) if len(term) == 2]
    return Word(tuple(pairs) or (stems[place],), 0.5)


def _own_name(phrase: Phrase, used: Counter[str]) -> str:
    if not used or used[phrase.wording] >= 0.2 * max(used.values()):
        return phrase.wording
    return max(used, key=lambda name: (has_han(name) == has_han(phrase.wording), used[name]))
