"""Contacts from a vCard file, as phones export them (2.1, 3.0 or 4.0)."""

import logging
import re
from collections import defaultdict
from pathlib import Path
from typing import Any

import vobject

from cockpit.config.text import read_text
from cockpit.core.errors import BadInput
from cockpit.core.language import has_han
from cockpit.core.names import plain_name
from cockpit.core.printable import printable
from cockpit.skills.phone.numbers import dialled

log = logging.getLogger(__name__)

MAX_CONTACTS = 5_000
_BEGIN = re.compile(r"^BEGIN:VCARD[ \t]*$", re.MULTILINE | re.IGNORECASE)
_NEEDED = re.compile(r"(?:[\w-]+\.)?(?:VERSION|FN|N|NICKNAME|CATEGORIES|TEL)[;:]", re.IGNORECASE)
_LINE = re.compile(r"^(?:[^\n:]*QUOTED-PRINTABLE[^\n:]*:(?:.*=\n)*)?.*(?:\n[ \t].*)*", re.MULTILINE | re.I)
_ANDROID_LABEL = re.compile(r";X-CUSTOM\([^()]*\)", re.IGNORECASE)
_EMERGENCY = re.compile(r"^(?i:emergency|ice)$|紧急联系人|^ICE\d?\W+(?![A-Z]{4})\w|[a-z]\W+ICE\W*$")
"""As in "ICE Mum" and "Dad (ICE)", but not "Ice Rink"."""


def read_contacts(path: Path) -> dict[str, str]:
    """Each name and nickname, with its number. A card named or filed under ICE is also `emergency`."""
    text = re.sub(r"\r*\n|\r", "\n", read_text(path))
    starts = [match.start() for match in _BEGIN.finditer(text)]
    if text.strip() and not starts:
        raise BadInput(f"{path}:1: is not a vCard file: it has no BEGIN:VCARD")
    if len(starts) > MAX_CONTACTS:
        raise BadInput(f"{path}: holds more than the limit of {MAX_CONTACTS:,} contacts")
    contacts: dict[str, str] = {}
    spelt: dict[str, str] = {}
    other_names: defaultdict[str, set[str]] = defaultdict(set)
    for start, end in zip(starts, [*starts[1:], len(text)], strict=False):
        try:
            card = _card_in(text[start:end])
            number, (names, others) = _number(card.get("tel", [])), _names(card)
        except (vobject.base.VObjectError, ValueError, LookupError) as error:
            cause = printable(str(getattr(error, "msg", error)))[:100]
            line = text.count("\n", 0, start) + 1
            log.warning("%s:%d: the card that starts here is damaged, and is left out: %s", path, line, cause)
            continue
        for name in names if number else ():
            if contacts.setdefault(spelt.setdefault(plain_name(name), name), number) != number:
                log.warning(
                    "%s: two contacts are called %s. The first is the one that is dialled.", path, name
                )
        for name in others if number else ():
            other_names[name].add(number)
    # A name that two cards share, and neither is shown by, is for the driver to choose between.
    sole = {name: min(numbers) for name, numbers in other_names.items() if len(numbers) == 1}
    return contacts | {name: number for name, number in sole.items() if plain_name(name) not in spelt}


def _card_in(text: str) -> dict[str, Any]:
    """Only the lines that are used are parsed, as phones write the others in ways that no standard allows."""
    if "END:VCARD" not in text.upper():
        raise ValueError("it has no END:VCARD")
    lines = (_ANDROID_LABEL.sub("", line) for line in _LINE.findall(text) if _NEEDED.match(line))
    card = vobject.readOne("\n".join(["BEGIN:VCARD", *lines, "END:VCARD\n"]), allowQP=True)
    return dict(card.contents)


def _names(card: dict[str, Any]) -> tuple[list[str], list[str]]:
    """Those that a phone shows, and the other orders in which the name is said."""
    names = [str(line.value) for line in card.get("fn", []) if str(line.value).strip()]
    others: list[str] = []
    for line in card.get("n", []):
        family, given, title = (
            " ".join(part) if isinstance(part, list) else part
            for part in (line.value.family, line.value.given, line.value.prefix)
        )
        others += [family + given] if has_han(family) else [f"{given} {family}"]
        others += [f"{family} {given}"] * bool(family and given and not has_han(family))
        others += [f"{title} {family}"] * bool(title and family)
    names = names or others[:1]
    nicknames = [nickname for line in card.get("nickname", []) for nickname in str(line.value).split(",")]
    # A nickname never takes the place of another card's own name.
    names, others = names or nicknames, others + nicknames
    groups = [group for line in card.get("categories", []) for group in line.value]
    urgent = any(_EMERGENCY.search(label.strip()) for label in (*names, *nicknames, *groups))
    return _tidied(names) + ["emergency"] * urgent, _tidied(others)


def _tidied(names: list[str]) -> list[str]:
    return [printable(name).strip()[:120] for name in names if name.strip()]


def _number(lines: list[Any]) -> str:
    """The preferred number, else the mobile, else the first. Nobody answers a fax or a pager."""
    labelled = [(f"{line.params} {line.singletonparams}".upper(), str(line.value)) for line in lines]
    labelled.sort(key=lambda pair: ("PREF" not in pair[0], "CELL" not in pair[0]))
    spoken = (
        written
        for labels, written in labelled
        if re.search("VOICE|CELL", labels) or not re.search("FAX|PAGER", labels)
    )
    return next(filter(None, map(dialled, spoken)), "")
