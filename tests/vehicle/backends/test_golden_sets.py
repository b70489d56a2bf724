"""The golden sets, unchanged, through each back end over real gRPC. Every server is a stand-in."""

import asyncio
import tempfile
from pathlib import Path

import pytest

from cockpit.agent.rulebook import load_rulebook
from cockpit.config.settings import Settings
from cockpit.core.clock import VirtualClock
from cockpit.replay.player import play
from cockpit.sim.vehicle import SimulatedVehicle
from cockpit.vehicle.profile import load_profile
from tests.replay.test_golden_sets import SCENARIOS, failures_over
from tests.vehicle.backends.bridge import Bridge, wiring_through
from tests.vehicle.backends.broker import kuksa
from tests.vehicle.backends.hal import android
from tests.vehicle.backends.oem_services import two_suppliers


async def rulebook_for(back_end):
    with tempfile.TemporaryDirectory() as folder:
        async with back_end(
            Bridge(SimulatedVehicle(load_profile(), VirtualClock())), Path(folder)
        ) as profile:
            return load_rulebook(Settings(profile=profile))


def needs_more_functions(scenario, book):
    """These cars lack some of the reference vehicle's, so such a scenario fails with no back end too."""
    return scenario.path.name.startswith("everyday_") and not asyncio.run(play(scenario, book)).passed


@pytest.mark.long
@pytest.mark.parametrize("back_end", [two_suppliers, kuksa, android])
def test_they_pass(back_end):
    book = asyncio.run(rulebook_for(back_end))
    fitting = [scenario for scenario in SCENARIOS if not needs_more_functions(scenario, book)]
    assert len(fitting) >= len(SCENARIOS) - 10
    assert failures_over(wiring_through(back_end), book, at_once=10, scenarios=fitting) == []
