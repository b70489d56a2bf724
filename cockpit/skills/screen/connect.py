"""Connects the head unit's real screen. Its back end blocks, so it has a thread of its own."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Any

from cockpit.config.settings import Settings
from cockpit.core.bus import Listener
from cockpit.core.clock import Clock
from cockpit.core.services import Health
from cockpit.skills.screen.displays.display import Display
from cockpit.skills.screen.stepper import Finished

if TYPE_CHECKING:
    from cockpit.skills.screen.guard import Guard
    from cockpit.skills.screen.operator import Operator

_LOOK_EVERY_S = 1.0


def display_at(settings: Settings) -> Display:
    kind, _, where = (settings.screen or "").partition(":")
    if kind == "chromium":
        from cockpit.skills.screen.displays.chromium import ChromiumDisplay

        return ChromiumDisplay(where)
    if kind == "android":
        from cockpit.skills.screen.displays.android import AndroidDisplay

        return AndroidDisplay(where)
    from cockpit.skills.screen.displays.service import ServiceDisplay

    return ServiceDisplay(settings.endpoint(where))


@contextlib.asynccontextmanager
async def operating(
    display: Display, guard: "Guard", clock: Clock, post: Listener
) -> AsyncIterator["Operator"]:
    from cockpit.skills.screen.operator import Operator

    loop, thread = asyncio.get_running_loop(), ThreadPoolExecutor(1, "screen")
    under_way: set[asyncio.Future[Any]] = set()

    def offload(work: Callable[[], Any], finished: Finished) -> None:
        def done(future: asyncio.Future[Any]) -> None:
            under_way.discard(future)
            if not future.cancelled():
                finished(None if future.exception() else future.result(), future.exception())

        under_way.add(future := loop.run_in_executor(thread, work))
        future.add_done_callback(done)

    operator = Operator(display, guard, clock, post, offload, _LOOK_EVERY_S)
    operator.watch()
    try:
        yield operator
    finally:
        operator.close()
        for future in under_way:
            future.cancel()
        thread.submit(display.close)
        thread.shutdown(wait=False)


def check_screen(settings: Settings) -> Health:
    if not settings.screen:
        return "limited", "none is configured, so apps can't be operated."
    with contextlib.closing(display_at(settings)) as display:
        return "ok", f"{settings.screen} shows {len(display.look().labelled)} named elements"
