"""Finds ruled tables. Their lines say which row and column a figure belongs to."""

from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass

from cockpit.skills.manual.pdf.layout import Cell, Paragraph
from cockpit.skills.manual.pdf.lines import Box, Line

_SLACK = 2.5
"""In points. Rules that are this close meet."""
_TALLEST_CELL = 14


@dataclass
class Grid(Paragraph):
    """It stands in the page's reading order as one paragraph."""

    cells: Sequence[Cell] = ()

    def rows(self) -> Iterator[list[Cell]]:
        """A cell that spans several rows is in each."""
        last = float("-inf")
        for top in sorted(cell.top for cell in self.cells):
            if top > last + _SLACK:
                last = top
                across = (cell for cell in self.cells if cell.top <= top + _SLACK < cell.bottom - 1)
                yield sorted(across, key=lambda cell: cell.left)


def grids_among(lines: Sequence[Line], rules: Sequence[Box]) -> tuple[list[Grid], list[Line]]:
    """Also gives the lines that are in none."""
    level = [rule for rule in rules if not rule.is_upright]
    upright = [rule for rule in rules if rule.is_upright]
    cells: dict[tuple[int, ...], Cell] = {}
    for line in lines if level and upright else ():
        if box := _box_around(line, level, upright):
            cell = cells.setdefault(tuple(map(round, astuple(box))), Cell(*astuple(box)))
            cell.paragraphs.append(Paragraph(line.left, line.top, line.right, line.bottom, [line]))
    grids = [grid for grid in _touching(list(cells.values())) if _is_a_table(grid)]
    taken = {id(line) for grid in grids for line in grid.lines}
    return grids, [line for line in lines if id(line) not in taken]


def _box_around(line: Line, level: Sequence[Box], upright: Sequence[Box]) -> Box | None:
    x, y = (line.left + line.right) / 2, (line.top + line.bottom) / 2
    over = [rule.top for rule in level if rule.left - 1 <= x <= rule.right + 1]
    beside = [rule.left for rule in upright if rule.top - 1 <= y <= rule.bottom + 1]
    try:
        return Box(
            max(edge for edge in beside if edge < x),
            max(edge for edge in over if edge < y),
            min(edge for edge in beside if edge > x),
            min(edge for edge in over if edge > y),
        )
    except ValueError:
        return None


def _touching(cells: Sequence[Cell]) -> list[Grid]:
    grids: list[Grid] = []
    for cell in sorted(cells, key=lambda cell: cell.top):
        grid = Grid(cell.left, cell.top, cell.right, cell.bottom, cell.lines, [cell])
        for other in [g for g in grids if min(g.shared_width(cell), g.shared_height(cell)) > -_SLACK]:
            grids.remove(other)
            grid.take_in(other)
            grid.lines, grid.cells = other.lines + grid.lines, [*other.cells, *grid.cells]
        grids.append(grid)
    return grids


def _is_a_table(grid: Grid) -> bool:
    """A frame around a warning, or around columns of text, is none."""
    short = all(len(cell.lines) <= _TALLEST_CELL for cell in grid.cells)
    return short and sum(len(row) > 1 for row in grid.rows()) > 1
