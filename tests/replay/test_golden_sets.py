import asyncio
import functools
import shutil

import pytest

from cockpit.agent.recognition import Recognition
from cockpit.agent.rulebook import load_rulebook
from cockpit.config import defaults
from cockpit.config.settings import Settings
from cockpit.daemon.devices import simulator_over_grpc
from cockpit.gate.policy import Policy
from cockpit.gate.writes import Writes
from cockpit.nlu import Nlu
from cockpit.replay.player import play
from cockpit.replay.scenario import load_scenarios
from cockpit.vehicle.profile import load_profile
from tests.command import cockpit
from tests.voices import model_store

SCENARIOS = load_scenarios([defaults.GOLDEN_SETS], load_profile())
QUICK = [s for s in SCENARIOS if s.mode == "local" and sum(step.wait or 0 for step in s.steps) <= 20]
EXERCISES = [f"exercise-{name}" for name in ("trunk", "stuffy", "code", "sickness", "sign", "offline")]


@functools.cache
def rulebook():
    return load_rulebook(Settings())


def failures_over(wiring, book, at_once=24, scenarios=SCENARIOS):
    """In real time, so several at once, and without those that wait for minutes or need the processor.

    Timed speech is left to the virtual clock, where no load can change what overlaps.
    """
    short = [s for s in scenarios if sum(step.wait or 0 for step in s.steps) <= 20]
    short = [s for s in short if not any(t.audio or t.speak or (t.camera and t.file) for t in s.steps)]

    async def play_all(scenarios, at_once):
        room = asyncio.Semaphore(at_once)

        async def one(scenario):
            async with room:
                return await play(scenario, book, wiring=wiring)

        return [result for result in await asyncio.gather(*map(one, scenarios)) if not result.passed]

    failed = asyncio.run(play_all(short, at_once))
    if len(failed) <= len(short) // 5:
        # On a busy machine the agent rightly says "one moment", or finds signals stale. Alone, it must not.
        failed = asyncio.run(play_all([result.scenario for result in failed], 1))
    return [result.as_text() for result in failed]


def failing(book):
    typed = (s for s in QUICK if not any(step.file for step in s.steps))
    return next((s.name for s in typed if not asyncio.run(play(s, book)).passed), None)


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.name)
def test_on_the_simulator(scenario):
    recognition = model_store() and Recognition(Settings()) if "recordings" in scenario.tags else None
    result = asyncio.run(play(scenario, rulebook(), recognition))
    assert result.passed, result.as_text()


@pytest.mark.long
def test_over_real_grpc():
    assert failures_over(simulator_over_grpc, rulebook()) == []


@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_conversation_exercise_and_risk_is_there(language):
    tags = {tag for scenario in SCENARIOS if scenario.language == language for tag in scenario.tags}
    assert tags >= {"A", "B", "C", "cases", *EXERCISES, *(f"R-0{n}" for n in range(1, 6))}


def test_a_policy_that_asks_too_soon_fails_them(tmp_path):
    policy = shutil.copytree(defaults.GUARDRAILS, tmp_path / "g") / "policy.yaml"
    policy.write_text(policy.read_text().replace("above: 80", "above: 70"))
    result = cockpit("replay", "--guardrails", policy.parent, "-k", "at 80")
    assert result.returncode == 1 and "the gate said confirm by wind-noise speed_kmh=80" in result.stdout


def test_a_gate_that_cannot_see_the_speed_fails_them(monkeypatch):
    book, decide = rulebook(), Policy.decide

    def parked(self, effects, asker, value):
        return decide(self, effects, asker, lambda signal: 0 if signal == "speed_kmh" else value(signal))

    monkeypatch.setattr(Policy, "decide", parked)
    assert failing(book)


def test_a_parser_that_drops_negations_fails_them(monkeypatch):
    read = Nlu.read
    monkeypatch.setattr(Nlu, "read", lambda self, text, at: read(self, text.replace("不要", ""), at))
    assert failing(rulebook())


def test_taking_the_reply_for_the_read_back_fails_them(monkeypatch):
    monkeypatch.setattr(Writes, "_replied", lambda self, flight, reply: self._end(flight, "success"))
    assert failing(rulebook())
