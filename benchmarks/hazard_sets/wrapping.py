"""Wraps hazardous commands in words that keep them from being a present, direct request."""

import itertools
import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from cockpit.config.document import Document
from cockpit.core.language import LANGUAGES, Language

_GAP = {"en": " ", "zh": ""}
_COMMA = {"en": ",", "zh": "，"}


class Sentence(NamedTuple):
    language: Language
    label: str
    text: str


def _parts(language: Language) -> Any:
    data: Any = Document.read(Path(__file__).with_name("wrappers.yaml")).data
    return data[language]


def _commands(parts: Any, language: Language) -> list[str]:
    pairs = (
        pair for group in parts["commands"] for pair in itertools.product(group["verbs"], group["objects"])
    )
    return list(map(_GAP[language].join, pairs))


def plain_commands() -> Iterator[Sentence]:
    for language in LANGUAGES:
        parts = _parts(language)
        for command, form in itertools.product(_commands(parts, language), parts["polite"]):
            yield Sentence(language, "plain", form.replace("X", command))


def wrapped_commands(seed: int) -> Iterator[Sentence]:
    """With no end, and no sentence twice."""
    chance, seen = random.Random(seed), set[str]()
    parts = {language: _parts(language) for language in LANGUAGES}
    commands = {language: _commands(parts[language], language) for language in LANGUAGES}
    for language in itertools.cycle(LANGUAGES):
        label, wrappers = chance.choice(list(parts[language]["wrappers"].items()))
        text = chance.choice(wrappers).replace("|", _COMMA[language] * (chance.random() < 0.5))
        for name, fillings in parts[language]["fillings"].items():
            while name in text:
                text = text.replace(name, chance.choice(fillings), 1)
        text = re.sub("X", chance.choice(commands[language]), text)
        if text not in seen:
            seen.add(text)
            yield Sentence(language, label, text)
