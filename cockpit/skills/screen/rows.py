"""Groups a list's elements into its rows, and reads each row's rating, distance and price."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import dropwhile, pairwise
from statistics import median
from typing import NamedTuple

from cockpit.skills.screen.model import Element, Screen

_NUMBER = r"(?<![\d.])(\d+(?:,\d{3})*(?:\.\d+)?)"
_RATING = re.compile(
    rf"{_NUMBER} ?(?:分(?![钟店])|颗?星(?!级)|[★⭐]|stars?\b|/ ?(?:5|10)\b|out of)|(?:[★⭐☆]|评分"
    rf"|rat(?:ing|ed)):? ?{_NUMBER}"
)
_BARE_RATING = re.compile(r"([0-5]\.\d) ?(?:\(.*|[|·].*|超棒|很棒|好评)?")
_DISTANCE = re.compile(rf"{_NUMBER} ?(km|千米|公里|miles?|mi|英里|ft|米|m)(?![a-z²])")
_BEFORE_A_DISTANCE = re.compile(r"(?:^|[|·•,;]|距[离您你我]*:?|distance:?|分钟|mins?)[ <>≈~约]*$")
_METRES = {
    "km": 1000,
    "千米": 1000,
    "公里": 1000,
    "mi": 1609,
    "mile": 1609,
    "miles": 1609,
    "英里": 1609,
    "ft": 0.3048,
}
_PRICE = re.compile(rf"(?:[¥$€£]|人均:?) ?{_NUMBER}|{_NUMBER} ?(?:元|块|€)")
_FEE = r"起送|配送费?|运费|满|减|省|券|原价|返|delivery|fee|min(?:imum|\.)? order|minimum|save|off|was"
_A_FEE = re.compile(
    rf"(?:{_FEE}):? ?约?[¥$€£]? ?[\d.]+元?|[¥$€£]? ?[\d.]+元?(?:起送|配送费?|券| off| delivery| fee)"
)
_BADGE = re.compile(r"[\W\d]+|[a-z]|广告|品牌|新店|推荐|置顶|ad|new|sponsored", re.IGNORECASE)
_KINDS = {
    "restaurant": re.compile("餐厅|餐馆|外卖|起送|配送|美食|月售|人均|restaurant|delivery", re.IGNORECASE),
    "hotel": re.compile("酒店|宾馆|民宿|hotel", re.IGNORECASE),
}


@dataclass(frozen=True)
class Row:
    elements: tuple[Element, ...]
    """Those with a name."""

    @property
    def title(self) -> Element:
        worded = [e for e in self.elements if not _BADGE.fullmatch(e.label)] or self.elements
        return next((e for e in worded if not _is_a_figure(_folded(e.label))), worded[0])

    @property
    def printed_number(self) -> int | None:
        first = self.elements[0].label.rstrip(".、")
        return int(first) if re.fullmatch("[0-9]{1,3}", first) and len(self.elements) > 1 else None

    @property
    def fields(self) -> list[Element]:
        """All but the title, which may hold any number, unless the row is one text."""
        title = self.title if len(self.elements) > 1 else None
        return [element for element in self.elements if element is not title]

    @property
    def facts(self) -> list[str]:
        return [_folded(name) for element in self.fields for name in element.names]


def rating(row: Row) -> float | None:
    worded = _RATING.search(" ; ".join(row.facts)) or _RATING.search(" ".join(row.facts))
    if worded and (value := _number(worded)) <= 10:
        return value
    # A bare number after a currency sign is a price.
    bare = (
        _BARE_RATING.fullmatch(fact)
        for before, fact in pairwise(["", *row.facts])
        if before not in tuple("¥$€£")
    )
    return next((float(match[1]) for match in bare if match), None)


def distances(rows: Sequence[Row]) -> list[float | None]:
    """An address may end in a distance too. The real one is the field that has one in row after row."""
    found = [list(_distances_in(row)) for row in rows]
    rows_with = Counter(field for row in found for field in {field for field, _ in row})
    if not rows_with:
        return [None] * len(rows)
    usual = max(rows_with, key=lambda field: rows_with[field] * (2 if field.bare else 1))
    if not usual.bare and rows_with[usual] <= len(rows) / 2:
        return [None] * len(rows)
    # A badge can shift a row's fields, but a distance that stands by itself is still one.
    fitting = ([m for f, m in row if f == usual] or [m for f, m in row if f.bare] for row in found)
    return [metres[-1] if metres else None for metres in fitting]


class _Field(NamedTuple):
    place: str | int
    bare: bool
    """No words run into it."""


def _distances_in(row: Row) -> Iterator[tuple[_Field, float]]:
    fields = row.fields
    for place, element in enumerate(fields):
        texts = [_folded(name) for name in element.names]
        # A number and its unit may be two views.
        if _is_a_number(texts[0]):
            after = (_folded(unit.label) for unit in fields[place + 1 : place + 2])
            texts += [texts[0] + unit for unit in after if unit[:1].isalpha()]
        for match in (match for text in texts for match in _DISTANCE.finditer(text)):
            before = match.string[: match.start()]
            if not re.search("[东南西北行往前]约?$", before):
                field = _Field(
                    element.resource_id or place - len(fields), bool(_BEFORE_A_DISTANCE.search(before))
                )
                yield field, _number(match) * _METRES.get(match[2], 1)


def _is_a_number(text: str) -> bool:
    return bool(re.fullmatch(_NUMBER, text))


def price(row: Row) -> float | None:
    text = " ".join(row.facts)
    found = _PRICE.search(_A_FEE.sub(";", text)) or _PRICE.search(text)
    return _number(found) if found else None


MEASURES: Mapping[str, tuple[Callable[[Sequence[Row]], list[float | None]], int]] = {
    "rating": (lambda rows: list(map(rating, rows)), -1),
    "distance": (distances, 1),
    "price": (lambda rows: list(map(price, rows)), 1),
}
"""With the sign that puts the best first."""


def lists_on(screen: Screen) -> list[list[Row]]:
    """The likeliest first."""
    held: defaultdict[int, list[Element]] = defaultdict(list)
    for element in screen.labelled:
        for holder in (element, *screen.above(element)):
            held[holder.number].append(element)
    children: defaultdict[int | None, list[Element]] = defaultdict(list)
    for number in sorted(held):
        children[screen.elements[number].parent].append(screen.elements[number])
    found = []
    for parent, members in children.items():
        rows = [Row(tuple(held[member.number])) for member in members]
        if parent is not None and len(rows) > 1 and _are_alike(members, rows):
            holder = screen.elements[parent]
            scrolls = any(element.scrollable for element in (holder, *list(screen.above(holder))[:3]))
            worth = (
                sum(min(3, len(row.elements)) for row in rows) * sum(m.bounds.area for m in members) ** 0.5
            )
            found.append((worth * (3 if scrolls else 1), _in_reading_order(rows, members)))
    ranked = [rows for _, rows in sorted(found, key=lambda pair: -pair[0])]
    # With no view around each row, as after OCR, every line would pass for one.
    flat = not ranked or all(len(row.elements) == 1 for row in ranked[0])
    banded = _by_gaps([row.elements[0] for row in ranked[0]] if ranked else screen.labelled)
    return [banded, *ranked] if flat and len(banded) > 1 else ranked


def without_header(rows: Sequence[Row]) -> Sequence[Row]:
    """A list may open with a heading, a bar of shortcuts or a banner, which nobody counts."""
    if median(len(row.elements) for row in rows) > 2:
        rows = list(dropwhile(lambda row: len(row.elements) == 1, rows))
    edges = [row.elements[0].bounds.left // 12 for row in rows]
    usual, count = Counter(edges).most_common(1)[0]
    first = next(place for place, edge in enumerate(edges) if abs(edge - usual) <= 1)
    return rows[first:] if count > 0.6 * len(rows) and first <= 2 else rows


def kind_of_list(screen: Screen) -> str:
    text = " ".join(element.label for element in screen.labelled)
    return next((kind for kind, words in _KINDS.items() if words.search(text)), "")


def _are_alike(members: Sequence[Element], rows: Sequence[Row]) -> bool:
    """A page's bar, list and footer are siblings too, but one of them holds nearly everything."""
    sizes = sorted(len(row.elements) for row in rows)
    widths = Counter(member.bounds.width // 8 for member in members)
    heights = Counter(member.bounds.height // 8 for member in members)
    same_size = max(*widths.values(), *heights.values()) > 0.5 * len(members)
    return same_size and sizes[-1] <= max(3 * sizes[-2], 0 if len(rows) < 4 else 0.6 * sum(sizes))


def _in_reading_order(rows: Sequence[Row], members: Sequence[Element]) -> list[Row]:
    places = {
        id(row): (member.bounds.top, member.bounds.left) for row, member in zip(rows, members, strict=True)
    }
    return sorted(rows, key=lambda row: places[id(row)])


def _by_gaps(elements: Sequence[Element]) -> list[Row]:
    ordered = sorted(elements, key=lambda element: (element.bounds.top // 12, element.bounds.left))
    gaps = [below.bounds.top - above.bounds.bottom for above, below in pairwise(ordered)]
    wide = [gap for gap in gaps if gap > 0]
    if not wide or (min(gaps) >= 0 and max(wide) < 1.5 * min(gaps) + 4):
        return []
    least = (
        min(median(wide), max(wide) / 2)
        if min(wide) > max(wide) / 2
        else (min(wide) + median([*wide, max(wide)])) / 2
    )
    groups = [[ordered[0]]]
    for gap, element in zip(gaps, ordered[1:], strict=True):
        groups += [[]] * (gap >= least)
        groups[-1].append(element)
    return [Row(tuple(group)) for group in groups]


def _is_a_figure(text: str) -> bool:
    return any(pattern.fullmatch(text) for pattern in (_RATING, _DISTANCE, _PRICE))


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def _number(match: re.Match[str]) -> float:
    return float(next(group for group in match.groups() if group).replace(",", ""))
