"""One call, from the first look to the proof that it worked: look, aim, look again, touch, check."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from cockpit.core.calls import Decision
from cockpit.core.screen import Searching
from cockpit.core.services import Report
from cockpit.skills.screen import gestures, targets
from cockpit.skills.screen.displays.display import Display, Point, ScreenLost, ScreenMoved
from cockpit.skills.screen.guard import Guard
from cockpit.skills.screen.model import Element, Screen
from cockpit.skills.screen.ocr import blind_spots
from cockpit.skills.screen.rows import kind_of_list
from cockpit.skills.screen.stepper import blocking, pause
from cockpit.skills.screen.targets import Pin

MAX_ROUNDS = 24
MAX_SEARCH_S = 20.0
_MOST_SCROLLS_ON = 10
_MOST_MISSES = 4
_CHOICES = 4
_LOOK_EVERY_S = 0.1
_CHANGE_WITHIN_S = {"tap": 1.5, "scroll": 0.5}


class Ended(Exception):
    def __init__(self, report: Report) -> None:
        self.report = report


@dataclass(frozen=True)
class Means:
    display: Display
    guard: Guard
    look: Callable[[], Screen]
    """It blocks."""
    note: Callable[[Screen], None]
    judge: Callable[[str], Decision]
    """What the policy says now of an effect, by its name."""
    tell: Callable[[Searching], None]
    now: Callable[[], float]


def _failed(cause: str) -> Ended:
    return Ended(Report(False, cause))


class ScreenTask:
    def __init__(
        self, means: Means, arguments: Mapping[str, Any], numbered: Screen | None, planned_on: Screen | None
    ) -> None:
        """`numbered` is the screen that an index is of, and `planned_on` the one that the model last saw."""
        self._means, self._arguments = means, arguments
        self._action = str(arguments["action_type"])
        self._target: Mapping[str, Any] = arguments.get("target_element", {})
        self._numbered, self._planned_on = numbered, planned_on
        self._touches = planned_on.touches if planned_on else None
        self.offered: Screen | None = None
        """The screen whose elements were offered as choices."""

    async def run(self) -> Report:
        screen = await self._look()
        match self._action:
            case "tap":
                return await self._tap(screen)
            case "input_text":
                return await self._write(screen)
            case "scroll":
                wanted = self._arguments.get("scroll_params", {})
                area = next(iter(targets.find(self._target, screen)), None) if self._target else None
                moved = await self._scroll(
                    screen, wanted.get("direction", "down"), wanted.get("distance", 0.5), area
                )
                return Report(bool(moved), "" if moved else "at_end")
            case "back" | "home":
                display = self._means.display
                done = await self._act(
                    lambda: display.press(screen, "back" if self._action == "back" else "home")
                )
                return await self._outcome(screen, "") if done else Report(False, "screen_changed")
        return Report(True)

    async def _tap(self, screen: Screen) -> Report:
        screen, element = await self._reach_and_tap(screen, self._target)
        return await self._outcome(screen, targets.name_of(element, screen) if element else "")

    async def _write(self, screen: Screen) -> Report:
        text, fields = (
            str(self._arguments.get("input_text", "")),
            [e for e in screen.elements if e.role == "field"],
        )
        if self._target or not any(field.focused for field in fields):
            named = targets.find(self._target, screen) if self._target else fields
            # A field may be named by the label beside it.
            wanted = list({f.bounds: f for e in named if (f := gestures.field_at(e, fields))}.values())
            if not wanted:
                raise _failed("no_field")
            self._choose(wanted, screen)
            await self._reach_and_tap(screen, {}, Pin.on(wanted[0], screen))
            await pause(2 * _LOOK_EVERY_S)
        screen = await self._look()
        if not any(element.role == "field" and element.focused for element in screen.elements):
            raise _failed("no_field")
        self._ask_policy("screen.input_text")
        if not await self._act(lambda: self._means.display.write(screen, text)):
            raise _failed("screen_changed")
        typed = await self._until(
            lambda s: any(e.role == "field" and e.text == text for e in s.elements), "tap"
        )
        return Report(True) if typed else Report(False, "no_change", unsure=True)

    async def _reach_and_tap(
        self, screen: Screen, target: Mapping[str, Any], pin: Pin | None = None
    ) -> tuple[Screen, Element | None]:
        """Gives the screen as it was at the tap."""
        pin = pin or self._by_index(target)
        search, misses = _Search(self._means, target), 0
        for _ in range(MAX_ROUNDS):
            if pin is None and (found := targets.find(target, screen)):
                self._choose(found, screen)
                pin = Pin.on(found[0], screen)
            if pin is None and {"x", "y"} <= set(point := target.get("coordinates", {})):
                return await self._tap_at(screen, (round(point["x"]), round(point["y"]))), None
            if pin and (element := pin.find(screen)):
                screen = await self._look()
                still = pin.find(screen)
                if (
                    still
                    and still.bounds == element.bounds
                    and await self._touch(screen, still.bounds.middle, still)
                ):
                    return screen, still
                if (misses := misses + 1) >= _MOST_MISSES:
                    raise _failed("screen_changed")
                await pause(_LOOK_EVERY_S)
            elif pin is None and not ({"text_match", "resource_id"} & set(target)):
                raise _failed("not_on_screen")
            else:
                await self._look_further(screen, search)
            screen = await self._look()
        raise _failed("not_on_screen")

    async def _look_further(self, screen: Screen, search: "_Search") -> None:
        search.goes_on(screen)
        if not search.closed_a_pop_up and (button := gestures.dismiss_button(screen)):
            search.closed_a_pop_up = True
            if await self._touch(screen, button.bounds.middle, button):
                await self._until(lambda after: after.looks != screen.looks, "tap")
        else:
            search.scrolled(bool(await self._scroll(screen, search.direction, 0.7, None)))

    async def _tap_at(self, screen: Screen, point: Point) -> Screen:
        """A point names nothing, so what is there must be what was there when it was chosen."""
        if not screen.bounds.holds(*point):
            raise _failed("not_on_screen")
        before, screen = self._planned_on or screen, await self._look()
        there = [[(e.app, e.names, e.bounds) for e in s.at(*point)] for s in (before, screen)]
        if there[0] != there[1] or not await self._touch(screen, point, None):
            self._refuse(self._means.guard.at_point(screen, *point))
            raise _failed("screen_changed")
        return screen

    async def _touch(self, screen: Screen, point: Point, element: Element | None) -> bool:
        self._check_point(screen, point)
        if element and not element.enabled:
            raise _failed("greyed_out")
        for effect in ("screen.tap", *self._means.guard.amounts_to(screen, *point)):
            self._ask_policy(effect)
        return await self._act(lambda: self._means.display.tap(screen, point, element))

    async def _scroll(
        self, screen: Screen, direction: str, distance: float, area: Element | None
    ) -> Screen | None:
        strokes = gestures.strokes(screen, direction, distance, area)
        # A swipe that starts on a slider would move it.
        start, end = next((s for s in strokes if not self._means.guard.at_point(screen, *s[0])), strokes[0])
        self._check_point(screen, start)
        # A feed of videos starts the next one.
        for effect in ("screen.scroll", *self._means.guard.amounts_to(screen, *start)):
            self._ask_policy(effect)
        if not await self._act(lambda: self._means.display.swipe(screen, start, end)):
            return screen
        return await self._until(lambda after: after.looks != screen.looks, "scroll")

    async def _outcome(self, before: Screen, label: str) -> Report:
        changed = await self._until(lambda after: after.looks != before.looks, "tap")
        details = {"label": label[:60]}
        return Report(True, details=details) if changed else Report(False, "no_change", details, unsure=True)

    async def _until(self, expected: Callable[[Screen], bool], kind: str) -> Screen | None:
        """Then it waits a little for the new screen to stand still."""
        give_up_at, last = self._means.now() + _CHANGE_WITHIN_S[kind], None
        while self._means.now() < give_up_at:
            await pause(_LOOK_EVERY_S)
            try:
                screen = await self._glance()
            except ScreenLost:
                raise Ended(Report(False, "screen_lost", unsure=True)) from None
            if last and last.looks == screen.looks:
                break
            last = screen if expected(screen) else last
        return last

    async def _act(self, action: Callable[[], None]) -> bool:
        try:
            await blocking(action)
        except ScreenMoved:
            return False
        except ScreenLost:
            raise Ended(Report(False, "screen_lost", unsure=True)) from None
        return True

    async def _glance(self) -> Screen:
        screen = await blocking(self._means.look)
        self._means.note(screen)
        return screen

    async def _look(self) -> Screen:
        """Every action follows one of these, with no pause between."""
        screen = await self._glance()
        self._refuse(self._means.guard.on_screen(screen, self._action in ("back", "home", "screenshot")))
        if self._touches not in (None, screen.touches):
            raise _failed("touched")
        self._touches = screen.touches
        return screen

    def _by_index(self, target: Mapping[str, Any]) -> Pin | None:
        if "index" not in target:
            return None
        if self._numbered is None or not 0 <= target["index"] < len(self._numbered.elements):
            raise _failed("not_on_screen")
        return Pin.on(self._numbered.elements[int(target["index"])], self._numbered)

    def _choose(self, found: list[Element], screen: Screen) -> None:
        if len(found) > 1:
            self.offered = screen
            names = tuple(targets.name_of(element, screen, found)[:40] for element in found[:_CHOICES])
            numbers = " ".join(str(element.number) for element in found[:_CHOICES])
            raise Ended(Report(False, "choose", {"indexes": numbers}, names))

    def _check_point(self, screen: Screen, point: Point) -> None:
        self._refuse(self._means.guard.at_point(screen, *point))
        if any(spot.holds(*point) for spot in blind_spots(screen)):
            raise _failed("unreadable")

    def _ask_policy(self, effect: str) -> None:
        """The car may have pulled away since the gate judged the call."""
        decision = self._means.judge(effect)
        if decision.verdict == "block":
            self._refuse(decision)
        elif decision.verdict != "allow" and effect != f"screen.{self._action}":
            raise _failed("needs_consent")

    @staticmethod
    def _refuse(refusal: Decision | None) -> None:
        if refusal:
            raise Ended(Report(False, refusal=refusal))


class _Search:
    """Down to the end of the list, or far enough, and then back up to its start."""

    def __init__(self, means: Means, target: Mapping[str, Any]) -> None:
        self.direction, self.closed_a_pop_up = "down", False
        self._means, self._target = means, target
        self._scrolls = 0
        self._give_up_at: float | None = None

    def goes_on(self, screen: Screen) -> None:
        if self._give_up_at is None:
            self._give_up_at = self._means.now() + MAX_SEARCH_S
            self._means.tell(Searching(self._target, kind_of_list(screen)))
        if self._means.now() > self._give_up_at:
            raise _failed("not_on_screen")

    def scrolled(self, moved: bool) -> None:
        self._scrolls += 1
        if not moved and self.direction == "up":
            raise _failed("not_on_screen")
        if not moved or self._scrolls >= _MOST_SCROLLS_ON:
            self.direction = "up"
