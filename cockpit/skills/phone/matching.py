"""The contacts that a part of a name may mean."""

import re
from collections.abc import Sequence

from cockpit.core.language import has_han
from cockpit.core.names import same_name, without_article
from cockpit.nlu.sounds import sound_of
from cockpit.nlu.text import units_of

_FAMILIAR = re.compile("^[老小阿]|(总|经理|哥|姐|老师|医生|先生|女士|师傅|老板|主任)$")
"""老张 and 张总 are anyone whose surname is 张."""


def contacts_like(name: str, contacts: Sequence[str]) -> tuple[str, ...]:
    """Empty if the name is a contact's own, or is like none."""
    if any(same_name(name, contact) for contact in contacts):
        return ()
    wanted, surname = _sounds(without_article(name)), _FAMILIAR.sub("", name)
    found = [contact for contact in contacts if wanted.strip() and wanted in _sounds(contact)]
    if not found and has_han(surname) and surname != name:
        found = [contact for contact in contacts if contact.startswith(surname)]
    return tuple(dict.fromkeys(found))


def _sounds(name: str) -> str:
    return f" {' '.join(map(sound_of, units_of(name)))} "
