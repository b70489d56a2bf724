"""Finds what a call names: by resource id, by text, or by its place in a list."""

import functools
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rapidfuzz import fuzz

from cockpit.core.language import has_han
from cockpit.core.syllables import readings
from cockpit.skills.screen.model import Element, Screen, plain
from cockpit.skills.screen.rows import MEASURES, Row, lists_on, without_header

_ALIKE = 82
_BRANCH = re.compile(r"\s*[(（].*")


@dataclass(frozen=True)
class Pin:
    """An element that has been chosen, to be found again once the screen has moved."""

    element: Element
    neighbours: frozenset[str]

    @classmethod
    def on(cls, element: Element, screen: Screen) -> "Pin":
        return cls(element, _neighbours(element, screen))

    def find(self, screen: Screen) -> Element | None:
        was = self.element
        same = [
            e
            for e in screen.elements
            if (e.app, e.names, e.resource_id, e.role) == (was.app, was.names, was.resource_id, was.role)
        ]
        # Each row has its own "Add", and one that has slid into this one's place is still another.
        fitting = [
            e for e in same if (near := _neighbours(e, screen)) <= self.neighbours or near >= self.neighbours
        ]
        if not (was.names or was.resource_id):
            return next((element for element in fitting if element.bounds == was.bounds), None)
        return min(
            fitting,
            key=lambda element: (
                abs(element.bounds.top - was.bounds.top) + abs(element.bounds.left - was.bounds.left)
            ),
            default=None,
        )


def find(target: Mapping[str, Any], screen: Screen) -> list[Element]:
    """More than one if it takes a person to choose."""
    text, resource_id = target.get("text_match"), target.get("resource_id")
    if "best" in target or "ordinal" in target:
        return [row.title for row in _rows_meant(target, screen)]
    found = [e for e in screen.elements if resource_id in (e.resource_id, e.resource_id.rpartition("/")[2])]
    if text and len(found) != 1:
        named = by_text(text, screen)
        shared = {inner.number for element in found for inner in screen.inside(element)}
        in_rows = [e for e in found if any(plain(n.label) in _neighbours(e, screen) for n in named)]
        found = [element for element in named if element.number in shared] or in_rows or named
    point = target.get("coordinates", {})
    there = [element for element in found if element.bounds.holds(point.get("x", -1), point.get("y", -1))]
    return _distinct(there or found, screen)


def by_text(text: str, screen: Screen) -> list[Element]:
    wanted = plain(text)
    tests: list[Callable[[str], bool]] = [
        lambda name: name == " ".join(text.split()),
        lambda name: plain(name) == wanted != "",
        lambda name: wanted != "" and wanted in plain(name) and _keeps_numbers(wanted, name),
        lambda name: (
            has_han(wanted)
            and len(wanted) > 1
            and _sound(wanted) in (_sound(plain(name)), _sound(plain(_BRANCH.sub("", name))))
        ),
    ]
    for test in tests:
        if found := [element for element in screen.labelled if any(map(test, element.names))]:
            return found
    if raw := [element for element in screen.labelled if text in (element.text, element.description)]:
        return raw
    return _in_one_row(text, screen) or _alike(wanted, screen)


def name_of(element: Element, screen: Screen, among: Sequence[Element] = ()) -> str:
    """With its row's title, where its own label wouldn't tell it from the others."""
    label = element.label or next((inner.label for inner in screen.inside(element) if inner.names), "")
    if sum(other.label == element.label for other in among) > 1 and (row := _row_around(element, screen)):
        others = (other.label for other in (row.title, *row.elements) if other.label != label)
        return f"{next(others, '')} {label}".strip()
    return label


