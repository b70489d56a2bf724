"""Names of people and of saved places, however they are written."""

import re
import unicodedata

_SAVED_PLACES = {"家": "home", "home": "home", "公司": "work", "work": "work"}


def plain_name(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def same_name(one: str, other: str) -> bool:
    return plain_name(one) == plain_name(other)


def saved_place(name: str) -> str | None:
    return _SAVED_PLACES.get(plain_name(name))


def without_article(name: str) -> str:
    return re.sub(r"(?i)^(the|my|our) |^我的", "", name)
