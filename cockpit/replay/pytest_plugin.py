"""Lets pytest collect scenario files. It loads in every pytest run beside cockpit, so it imports late."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from cockpit.replay.scenario import Scenario
    from cockpit.replay.stand import Stand

_STAND = pytest.StashKey["Stand"]()
_A_STEP = re.compile(rb"""(?m)(?:^|[-{,])\s*["']?(say|speak|audio|call|camera|screen|touch)["']?\s*:""")


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--cockpit-config", type=Path, metavar="FILE", help="The config file for scenarios.")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    """A file that was named, or YAML or JSON that holds such steps as ours."""
    suffix, named = file_path.suffix.lower(), parent.session.isinitpath(file_path)
    if suffix not in (".yaml", ".yml", ".json", *(".csv", ".tsv", ".xlsx") * named):
        return None
    if not named:
        with file_path.open("rb") as file:
            start = file.read(2**16).replace(b"\0", b"")
        if not (_A_STEP.search(start) and re.search(rb"steps|expect", start)):
            return None
    return ScenarioFile.from_parent(parent, path=file_path)


def _stand(config: pytest.Config) -> "Stand":
    from cockpit.config.settings import load_settings
    from cockpit.replay.stand import Setup, Stand

    if _STAND not in config.stash:
        config.stash[_STAND] = Stand(Setup(load_settings(config.getoption("cockpit_config"))))
    return config.stash[_STAND]


class ScenarioFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        from cockpit.core.errors import CockpitError

        try:
            for scenario in _stand(self.config).reader.read([self.path]):
                yield ScenarioItem.from_parent(self, name=scenario.name, scenario=scenario)
        except CockpitError as error:
            raise self.CollectError(str(error)) from None


class ScenarioItem(pytest.Item):
    def __init__(self, scenario: "Scenario", **keywords: Any) -> None:
        super().__init__(**keywords)
        self._scenario = scenario
        self.extra_keyword_matches.update(scenario.tags)

    def runtest(self) -> None:
        from cockpit.replay.cases import Case
        from cockpit.replay.results import failures_of

        if failures := failures_of(_stand(self.config).play(Case(self._scenario))):
            pytest.fail("\n".join(failures), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._scenario.lines[0] - 1, self.name
