"""Puts boxes in reading order, whatever order they were drawn in."""

from collections.abc import Sequence
from typing import TypeVar

from cockpit.skills.manual.pdf.lines import Box

B = TypeVar("B", bound=Box)

_GUTTER = 4.0


def reading_order(boxes: Sequence[B]) -> list[B]:
    """Down each column in turn. Anything that spans the columns, such as a title, divides the page."""
    columns = side_by_side(boxes)
    parts = columns if len(columns) > 1 else stretches(boxes)
    if len(parts) < 2:
        return sorted(boxes, key=lambda box: (round(box.top / 3), box.left))
    return [box for part in parts for box in reading_order(part)]


def side_by_side(boxes: Sequence[B]) -> list[list[B]]:
    columns: list[list[B]] = []
    edge = float("-inf")
    for box in sorted(boxes, key=lambda box: box.left):
        if box.left > edge + _GUTTER:
            columns.append([])
        columns[-1].append(box)
        edge = max(edge, box.right)
    return columns


def stretches(boxes: Sequence[B]) -> list[list[B]]:
    """Cuts the page across, but not where the same gutter runs on."""
    bands: list[list[B]] = []
    edge = float("-inf")
    for box in sorted(boxes, key=lambda box: box.top):
        if box.top > edge - 1:
            bands.append([])
        bands[-1].append(box)
        edge = max(edge, box.bottom)
    joined: list[list[B]] = []
    for band in bands:
        if joined and len(side_by_side([*joined[-1], *band])) > 1:
            joined[-1] += band
        else:
            joined.append(band)
    return joined
