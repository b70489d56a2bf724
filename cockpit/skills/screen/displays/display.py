"""What a back end must do. Its calls may block, and come from one thread at a time."""

from typing import Literal, Protocol

from cockpit.core.errors import CockpitError
from cockpit.skills.screen.model import Element, Screen

Point = tuple[int, int]
Key = Literal["back", "home"]


class ScreenLost(CockpitError):
    """An action that raises this may still have happened."""


class ScreenMoved(Exception):
    """It is no longer as it was seen, so nothing was done."""


class Display(Protocol):
    def look(self) -> Screen: ...

    def picture(self) -> bytes | None:
        """As PNG or JPEG."""

    def tap(self, seen: Screen, point: Point, element: Element | None) -> None: ...

    def swipe(self, seen: Screen, start: Point, end: Point) -> None: ...

    def write(self, seen: Screen, text: str) -> None:
        """Replaces the text of the field that has the focus, and presses no key."""

    def press(self, seen: Screen, key: Key) -> None: ...

    def close(self) -> None: ...
