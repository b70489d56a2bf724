"""The sentences that the models learn from: those in examples/, and variations sampled from the phrase files.

The examples are model-written and model-labelled. A line `## LABEL` opens a group. A label is a plain English
request that the grammar reads, or the dotted name of an intent.
"""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cockpit.core.language import LANGUAGES, Language
from cockpit.nlu.grammar import Grammar
from cockpit.nlu.learned.linear import FOLDER
from cockpit.nlu.tags import Tag, Token
from cockpit.nlu.text import units_of
from cockpit.nlu.tokens import tokenise

NAME = re.compile(r"\[(.+?)\]")
_ACTION = re.compile("(turn on|turn off|open|close|increase|decrease) the .+")
_WITH_SYNONYMS = ("device", "verb", "way", "feeling")
_SHARE_PUT_OFF = 0.3
_USUAL_SYNONYMS = 8
"""A phrase file gives the commonest ways first."""


class Example(NamedTuple):
    language: Language
    label: str
    written: str
    """With any name in brackets."""

    @property
    def text(self) -> str:
        return NAME.sub(r"\1", self.written)


def examples(name: str) -> Iterator[Example]:
    for language in LANGUAGES:
        label = ""
        for line in filter(
            None, (FOLDER / "examples" / f"{name}_{language}.txt").read_text("utf-8").splitlines()
        ):
            if line.startswith("## "):
                label = line[3:]
            else:
                yield Example(language, label, line)


def with_other_names(originals: Sequence[Example], copies: int) -> Iterator[Example]:
    names: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for example in originals:
        names[example[:2]] += NAME.findall(example.written)
    for example in (one for one in originals if NAME.search(one.written)):
        before, _, after = NAME.split(example.written, maxsplit=1)
        for name in random.Random(example.written).choices(names[example[:2]], k=copies):
            yield example._replace(written=f"{before}[{name}]{after}")


class Variations:
    def __init__(self, grammars: Mapping[Language, Grammar]) -> None:
        self._grammars = grammars
        self._synonyms: defaultdict[tuple[Language, tuple[Tag, ...]], list[Sequence[str]]] = defaultdict(list)
        for language, grammar in grammars.items():
            for word, tags in grammar.words.items():
                self._synonyms[language, tags].append(grammar.alphabet.units(word))

    def of(self, originals: Sequence[Example]) -> Iterator[Example]:
        requests = [one for one in originals if "." not in one.label and one.label not in ("none", "aside")]
        yield from with_other_names(originals, 1)
        yield from filter(None, map(self._in_other_words, requests))
        yield from self._about_other_devices(requests)
        yield from self._beside_other_words(requests)

    def _beside_other_words(self, requests: Sequence[Example]) -> Iterator[Example]:
        """A reason leaves a request as it is, whatever its words, and a condition makes it none."""
        rests: defaultdict[Language, list[Example]] = defaultdict(list)
        for rest in (rest for rest in examples("reasons") if not self._names_a_device(rest)):
            rests[rest.language].append(rest)
        for example in filter(self._names_a_device, requests):
            chance = random.Random(example.written)
            rest = chance.choice(rests[example.language])
            if rest.label == "reason" or chance.random() < _SHARE_PUT_OFF:
                both = ", ".join(chance.sample([example.written, rest.written], 2))
                yield Example(example.language, example.label if rest.label == "reason" else "none", both)

    def _names_a_device(self, example: Example) -> bool:
        return any(token.kind == "device" for token in self._read(example)[1])

    def _in_other_words(self, example: Example) -> Example | None:
        grammar, (units, tokens) = self._grammars[example.language], self._read(example)
        chance, spans = (
            random.Random(example.written),
            {(t.start, t.end) for t in tokens if t.kind in _WITH_SYNONYMS},
        )
        for start, end in sorted(spans, reverse=True):
            tags = grammar.words.get(grammar.alphabet.spell(units[start:end]), ())
            units[start:end] = chance.choice(
                self._synonyms[example.language, tags][:_USUAL_SYNONYMS] or [units[start:end]]
            )
        return _written(example, example.label, units) if spans else None

    def _about_other_devices(self, requests: Sequence[Example]) -> Iterator[Example]:
        """ "Get the wipers going" also teaches "get the fan going"."""
        alike: defaultdict[tuple[str, str], list[tuple[Example, list[str], Token]]] = defaultdict(list)
        for example in requests:
            controls, (units, tokens) = self._grammars[example.language].controls, self._read(example)
            devices = [token for token in tokens if token.kind == "device"]
            alone = len(devices) == 1 and sum(token.start == devices[0].start for token in tokens) == 1
            if (action := _ACTION.fullmatch(example.label)) and alone and controls[devices[0].value].tool:
                alike[example.language, action[1]].append((example, units, devices[0]))
        for group in alike.values():
            for example, units, old in group:
                for other, its_units, new in random.Random(example.written).choices(group, k=2):
                    yield _written(
                        example,
                        other.label,
                        [*units[: old.start], *its_units[new.start : new.end], *units[old.end :]],
                    )

    def _read(self, example: Example) -> tuple[list[str], list[Token]]:
        grammar, units = self._grammars[example.language], units_of(example.text)
        return units, tokenise(units, grammar.alphabet.spell(units), grammar)


def _written(like: Example, label: str, units: Sequence[str]) -> Example:
    return Example(like.language, label, ("" if like.language == "zh" else " ").join(units))
