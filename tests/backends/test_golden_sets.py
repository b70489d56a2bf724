"""The golden sets, unchanged, through each back end over real gRPC. Every server is a stand-in."""

import asyncio
import tempfile
from pathlib import Path

import pytest

from cockpit.config.settings import Settings
from cockpit.core.clock import VirtualClock
from cockpit.daemon.rulebook import load_rulebook
from cockpit.sim.vehicle import SimulatedVehicle
from cockpit.vehicle.profile import load_profile
from tests.backends.bridge import Bridge, wiring_through
from tests.backends.broker import kuksa
from tests.backends.hal import android
from tests.backends.oem_services import two_suppliers
from tests.replay.test_golden_sets import failures_over


async def rulebook_for(back_end):
    with tempfile.TemporaryDirectory() as folder:
        async with back_end(
            Bridge(SimulatedVehicle(load_profile(), VirtualClock())), Path(folder)
        ) as profile:
            return load_rulebook(Settings(profile=profile))


@pytest.mark.parametrize(
    "back_end", [two_suppliers, *(pytest.param(b, marks=pytest.mark.long) for b in (kuksa, android))]
)
def test_they_pass(back_end):
    assert failures_over(wiring_through(back_end), asyncio.run(rulebook_for(back_end)), at_once=10) == []
