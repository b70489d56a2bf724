"""The whole agent in real time, typed, with a model on its line."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable
from typing import Any

from cockpit.agent.rulebook import load_rulebook
from cockpit.cloud.line import CloudLine
from cockpit.config.settings import Settings
from cockpit.core.bus import Bus
from cockpit.core.clock import Clock
from cockpit.daemon.devices import simulated_car
from cockpit.dialogue.events import Heard
from cockpit.replay.cab import Cab
from cockpit.sim.link import SimulatorLink
from cockpit.sim.vehicle import SimulatedVehicle


class TalkingCab(Cab):
    def __init__(self, bus: Bus, clock: Clock, line: CloudLine) -> None:
        (rulebook := load_rulebook(Settings())).nlu.load()
        self.vehicle = SimulatedVehicle(rulebook.profile, clock)
        super().__init__(
            bus, clock, rulebook, simulated_car(SimulatorLink(self.vehicle, clock), clock), "en", line
        )

    async def say(self, text: str, **how: Any) -> None:
        self.post(Heard(text, **how))
        await until(lambda: not self.agent.busy)


@contextlib.asynccontextmanager
async def talking_to(line: CloudLine, bus: Bus, clock: Clock) -> AsyncIterator[TalkingCab]:
    with contextlib.closing(cab := TalkingCab(bus, clock, line)), contextlib.closing(cab.vehicle):
        await until(lambda: cab.agent.status().cloud_open)
        yield cab


async def until(condition: Callable[[], bool]) -> None:
    async with asyncio.timeout(300):
        while not condition():
            await asyncio.sleep(0.002)
