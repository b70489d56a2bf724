"""The screen as a service of the gate. It keeps an eye on the screen, and runs one task at a time."""

import logging
from collections.abc import Callable, Mapping
from typing import Any

from cockpit.core.calls import Phrase
from cockpit.core.clock import Clock, Timer
from cockpit.core.screen import Glimpse, LeftSensitiveScreen, ScreenEvent
from cockpit.core.services import Order, Report
from cockpit.skills.screen import listing
from cockpit.skills.screen.displays.display import Display, ScreenLost
from cockpit.skills.screen.guard import Guard
from cockpit.skills.screen.model import Screen
from cockpit.skills.screen.ocr import with_ocr
from cockpit.skills.screen.photograph import photograph
from cockpit.skills.screen.stepper import Offload, Stepper, at_once
from cockpit.skills.screen.task import MAX_SEARCH_S, Ended, Means, ScreenTask

log = logging.getLogger(__name__)


class Operator:
    patience_s = MAX_SEARCH_S + 10

    def __init__(
        self,
        display: Display,
        guard: Guard,
        clock: Clock,
        tell: Callable[[ScreenEvent], None],
        offload: Offload = at_once,
        every_s: float | None = None,
    ) -> None:
        """With no `every_s`, it looks only for a task, or when told to."""
        self._tell = tell
        self._display, self._guard, self._clock, self._offload = display, guard, clock, offload
        self.allowed = True
        self._every_s = every_s
        self._next_look: Timer | None = None
        self._screen: Screen | None = None
        self._hands_off: Phrase | None = None
        self._private = self._lost = False
        self._numbered: Screen | None = None
        self._planned_on: Screen | None = None
        self._running: tuple[Stepper, Callable[[Report], None]] | None = None

    @property
    def busy(self) -> bool:
        return self._running is not None

    def glimpse(self) -> Glimpse:
        labelled = self._screen.labelled if self._screen and not self._hands_off else []
        return Glimpse(
            tuple(name for element in labelled for name in element.names), self._hands_off, self.busy
        )

    def for_model(self, in_full: bool) -> Mapping[str, object] | None:
        """With `photograph`, the only way by which anything of the screen leaves the car."""
        if self._screen is None or self._private:
            return None
        self._planned_on = self._screen
        self._numbered = self._screen if in_full else self._numbered
        return listing.numbered(self._screen) if in_full else listing.context_of(self._screen)

    def photograph(self, deliver: Callable[[str | None], None]) -> None:
        self._offload(
            lambda: photograph(self._look, self._display, self._guard), lambda jpeg, _: deliver(jpeg)
        )

    def allow(self, allowed: bool) -> None:
        self.allowed = allowed
        self._screen = self._numbered = self._planned_on = self._hands_off = None
        self._abandon("stopped")

    def new_request(self) -> None:
        """Whatever the driver touched before asking is no reason to yield."""
        self._planned_on = None

    def perform(self, order: Order) -> None:
        command, reported = order.command, order.report
        self._abandon("stopped" if command == "halt" else "superseded")
        if command == "halt":
            return reported(Report(True))
        if not self.allowed:
            return reported(Report(False, "unavailable"))
        means = Means(
            self._display, self._guard, self._look, self._note, order.judge, self._tell, self._clock.now
        )
        task = ScreenTask(means, order.arguments, self._numbered, self._planned_on)

        def finished(report: Report | None, error: BaseException | None) -> None:
            self._running = None
            self._numbered = task.offered or self._numbered
            self._lose(None if isinstance(error, Ended) else error)
            unsure = not isinstance(error, ScreenLost)
            reported(
                error.report
                if isinstance(error, Ended)
                else report or Report(False, "screen_lost" if unsure else "unavailable", unsure=unsure)
            )

        self._running = Stepper(task.run(), self._clock, self._offload, finished), reported
        return self._running[0].step()

    def watch(self) -> None:
        def seen(screen: Any, error: BaseException | None) -> None:
            if self._every_s:
                self._next_look = self._clock.call_later(self._every_s, self.watch)
            self._lose(error)
            if screen and self.allowed:
                self._note(screen)

        # A task looks for itself, and a look of ours between its last and its touch would only delay that.
        self._offload(lambda: None if self.busy or not self.allowed else self._look(), seen)

    def close(self) -> None:
        self._every_s = None
        if self._next_look:
            self._next_look.cancel()
        if self._running:
            self._running[0].cancel()

    def _look(self) -> Screen:
        screen = self._display.look()
        # A look takes time, and one that spans two pages of a payment can show neither.
        if self._hands_off and not self._guard.sensitive_kind(screen):
            screen = self._display.look()
        return with_ocr(screen, self._display.picture)

    def _note(self, screen: Screen) -> None:
        kind, was_sensitive = self._guard.sensitive_kind(screen), self._hands_off
        self._screen, self._hands_off = screen, self._guard.phrases[kind] if kind else None
        self._private, self._lost = self._guard.on_screen(screen, only_leaves=False) is not None, False
        if was_sensitive and not kind:
            self._tell(LeftSensitiveScreen())

    def _lose(self, error: BaseException | None) -> None:
        """A sensitive screen that can no longer be seen still counts as one."""
        if error and not self._lost:
            log.error(
                "The screen is lost: %s", error, exc_info=None if isinstance(error, ScreenLost) else error
            )
        if error:
            self._screen, self._lost = None, True

    def _abandon(self, cause: str) -> None:
        if running := self._running:
            self._running = None
            running[0].cancel()
            running[1](Report(False, cause))
