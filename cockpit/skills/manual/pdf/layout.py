"""Gathers a page's lines into paragraphs and tables."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from cockpit.skills.manual.pdf.lines import Box, Font, Line
from cockpit.skills.manual.pdf.order import reading_order, side_by_side, stretches
from cockpit.skills.manual.sentences import BULLET, ENDS, STEP, length

_LEADING = 0.55
"""In ems. A wider gap between two lines parts two paragraphs."""
_TALLEST_CELL = 14
_PROSE = 22
"""A line of a column of text is at least this long."""


@dataclass
class Paragraph(Box):
    lines: list[Line] = field(default_factory=list)

    @property
    def font(self) -> Font:
        return max(self.lines, key=lambda line: len(line.text)).font


@dataclass
class Cell(Box):
    paragraphs: list[Paragraph] = field(default_factory=list)

    @property
    def lines(self) -> list[Line]:
        return [line for paragraph in self.paragraphs for line in paragraph.lines]


@dataclass
class Table(Box):
    rows: list[list[Cell]] = field(default_factory=list)


def lay_out(lines: Sequence[Line], ruled: Sequence[Paragraph]) -> list[Paragraph | Table]:
    return reading_order([*_with_tables(_paragraphs(_as_written(lines))), *ruled])


def _as_written(lines: Sequence[Line]) -> list[Line]:
    """Most programs draw a column or a cell at a time. Mend the order of those that don't."""
    place = {id(line): number for number, line in enumerate(lines)}
    ordered = list(lines)
    for stretch in stretches(lines):
        columns = [sorted(column, key=lambda line: line.top) for column in side_by_side(stretch)]
        if len(columns) < 2 or min(map(len, columns)) < 3:
            continue
        if all(map(_is_prose, columns)):
            mended = [line for column in columns for line in column]
        elif _is_grid(columns):
            mended = [line for row in zip(*columns, strict=True) for line in row]
        else:
            continue
        for number, line in zip(sorted(place[id(line)] for line in mended), mended, strict=True):
            ordered[number] = line
    return ordered


def _is_prose(column: Sequence[Line]) -> bool:
    """Its lines are long, and run on from one to the next."""
    run_on = sum(_leading(a, b) < _LEADING and length(a.text) >= _PROSE for a, b in pairwise(column))
    return run_on > 0.5 * (len(column) - 1)


def _is_grid(columns: Sequence[Sequence[Line]]) -> bool:
    level = all(a.shared_height(b) > 0 for row in zip(*columns, strict=False) for a, b in pairwise(row))
    one_each = all(not line.text[0].islower() for line in columns[0])
    return level and one_each and len(set(map(len, columns))) == 1


def _leading(above: Box, line: Line) -> float:
    return (line.top - above.bottom) / line.font.size


def _paragraphs(lines: Sequence[Line]) -> list[Paragraph]:
    paragraphs: list[Paragraph] = []
    for line in _rejoined(lines):
        if not (paragraphs and _continues(paragraphs[-1], line)):
            paragraphs.append(Paragraph(line.left, line.top, line.right, line.bottom))
        paragraphs[-1].lines.append(line)
        paragraphs[-1].take_in(line)
    return paragraphs


def _rejoined(lines: Sequence[Line]) -> list[Line]:
    """A gap for an icon, or in justified text, parts no cells: the line above or below runs across it."""
    whole: list[Line] = []
    for number, line in enumerate(lines):
        if whole and whole[-1].shared_height(line) > 0 and whole[-1].right <= line.left:
            last, near = whole[-1], [*whole[-2:-1], *lines[number + 1 : number + 5]]
            across = (other for other in near if other.left < last.right and other.right > line.left)
            if any(abs(other.shared_height(line)) < _LEADING * line.font.size for other in across):
                last.take_in(line)
                last.text, last.fonts = f"{last.text} {line.text}", last.fonts + line.fonts or last.fonts
                continue
        whole.append(line)
    return whole


def _continues(paragraph: Paragraph, line: Line) -> bool:
    last = paragraph.lines[-1]
    if last.shared_width(line) <= 0 or not -0.6 < _leading(last, line) < 2 * _LEADING:
        return False
    resized = abs(last.font.size - line.font.size) > (0.4 if last.font.bold and line.font.bold else 1.1)
    if BULLET.match(line.text) or STEP.match(line.text) or resized:
        return False
    if (line.text[0].islower() or line.text[0] == "(") and not ENDS.search(last.text):
        return True
    full = last.right > max(paragraph.right, line.right) - 1.5 * line.font.size
    return last.font.bold == line.font.bold and (
        _leading(last, line) < _LEADING
        or (full and not ENDS.search(last.text) and not line.text[0].isupper())
    )


def _with_tables(paragraphs: Sequence[Paragraph]) -> list[Paragraph | Table]:
    parts: list[Paragraph | Table] = []
    start = 0
    while start < len(paragraphs):
        row = _row_at(paragraphs, start)
        start += sum(len(cell.paragraphs) for cell in row) or 1
        if not row:
            parts.append(paragraphs[start - 1])
            continue
        table = parts[-1] if parts else None
        if not isinstance(table, Table) or table.shared_width(row[-1]) <= 0 or row[0].top < table.top:
            parts.append(table := Table(row[0].left, row[0].top, row[0].right, row[0].bottom))
        table.rows.append(row)
        for cell in row:
            table.take_in(cell)
    return parts


def _row_at(paragraphs: Sequence[Paragraph], start: int) -> list[Cell]:
    """Cells are drawn from left to right, and share some height. So do columns, which are taller."""
    row: list[Cell] = []
    for number in range(start, len(paragraphs)):
        paragraph = paragraphs[number]
        if not row or paragraph.left >= row[-1].right - 1:
            if row and all(cell.shared_height(paragraph) < -paragraph.font.size * 3 for cell in row):
                break
            row.append(Cell(paragraph.left, paragraph.top, paragraph.right, paragraph.bottom))
        elif not _is_under(row, paragraph):
            break
        row[-1].paragraphs.append(paragraph)
        row[-1].take_in(paragraph)
        if len(row[-1].lines) > _TALLEST_CELL:
            return []
    if len(row) < 2 or not all(any(cell.shared_height(o) > 0 for o in row if o is not cell) for cell in row):
        return []
    # What stands above the first cell, such as the table's title, is no part of it.
    title = row[0].paragraphs[0].bottom < min(cell.top for cell in row[1:]) - 1
    return [] if title or _are_columns(row, paragraphs[start - 1] if start else None) else row


def _are_columns(row: Sequence[Cell], before: Paragraph | None) -> bool:
    first = row[0]
    if (
        before
        and before.shared_width(first) > 0
        and before.shared_height(row[1]) > 0 >= before.shared_width(row[1])
    ):
        return True
    headed = first.paragraphs[0].font.bold and not first.paragraphs[-1].font.bold
    return headed or (len(row) <= 3 and len(first.lines) > 4 and _is_prose(first.lines))


def _is_under(row: Sequence[Cell], paragraph: Paragraph) -> bool:
    cell = row[-1]
    clear = len(row) == 1 or paragraph.left >= row[-2].right - 1
    near = -0.6 < (paragraph.top - cell.bottom) / paragraph.font.size < 1.5
    return clear and near and cell.shared_width(paragraph) > 0
