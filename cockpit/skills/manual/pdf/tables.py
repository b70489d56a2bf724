"""Puts each row of a ruled table into words that carry its own heading and its columns' names."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby, takewhile
from typing import NamedTuple

from cockpit.skills.manual.blocks import row_text
from cockpit.skills.manual.pdf.grid import Grid
from cockpit.skills.manual.pdf.layout import Cell
from cockpit.skills.manual.pdf.lines import Line
from cockpit.skills.manual.sentences import length

_LONGEST_ROW = 330
_EMPTY_LINE = 0.7
"""In ems."""
_FOOTNOTE = re.compile(r"(\([^()]*\))|(?:(?<=[^\W\d]) ?|(?<=\S) )\d\)")


class _Heading(NamedTuple):
    left: float
    """From the table's own left edge, since facing pages have different margins."""
    right: float
    name: str


class _Value(NamedTuple):
    names: list[str]
    text: str


class TableReader:
    """It remembers the last header, as a table may run on over the page without it."""

    def __init__(self, words_in: Callable[[Cell], str]) -> None:
        self._words_in = words_in
        self._header: list[_Heading] = []
        self._group = ""

    def rows(self, grid: Grid, runs_on: bool, legend: Mapping[str, str]) -> Iterator[str]:
        rows = list(grid.rows())
        header = list(takewhile(lambda row: _is_a_header(row, grid), rows[:-1]))
        if header or not (runs_on and self._fits(grid)):
            self._group, self._header = "", []
        for cell in (cell for row in header for cell in row):
            name = self._text(cell)
            self._header.append(
                _Heading(cell.left - grid.left, cell.right - grid.left, legend.get(name, name))
            )
        continued = False
        for row in (part for whole in rows[len(header) :] for part in _divided(whole)):
            if len(own := _begun_in(row)) == 1 and own[0] is row[0] and own[0].lines[0].font.bold:
                self._group, continued = self._text(own[0]), False
                continue
            if self._group and len(row) > 2 and self._text(row[0]).isdecimal():
                row = row[1:]
            label = self._text(row[0])
            # Rows in lower case finish their heading's words, and the next capital begins afresh.
            self._group *= not (continued and label[:1].isupper())
            continued = label[:1].islower()
            kind = " ".join(self._names(row[0], grid))
            values = [_Value(self._names(cell, grid), self._text(cell)) for cell in row[1:]]
            filled = [value for value in values if value.text.strip(" -–—")]
            if len(values) > 1 and row[-1].right > grid.right - 3 and _are_one_figure(values):
                filled = [_Value([], values[0].text)]
            if filled or not values:
                yield from _worded(_under(self._group, label), kind, filled)

    def _names(self, cell: Cell, grid: Grid) -> list[str]:
        """From the top down. A cell that spans several columns has only the names that they share."""
        left, right = cell.left - grid.left + 3, cell.right - grid.left - 3
        return list(dict.fromkeys(h.name for h in self._header if h.left <= left and right <= h.right))

    def _fits(self, grid: Grid) -> bool:
        edges = [cell.left - grid.left for cell in grid.cells]
        return all(any(abs(heading.left - edge) < 3 for edge in edges) for heading in self._header)

    def _text(self, cell: Cell) -> str:
        return _FOOTNOTE.sub(lambda match: match[1] or "", self._words_in(cell))


def legend_in(lines: Sequence[str]) -> dict[str, str]:
    """As in "FA = front axle, RA = rear axle"."""
    return dict(re.findall(r"\b([A-Z]{1,4}) = ([a-z][a-z ]*[a-z])", "\n".join(lines)))


def _under(group: str, label: str) -> str:
    """A row that repeats its heading doesn't need it."""
    if any(name in label.casefold() for name in re.split(r"(?<=[a-z])/", group.casefold())):
        return label
    return ", ".join([*(part for part in group.split(", ") if part not in label), label])


def _are_one_figure(values: Sequence[_Value]) -> bool:
    """For every variant, and with a unit that isn't in a column's name."""
    return len({value.text for value in values}) == 1 and any(map(str.isalpha, values[0].text))


def _worded(label: str, kind: str, values: Sequence[_Value], depth: int = 0) -> Iterator[str]:
    """A row that is too long to say is divided by its columns' headings."""
    runs = [(text, list(run)) for text, run in groupby(values, key=lambda value: value.text)]
    names = (", ".join(filter(None, (" ".join(v.names[depth:]) for v in run))) for _, run in runs)
    text = row_text([label, *(text for text, _ in runs)], [kind, *names])
    deep = values and all(len(value.names) > depth + 1 for value in values)
    if length(text) <= _LONGEST_ROW // (2 if deep and len(values[0].names) > 2 else 1) or not deep:
        yield text
        return
    for name, under in groupby(values, key=lambda value: value.names[depth]):
        yield from _worded(f"{label}, {name}", kind, list(under), depth + 1)


def _divided(row: list[Cell]) -> list[list[Cell]]:
    """One ruled row may hold a heading, and under it variants that each have their own figure."""
    label, *values = row
    heading, *variants = _groups_in(label)
    for cell in values if len(variants) > 1 else ():
        figures = [group for group in _groups_in(cell) if group[0].text[0].isdigit()]
        if len(figures) == len(variants):
            return [
                [_holding(label, heading + variant), *(_holding(c, own) if c is cell else c for c in values)]
                for variant, own in zip(variants, figures, strict=True)
            ]
    return [row]


def _groups_in(cell: Cell) -> list[list[Line]]:
    """As empty lines part them."""
    groups: list[list[Line]] = []
    for line in sorted(cell.lines, key=lambda line: line.top):
        if not groups or line.top - groups[-1][-1].bottom > _EMPTY_LINE * line.font.size:
            groups.append([])
        groups[-1].append(line)
    return groups


def _holding(cell: Cell, lines: list[Line]) -> Cell:
    return replace(cell, paragraphs=[replace(cell.paragraphs[0], lines=lines)])


def _begun_in(row: Sequence[Cell]) -> list[Cell]:
    return [cell for cell in row if cell.top > max(other.top for other in row) - 3]


def _is_a_header(row: Sequence[Cell], grid: Grid) -> bool:
    own, texts = _begun_in(row), [line.text for cell in row[1:] for line in cell.lines]
    first, no_label = own[0].top < grid.top + 3, row[0].left > grid.left + 3
    if len(own) < 2:
        return first and no_label
    words = len(row) > 2 and not any(re.search(r"\d|[.。]$", text) for text in texts)
    initials = words and all(text.isupper() and len(text) < 4 for text in texts)
    return all(cell.lines[0].font.bold for cell in own) or no_label or initials or (first and words)
