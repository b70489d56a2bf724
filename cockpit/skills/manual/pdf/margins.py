"""Takes running headers and page numbers off the pages, and keeps what they tell."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from cockpit.skills.manual.pdf.lines import Box, Line

_MARGIN = 0.22
"""The share of a page's height, at either end, in which they are looked for."""
_NEARBY = (-2, -1, 1, 2)
_NUMBER = re.compile(r"(?<![\w.])(?:第 ?)?(?:(\d{1,2}|[A-Z]) ?[-–] ?)?(\d{1,4})(?![A-Za-z\d.])")


@dataclass
class Page:
    height: float
    lines: list[Line]
    rules: Sequence[Box] = ()
    printed: str | None = None
    chapter: str = ""


def strip_margins(pages: Sequence[Page]) -> None:
    edges = [_outermost(page) for page in pages]
    numbers = [_numbers(lines, number) for number, lines in enumerate(edges)]
    wording = [{(_place(line), _words(line)) for line in lines} for lines in edges]
    everywhere = Counter(words for page in wording for words in {words for _, words in page})
    # Text that repeats at a height where it usually doesn't is a coincidence, such as a second "WARNING".
    repeats: defaultdict[int, list[bool]] = defaultdict(list)
    for number, lines in enumerate(edges):
        nearby = {mark for other in _around(number, len(pages)) for mark in wording[other]}
        for line in lines:
            repeats[_place(line)].append((_place(line), _words(line)) in nearby)
    running = {place for place, seen in repeats.items() if sum(seen) > max(1, 0.6 * len(seen))}
    for number, (page, lines) in enumerate(zip(pages, edges, strict=True)):
        offsets = Counter(key for other in _around(number, len(pages)) for key in numbers[other])
        margin = [line for line in lines if _place(line) in running]
        if key := max(
            (key for key in numbers[number] if offsets[key]), key=offsets.__getitem__, default=None
        ):
            page.printed, line = numbers[number][key]
            margin += [line] * (len(_words(line)) < 12)
        titles = (line for line in margin if everywhere[_words(line)] < len(pages) / 3)
        page.chapter = next((_NUMBER.sub("", line.text).strip(" |-") for line in titles if _words(line)), "")
        page.lines = [line for line in page.lines if not any(line is other for other in margin)]


def _outermost(page: Page) -> list[Line]:
    """The top two rows of text and the bottom two, if they lie in the margins."""
    tops = sorted({_place(line) for line in page.lines})
    return [
        line
        for line in page.lines
        if (_place(line) in tops[:2] and line.bottom < _MARGIN * page.height)
        or (_place(line) in tops[-2:] and line.top > (1 - _MARGIN) * page.height)
    ]


def _numbers(lines: Sequence[Line], number: int) -> dict[tuple[str, int], tuple[str, Line]]:
    """By chapter and by distance from the file's own count, on which neighbouring pages agree."""
    found = ((match, line) for line in lines for match in _NUMBER.finditer(line.text))
    return {
        (match[1] or "", int(match[2]) - number): ("-".join(filter(None, match.groups())), line)
        for match, line in found
        if match.start() < 6 or match.end() > len(line.text) - 8
    }


def _around(number: int, count: int) -> list[int]:
    return [number + step for step in _NEARBY if 0 <= number + step < count]


def _place(line: Line) -> int:
    return round(line.bottom / 3)


def _words(line: Line) -> str:
    return re.sub(r"[\W\d]", "", line.text)
