"""SIGHUP. A new policy takes effect at once, and any other change by starting afresh in the same process."""

import asyncio
import logging
from collections.abc import Callable
from pathlib import Path

from cockpit.agent.recognition import ready_to_listen
from cockpit.agent.rulebook import load_rulebook
from cockpit.agent.running import Running
from cockpit.audio import sound_card_problem
from cockpit.audio.wake_word import load_wake_word
from cockpit.cloud.plan import plan_cloud
from cockpit.config.paths import stamp
from cockpit.config.settings import Settings
from cockpit.console.opening import token_for
from cockpit.core.errors import BadInput, CockpitError
from cockpit.core.loop_clock import LoopClock
from cockpit.daemon.devices import sound_card
from cockpit.daemon.lock import only_daemon_in
from cockpit.daemon.options import RunOptions
from cockpit.gate.proof import load_proven_policy
from cockpit.models import ModelStore
from cockpit.recording.recorder import Recorder
from cockpit.skills.manual.lookup import opened
from cockpit.skills.outside.server import Server
from cockpit.skills.screen.connect import display_at
from cockpit.tts.engines import check_speakers
from cockpit.vehicle.connect import has_vehicle, link_for

log = logging.getLogger(__name__)

_SOUND_CARD_EVERY_S = 5.0


class Reloader:
    def __init__(
        self,
        running: Running,
        options: RunOptions,
        recorder: Recorder | None,
        read_settings: Callable[[], Settings],
        restart: Callable[[], None],
    ) -> None:
        self._running, self._options, self._recorder = running, options, recorder
        self._read_settings, self._restart = read_settings, restart
        self._old = read_settings()
        self._started_with = _all_but_the_policy(self._old)
        self._task: asyncio.Task[None] | None = None

    def reload(self) -> None:
        self.close()
        self._task = asyncio.create_task(self._reload())

    async def await_sound_card(self) -> None:
        """For a daemon that has started without one. It starts afresh once there is one."""
        card = sound_card(self._old.audio)
        while True:
            await asyncio.sleep(_SOUND_CARD_EVERY_S)
            if not await asyncio.to_thread(sound_card_problem, card):
                break
        log.info("A sound card has come up.")
        await self._start_afresh()

    def close(self) -> None:
        if self._task:
            self._task.cancel()

    async def _reload(self) -> None:
        try:
            settings = await asyncio.to_thread(self._read_settings)
            if changed := await asyncio.to_thread(_all_but_the_policy, settings) != self._started_with:
                await self._try(settings)
        except (CockpitError, OSError) as error:
            return log.error("Nothing was reloaded, and the old settings stay. %s", error)
        await self._reload_policy()
        if not changed:
            return None
        log.info("Other settings have changed.")
        return await self._start_afresh()

    async def _start_afresh(self) -> None:
        options = self._options
        if options.input or options.output or options.events or options.record:
            return log.warning("With files in use, that needs a restart.")
        log.info("The daemon starts afresh once it is idle.")
        while not self._loses_nothing():
            await asyncio.sleep(0.2)
        return self._restart()

    async def _reload_policy(self) -> None:
        gate, rulebook, recorder = self._running.agent.gate, self._running.agent.rulebook, self._recorder
        try:
            gate.judge.policy = await asyncio.to_thread(
                load_proven_policy, rulebook.guardrails, rulebook.vocabulary
            )
        except CockpitError as error:
            return log.error("The policy was not reloaded, and the old one stays. %s", error)
        gate.withdraw_question()
        if recorder and recorder.level != "off":
            log.warning("The recording ends here, as it holds the old policy.")
            recorder.switch("off")
        return log.info("The policy was reloaded from %s.", rulebook.guardrails)

    async def _try(self, settings: Settings) -> None:
        rulebook = await asyncio.to_thread(load_rulebook, settings)
        plan_cloud(settings.cloud)
        for address in _listening_at(settings) - _listening_at(self._old):
            await _try_listening(address, {one.rpartition(":")[2] for one in _listening_at(self._old)})
        if settings.console.enabled:
            token_for(settings.console)
        if settings.state_folder != self._old.state_folder:
            with only_daemon_in(settings.state_folder):
                pass
        for name, server in settings.mcp.items():
            Server(name, server, lambda _: None)
        if settings.audio.wake_word != self._old.audio.wake_word:
            await asyncio.to_thread(load_wake_word, settings.audio.wake_word)
        if settings.screen:
            display_at(settings).close()
        if self._running.sound.front_end:
            check_speakers(ModelStore(settings.models), settings.voice)
            await asyncio.to_thread(ready_to_listen, settings)
        for address in filter(None, [*settings.connections, settings.navigation, settings.phone]):
            settings.endpoint(address).check()
        if settings.manual.file and settings.manual.file != self._old.manual.file:
            await asyncio.to_thread(opened, rulebook.manual)
        if not self._options.simulate or has_vehicle(settings):
            await link_for(settings, rulebook.profile, LoopClock()).close()

    def _loses_nothing(self) -> bool:
        """A fresh start would lift a mute, reopen an ended session, and drop a question or a timer."""
        agent, session, status = self._running.agent, self._running.session, self._running.agent.status()
        listening = agent.speech and agent.speech.turns.listening
        waiting = status.expects_answer or status.skills["timers"]
        closed = session.muted or session.phase == "ended" or session.is_only_in_memory
        return not (agent.busy or listening or waiting or closed)


def _listening_at(settings: Settings) -> set[str]:
    console = settings.console.listen if settings.console.enabled else None
    return {address for address in (console, settings.monitoring.metrics) if address}


async def _try_listening(address: str, our_ports: set[str]) -> None:
    """A port that we hold now will be free by the time it is needed."""
    host, _, port = address.rpartition(":")
    try:
        server = await asyncio.get_running_loop().create_server(
            asyncio.Protocol, host.strip("[]"), 0 if port in our_ports else int(port)
        )
    except OSError as error:
        raise BadInput(f"Can't listen on {address}: {error.strerror}") from None
    server.close()


def _all_but_the_policy(settings: Settings) -> object:
    files = settings.rule_files | (
        {"guardrails": settings.guardrails / "screen.yaml"} if settings.guardrails else {}
    )
    keys = (
        path
        for one in settings.connections.values()
        for _, path in one
        if isinstance(path, Path) and path != one.token_file
    )
    return settings, [stamp(path) for path in (*files.values(), *keys)]
