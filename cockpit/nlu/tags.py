"""What a word can mean. A key under `words` in a phrase file is one or more of these tags."""

from collections.abc import Collection
from typing import NamedTuple

from cockpit.config.document import did_you_mean
from cockpit.core.signals import ZONE_GROUPS

Tag = tuple[str, str]

_ANY = None
_VALUES: dict[str, Collection[str] | None] = {
    "device": _ANY,
    "choice": _ANY,
    "scene": _ANY,
    "rival": _ANY,  # Something absent that has its own such part: a fridge has a temperature.
    "share": _ANY,  # A fraction, in percent.
    "zone": (
        *ZONE_GROUPS,
        "own",
        "behind",
        "left",
        "right",
        "every",
        "others",
        "opposite",
        "partner",
        "children",
        "them",
    ),
    "verb": ("on", "off", "lock", "unlock", "fold", "unfold", "halt"),
    "spatial": ("",),  # To open a lock is to switch it off.
    "set": ("", "ongoing"),  # "Turning" is no imperative.
    "particle": ("on",),  # A verb only where there is no other: "heater on", but "off on my side".
    "way": ("up", "down", "more", "less"),
    "extreme": ("max", "min", "top", "bottom", "mid", "full", "crack"),
    "unit": ("degrees", "fahrenheit", "level", "percent", "second", "minute", "quarter", "hour"),
    "to": ("", "tenths", "at", "until"),  # 成 is "to" before a number and a tenth after one.
    # 还是 is nothing, unless it offers a choice between two commands. 都 after one device means all of them.
    # The rest are skipped too, but leftover.py looks at where they stand, and a loose one is never explained.
    "filler": ("", "or", "each", "loose", "article", "of", "while", "speech", "you", "thing", "now"),
    "tail": ("", "can"),  # "Would you" is as polite at the end as at the start.
    "again": ("", "loose"),
    "and": ("", "afterwards"),
    "after": ("", "in"),
    "done": ("", "urging"),
    "please": ("", "wish", "it"),  # A wish may be someone else's: 孩子想开窗.
    "is": ("", "stated"),
    "when": ("stopped", "parked", "sometime", "clock"),
    "guard": ("wonder", "hearsay", "condition"),
    "cue": ("", "strong"),  # May open a sentence; a strong one does so even after unknown words.
    **dict.fromkeys(
        (
            *("pause", "can", "correction", "scrap"),
            *("bit", "also", "reverse", "plural", "except", "mode"),
            *("not", "me", "state", "ask", "query", "asked"),
            *("feeling", "too", "usual", "remember", "like", "lacking", "aspect", "remark", "other"),
            *("celsius", "quoting"),
        ),
        ("",),
    ),
}


class Token(NamedTuple):
    kind: str
    value: str
    start: int
    end: int
    number: float = 0


def parse_tags(key: str, controls: Collection[str]) -> tuple[Tag, ...]:
    """Raises ValueError with the cause."""
    tags = tuple((kind, value) for kind, _, value in (tag.partition(".") for tag in key.split()))
    for kind, value in tags or [("", "")]:
        if kind not in _VALUES:
            raise ValueError(f"{kind[:40]!r} is not a kind of word{did_you_mean(kind, _VALUES)}")
        known = controls if kind in ("device", "rival") else _VALUES[kind]
        if known is not None and value not in known:
            advice = did_you_mean(value, known) or ("; define it under controls" if known is controls else "")
            raise ValueError(f"there is no {kind} {value[:40]!r}{advice}")
        if (known is None and not value) or (kind == "share" and not value.isdecimal()):
            raise ValueError(f"{kind} needs a value after a dot, as in choice.low or share.50")
    return tags
