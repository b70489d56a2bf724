"""The agent and the food-ordering app, in a real Chromium."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from typing import Any

from cockpit.agent.rulebook import Rulebook
from cockpit.cloud.line import CloudLine
from cockpit.core.bus import Bus
from cockpit.core.language import Language
from cockpit.core.loop_clock import LoopClock
from cockpit.daemon.devices import simulated_car
from cockpit.dialogue.events import Heard
from cockpit.replay.cab import Cab
from cockpit.sim.link import SimulatorLink
from cockpit.sim.vehicle import SimulatedVehicle
from cockpit.skills.screen.connect import operating
from cockpit.skills.screen.displays.chromium import ChromiumDisplay
from cockpit.skills.screen.displays.devtools import DevTools
from cockpit.skills.screen.displays.display import ScreenLost
from cockpit.skills.screen.model import Screen
from cockpit.skills.screen.operator import Operator

_PATIENCE_S = 40


class Meddled(ChromiumDisplay):
    """Has the page run a script just after the agent's next look, at the worst moment."""

    def __init__(self, address: str, page: DevTools) -> None:
        super().__init__(address)
        self.after_looks: list[str] = []
        self.page = page
        self.operator: Operator | None = None

    def look(self) -> Screen:
        screen = super().look()
        if self.after_looks and self.operator and self.operator.busy:
            self.page.call("Runtime.evaluate", expression=self.after_looks.pop(0))
        return screen


class Diner:
    def __init__(self, seat: Cab, vehicle: SimulatedVehicle, display: Meddled, page: DevTools) -> None:
        self.seat, self.vehicle, self.display, self.page = seat, vehicle, display, page

    def read(self, expression: str) -> Any:
        return self.page.call("Runtime.evaluate", expression=expression, returnByValue=True)["result"].get(
            "value"
        )

    async def say(self, text: str) -> list[str]:
        self.seat.said.clear()
        self.seat.post(Heard(text))
        async with asyncio.timeout(_PATIENCE_S):
            while self.seat.agent.busy:
                await asyncio.sleep(0.01)
        return list(self.seat.said)


@contextlib.asynccontextmanager
async def dining(
    rulebook: Rulebook,
    address: str,
    url: str,
    language: Language,
    line: CloudLine | None = None,
    bus: Bus | None = None,
) -> AsyncIterator[Diner]:
    clock, bus = LoopClock(), bus or Bus()
    with contextlib.closing(DevTools(address)) as page, contextlib.closing(DevTools(address)) as meddler:
        async with asyncio.timeout(_PATIENCE_S):
            await _open(page, url)
        display = Meddled(address, meddler)
        async with operating(display, rulebook.guard, clock, bus.post) as operator:
            vehicle = SimulatedVehicle(rulebook.profile, clock)
            car = simulated_car(SimulatorLink(vehicle, clock), clock).with_screen(operator)
            display.operator, seat = operator, Cab(bus, clock, rulebook, car, language, line)
            async with asyncio.timeout(_PATIENCE_S):
                while not ((glimpse := operator.glimpse()).labels or glimpse.hands_off):
                    await asyncio.sleep(0.02)
            try:
                yield Diner(seat, vehicle, display, page)
            finally:
                vehicle.close()


async def _open(page: DevTools, url: str) -> None:
    await _once_there(page, "Page.navigate", url="about:blank")
    await _once_there(page, "Page.navigate", url=url)
    await _once_there(page, "Page.resetNavigationHistory")


async def _once_there(page: DevTools, method: str, **parameters: object) -> None:
    while True:
        # The page may still be on its way.
        with contextlib.suppress(ScreenLost):
            page.call(method, **parameters)
            return
        await asyncio.sleep(0.1)
