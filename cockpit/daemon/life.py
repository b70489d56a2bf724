"""Starts the daemon's parts, and stops them in order on SIGTERM, Ctrl-C or the end of the input."""

import asyncio
import contextlib
import itertools
import logging
import signal
from collections.abc import AsyncIterator, Callable, Iterator
from dataclasses import replace

from cockpit.audio import FileDevice
from cockpit.config.settings import ManualPlace, Settings, voice_cache_folder
from cockpit.core.errors import BadInput
from cockpit.core.heap import give_back_memory
from cockpit.core.language import LANGUAGES, Language
from cockpit.daemon.cars import real_car, simulator_over_grpc
from cockpit.daemon.clock import LoopClock
from cockpit.daemon.cloud_line import CloudLine, CloudPlan, plan_cloud
from cockpit.daemon.console.opening import open_console
from cockpit.daemon.daemon import Daemon
from cockpit.daemon.librarian import LibrarianApart
from cockpit.daemon.logs import log_as_json, log_event
from cockpit.daemon.options import RunOptions
from cockpit.daemon.recognition import Recognition, model_store
from cockpit.daemon.recorder import Recorder
from cockpit.daemon.reload import Reloader
from cockpit.daemon.rulebook import Rulebook, load_rulebook
from cockpit.daemon.services import real_services, with_services
from cockpit.daemon.sight import with_sight
from cockpit.daemon.sound import has_sound, open_device
from cockpit.daemon.supervision import feed_watchdog, notify
from cockpit.daemon.transcript import Transcript
from cockpit.daemon.warm_phrases import shared_words, warm_phrases
from cockpit.sim.settings import parse_setting
from cockpit.sim.vehicle import SimulatedVehicle
from cockpit.speech import NoVoice, Phrase, Voice
from cockpit.store.costs import CostLedger
from cockpit.store.database import StoreUnavailable
from cockpit.store.journal import Journal
from cockpit.store.memory import Memory
from cockpit.vehicle.connect import has_vehicle

log = logging.getLogger(__name__)

_FIRST_CONTACT_S = 1.0


async def run_daemon(read_settings: Callable[[], Settings], options: RunOptions) -> bool:
    """Whether it is to start afresh, for new settings."""
    again = asyncio.Event()

    def end(to_restart: bool = False) -> None:
        (again.set if to_restart else again.clear)()
        # A second Ctrl-C must not cut the clean-up short.
        if not life.cancelling():
            notify("RELOADING=1" if to_restart else "STOPPING=1")
            life.cancel()

    life = asyncio.create_task(_live(read_settings, options, lambda: end(to_restart=True)))
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, end)
    try:
        await life
    except asyncio.CancelledError:
        log.info("Stopped.")
    return again.is_set()


