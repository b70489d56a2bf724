"""Builds the daemon from its parts, and stops them in order on SIGTERM, Ctrl-C or the end of the input."""

import asyncio
import importlib
import logging
import signal
from collections.abc import Callable
from contextlib import AsyncExitStack, closing, suppress
from dataclasses import replace

from cockpit.agent.agent import Agent
from cockpit.agent.recognition import ready_to_listen
from cockpit.agent.rulebook import Rulebook, load_rulebook
from cockpit.agent.running import Running
from cockpit.agent.session import Session
from cockpit.agent.sound import Sound
from cockpit.cloud.line import CloudLine
from cockpit.cloud.plan import CloudPlan, plan_cloud
from cockpit.config.settings import Settings
from cockpit.console.opening import open_console
from cockpit.core.bus import Bus
from cockpit.core.errors import BadInput
from cockpit.core.heap import give_back_memory
from cockpit.core.loop_clock import LoopClock
from cockpit.daemon.devices import has_sound, open_device, real_car, simulator_over_grpc
from cockpit.daemon.event_log import EventLog
from cockpit.daemon.inputs import Inputs
from cockpit.daemon.lock import only_daemon_in
from cockpit.daemon.logs import fleet_log, log_as_json
from cockpit.daemon.options import RunOptions
from cockpit.daemon.reload import Reloader
from cockpit.daemon.systemd import feed_watchdog, join_user_session, notify
from cockpit.models import SENTENCE_ENCODER, ModelStore
from cockpit.recording.recorder import Recorder
from cockpit.sim.bench import SimulatorBench
from cockpit.sim.vehicle import SimulatedVehicle
from cockpit.skills.car import Car
from cockpit.skills.registry import SKILLS
from cockpit.skills.skill import Site
from cockpit.store.costs import CostLedger
from cockpit.store.database import StoreUnavailable
from cockpit.store.journal import Journal
from cockpit.store.memory import Memory
from cockpit.vehicle.connect import has_vehicle
from cockpit.vehicle.settings import parse_setting

log = logging.getLogger(__name__)

_FIRST_CONTACT_S = 1.0


async def run_daemon(read_settings: Callable[[], Settings], options: RunOptions) -> bool:
    """Whether it is to start afresh, for new settings."""
    again = asyncio.Event()
    join_user_session()

    def end(to_restart: bool = False) -> None:
        (again.set if to_restart else again.clear)()
        # A second Ctrl-C must not cut the clean-up short.
        if not life.cancelling():
            notify("RELOADING=1" if to_restart else "STOPPING=1")
            life.cancel()

    async def live() -> None:
        async with AsyncExitStack() as stack:
            await _Assembly(read_settings, options, stack).run(restart=lambda: end(to_restart=True))

    life = asyncio.create_task(live())
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, end)
    try:
        await life
    except asyncio.CancelledError:
        log.info("Stopped.")
    return again.is_set()


