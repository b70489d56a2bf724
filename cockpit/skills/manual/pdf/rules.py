"""The level and upright lines that are drawn on a page."""

import ctypes
from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise
from typing import Any, NamedTuple

from pypdfium2 import raw

_THICKEST, _SHORTEST = 2.5, 5.0
"""In points."""
_MOST_PATHS, _MOST_SEGMENTS, _MOST_RULES = 2_000, 1_000, 2_000

_Point = tuple[float, float]


class Rule(NamedTuple):
    """As a PDF has it, with y growing up the page."""

    left: float
    bottom: float
    right: float
    top: float


def rules_on(page: Any) -> list[Rule]:
    paths = islice(page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=3), _MOST_PATHS)
    return list(islice(chain.from_iterable(map(_rules_of, paths)), _MOST_RULES))


def _rules_of(path: Any) -> Iterator[Rule]:
    """A rule is a stroke, or a thin filled shape. One path may draw all of a table's."""
    fill, stroked = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path.raw, fill, stroked)
    for outline in _outlines(path):
        shapes: list[Sequence[_Point]] = [*pairwise(outline)] if stroked.value else [outline]
        for xs, ys in (zip(*shape, strict=True) for shape in shapes):
            thin, long = sorted((max(xs) - min(xs), max(ys) - min(ys)))
            if thin < _THICKEST and long > _SHORTEST:
                yield Rule(min(xs), min(ys), max(xs), max(ys))


def _outlines(path: Any) -> list[list[_Point]]:
    """The runs of straight segments, in the page's own coordinates."""
    matrix, holder = path.get_matrix(), path.container
    while holder is not None:
        matrix, holder = matrix.multiply(holder.get_matrix()), holder.container
    x, y, outlines = ctypes.c_float(), ctypes.c_float(), list[list[_Point]]()
    count = raw.FPDFPath_CountSegments(path.raw)
    for index in range(count if count <= _MOST_SEGMENTS else 0):
        segment = raw.FPDFPath_GetPathSegment(path.raw, index)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        if not outlines or raw.FPDFPathSegment_GetType(segment) != raw.FPDF_SEGMENT_LINETO:
            outlines.append([])
        outlines[-1].append(matrix.on_point(x.value, y.value))
        if raw.FPDFPathSegment_GetClose(segment):
            outlines[-1].append(outlines[-1][0])
    return outlines