async def _live(
    read_settings: Callable[[], Settings], options: RunOptions, restart: Callable[[], None]
) -> None:
    settings = read_settings()
    if for_a_fleet := settings.monitoring.log == "json":
        log_as_json()
    if not options.simulate and not has_vehicle(settings):
        raise BadInput("There is no vehicle: give --sim for the simulator, or --vehicle HOST:PORT.")
    if settings.language == "en":
        settings = settings.overridden(audio=settings.audio.model_copy(update={"wake_phrase": None}))
    clock, plan = LoopClock(), plan_cloud(settings.cloud)
    async with contextlib.AsyncExitStack() as stack:
        # The recogniser loads beside the rest: most of its time is outside Python.
        loading = None
        if has_sound(options, settings.audio):
            loading = asyncio.get_running_loop().run_in_executor(None, Recognition, settings)
            loading.add_done_callback(lambda done: done.cancelled() or done.exception())
        rulebook = load_rulebook(settings)
        if distress := rulebook.understanding.distress:
            # Now, since loading it later would stall the loop until the signals were stale.
            distress.load()
        if "wheel" not in settings.cameras.model_fields_set:
            settings = settings.overridden(
                cameras=settings.cameras.model_copy(update={"wheel": rulebook.profile.wheel})
            )
        given = dict(parse_setting(rulebook.profile, text) for text in options.given)
        if loading:
            recognition = await loading
            voice = stack.enter_context(_voice(settings, rulebook))
            device = open_device(options, settings.audio)
            stack.callback(device.close)
        transcript = stack.enter_context(contextlib.closing(Transcript(options.events, options.as_json)))
        if for_a_fleet:
            tools, transcript.for_people = {tool.name for tool in rulebook.tools}, False
            transcript.listeners.append(lambda event: log_event(event, tools, settings.monitoring.log_speech))
        stores = stack.enter_context(_stores(settings))
        simulator = SimulatedVehicle(rulebook.profile, clock, given) if options.simulate else None
        connection = (
            simulator_over_grpc(simulator, clock)
            if simulator
            else real_car(settings, rulebook.profile, clock)
        )
        car = await stack.enter_async_context(connection)
        car = with_services(car, await stack.enter_async_context(real_services(settings)))
        if place := settings.manual_place() or (rulebook.manual if simulator else None):
            librarian = await stack.enter_async_context(_librarian(place, settings))
            car = replace(car, librarian=librarian)
        if settings.screen:
            from cockpit.daemon.screen import display_at, operating

            operator = operating(display_at(settings), rulebook.guard, clock)
            car = replace(car, screen=await stack.enter_async_context(operator))
        car = await stack.enter_async_context(with_sight(car, settings, clock))
        line = await stack.enter_async_context(_cloud_line(plan, settings, clock)) if plan else None
        if options.shadow:
            log.warning("Shadow mode: everything is decided, and nothing is actuated, alerts included.")
            car = replace(car, duck_media=lambda _: None, raise_alert=None)
        recorder = Recorder(options.record, options.record_audio, settings, clock) if options.record else None
        if recorder:
            stack.callback(recorder.switch, "off")
            car = recorder.tap(car)
        daemon = Daemon(
            settings, options, rulebook, car, simulator, stores, clock, transcript, line, recorder
        )
        lent_sound = stack.enter_context(contextlib.ExitStack())
        stack.callback(daemon.close)

        async def load_sound() -> None:
            recognition = await asyncio.to_thread(Recognition, settings)
            voice = lent_sound.enter_context(_voice(settings, rulebook))
            daemon.attach_sound(FileDevice(None), recognition, voice)
            voice.warm(_phrases_to_warm(rulebook, settings))

        daemon.load_sound = load_sound
        if loading:
            daemon.attach_sound(device, recognition, voice)
            voice.warm(_phrases_to_warm(rulebook, settings))
        stack.callback((reloader := Reloader(daemon, read_settings, restart)).close)
        asyncio.get_running_loop().add_signal_handler(signal.SIGHUP, reloader.reload)
        deadline = clock.now() + _FIRST_CONTACT_S
        while clock.now() < deadline and (
            daemon.agent.signals.proved_at < 0 or not daemon.cloud_has_answered
        ):
            await asyncio.sleep(0.01)
        if settings.console.enabled:
            await stack.enter_async_context(open_console(daemon, settings))
        if address := settings.monitoring.metrics:
            from cockpit.daemon.metrics import serving_metrics

            log.info(
                "The metrics are on port %d.",
                await stack.enter_async_context(serving_metrics(daemon, address)),
            )
        watchdog = feed_watchdog(lambda: daemon.sound.front_end.position if daemon.sound else None)
        stack.callback(asyncio.create_task(watchdog).cancel)
        give_back_memory()
        await daemon.serve()


def _languages(settings: Settings) -> tuple[Language, ...]:
    return LANGUAGES if settings.language == "auto" else (settings.language,)


@contextlib.contextmanager
def _voice(settings: Settings, rulebook: Rulebook) -> Iterator[Voice]:
    with contextlib.closing(
        Voice(model_store(settings), voice_cache_folder(), shared_words(rulebook))
    ) as voice:
        for language in _languages(settings):
            if (engine := voice.describe()[language]).startswith("none"):
                raise NoVoice(f"The voice for {language} is missing: {engine.removeprefix('none. ')}")
        voice.start(_languages(settings))
        yield voice


@contextlib.contextmanager
def _stores(settings: Settings) -> Iterator[tuple[Journal, Memory]]:
    journal, memory = Journal(settings.journal_file), Memory(settings.memory_file)
    with contextlib.closing(journal.database), contextlib.closing(memory.database):
        # The gate reports a journal that can't be used, and memory says so when it is asked for.
        with contextlib.suppress(StoreUnavailable):
            memory.database.check()
        yield journal, memory


@contextlib.asynccontextmanager
async def _librarian(place: ManualPlace, settings: Settings) -> AsyncIterator[LibrarianApart]:
    librarian = LibrarianApart(place)
    if settings.manual.file:
        # It may need indexing, and a fault in it should be logged now and not at the first question.
        librarian.look_up("", lambda _: None)
    try:
        yield librarian
    finally:
        await librarian.close()


@contextlib.asynccontextmanager
async def _cloud_line(plan: CloudPlan, settings: Settings, clock: LoopClock) -> AsyncIterator[CloudLine]:
    ledger = CostLedger(settings.costs_file)
    with contextlib.closing(ledger.database):
        with contextlib.suppress(StoreUnavailable):
            ledger.database.check()
        line = CloudLine(plan, ledger, clock)
        log.info(
            "Speech after the wake word goes to %s (%s mode).", plan.service.model or "the cloud", plan.mode
        )
        try:
            yield line
        finally:
            await line.close()


def _phrases_to_warm(rulebook: Rulebook, settings: Settings) -> list[Phrase]:
    if not settings.audio.warm_replies:
        return []
    each = [warm_phrases(rulebook, language) for language in _languages(settings)]
    return [phrase for row in itertools.zip_longest(*each) for phrase in row if phrase]
