"""A test stand: plays cases on the simulator, in whichever process it is set up."""

import asyncio
import hashlib
from dataclasses import dataclass
from functools import cached_property
from importlib import metadata

from cockpit.agent.recognition import Recognition
from cockpit.agent.rulebook import load_rulebook
from cockpit.cloud.plan import plan_cloud
from cockpit.config import defaults
from cockpit.config.paths import stamp
from cockpit.config.settings import Settings
from cockpit.core.errors import BadInput
from cockpit.daemon.devices import simulator_over_grpc
from cockpit.models import ModelStore
from cockpit.replay.cases import Case
from cockpit.replay.drive.playback import play_drive
from cockpit.replay.player import play
from cockpit.replay.results import Record, ScenarioResult
from cockpit.replay.scenario import ScenarioReader
from cockpit.replay.talker import Talker

RESULTS_VERSION = 1


@dataclass(frozen=True)
class Setup:
    settings: Settings
    over_grpc: bool = False
    live: bool = False

    @property
    def key(self) -> str:
        files = [defaults.GUARDRAILS, defaults.TOOLS, defaults.PROFILE, *self.settings.rule_files.values()]
        whole = f"{metadata.version('cockpit')}{self!a}{list(map(stamp, files))}"
        return hashlib.sha256(whole.encode()).hexdigest()


class Stand:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.rulebook = load_rulebook(setup.settings)
        self.reader = ScenarioReader(self.rulebook.profile, self.rulebook.tools, setup.settings.cameras.icons)
        self._live = plan_cloud(setup.settings.cloud) if setup.live else None
        if setup.live and not self._live:
            raise BadInput("--live needs a cloud: set its key, as for `cockpit run`.")

    @cached_property
    def recognition(self) -> Recognition:
        return Recognition(self.setup.settings)

    def play(self, case: Case) -> Record:
        scenario, setup = case.scenario, self.setup
        if scenario.is_drive:
            return record_of(case, play_drive(scenario, setup.settings))
        talker = Talker(ModelStore(setup.settings.models).folder, case.condition, case.repeat or 0)
        recognition = self.recognition if any(map(talker.speaks, scenario.steps)) else None
        wiring = simulator_over_grpc if setup.over_grpc else None
        in_sound = setup.settings.cloud.provider != "chat"
        played = play(scenario, self.rulebook, recognition, wiring, self._live, talker, in_sound)
        return record_of(case, asyncio.run(played))


def record_of(case: Case, result: ScenarioResult) -> Record:
    record = {"version": RESULTS_VERSION, "key": case.key, **result.as_record()}
    record |= {"condition": case.condition.labels()} if case.condition else {}
    return record | ({"repeat": case.repeat} if case.repeat else {})