class _Assembly:
    def __init__(
        self, read_settings: Callable[[], Settings], options: RunOptions, stack: AsyncExitStack
    ) -> None:
        self._read_settings, self._options, self._stack = read_settings, options, stack
        self._settings = settings = read_settings()
        self._clock, self._bus = LoopClock(), Bus()
        if settings.monitoring.log == "json":
            log_as_json()
        if not options.simulate and not has_vehicle(settings):
            raise BadInput("There is no vehicle: give --sim for the simulator, or --vehicle HOST:PORT.")
        if settings.language == "en":
            self._settings = settings.overridden(
                audio=settings.audio.model_copy(update={"wake_phrase": None})
            )

    async def run(self, restart: Callable[[], None]) -> None:
        options, stack, loop = self._options, self._stack, asyncio.get_running_loop()
        running, recorder = await self._build()
        settings, agent, sound = self._settings, running.agent, running.sound
        events = stack.enter_context(closing(EventLog(running, options, settings.monitoring.log != "json")))
        if settings.monitoring.log == "json":
            self._bus.observe(fleet_log(agent.rulebook, settings.monitoring.log_speech))
        inputs = Inputs(running, options, settings.audio)
        stack.callback((reloader := Reloader(running, options, recorder, self._read_settings, restart)).close)
        loop.add_signal_handler(signal.SIGHUP, reloader.reload)
        if not (sound.is_own or options.typed_only):
            stack.callback(asyncio.create_task(reloader.await_sound_card()).cancel)
        agent.start()
        await self._first_contact(running)
        if settings.console.enabled:
            await stack.enter_async_context(open_console(running, recorder, settings))
        if address := settings.monitoring.metrics:
            from cockpit.daemon.metrics import serving_metrics

            port = await stack.enter_async_context(serving_metrics(running, address))
            log.info("The metrics are on port %d.", port)
        watchdog = feed_watchdog(lambda: sound.front_end.position if sound.front_end else None)
        stack.callback(asyncio.create_task(watchdog).cancel)
        give_back_memory()
        if sound.front_end:
            sound.front_end.start()
        events.note_ready()
        notify("READY=1")
        await inputs.serve()

    async def _build(self) -> tuple[Running, Recorder | None]:
        options, stack, bus, clock = self._options, self._stack, self._bus, self._clock
        stack.enter_context(only_daemon_in(self._settings.state_folder))
        plan, loading = plan_cloud(self._settings.cloud), None
        if has_sound(options, self._settings.audio):
            # The recogniser loads beside the rest: most of its time is outside Python.
            loading = asyncio.get_running_loop().run_in_executor(None, ready_to_listen, self._settings)
            loading.add_done_callback(lambda done: done.cancelled() or done.exception())
        rulebook = load_rulebook(self._settings)
        settings = self._settings = self._settings.for_wheel(rulebook.profile.wheel)
        given = dict(parse_setting(rulebook.profile, text) for text in options.given)
        recognition = await loading if loading else None
        # Now, since loading them later would stall the loop until the signals were stale.
        rulebook.nlu.load()
        simulator = SimulatedVehicle(rulebook.profile, clock, given) if options.simulate else None
        journal, memory = self._open_stores()
        car, line = await self._connect_car(rulebook, simulator), await self._connect_cloud(plan)
        recorder = Recorder(options.record, options.record_audio, settings, clock) if options.record else None
        if recorder:
            stack.callback(recorder.switch, "off")
            car = recorder.tap(car)
        language = "zh" if settings.language == "auto" else settings.language
        agent = Agent(bus, clock, rulebook, car, journal, memory, language, line, options.shadow)
        if recorder:
            recorder.start(agent)
        # The simulator always starts afresh.
        session = Session(agent, settings.console.ask_first, None if simulator else settings.permissions_file)
        sound = Sound(agent, settings, options.always_woken, lambda: session.deaf_because)
        if recognition:
            device = stack.enter_context(closing(open_device(options, settings.audio)))
        stack.callback(sound.close)
        if recognition:
            sound.open(device, recognition, with_microphone=bool(options.input or not options.output))
        return Running(
            agent, session, sound, SimulatorBench(simulator, bus.report) if simulator else None
        ), recorder

    def _open_stores(self) -> tuple[Journal, Memory]:
        journal, memory = Journal(self._settings.journal_file), Memory(self._settings.memory_file)
        self._stack.callback(journal.database.close)
        self._stack.callback(memory.database.close)
        # The gate reports a journal that can't be used, and memory says so when it is asked for.
        with suppress(StoreUnavailable):
            memory.database.check()
        return journal, memory

    async def _connect_car(self, rulebook: Rulebook, simulator: SimulatedVehicle | None) -> Car:
        settings, clock = self._settings, self._clock
        link = (
            simulator_over_grpc(simulator, clock)
            if simulator
            else real_car(settings, rulebook.profile, clock)
        )
        car = await self._stack.enter_async_context(link)
        manual = settings.manual_place() or (rulebook.manual if simulator else None)
        for skill in SKILLS:
            car = await skill.connect(car, Site(settings, clock, self._bus.post, self._stack, manual))
        if self._options.shadow:
            log.warning("Shadow mode: everything is decided, and nothing is actuated, alerts included.")
            car = replace(car, duck_media=lambda _: None, raise_alert=None)
        return car

    async def _connect_cloud(self, plan: CloudPlan | None) -> CloudLine | None:
        if plan is None:
            return None
        if not ModelStore(self._settings.models).has(SENTENCE_ENCODER):
            log.error("The cloud stays off, since its words can't be checked. Run `cockpit models fetch`.")
            return None
        self._stack.callback((ledger := CostLedger(self._settings.costs_file)).database.close)
        with suppress(StoreUnavailable):
            ledger.database.check()
        what = "speech" if plan.service.in_sound else "text"
        log.info("The model's turns go to %s as %s (%s mode).", plan.service.model or "it", what, plan.mode)
        if not plan.service.in_sound:
            # It takes seconds on a head unit, which would pass for a model that doesn't answer.
            await asyncio.to_thread(importlib.import_module, "openai")
        self._stack.push_async_callback((line := CloudLine(plan, ledger, self._clock, self._bus.post)).close)
        return line

    async def _first_contact(self, running: Running) -> None:
        agent, deadline = running.agent, self._clock.now() + _FIRST_CONTACT_S
        while self._clock.now() < deadline:
            awaits_cloud = agent.line and running.session.allows("cloud") and not agent.line.has_answered
            if agent.signals.proved_at >= 0 and not awaits_cloud:
                return
            await asyncio.sleep(0.01)