def _rows_meant(target: Mapping[str, Any], screen: Screen) -> list[Row]:
    lists = lists_on(screen)
    if best := target.get("best"):
        measure, sign = MEASURES[best]
        for rows in lists:
            measured = zip(measure(rows), rows, strict=True)
            if len(valued := [(sign * value, row) for value, row in measured if value is not None]) > 1:
                least = min(value for value, _ in valued)
                return [row for value, row in valued if value == least]
        return []
    ordinal, counted = int(target["ordinal"]), without_header(lists[0]) if lists else []
    # A list that numbers its rows may have been scrolled.
    if numbered := [row for row in counted if row.printed_number == ordinal]:
        return numbered[:1]
    return [counted[ordinal - (ordinal > 0)]] if 0 < abs(ordinal) <= len(counted) else []


def _in_one_row(text: str, screen: Screen) -> list[Element]:
    """As in "4.9分, 肯德基", whose parts are different views."""
    parts = [plain(part) for part in re.split(r"[,，、|\s]+", text) if plain(part)]
    for rows in lists_on(screen) if len(parts) > 1 else ():
        texts = ((row, plain("".join(name for e in row.elements for name in e.names))) for row in rows)
        if found := [row.title for row, whole in texts if all(part in whole for part in parts)]:
            return found
    return []


def _alike(wanted: str, screen: Screen) -> list[Element]:
    def likeness(name: str) -> float:
        forms = (plain(name), plain(_BRANCH.sub("", name)))
        same_numbers = (form for form in forms if re.findall(r"\d+", form) == re.findall(r"\d+", wanted))
        # A label that says "not" where the request doesn't is its opposite, however alike.
        opposed = bool(re.match("不|取消|un|dis|no|dont", forms[0])) != bool(
            re.match("不|取消|un|dis|no|dont", wanted)
        )
        return 0 if opposed else max((fuzz.ratio(wanted, form) for form in same_numbers), default=0)

    scores = [(max(map(likeness, element.names)), element) for element in screen.labelled if len(wanted) > 3]
    best = max((score for score, _ in scores), default=0)
    return [element for score, element in scores if score >= max(_ALIKE, best - 3)]


def _keeps_numbers(wanted: str, name: str) -> bool:
    """Part of a label will do, but not part of a number or of an English word, nor the denied part."""
    if re.search(rf"(?:不|取消|禁止|dont|donot){re.escape(wanted)}", plain(name)):
        return False
    words = [plain(word) for word in re.findall(r"[a-zA-Z'’]+|[\d.]+|\w", name)]
    starts = {len("".join(words[:count])) for count in range(len(words) + 1)}
    whole = "".join(words)
    return (
        any(whole.startswith(wanted, start) and start + len(wanted) in starts for start in starts)
        or wanted not in whole
    )


def _distinct(elements: Sequence[Element], screen: Screen) -> list[Element]:
    """A view and the text in it, or two texts of one button, are one thing."""
    numbers = {element.number for element in elements}
    outer = {above.number for element in elements for above in screen.above(element)} & numbers
    by_button: dict[object, Element] = {}
    for element in elements:
        button = next((e for e in (element, *screen.above(element)) if e.clickable), None)
        small = button and button.bounds.area < screen.bounds.area / 4
        if element.number not in outer:
            by_button.setdefault(button.bounds if button and small else element.bounds, element)
    tappable = [
        element
        for element in by_button.values()
        if any(e.clickable for e in (element, *screen.above(element)))
    ]
    return tappable or list(by_button.values())


def _row_around(element: Element, screen: Screen) -> Row | None:
    for holder in screen.above(element):
        named = tuple(inner for inner in screen.inside(holder) if inner.names)
        if holder.scrollable or len(named) > 16:
            break
        if len({inner.label for inner in named} - {element.label}) and len(named) > 1:
            return Row(named)
    return None


def _neighbours(element: Element, screen: Screen) -> frozenset[str]:
    row = _row_around(element, screen)
    return frozenset([plain(row.title.label)] if row else ())


@functools.lru_cache(2048)
def _sound(text: str) -> tuple[str, ...]:
    return tuple(readings(unit)[0] for unit in text[:40])
