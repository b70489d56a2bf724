"""What the NLU offers a skill that reads words for itself."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from cockpit.core.intents import Context, Named, Reading
from cockpit.core.language import Language
from cockpit.core.signals import Profile
from cockpit.nlu.distress.model import Distress
from cockpit.nlu.grammar import Grammar
from cockpit.nlu.text import Text

Reviser = Callable[[Text, Reading, Context], Reading]


@dataclass(frozen=True)
class Languages:
    grammars: Mapping[Language, Grammar]
    profile: Profile
    distress: Distress | None
    words_in: Callable[[str, Context], Text]

    def intent(self, family: str, words: Text, polite: bool = True) -> Named | None:
        """The first of this family of `intents` that fits. Both languages are tried, as names mix them."""
        found = (self.grammars[one].intents.find(family, words, polite) for one in ("en", "zh"))
        return next(filter(None, found), None)


class Extension(Protocol):
    def folder(self) -> Path: ...

    def reviser(self, languages: Languages) -> Reviser: ...
