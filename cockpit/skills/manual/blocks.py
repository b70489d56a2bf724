"""What each reader makes of its file: headings, paragraphs and rows, in reading order."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from cockpit.core.language import has_han


@dataclass(frozen=True)
class Block:
    kind: Literal["heading", "paragraph", "row"]
    text: str
    page: int | None = None
    printed_page: str | None = None
    level: int = 0
    """A heading's depth: smaller is higher."""
    look: object = None
    """How a paragraph is set, such as its font or its bullet. A warning ends where this changes."""
    models: tuple[str, ...] = ()


@dataclass
class Contents:
    blocks: list[Block] = field(default_factory=list)
    unread_pages: list[int] = field(default_factory=list)
    """Scans, and pages whose fonts don't say which letters they draw."""


_WORD = re.compile(r"[^\W\d]{2}")
_TICK = re.compile(r"[●•○■✓✔√ ]+")
SAYS_NOTHING = re.compile(
    r"(sr\.? ?)?no\.?|items?|names?|components?|description|parameters?|remarks?|meaning|value"
    r"|operation|terms?|序号|项目|名称|说明|含义|描述|参数|数值|数据|术语|类型|装置|尺寸",
    re.IGNORECASE,
)
_LEADER = re.compile(r"(?:[.·…_] ?){5,}|…{2,}")


def is_contents_entry(text: str) -> bool:
    """A line of the table of contents matches every question, and answers none."""
    return bool(_LEADER.search(text)) and not re.search(r"\d ?(?![A-Z][a-z]{2})[A-Za-z%°升]{1,3}\W*$", text)


def row_text(cells: Sequence[str], header: Sequence[str] = ()) -> str:
    """A row must make sense alone, so its cells are named by their columns."""
    colon, semicolon = ("：", "；") if any(map(has_han, (*cells, *header))) else (": ", "; ")
    names = ("" if SAYS_NOTHING.fullmatch(name) else name for name in [*header, *[""] * len(cells)])
    # A tick stands for its column's name.
    named = (
        ("", name) if _TICK.fullmatch(cell) else (name * (name != cell), cell.rstrip(".。"))
        for name, cell in zip(names, cells, strict=False)
    )
    filled = list(dict.fromkeys((name, cell) for name, cell in named if cell.strip(" -–—/")))
    if len(filled) > 2 and not filled[0][0] and re.fullmatch(r"\d{1,2}", filled[0][1]):
        del filled[0]
    if len(filled) < 2:
        return filled[0][1] if filled else ""
    (first_name, first), *rest = filled
    subject = f"{first_name} {first}" if first_name and not _WORD.search(first) else first
    kind = f" ({first_name})" if first_name and first_name.lower() not in subject.lower() else ""
    values = semicolon.join(f"{name}{colon}{cell}" if name else cell for name, cell in rest)
    return subject + kind + (" — " if rest[0][0] else colon) + values
