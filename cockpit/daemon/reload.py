"""SIGHUP. A new policy takes effect at once, and any other change by starting afresh in the same process."""

import asyncio
import logging
from collections.abc import Callable
from pathlib import Path

from cockpit.agent.recognition import ready_to_listen
from cockpit.agent.rulebook import load_rulebook
from cockpit.agent.running import Running
from cockpit.cloud.plan import plan_cloud
from cockpit.config.paths import stamp
from cockpit.config.settings import Settings
from cockpit.core.errors import CockpitError
from cockpit.core.loop_clock import LoopClock
from cockpit.daemon.options import RunOptions
from cockpit.gate.proof import load_proven_policy
from cockpit.models import ModelStore
from cockpit.recording.recorder import Recorder
from cockpit.tts.engines import check_speakers
from cockpit.vehicle.connect import has_vehicle, link_for

log = logging.getLogger(__name__)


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
        self._started_with = _all_but_the_policy(read_settings())
        self._task: asyncio.Task[None] | None = None

    def reload(self) -> None:
        self.close()
        self._task = asyncio.create_task(self._reload())

    def close(self) -> None:
        if self._task:
            self._task.cancel()

    async def _reload(self) -> None:
        await self._reload_policy()
        try:
            settings = await asyncio.to_thread(self._read_settings)
            if await asyncio.to_thread(_all_but_the_policy, settings) == self._started_with:
                return None
            await self._try(settings)
        except (CockpitError, OSError) as error:
            return log.error("The other settings were not reloaded, and the old ones stay. %s", error)
        options = self._options
        if options.input or options.output or options.events or options.record:
            return log.warning("Other settings have changed. With files in use, they need a restart.")
        log.info("Other settings have changed. The daemon starts afresh once it is idle.")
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
        if self._running.sound.front_end:
            check_speakers(ModelStore(settings.models), settings.voice)
            await asyncio.to_thread(ready_to_listen, settings)
        for address in filter(None, [*settings.connections, settings.navigation, settings.phone]):
            settings.endpoint(address).check()
        if not self._options.simulate or has_vehicle(settings):
            await link_for(settings, rulebook.profile, LoopClock()).close()

    def _loses_nothing(self) -> bool:
        """A fresh start would lift a mute, reopen an ended session, and drop a question or a timer."""
        agent, session, status = self._running.agent, self._running.session, self._running.agent.status()
        listening = agent.speech and agent.speech.turns.listening
        waiting = status.expects_answer or status.skills["timers"]
        return not (agent.busy or listening or waiting or session.muted or session.phase == "ended")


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
