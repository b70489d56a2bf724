"""The languages that the agent speaks."""

import re
from typing import Literal

Language = Literal["zh", "en"]
LANGUAGES: tuple[Language, ...] = ("zh", "en")

_HAN = re.compile(r"[\u3400-\u9fff]")


def has_han(text: str) -> bool:
    return _HAN.search(text) is not None
