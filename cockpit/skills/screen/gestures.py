"""Where a finger goes to scroll, to close a pop-up, or to reach a field."""

import re
from collections.abc import Sequence

from cockpit.skills.screen.displays.display import Point
from cockpit.skills.screen.model import Element, Screen, plain

_AGAINST = {"down": (0, -1), "up": (0, 1), "right": (-1, 0), "left": (1, 0)}
"""To see what is below, the finger goes up."""
_SHORTEST = 60
"""In pixels. A shorter swipe would be a tap."""
_DISMISSES = re.compile(
    "关闭(弹窗|广告)?|以后再说|下次再说|暂不(需要|领取)?|不用了|跳过|x|close|dismiss|notnow|nothanks|(maybe)?later|skip"
)


def strokes(
    screen: Screen, direction: str, distance: float, around: Element | None
) -> list[tuple[Point, Point]]:
    """The same stroke in several lanes, the best first."""
    dx, dy = _AGAINST[direction]
    near = [e for e in (around, *screen.above(around)) if e.scrollable][:1] if around else []
    lists = near or [element for element in screen.elements if element.scrollable]
    area = max(lists, key=lambda e: (e.bounds.area, e.number)).bounds if lists else screen.bounds
    whole, room = (screen.bounds.height, area.height) if dy else (screen.bounds.width, area.width)
    half = round(max(_SHORTEST, min(distance * whole, 0.7 * room)) / 2)
    x, y = area.middle
    lanes = [
        (x + abs(dy) * round(s * area.width), y + abs(dx) * round(s * area.height)) for s in (0, -0.25, 0.25)
    ]
    return [((x - dx * half, y - dy * half), (x + dx * half, y + dy * half)) for x, y in lanes]


def dismiss_button(screen: Screen) -> Element | None:
    """Only one that declines. An "OK" may agree to anything."""
    inside = (
        inner for dialog in screen.elements if dialog.role == "dialog" for inner in screen.inside(dialog)
    )
    return next((e for e in inside if e.label in ("×", "✕") or _DISMISSES.fullmatch(plain(e.label))), None)


def field_at(element: Element, fields: Sequence[Element]) -> Element | None:
    """The element itself, or the field that it is the label of."""
    box = element.bounds

    def gap(field: Element) -> int:
        return max(0, field.bounds.top - box.bottom, box.top - field.bounds.bottom) + (field is not element)

    return min((field for field in fields if gap(field) <= box.height), key=gap, default=None)
