"""A screen that shows whatever it is given, and notes what is done to it."""

from cockpit.skills.screen.displays.display import Key, Point, ScreenLost
from cockpit.skills.screen.model import Element, Screen


class StillDisplay:
    def __init__(self, screen: Screen | None = None) -> None:
        self.screen = screen
        self.taps: list[Point] = []
        self.swipes: list[tuple[Point, Point]] = []
        self.keystrokes: list[str] = []

    def look(self) -> Screen:
        if self.screen is None:
            raise ScreenLost("nothing is shown")
        return self.screen

    def picture(self) -> None:
        return None

    def tap(self, seen: Screen, point: Point, element: Element | None) -> None:
        self.taps.append(point)

    def swipe(self, seen: Screen, start: Point, end: Point) -> None:
        self.swipes.append((start, end))

    def write(self, seen: Screen, text: str) -> None:
        self.keystrokes.append(text)

    def press(self, seen: Screen, key: Key) -> None:
        self.keystrokes.append(key)

    def close(self) -> None:
        self.screen = None
