"""Contacts from a vCard file, as phones export them (2.1, 3.0 or 4.0)."""

import logging
import re
import unicodedata
from pathlib import Path
from typing import Any

import vobject

from cockpit.config.text import read_text
from cockpit.core.errors import BadInput
from cockpit.core.language import has_han
from cockpit.core.printable import printable

log = logging.getLogger(__name__)

MAX_CONTACTS = 5_000
_BEGIN = re.compile(r"^BEGIN:VCARD[ \t]*$", re.MULTILINE | re.IGNORECASE)
# Photos are most of a file's size, and phones fold them in ways that no standard allows.
_PHOTO = re.compile(r"^(PHOTO|LOGO|SOUND|KEY)[;:].*\n(?:[^:\n]*\n)*", re.MULTILINE | re.IGNORECASE)
_EMERGENCY = ("emergency", "ice", "紧急联系人")


def read_contacts(path: Path) -> dict[str, str]:
    """Each name and nickname, with its number. A card named or filed under ICE is also `emergency`."""
    text = read_text(path)
    starts = [match.start() for match in _BEGIN.finditer(text)]
    if text.strip() and not starts:
        raise BadInput(f"{path}:1: is not a vCard file: it has no BEGIN:VCARD")
    if len(starts) > MAX_CONTACTS:
        raise BadInput(f"{path}: holds more than the limit of {MAX_CONTACTS:,} contacts")
    contacts: dict[str, str] = {}
    for start, end in zip(starts, [*starts[1:], len(text)], strict=False):
        try:
            card = vobject.readOne(_PHOTO.sub("", text[start:end]).rstrip() + "\n", allowQP=True).contents
        except (vobject.base.VObjectError, ValueError, LookupError, StopIteration) as error:
            line = text.count("\n", 0, start) + 1
            cause = printable(str(getattr(error, "msg", error)))[:100]
            raise BadInput(f"{path}:{line}: the card that starts here is damaged: {cause}") from None
        number = _number(card.get("tel", []))
        for name in _names(card) if number else ():
            if contacts.setdefault(name, number) != number:
                log.warning(
                    "%s: two contacts are called %s. The first is the one that is dialled.", path, name
                )
    return contacts


def _names(card: dict[str, Any]) -> list[str]:
    names = [str(line.value) for line in card.get("fn", []) if str(line.value).strip()]
    for line in card.get("n", []) if not names else ():
        family, given = str(line.value.family), str(line.value.given)
        names.append(family + given if has_han(family) else f"{given} {family}")
    names += [nickname for line in card.get("nickname", []) for nickname in str(line.value).split(",")]
    groups = [group for line in card.get("categories", []) for group in line.value]
    urgent = any(label.strip().casefold() in _EMERGENCY for label in (*names, *groups))
    return [printable(name).strip()[:120] for name in names if name.strip()] + ["emergency"] * urgent


def _number(lines: list[Any]) -> str:
    """The preferred number, else the mobile, else the first."""

    def rank(line: Any) -> tuple[bool, bool]:
        labels = f"{line.params} {line.singletonparams}".upper()
        return "PREF" not in labels, "CELL" not in labels

    for line in sorted(lines, key=rank):
        written = re.split(r"[;,x]", unicodedata.normalize("NFKC", str(line.value)))[0]
        number = re.sub(r"[^0-9+]", "", written)
        if re.fullmatch(r"\+?[0-9]{3,20}", number):
            return number
    return ""
