"""Plays a scenario against the agent that ships, in a fresh simulated car."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from dataclasses import replace
from pathlib import Path
from typing import Literal

from cockpit.core.clock import Clock, VirtualClock
from cockpit.core.news import Settled
from cockpit.core.signals import Value
from cockpit.daemon.agent import Agent, Car
from cockpit.daemon.cars import simulated_car, simulator_over_grpc
from cockpit.daemon.clock import LoopClock
from cockpit.daemon.cloud_line import CloudLine
from cockpit.daemon.librarian import LibrarianAtHand
from cockpit.daemon.loudspeaker import Printed
from cockpit.daemon.recognition import Recognition
from cockpit.daemon.rulebook import Rulebook
from cockpit.dialogue.events import Address, Event, Heard, ModelCall, Pressed
from cockpit.replay.results import ScenarioResult, StepResult
from cockpit.replay.scenario import Scenario, Step
from cockpit.replay.scripted_cloud import scripted_cloud
from cockpit.screen.displays.still import StillDisplay
from cockpit.screen.dump import read_dump
from cockpit.screen.operator import Operator
from cockpit.sim.cloud.script import Outage
from cockpit.sim.cloud.server import ScriptedCloud
from cockpit.sim.link import SimulatorLink
from cockpit.sim.vehicle import SimulatedVehicle
from cockpit.store.journal import Journal
from cockpit.store.memory import Memory
from cockpit.vehicle.link import Write

_CONNECT_S = 10.0


async def play(
    scenario: Scenario, rulebook: Rulebook, recognition: Recognition | None = None, over_grpc: bool = False
) -> ScenarioResult:
    """On a virtual clock, or in real time over real gRPC. A scripted cloud needs real time too."""
    async with contextlib.AsyncExitStack() as stack:
        if over_grpc or scenario.mode != "local":
            real = LoopClock()
            vehicle = SimulatedVehicle(rulebook.profile, real, scenario.given)
            car = await stack.enter_async_context(simulator_over_grpc(vehicle, real))
            cloud = None
            if scenario.mode != "local":
                cloud = await stack.enter_async_context(scripted_cloud(scenario.mode, real))
            player = _Player(scenario, rulebook, recognition, vehicle, car, real, asyncio.sleep, cloud)
        else:
            virtual = VirtualClock()

            async def advance(seconds: float) -> None:
                virtual.advance(seconds)

            vehicle = SimulatedVehicle(rulebook.profile, virtual, scenario.given)
            car = simulated_car(SimulatorLink(vehicle, virtual), virtual)
            player = _Player(scenario, rulebook, recognition, vehicle, car, virtual, advance)
        stack.callback(player.close)
        await player.catch_up()
        await player.change_network(None)
        return ScenarioResult(scenario, [await player.take(step) for step in scenario.steps])


class _Player:
    def __init__(
        self,
        scenario: Scenario,
        rulebook: Rulebook,
        recognition: Recognition | None,
        vehicle: SimulatedVehicle,
        car: Car,
        clock: Clock,
        wait: Callable[[float], Awaitable[None]],
        cloud: tuple[ScriptedCloud, CloudLine] | None = None,
    ) -> None:
        self._server = cloud[0] if cloud else None
        line = cloud[1] if cloud else None
        self._language = scenario.language
        self._understanding = rulebook.understanding
        self._recognition = recognition
        self._vehicle = vehicle
        self._clock = clock
        self._wait = wait
        self._result = StepResult()
        self._before: dict[str, Value | None] = {}
        self._stores = Journal(None), Memory(None)
        printed = Printed(lambda text: self._result.said.append(text))
        self._display = StillDisplay()
        shows = any(step.screen for step in scenario.steps)
        self._screen = Operator(self._display, rulebook.guard, clock) if shows else None
        car = replace(car, librarian=LibrarianAtHand(rulebook.manual), screen=self._screen)
        self._agent = Agent(
            rulebook, car, *self._stores, clock, scenario.language, printed, self._observe, line
        )
        vehicle.on_accept.append(self._accepted)

    def close(self) -> None:
        for store in self._stores:
            store.database.close()

    async def take(self, step: Step) -> StepResult:
        values = self._vehicle.values
        self._result = StepResult()
        self._display.taps = self._result.taps
        self._before = {
            s: values[s] for s in self._before if self._vehicle.is_moving(s) and s not in (step.set or ())
        }
        await self._begin(step)
        if step.lasts is None:
            await self._settle()
        else:
            await self._wait(step.lasts)
        self._result.changed = {s: values[s] for s, before in self._before.items() if values[s] != before}
        self._result.check(step.expect)
        return self._result

    async def catch_up(self) -> None:
        """Waits until the agent has whatever news of the vehicle it is going to get."""
        signals, start = self._agent.signals, self._clock.now()
        await self._wait(0.01)
        while self._clock.now() < start + _CONNECT_S and self._vehicle.fault != "feed_frozen":
            down = self._vehicle.fault == "vehicle_down"
            if not signals.reachable if down else signals.proved_at >= start:
                return
            await self._wait(0.01)

    async def change_network(self, change: Literal["up", "expired", Outage] | None) -> None:
        """Waits until the agent has noticed, but for a silent link, which it finds out in its own time."""
        server, line, start = self._server, self._agent.line, self._clock.now()
        if server is None or line is None:
            return
        connections = server.connections
        if change in ("up", None):
            server.come_back()
            # Spares the scenario the wait for the next attempt.
            if change and not line.client.up:
                await line.client.close()
                line.client.start()
        elif change == "expired":
            server.expire_session()
        elif change:
            server.go_down(change)
        while change != "silent" and self._clock.now() < start + _CONNECT_S:
            await self._wait(0.01)
            renewed = change != "expired" or server.connections > connections
            if renewed and line.client.up == (change in ("up", "expired", None)):
                await self._wait(0.05)
                return

    async def _begin(self, step: Step) -> None:
        if self._server and (step.say or step.audio or step.screen):
            self._server.pending.clear()
            self._server.script(*step.cloud)
        address: Address = "woken" if step.woken else "follow_up"
        if step.say is not None and step.say.strip():
            self._agent.handle(Heard(step.say, step.seat, address, continues=step.continues))
        elif step.audio is not None:
            await self._play_recording(Path(step.audio), step, address)
        elif step.call is not None:
            self._agent.handle(ModelCall(step.call.tool, step.call.arguments))
        elif step.touch is not None:
            self._agent.handle(Pressed(step.touch))
        elif step.screen is not None and self._screen:
            self._display.screen = read_dump(Path(step.screen))
            self._screen.watch()
        elif step.network is not None:
            await self.change_network(step.network)
        elif step.wait is not None:
            await self._wait(step.wait)
        elif step.set is not None:
            self._vehicle.set(step.set)
            await self.catch_up()
        elif step.fault is not None:
            self._vehicle.set_fault(step.fault, step.signal)
            await self.catch_up()

    async def _play_recording(self, path: Path, step: Step, address: Address) -> None:
        recognition = self._recognition
        assert recognition is not None
        for samples in await asyncio.to_thread(recognition.utterances_in, path):
            await self._settle()
            work = (samples, self._language, self._understanding, self._agent.contacts())
            words = await asyncio.to_thread(recognition.words_in, *work)
            if words.text:
                self._agent.handle(Heard(words.text, step.seat, address, "voice", True, words.confidence))

    async def _settle(self) -> None:
        while self._agent.busy or not self._vehicle.at_rest:
            await self._wait(0.01)

    def _accepted(self, write: Write, before: Value | None) -> None:
        self._before.setdefault(write.signal, before)

    def _observe(self, event: Event) -> None:
        match event:
            case Heard():
                self._result.heard.append(event.text)
            case Settled(receipts):
                self._result.receipts += receipts
