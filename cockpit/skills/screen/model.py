"""A screen, whichever back end it comes from. Only what can be seen is in it."""

import functools
import html
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from cockpit.core.errors import BadInput

MAX_ELEMENTS = 20_000
MAX_DEPTH = 200
_LONGEST_TEXT = 500
_MARKUP = re.compile(r"</?(?:font|b|i|u|em|span|br|strong)\b[^<>]*>", re.IGNORECASE)
_CLOCK = re.compile(r"\d{1,2}:\d\d(?::\d\d)?")
_SIMPLIFIED = str.maketrans(
    "確認碼驗證購買銀臺訂單結額輸請選擇號動態發簡訊獲錢賬帳轉續費鍵極紋臉設車輛鎖開啟門視頻許問",
    "确认码验证购买银台订单结额输请选择号动态发短信获钱账账转续费键极纹脸设车辆锁开启门视频许问",
)

Role = Literal["other", "field", "dialog", "video", "opaque"]
"""Nothing is known of what an opaque element shows: it is a canvas, or a page within the page."""


class Rect(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def area(self) -> int:
        return max(0, self.width) * max(0, self.height)

    @property
    def middle(self) -> tuple[int, int]:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    def holds(self, x: int, y: int, margin: int = 0) -> bool:
        return self.left - margin <= x < self.right + margin and self.top - margin <= y < self.bottom + margin

    def within(self, other: "Rect") -> "Rect":
        return Rect(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))


@dataclass(frozen=True)
class Element:
    parent: int | None
    """A place in the screen's elements, which come parents first, in the order in which they are drawn."""
    bounds: Rect
    app: str = ""
    text: str = ""
    description: str = ""
    """What a screen reader would say, or a field's hint."""
    resource_id: str = ""
    role: Role = "other"
    clickable: bool = False
    scrollable: bool = False
    password: bool = False
    enabled: bool = True
    focused: bool = False
    checked: bool = False
    number: int = 0

    @functools.cached_property
    def names(self) -> tuple[str, ...]:
        shown = (
            " ".join(_MARKUP.sub("", html.unescape(name[:_LONGEST_TEXT])).split())
            for name in (self.text, self.description)
        )
        # An icon font's glyph is no name.
        return tuple(dict.fromkeys(name for name in shown if re.search(r"[^\s\ue000-\uf8ff]", name)))

    @property
    def label(self) -> str:
        return self.names[0] if self.names else ""


@dataclass(frozen=True)
class Screen:
    bounds: Rect
    elements: tuple[Element, ...] = ()
    title: str = ""
    touches: int = 0
    """How often a person has touched it so far."""
    revision: int = 0
    read_by_ocr: bool = False

    @functools.cached_property
    def labelled(self) -> list[Element]:
        return [element for element in self.elements if element.names]

    @functools.cached_property
    def app(self) -> str:
        """The one that fills most of it."""
        return max(self.elements, key=lambda element: element.bounds.area).app if self.elements else ""

    @functools.cached_property
    def looks(self) -> int:
        """The same for two screens that differ only by their clock."""
        shown = (e for e in self.elements if (e.names or e.role == "field") and not _CLOCK.fullmatch(e.label))
        return hash(tuple((e.app, e.names, e.bounds, e.checked, e.focused) for e in shown))

    def above(self, element: Element) -> Iterator[Element]:
        while element.parent is not None:
            yield (element := self.elements[element.parent])

    def inside(self, element: Element) -> Sequence[Element]:
        """Itself, and all that it holds."""
        end = element.number + 1
        while (
            end < len(self.elements)
            and (up := self.elements[end].parent) is not None
            and up >= element.number
        ):
            end += 1
        return self.elements[element.number : end]

    def at(self, x: int, y: int, margin: int = 0) -> list[Element]:
        return [element for element in self.elements if element.bounds.holds(x, y, margin)]


class Builder:
    """Takes elements parents first, clips each to its lists, and drops what is out of sight."""

    def __init__(self, bounds: Rect) -> None:
        self.elements: list[Element] = []
        self._bounds = bounds
        self._clips: list[tuple[Rect, int]] = []

    def add(self, element: Element) -> int | None:
        """Gives what its children are to name as their parent."""
        clip, depth = (self._bounds, 0) if element.parent is None else self._clips[element.parent]
        if len(self.elements) >= MAX_ELEMENTS or depth >= MAX_DEPTH:
            raise BadInput(f"has more than {MAX_ELEMENTS:,} elements, or more than {MAX_DEPTH} levels")
        seen = element.bounds.within(clip)
        if not seen.area:
            return element.parent
        self.elements.append(replace(element, bounds=seen, number=len(self.elements)))
        self._clips.append((seen if element.scrollable else clip, depth + 1))
        return len(self.elements) - 1


@functools.lru_cache(4096)
def plain(text: str) -> str:
    """With nothing left that could hide a word from a rule, or keep a spoken name from its label."""
    folded = unicodedata.normalize("NFKC", text).casefold().replace("&", "and").translate(_SIMPLIFIED)
    return "".join(letter for letter in folded if letter.isalnum() or letter in "¥$€£")
