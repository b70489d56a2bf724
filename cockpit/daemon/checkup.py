"""Tries each part on this machine. `limited` parts leave the daemon usable, and `broken` ones don't."""

import asyncio
import contextlib
import ctypes.util
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

import grpc

from cockpit.audio import list_devices
from cockpit.audio.wake_word import load_wake_word
from cockpit.config.settings import Settings, voice_cache_folder
from cockpit.core.errors import CockpitError
from cockpit.core.language import LANGUAGES
from cockpit.daemon.cloud_line import plan_cloud
from cockpit.daemon.recognition import Recognition, model_store
from cockpit.daemon.road_test import check_vehicle
from cockpit.daemon.rulebook import load_rulebook
from cockpit.daemon.screen import display_at
from cockpit.daemon.services import real_services
from cockpit.daemon.sound import card_problem
from cockpit.manual.shelf import open_manual
from cockpit.models import DEFAULT_RECOGNISER, MissingModel
from cockpit.realtime.check import check_service
from cockpit.services.contracts.alerts_pb2 import Alert
from cockpit.services.contracts.alerts_pb2_grpc import AlertsStub
from cockpit.speech import Voice
from cockpit.speech.synthesis.engines import Engine
from cockpit.store.journal import Journal
from cockpit.store.memory import Memory
from cockpit.vehicle.connect import has_vehicle
from cockpit.vehicle.profile import load_profile

State = Literal["ok", "limited", "broken"]


class Finding(NamedTuple):
    part: str
    state: State
    detail: str


def check_up(settings: Settings) -> Iterator[Finding]:
    checks: dict[str, Callable[[Settings], tuple[State, str]]] = {
        "policy": _policy,
        "models": _models,
        "recogniser": _recogniser,
        "voices": _voices,
        "sound card": _sound_card,
        "echo": _echo,
        "storage": _storage,
        "manual": _manual,
        "screen": _screen,
        "cameras": _cameras,
        "child alert": _child_alert,
        "vehicle": _vehicle,
        "services": _services,
        "cloud": _cloud,
    }
    for part, check in checks.items():
        try:
            yield Finding(part, *check(settings))
        except CockpitError as error:
            yield Finding(part, "broken", str(error))


def check_realtime(settings: Settings) -> Iterator[Finding]:
    plan = plan_cloud(settings.with_cloud(mode="hybrid").cloud)
    assert plan is not None
    for step, ok, detail in asyncio.run(check_service(plan.service)):
        yield Finding(step, "ok" if ok else "broken", detail)


def _cloud(settings: Settings) -> tuple[State, str]:
    plan = plan_cloud(settings.cloud)
    if plan is None:
        return "limited", "there is no key, or the mode is local, so there is no open conversation."
    return (
        "ok",
        f"set up for {plan.service.model} in {plan.mode} mode, but not tried: add --realtime for that",
    )


def _policy(settings: Settings) -> tuple[State, str]:
    rulebook = load_rulebook(settings)
    return "ok", f"{len(rulebook.policy.rules)} rules keep their invariants, in {rulebook.guardrails}"


def _models(settings: Settings) -> tuple[State, str]:
    store = model_store(settings)
    installed = [name for name in store.catalogue if store.has(name)]
    for name in installed:
        store.verify(name)
    if not installed:
        return "broken", f"there are none in {store.folder}. Run `cockpit models fetch`."
    return "ok", f"{', '.join(installed)}: intact, in {store.folder}"


def _recogniser(settings: Settings) -> tuple[State, str]:
    Recognition(settings)
    return "ok", f"{settings.recogniser or DEFAULT_RECOGNISER} loads"


def _voices(settings: Settings) -> tuple[State, str]:
    with contextlib.closing(Voice(model_store(settings), voice_cache_folder())) as voice:
        for language in LANGUAGES:
            voice.speak("1", language)
        engines = voice.describe()
    listed = ", ".join(f"{language}: {engine}" for language, engine in engines.items())
    if Engine.ESPEAK in engines.values():
        return "limited", f"{listed}. For natural voices, run `cockpit models fetch`."
    return "ok", listed


def _sound_card(settings: Settings) -> tuple[State, str]:
    audio = settings.audio
    load_wake_word(audio.wake_word)
    if problem := card_problem(audio):
        state: State = "broken" if audio.names_devices else "limited"
        return state, f"{problem.rstrip('.')}. Typed commands and recordings work without one."
    return "ok", "devices: " + ", ".join(device.name for device in list_devices())


