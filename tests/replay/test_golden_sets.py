import asyncio
import functools

import pytest

from cockpit.config import defaults
from cockpit.config.settings import Settings
from cockpit.daemon.rulebook import load_rulebook
from cockpit.replay.player import play
from cockpit.replay.scenario import load_scenarios
from cockpit.vehicle.profile import load_profile

SCENARIOS = load_scenarios([defaults.GOLDEN_SETS], load_profile())


@functools.cache
def rulebook():
    return load_rulebook(Settings())


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.name)
def test_on_the_virtual_clock(scenario):
    result = asyncio.run(play(scenario, rulebook()))
    assert result.passed, result.as_text()


def test_over_real_grpc():
    """In real time, so several at once, and without the ones that wait for minutes."""
    short = [scenario for scenario in SCENARIOS if sum(step.wait or 0 for step in scenario.steps) <= 20]

    async def play_all():
        room = asyncio.Semaphore(16)

        async def one(scenario):
            async with room:
                return await play(scenario, book, over_grpc=True)

        return await asyncio.gather(*map(one, short))

    book = rulebook()
    assert [result.as_text() for result in asyncio.run(play_all()) if not result.passed] == []
