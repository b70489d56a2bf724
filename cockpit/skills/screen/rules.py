"""Reads guardrails/screen.yaml: the shipped one, and what another folder adds to it."""

import re
from collections import defaultdict
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator

from cockpit.config import defaults
from cockpit.config.document import Document, Form, Text, Version, as_list
from cockpit.core.language import LANGUAGES, Language
from cockpit.skills.screen.guard import Guard, Signs

_Kind = Literal["code", "payment", "password"]


def _flat(value: object) -> object:
    items = as_list(value)
    return (
        [p for item in items for p in (item if isinstance(item, list) else [item])]
        if isinstance(items, list)
        else items
    )


def _compiles(pattern: str) -> str:
    try:
        re.compile(f"(?:{pattern})")
    except re.error as error:
        raise ValueError(f"is no regular expression: {error.msg}") from None
    return pattern


_Patterns = Annotated[list[Annotated[Text, AfterValidator(_compiles)]], BeforeValidator(_flat)]


class _ButtonsForm(Form):
    texts: _Patterns = []
    ids: _Patterns = []


class _SensitiveForm(_ButtonsForm):
    fields: _Patterns = []
    beside_a_field: _Patterns = []
    apps: _Patterns = []


class _AppsForm(Form):
    apps: _Patterns = []


class _VideoForm(_AppsForm):
    buttons: _Patterns = []


class _OffLimitsForm(_VideoForm):
    titles: _Patterns = []
    texts: _Patterns = []


class _RulesForm(Form):
    version: Version
    sensitive: dict[_Kind, _SensitiveForm] = {}
    pay_buttons: _ButtonsForm = _ButtonsForm()
    off_limits: _OffLimitsForm = _OffLimitsForm()
    keyboards: _AppsForm = _AppsForm()
    video: _VideoForm = _VideoForm()
    phrases: dict[Literal[_Kind, "off_limits"], dict[Language, Text]] = {}


def load_guard(folder: Path) -> Guard:
    forms, phrases = list[_RulesForm](), dict[str, dict[Language, str]]()
    for path in dict.fromkeys(place / "screen.yaml" for place in (defaults.GUARDRAILS, folder)):
        if path.exists() or not forms:
            document = Document.read(path)
            forms.append(document.fill(_RulesForm, document.data))
            for name, phrase in forms[-1].phrases.items():
                if not all(phrase.get(language, "").strip() for language in LANGUAGES):
                    raise document.error(("phrases", name), "needs both zh and en")
                phrases[name] = phrase
    kinds: dict[str, Signs] = {
        kind: _signs([f.sensitive[kind] for f in forms if kind in f.sensitive]) for kind in forms[0].sensitive
    }
    parts = ("pay_buttons", "off_limits", "keyboards", "video")
    return Guard(
        kinds, phrases=phrases, **{part: _signs([getattr(f, part) for f in forms]) for part in parts}
    )


def _signs(forms: list[Form]) -> Signs:
    listed = defaultdict[str, list[str]](list)
    for form in forms:
        for name, patterns in form:
            listed[name] += [
                rf"\b(?:{pattern})\b" if name == "ids" else f"(?:{pattern})" for pattern in patterns
            ]
    return Signs(
        **{name: re.compile("|".join(listed[name]) or "(?!)") for name in Signs.__dataclass_fields__}
    )
