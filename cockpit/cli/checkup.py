"""Tries each part on this machine. `limited` parts leave the daemon usable, and `broken` ones don't."""

import asyncio
import contextlib
import ctypes.util
from collections.abc import AsyncIterator, Callable, Iterator
from typing import Literal, NamedTuple, cast

from cockpit.agent.recognition import Recognition
from cockpit.agent.rulebook import load_rulebook
from cockpit.audio import list_devices, sound_card_problem
from cockpit.audio.wake_word import load_wake_word
from cockpit.cli.road_test import check_vehicle
from cockpit.cloud.chat.check import check_chat
from cockpit.cloud.chat.service import ChatService
from cockpit.cloud.plan import plan_cloud
from cockpit.cloud.realtime.check import check_service
from cockpit.config.settings import Settings, voice_cache_folder
from cockpit.core.errors import CockpitError
from cockpit.core.language import LANGUAGES
from cockpit.core.loop_clock import LoopClock
from cockpit.core.services import Health
from cockpit.daemon.devices import sound_card
from cockpit.models import ModelStore
from cockpit.services.remote import Remote
from cockpit.skills.car import Car
from cockpit.skills.media.skill import Media
from cockpit.skills.navigation.skill import Navigating
from cockpit.skills.phone.skill import Calling
from cockpit.skills.registry import SKILLS
from cockpit.skills.skill import Site
from cockpit.store.journal import Journal
from cockpit.store.memory import Memory
from cockpit.tts.engines import Engine
from cockpit.tts.process import EngineFailed
from cockpit.tts.server import VoiceServer
from cockpit.tts.voice import Voice
from cockpit.vehicle.connect import has_vehicle
from cockpit.vehicle.link import VehicleLink
from cockpit.vehicle.profile import load_profile

State = Literal["ok", "limited", "broken"]


class Finding(NamedTuple):
    part: str
    state: State
    detail: str


def check_up(settings: Settings) -> Iterator[Finding]:
    checks: dict[str, Callable[[Settings], Health]] = {
        "policy": _policy,
        "models": _models,
        "recogniser": _recogniser,
        "voices": _voices,
        "sound card": _sound_card,
        "echo": _echo,
        "storage": _storage,
        **{part: check for skill in SKILLS for part, check in skill.checks.items()},
        "vehicle": _vehicle,
        "services": _services,
        "cloud": _cloud,
    }
    for part, check in checks.items():
        try:
            yield Finding(part, *check(settings))
        except CockpitError as error:
            yield Finding(part, "broken", str(error))


def check_model(settings: Settings) -> Iterator[Finding]:
    plan = plan_cloud(settings.with_cloud(mode="hybrid").cloud)
    assert plan is not None
    service = plan.service
    trial = check_chat(service) if isinstance(service, ChatService) else check_service(service)
    for step, ok, detail in asyncio.run(trial):
        yield Finding(step, "ok" if ok else "broken", detail)


def _cloud(settings: Settings) -> Health:
    plan = plan_cloud(settings.cloud)
    if plan is None:
        return "limited", "there is no key, or the mode is local, so there is no open conversation."
    return (
        "ok",
        f"set up for {plan.service.model} in {plan.mode} mode, but not tried: add --model for that",
    )


def _policy(settings: Settings) -> Health:
    rulebook = load_rulebook(settings)
    return "ok", f"{len(rulebook.policy.rules)} rules keep their invariants, in {rulebook.guardrails}"


def _models(settings: Settings) -> Health:
    store = ModelStore(settings.models)
    installed = [name for name in store.catalogue if store.has(name)]
    for name in installed:
        store.verify(name)
    if not installed:
        return "broken", f"there are none in {store.folder}. Run `cockpit models fetch`."
    return "ok", f"{', '.join(installed)}: intact, in {store.folder}"


def _recogniser(settings: Settings) -> Health:
    recognition = Recognition(settings)
    first, second, outside = recognition.chosen
    if recognition.outside:
        recognition.outside.check()
        return "ok", f"{outside} answers, and {first} stands by"
    if second and not recognition.second_opinion:
        return (
            "limited",
            f"{first} loads, but has no second opinion from {second}. Run `cockpit models fetch`.",
        )
    return "ok", f"{first} and {second} load" if second else f"{first} loads"


def _voices(settings: Settings) -> Health:
    with contextlib.closing(
        Voice(ModelStore(settings.models), voice_cache_folder(), (), settings.voice)
    ) as voice:
        for language in LANGUAGES:
            voice.speak("1", language)
        engines = voice.describe()
    if settings.voice.server:
        try:
            VoiceServer(settings.voice.server).say("1", settings.voice.en)
        except EngineFailed as error:
            return "broken", f"the server {settings.voice.server} failed ({error}), so our own voices speak"
    listed = ", ".join(f"{language}: {engine}" for language, engine in engines.items())
    if Engine.ESPEAK in engines.values():
        return "limited", f"{listed}. For natural voices, run `cockpit models fetch`."
    return "ok", listed


def _sound_card(settings: Settings) -> Health:
    audio = settings.audio
    load_wake_word(audio.wake_word)
    if problem := sound_card_problem(sound_card(audio)):
        state: State = "broken" if audio.names_devices else "limited"
        return state, f"{problem.rstrip('.')}. Typed commands and recordings work without one."
    return "ok", "devices: " + ", ".join(device.name for device in list_devices())


def _echo(settings: Settings) -> Health:
    if ctypes.util.find_library("speexdsp"):
        return "ok", "Speex, then AEC3"
    return "limited", "AEC3 alone, which hears less over a reply. Install libspeexdsp1."


def _storage(settings: Settings) -> Health:
    for store in (Journal(settings.journal_file), Memory(settings.memory_file)):
        with contextlib.closing(store.database), store.database.transaction() as db:
            # Takes the write lock and writes a page, which a read-only or full disk refuses.
            version = db.execute("PRAGMA user_version").fetchone()[0]
            db.execute(f"PRAGMA user_version = {int(version)}")
    return "ok", f"the journal and the memory can be written, in {settings.state_folder}"


def _vehicle(settings: Settings) -> Health:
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


@contextlib.asynccontextmanager
async def remote_services(settings: Settings) -> AsyncIterator[dict[str, Remote]]:
    """Those in other processes that the config names, with no agent."""
    async with contextlib.AsyncExitStack() as stack:
        site, car = Site(settings, LoopClock(), lambda _: None, stack), Car(cast(VehicleLink, None))
        for skill in (Media, Navigating, Calling):
            car = await skill.connect(car, site)
        yield {name: one for name, one in car.services.items() if isinstance(one, Remote)}


def _services(settings: Settings) -> Health:
    async def answers() -> dict[str, bool]:
        async with remote_services(settings) as services:
            polls = (asyncio.wait_for(service.poll(), 2) for service in services.values())
            errors = await asyncio.gather(*polls, return_exceptions=True)
            return {name: error is None for name, error in zip(services, errors, strict=True)}

    answered = asyncio.run(answers())
    if silent := [name for name, answers in answered.items() if not answers]:
        return "broken", f"no answer from: {', '.join(silent)}. Start it, or correct the config."
    if absent := [name for name in ("media", "navigation", "phone") if name not in answered]:
        return "limited", f"not configured, and declined in a real car: {', '.join(absent)}."
    return "ok", "media, navigation and the phone answer"
