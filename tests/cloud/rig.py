"""The whole agent on a real WebSocket to the scripted service, with its speech printed."""

import asyncio
import contextlib
import functools
import inspect
import json
import tempfile
from dataclasses import replace
from pathlib import Path

from cockpit.agent.rulebook import load_rulebook
from cockpit.cloud.chat.service import ChatService
from cockpit.cloud.keys import FileKey
from cockpit.cloud.line import CloudLine
from cockpit.cloud.plan import CloudPlan
from cockpit.cloud.prices import Prices
from cockpit.cloud.realtime.service import Service
from cockpit.config.settings import Settings
from cockpit.core.bus import Bus
from cockpit.core.loop_clock import LoopClock
from cockpit.daemon.devices import simulated_car
from cockpit.dialogue.events import Heard
from cockpit.replay.cab import Cab
from cockpit.sim.cloud.chat import ScriptedChat
from cockpit.sim.cloud.server import ScriptedCloud
from cockpit.sim.link import SimulatorLink
from cockpit.sim.vehicle import SimulatedVehicle
from cockpit.skills.car import Car
from cockpit.skills.manual.lookup import InProcessLookup
from cockpit.skills.outside.skill import Outside
from cockpit.skills.skill import Site
from cockpit.skills.vision.fusion import CameraFusion
from cockpit.store.costs import CostLedger

CHAT = "Who wrote Hamlet?"
WARMER = {
    "name": "hvac_seat_control",
    "arguments": {"zone": "driver", "device": "ac_temp", "action": "increase"},
}
FILLERS = ("One moment.", "Working on it.")


@functools.cache
def rulebook():
    return load_rulebook(Settings())


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.005)


class Drive(Cab):
    def __init__(self, bus, server, line, ledger, clock, given, book, manual_at_hand, cameras, outside):
        self.server, self.line, self.ledger, self.cameras = server, line, ledger, cameras
        self.vehicle = SimulatedVehicle(book.profile, clock, given)
        self.values, self.writes = self.vehicle.values, []
        self.vehicle.on_arrival.append(self.writes.append)
        car = simulated_car(SimulatorLink(self.vehicle, clock), clock)
        car = replace(car, services=car.services | outside.services, awaits_outside=outside.awaits_outside)
        lookup = InProcessLookup(book.manual) if manual_at_hand else None
        super().__init__(bus, clock, book, replace(car, manual_lookup=lookup, cameras=cameras), "en", line)
        self.spoken = self.said

    def start(self, text, *responses, **how):
        self.server.script(*responses)
        self.spoken.clear()
        self.post(Heard(text, **how))

    async def say(self, text, *responses, **how):
        self.start(text, *responses, **how)
        return await self.settle()

    async def settle(self):
        await until(lambda: not self.agent.busy)
        await self.flush()
        return [text for text in self.spoken if text not in FILLERS]

    async def flush(self):
        """Waits until the service has all that was sent before now."""
        if self.line.client.up and self.line.service.in_sound:
            self.line.client.note(mark := f"flush {len(self.server.received)}")
            await until(lambda: mark in self.uploaded or not self.line.client.up)

    @property
    def uploaded(self):
        return json.dumps(self.server.received, ensure_ascii=False)

    def history(self, kind):
        return [
            item.text
            for item in self.server.history
            if item.kind == kind and not item.text.startswith("flush")
        ]


@contextlib.asynccontextmanager
async def drive(
    given=None,
    mode="hybrid",
    provider="openai",
    budgets=None,
    manual_at_hand=False,
    cameras=(),
    mcp=None,
    **changes,
):
    bus, clock, ledger = Bus(), LoopClock(), CostLedger(None)
    with tempfile.TemporaryDirectory() as folder:
        (key := Path(folder) / "key").write_text("test-key")
        chat = provider == "chat"
        async with ScriptedChat("test-key") if chat else ScriptedCloud(provider, "test-key") as server:
            service = (ChatService if chat else functools.partial(Service, provider))(
                server.url, key=FileKey(key)
            )
            prices = Prices(text_in=1, text_out=1, audio_in=1, audio_out=1_000)
            line = CloudLine(CloudPlan(mode, service, prices, budgets or {}), ledger, clock, bus.post)
            book, cameras = (
                replace(rulebook(), **changes),
                CameraFusion(clock, cameras, bus.post) if cameras else None,
            )
            stack = contextlib.AsyncExitStack()
            outside = await Outside.connect(Car(None), Site(Settings(mcp=mcp or {}), clock, bus.post, stack))
            car = Drive(bus, server, line, ledger, clock, given, book, manual_at_hand, cameras, outside)
            await until(lambda: car.agent.signals.value("gear"))
            await until(lambda: line.client.up and (chat or server.tools))
            await until(lambda: all(server.tools for server in outside.services.values()))
            await asyncio.sleep(0)
            try:
                yield car
            finally:
                await stack.aclose()
                await line.close()
                car.vehicle.close()


def run(test):
    @functools.wraps(test)
    def run_it(*arguments, **options):
        asyncio.run(test(*arguments, **options))

    del run_it.__wrapped__
    run_it.__signature__ = inspect.signature(test)
    return run_it