def _echo(settings: Settings) -> tuple[State, str]:
    if ctypes.util.find_library("speexdsp"):
        return "ok", "Speex, then AEC3"
    return "limited", "AEC3 alone, which hears less over a reply. Install libspeexdsp1."


def _storage(settings: Settings) -> tuple[State, str]:
    for store in (Journal(settings.journal_file), Memory(settings.memory_file)):
        with contextlib.closing(store.database), store.database.transaction() as db:
            # Takes the write lock and writes a page, which a read-only or full disk refuses.
            version = db.execute("PRAGMA user_version").fetchone()[0]
            db.execute(f"PRAGMA user_version = {int(version)}")
    return "ok", f"the journal and the memory can be written, in {settings.state_folder}"


def _manual(settings: Settings) -> tuple[State, str]:
    place = settings.manual_place()
    try:
        chunks = open_manual(place or settings.reference_manual).size
    except MissingModel as error:
        return "broken" if place else "limited", str(error)
    if place is None:
        return "limited", "only the simulator has one. Run `cockpit manual index FILE` for your car's."
    return "ok", f"{chunks:,} chunks, from {place.path}"


def _screen(settings: Settings) -> tuple[State, str]:
    if not settings.screen:
        return "limited", "none is configured, so apps can't be operated."
    with contextlib.closing(display_at(settings)) as display:
        return "ok", f"{settings.screen} shows {len(display.look().labelled)} named elements"


def _cameras(settings: Settings) -> tuple[State, str]:
    if not settings.cameras.sources:
        return "limited", "none is configured, so the driver, the lights and the signs aren't seen."
    from cockpit.perception.roles import looker
    from cockpit.perception.sources import pictures_from

    states = {}
    for role, source in settings.cameras.sources.items():
        look = looker(role, settings.cameras, model_store(settings).folder)
        picture = next(pictures_from(source, 0), None)
        states[role] = "dead" if picture is None else look(0, picture).state
    listed = ", ".join(f"{role}: {state}" for role, state in states.items())
    if "dead" in states.values():
        return "broken", listed
    return "ok" if set(states.values()) == {"ok"} else "limited", listed


def _child_alert(settings: Settings) -> tuple[State, str]:
    cameras = settings.cameras
    if not cameras.alerts:
        return "limited", "unavailable: there is no alert service. Set cameras.alerts."
    try:
        with contextlib.closing(settings.endpoint(cameras.alerts).channel()) as channel:
            AlertsStub(channel).Raise(Alert(), timeout=2)
    except grpc.RpcError as error:
        return "broken", f"unavailable: {cameras.alerts} does not answer ({error.code().name})."
    if not ("occupant" in load_profile(settings.profile).devices or cameras.supplier or cameras.classifier):
        return "limited", "unavailable: no sensor, supplier or classifier tells a child from an adult."
    return "ok", f"{cameras.alerts} answers"


def _vehicle(settings: Settings) -> tuple[State, str]:
    if not has_vehicle(settings):
        return "limited", "none is configured. `cockpit run --sim` starts the simulator."
    profile = load_profile(settings.profile)

    async def faults() -> dict[str, str | None]:
        return {about: fault async for about, fault in check_vehicle(settings, profile, watch_s=0.3)}

    if "connection" in (found := asyncio.run(faults())):
        return "broken", f"{found['connection']}."
    if found:
        return "limited", f"`cockpit vehicle check` says what to fix in: {', '.join(found)}"
    return (
        "ok",
        f"{settings.vehicle or profile.name} serves all {len(profile.signals)} signals of the profile",
    )


def _services(settings: Settings) -> tuple[State, str]:
    async def answers() -> dict[str, bool]:
        async with real_services(settings) as services:
            polls = (asyncio.wait_for(service.poll(), 2) for service in services.values())
            errors = await asyncio.gather(*polls, return_exceptions=True)
            return {name: error is None for name, error in zip(services, errors, strict=True)}

    answered = asyncio.run(answers())
    if silent := [name for name, answers in answered.items() if not answers]:
        return "broken", f"no answer from: {', '.join(silent)}. Start it, or correct the config."
    if absent := [name for name in ("media", "navigation", "phone") if name not in answered]:
        return "limited", f"not configured, and declined in a real car: {', '.join(absent)}."
    return "ok", "media, navigation and the phone answer"
