"""A page's letters, gathered into the pieces of lines that no wide gap divides."""

import ctypes
import math
import re
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from statistics import mode
from typing import Any, NamedTuple

from pypdfium2 import raw

from cockpit.skills.manual.pdf.rules import rules_on

_GAP = 0.95
"""In ems. Justified text stretches its spaces, and columns can stand little further apart than that."""
_SPACE = 0.22
_GAP_AFTER_A_MARK = 4.0
_MARK = re.compile(r"\W|[\ue000-\uf8ff]|\d{1,2}[.)、]|[a-z][.)]")
_BOLD = re.compile(r"bold|black|heavy|demi|semib|medi", re.IGNORECASE)
_BROKEN_WORD = ("\x02", "\ufffe", "\xad")


class Font(NamedTuple):
    size: float
    bold: bool
    name: str


@dataclass
class Box:
    """In points, with y growing down the page as it is shown."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def is_upright(self) -> bool:
        return self.bottom - self.top > self.right - self.left

    def take_in(self, other: "Box") -> None:
        self.left, self.top = min(self.left, other.left), min(self.top, other.top)
        self.right, self.bottom = max(self.right, other.right), max(self.bottom, other.bottom)

    def shared_width(self, other: "Box") -> float:
        return min(self.right, other.right) - max(self.left, other.left)

    def shared_height(self, other: "Box") -> float:
        return min(self.bottom, other.bottom) - max(self.top, other.top)


@dataclass
class Line(Box):
    text: str = ""
    fonts: Counter[Font] = field(default_factory=Counter)
    """Letters in each font, but for those in brackets: "(if equipped)" leaves a heading bold."""

    @property
    def font(self) -> Font:
        """A line with one bold word in it is still plain."""
        plain = [font for font, letters in self.fonts.items() if not font.bold and letters > 1]
        return max(plain or self.fonts, key=self.fonts.__getitem__)


def lines_on(page: Any) -> tuple[list[Line], list[Box], float]:
    """In the order in which they are drawn, the page's rules, and its height. It is turned upright."""
    with closing(page.get_textpage()) as text_page:
        handle, count, lines = text_page.raw, text_page.count_chars(), list[Line]()
        fonts, rectangle, (x0, y0, x1, y1) = _Fonts(handle), raw.FS_RECTF(), page.get_bbox()
        sample = (index for index in range(0, count, 7) if raw.FPDFText_GetUnicode(handle, index) > ord(" "))
        turns = mode([*(fonts.at(index)[1] for index in sample), 0])
        spaced = bracketed = False
        drawn = (Box(r.left - x0, y1 - r.top, r.right - x0, y1 - r.bottom) for r in rules_on(page))
        rules = [_turned(rule, turns, x1 - x0, y1 - y0) for rule in drawn]
        upright = [rule for rule in rules if rule.is_upright]
        for index in range(count):
            letter = chr(min(raw.FPDFText_GetUnicode(handle, index), sys.maxunicode))
            if letter.isspace():
                spaced = True
                continue
            font, turned = fonts.at(index)
            raw.FPDFText_GetLooseCharBox(handle, index, rectangle)
            box = Box(rectangle.left - x0, y1 - rectangle.top, rectangle.right - x0, y1 - rectangle.bottom)
            # Sideways text is a tab or a watermark, and text off the page is nobody's to read.
            if turned != turns or not (
                box.left < x1 - x0 and box.top < y1 - y0 and min(box.right, box.bottom) > 0
            ):
                continue
            box = _turned(box, turns, x1 - x0, y1 - y0)
            if lines and _goes_on(lines[-1], box, font.size) and not _is_ruled_off(lines[-1], box, upright):
                lines[-1].text += " " * (spaced or box.left - lines[-1].right > _SPACE * font.size)
                lines[-1].take_in(box)
            else:
                lines.append(Line(box.left, box.top, box.right, box.bottom))
                bracketed = False
            spaced, bracketed = False, letter in "(（" or (bracketed and letter not in ")）")
            lines[-1].text += "-" if letter in _BROKEN_WORD else letter
            lines[-1].fonts[font] += letter.isalnum() and not bracketed
    return lines, rules, x1 - x0 if turns % 2 else y1 - y0


def _is_ruled_off(line: Line, letter: Box, upright: Sequence[Box]) -> bool:
    if letter.left - line.right < 1:
        return False
    y = (letter.top + letter.bottom) / 2
    return any(line.right - 1 < r.left < letter.left + 1 and r.top < y < r.bottom for r in upright)


def _turned(box: Box, turns: float, width: float, height: float) -> Box:
    for _ in range(int(turns)):
        box, width, height = Box(height - box.bottom, box.left, height - box.top, box.right), height, width
    return box


def _goes_on(line: Line, letter: Box, size: float) -> bool:
    if line.shared_height(letter) < 0.4 * min(letter.bottom - letter.top, line.bottom - line.top):
        return False
    gap = (letter.left - line.right) / size
    return -2 < gap < _GAP or (0 < gap < _GAP_AFTER_A_MARK and bool(_MARK.fullmatch(line.text)))


class _Fonts:
    """Asked once for each text object, and not for each letter."""

    def __init__(self, handle: Any) -> None:
        self._handle = handle
        self._known: dict[int | None, tuple[Font, float]] = {}

    def at(self, index: int) -> tuple[Font, float]:
        """With the quarter turns of its line, anticlockwise."""
        key = ctypes.cast(raw.FPDFText_GetTextObject(self._handle, index), ctypes.c_void_p).value
        if key not in self._known:
            handle, matrix, buffer = self._handle, raw.FS_MATRIX(), ctypes.create_string_buffer(128)
            raw.FPDFText_GetMatrix(handle, index, matrix)
            raw.FPDFText_GetFontInfo(handle, index, buffer, len(buffer), None)
            name = buffer.value.decode(errors="replace").rpartition("+")[2]
            size = abs(raw.FPDFText_GetFontSize(handle, index) * complex(matrix.c, matrix.d))
            turns = round(4 * math.atan2(matrix.b, matrix.a) / math.pi) / 2 % 4
            self._known[key] = Font(max(1, round(2 * size) / 2), bool(_BOLD.search(name)), name), turns
        return self._known[key]
