"""The format of a phrase file."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from cockpit.config.document import Form, Text, Version, as_list

Phrases = Annotated[list[Text], BeforeValidator(as_list)]
Manner = Literal[
    "switch", "lock", "degrees", "level", "number", "height", "size", "choice", "rear", "zoned", "any"
]
Talk = Literal[
    "aside", "chat", "prompt", "goodbye", "unfinished", "awaits", "completes", "adds", "defers",
    "retracts", "hedges", "consequent", "event", "holds_a_time", "name_ends_badly",
    "cry", "calm", "cancels_call", "corrects", "restates", "narrows", "puts_off", "gives_a_reason",
    "before_a_place", "before_a_title",
    "asks_for_a_name", "after_a_place", "after_a_name", "wish_after_a_name",
    "any_of_its_kind",
]  # fmt: skip
_ROLE = (
    r"^((request|may_request|names|describes)\.(\d+|help|contact)|(may_)?request|urges|wavers|mentions|denies"
    r"|skipped|calling|then_(urges|asks|wavers|mentions)|taken_back|title|supposes|dangles|unreal|harmless_(before|after)|accepts|refuses)$"
)
Meaning = Literal[
    "call", "nothing", "unsupported", "missing", "leave", "help", "stop", "ask",
    "timers", "remember", "recall", "forget",
]  # fmt: skip


class Control(Form):
    """Something that a speaker can name: a device of the profile, or a vaguer word for several."""

    tool: str = ""
    signal: str = ""
    """The device in the profile, if its name differs."""
    device: str = ""
    """The tool's `device` argument, if it differs."""
    actions: dict[str, str] = {}
    """The tool's own words for on, off, set, increase and decrease."""
    verbs: dict[str, Literal["on", "off"]] = {}
    """Other verbs that work it: to fold a sunshade is to open it."""
    family: str = ""
    part: bool = False
    """Other things have one too, as with "temperature", so its neighbours decide whose it is."""
    suffix: bool = False
    """It belongs to whatever is named just before it, as 加热 does."""
    owned: bool = False
    """It belongs to the thing in the clause before, too, as "brightness" does."""
    bare: bool = False
    """Its name alone asks for it: "defrost"."""
    dial: bool = False
    """It is set, and not switched."""
    inverted: bool = False
    ordered: bool = False
    """Its choices run from least to most."""
    lowers_to_open: bool = False
    whole_car: bool = False
    """It is shared, so switching it off for one seat would take it from the others."""
    told_zone: bool = False
    """It has no zones, but its tool is told of one that was named, so that it can refuse."""
    only_at: list[str] = []
    """It has no zones, and any but these names something else: the front trunk."""
    tuned: bool = False
    """A number after it is a station."""
    parts: dict[str, str] = {}
    """What it becomes when named together with another control."""
    instead: dict[Manner, str] = {}
    """What is meant when it is asked for in a certain manner."""
    follows: dict[str, str] = {}
    """What it means when it is switched just after a request about another control."""
    members: list[str] = []
    whichever_is_on: bool = False
    """Of its members, only those that are on are meant, and only to switch them off."""
    needs: str = ""
    """It can't be felt or heard while this control is off, so that is switched on too."""
    sets: str = ""
    """Switching it on makes this choice, and switching it off stops what it `needs`."""


class Sentence(Form):
    say: Phrases
    means: Meaning = "call"
    tool: str = ""
    arguments: dict[str, str | int | float] = {}
    alone: bool = False
    """It counts only with a pause or nothing after it: "play", but not "play it cool"."""


def _known_role(role: str) -> str:
    if not re.match(_ROLE, role):
        raise ValueError("is no role of an emergency phrase, such as request.112 or describes.120")
    return role


class PhraseFile(Form):
    version: Version
    tools: dict[str, dict[str, str]] = {}
    controls: dict[str, Control] = {}
    lists: dict[str, Phrases] = {}
    words: dict[str, Phrases] = {}
    whole: dict[Literal["yes", "no", "stop", "unclear", "wake", "polite"], Phrases] = {}
    names: dict[str, Phrases] = {}
    sentences: list[Sentence] = []
    talk: dict[Talk, Phrases] = {}
    intents: dict[str, Phrases] = {}
    emergency: dict[Annotated[str, AfterValidator(_known_role)], Phrases] = {}
    examples: Annotated[dict[Text, Annotated[Phrases, Field(max_length=50)]], Field(max_length=200)] = {}
    sounds: Phrases = []
    misheard: dict[str, Phrases] = {}
    hints: Phrases = []
