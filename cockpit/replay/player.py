"""Plays a scenario against the agent that ships, in a fresh simulated car."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from cockpit.agent.recognition import Recognition
from cockpit.agent.rulebook import Rulebook
from cockpit.agent.speech import SpeechParts
from cockpit.audio.tuning import Tuning
from cockpit.cloud.plan import CloudPlan
from cockpit.config.settings import AudioSettings
from cockpit.core.bus import Bus, Logged
from cockpit.core.clock import Clock, VirtualClock
from cockpit.core.gate_events import Settled
from cockpit.core.loop_clock import LoopClock
from cockpit.core.signals import Value
from cockpit.daemon.devices import simulated_car, simulator_over_grpc
from cockpit.dialogue.events import BargeIn, Heard, ModelCall, Pressed
from cockpit.models import default_folder
from cockpit.replay.cab import Cab
from cockpit.replay.forms import Step
from cockpit.replay.model import Model, model_for
from cockpit.replay.results import ScenarioResult, StepResult
from cockpit.replay.scenario import Scenario
from cockpit.replay.scripted_cabin import ScriptedAsr, ScriptedFront, ScriptedTts
from cockpit.replay.scripted_cameras import ScriptedCameras
from cockpit.replay.talker import Take, Talker
from cockpit.sim.link import SimulatorLink
from cockpit.sim.vehicle import SimulatedVehicle
from cockpit.skills.car import Car
from cockpit.skills.manual.lookup import InProcessLookup
from cockpit.skills.screen.displays.still import StillDisplay
from cockpit.skills.screen.dump import read_dump
from cockpit.skills.screen.operator import Operator
from cockpit.turns.spoken_turn import as_heard
from cockpit.vehicle.link import Write

if TYPE_CHECKING:
    from contextlib import AbstractAsyncContextManager

Wiring = Callable[[SimulatedVehicle, Clock], "AbstractAsyncContextManager[Car]"]
"""Puts real sockets between the agent and the simulator."""

_CONNECT_S = 10.0


@dataclass(frozen=True)
class _Stage:
    vehicle: SimulatedVehicle
    car: Car
    clock: Clock
    bus: Bus
    wait: Callable[[float], Awaitable[None]]
    model: Model | None = None


async def play(
    scenario: Scenario,
    rulebook: Rulebook,
    recognition: Recognition | None = None,
    wiring: Wiring | None = None,
    live: CloudPlan | None = None,
    talker: Talker | None = None,
    in_sound: bool = True,
) -> ScenarioResult:
    """On a virtual clock, unless sockets or a model need real time."""
    async with contextlib.AsyncExitStack() as stack:
        bus = Bus()
        if wiring or live or scenario.mode != "local":
            real = LoopClock()
            vehicle = SimulatedVehicle(rulebook.profile, real, scenario.given)
            car = await stack.enter_async_context((wiring or simulator_over_grpc)(vehicle, real))
            model = await stack.enter_async_context(model_for(scenario.mode, live, real, bus.post, in_sound))
            stage = _Stage(vehicle, car, real, bus, asyncio.sleep, model)
        else:
            virtual = VirtualClock()

            async def advance(seconds: float) -> None:
                virtual.advance(seconds)

            vehicle = SimulatedVehicle(rulebook.profile, virtual, scenario.given)
            stage = _Stage(
                vehicle, simulated_car(SimulatorLink(vehicle, virtual), virtual), virtual, bus, advance
            )
        player = _Player(scenario, rulebook, recognition, talker or Talker(default_folder(), None), stage)
        stack.callback(player.close)
        await player.start()
        steps = zip(scenario.steps, scenario.lines, strict=True)
        return ScenarioResult(scenario, [await player.take(step, line) for step, line in steps])


class _Player:
    def __init__(
        self,
        scenario: Scenario,
        rulebook: Rulebook,
        recognition: Recognition | None,
        talker: Talker,
        stage: _Stage,
    ) -> None:
        self._scenario, self._recognition, self._talker = scenario, recognition, talker
        self._vehicle, self._clock, self._wait, self._model = (
            stage.vehicle,
            stage.clock,
            stage.wait,
            stage.model,
        )
        self._nlu, bus = rulebook.nlu, stage.bus
        self._result = StepResult()
        self._began_at = 0.0
        self._before: dict[str, Value | None] = {}
        self._display = StillDisplay()
        shows = any(step.screen for step in scenario.steps)
        self._screen = Operator(self._display, rulebook.guard, self._clock, bus.post) if shows else None
        roles = {step.camera.role for step in scenario.steps if step.camera}
        models = rulebook.manual.models or default_folder()
        self._cameras = ScriptedCameras(roles, rulebook.cameras, models, self._clock, bus.post)
        car = replace(
            stage.car,
            manual_lookup=InProcessLookup(rulebook.manual),
            cameras=self._cameras.fusion if roles else None,
        )
        car = car.with_screen(self._screen) if self._screen else car
        bus.observe(self._observe)
        self._cab = Cab(
            bus, self._clock, rulebook, car, scenario.language, self._model.line if self._model else None
        )
        self._agent, self._front = self._cab.agent, None
        if any(step.speak for step in scenario.steps):
            self._front = front = ScriptedFront(self._clock, bus.post, Tuning(report_speech=True))
            asr, tts = ScriptedAsr(front, self._clock, bus.post), ScriptedTts(self._clock, bus.post)
            self._agent.add_speech(SpeechParts(front, asr, tts, AudioSettings()))
        self._vehicle.on_accept.append(self._accepted)

    async def start(self) -> None:
        await self._catch_up()
        for fact in self._scenario.facts:
            self._cab.memory.keep(self._agent.memory.driver() or "owner", *fact)
        if self._model:
            await self._model.change_network(None)

    def close(self) -> None:
        self._cameras.close()
        self._cab.close()
        if self._front:
            self._front.close()

    async def take(self, step: Step, line: int) -> StepResult:
        values, model = self._vehicle.values, self._model
        result = self._result = StepResult(line, step.say or step.speak or "")
        if model and (why := model.cannot(step)):
            return result.give_up(why)
        self._display.taps = result.taps
        self._before = {
            s: values[s] for s in self._before if self._vehicle.is_moving(s) and s not in (step.set or ())
        }
        shown = model.line.pictures_shown if model else 0
        take = None
        if self._talker.speaks(step):
            take = await asyncio.to_thread(self._talker.take, step, self._scenario.language)
        self._began_at = self._clock.now()
        await self._begin(step, take)
        if step.lasts is None:
            await self._settle()
        else:
            await self._wait(step.lasts)
        result.changed = {s: values[s] for s, before in self._before.items() if values[s] != before}
        result.pictures_sent = model.line.pictures_shown - shown if model else 0
        result.note_activity(vars(self._agent.car.activity()))
        result.check(step.expect, values.get)
        result.note_fault(self._agent.bus)
        if take and step.say and step.woken and not result.heard:
            result.failures.append("the agent heard nothing")
        result.sound = take.encoded() if take and result.failures else ""
        return result

    async def _catch_up(self) -> None:
        """Waits until the agent has whatever news of the vehicle it is going to get."""
        signals, start = self._agent.signals, self._clock.now()
        await self._wait(0.01)
        while self._clock.now() < start + _CONNECT_S and self._vehicle.fault != "feed_frozen":
            down = self._vehicle.fault == "vehicle_down"
            if not signals.reachable if down else signals.proved_at >= start:
                return
            await self._wait(0.01)

    async def _begin(self, step: Step, take: Take | None) -> None:
        if self._model and (step.say or step.speak or step.audio or step.screen or step.cloud):
            self._model.script(step.cloud)
        # The wake word cuts a reply off. Without it, the words decide.
        if cuts := step.barge_in and step.woken:
            self._cab.post(BargeIn())
        heard = Heard(
            step.say or "",
            step.seat,
            "woken" if step.woken else "follow_up",
            "loudspeaker" if step.barge_in else "voice",
            overlap="cut" if cuts else "middle",
            continues=step.continues,
        )
        if take:
            await self._listen(take, heard)
        elif step.speak and self._front:
            await self._wait(speaking_s := self._front.speak(step.speak))
            self._began_at += speaking_s
        elif heard.text.strip():
            self._cab.post(heard)
        elif step.call is not None:
            self._cab.post(ModelCall(step.call.tool, step.call.arguments))
        elif step.touch is not None:
            self._cab.post(Pressed(step.touch))
        elif step.screen is not None and self._screen:
            self._display.screen = read_dump(Path(step.screen))
            self._screen.watch()
        elif step.camera is not None:
            self._cameras.show(await asyncio.to_thread(self._cameras.see, step.camera))
            await self._catch_up()
        elif step.network is not None and self._model:
            await self._model.change_network(step.network)
        elif step.wait is not None:
            await self._wait(step.wait)
        elif step.set is not None:
            self._vehicle.set(step.set)
            await self._catch_up()
        elif step.fault is not None:
            with self._cab.journal.database.transaction() as journal:
                journal.execute(f"PRAGMA query_only = {step.fault == 'disk_full'}")
            self._vehicle.set_fault("none" if step.fault == "disk_full" else step.fault, step.signal)
            await self._catch_up()

    async def _listen(self, take: Take, heard: Heard) -> None:
        recognition = self._recognition
        assert recognition is not None
        found = await asyncio.to_thread(recognition.utterances_among, take.microphone, take.loudspeaker)
        for n, samples in enumerate(found):
            if n or not (heard.continues or heard.channel == "loudspeaker" or not self._vehicle.at_rest):
                await self._settle()
            start = time.monotonic()
            work = (samples, take.language, self._nlu, self._agent.names(), bool, self._agent.gate.closing)
            words = await asyncio.to_thread(recognition.words_in, *work)
            # Recognition counts, though a virtual clock stands still for it.
            self._began_at = self._clock.now() - (time.monotonic() - start)
            if words.text or self._agent.gate.closing:
                self._cab.post(as_heard(words, heard))

    async def _settle(self) -> None:
        while self._agent.busy or (self._front and self._front.busy) or not self._vehicle.at_rest:
            await self._wait(0.01)

    def _accepted(self, write: Write, before: Value | None) -> None:
        self._before.setdefault(write.signal, before)
        self._result.note_time("write", self._clock.now() - self._began_at)

    def _observe(self, event: object) -> None:
        match event:
            case Heard():
                self._result.heard.append(event.text)
            case Logged("said", fields):
                self._result.said.append(str(fields["text"]))
                self._result.note_time("reply", self._clock.now() - self._began_at)
            case Logged("interrupted"):
                self._result.interrupted = True
            case Settled(receipts):
                for receipt in receipts:
                    self._result.add(receipt)
