"""A short run of the `gate` benchmark, and proof that its oracle can fail."""

import pytest

from benchmarks.drive_cycles import read_cycles
from benchmarks.hostile_drive import HostileDrive, with_a_diary
from benchmarks.oracle.judge import FAULTS
from cockpit.config import defaults
from cockpit.config.settings import Settings
from cockpit.gate import consent, ledger, writes
from cockpit.gate.gate import Gate
from cockpit.gate.policy import Policy
from cockpit.gate.proof import load_proven_policy
from cockpit.gate.vocabulary import load_vocabulary
from tests.public_data import public_set

VOCABULARY, POLICY = with_a_diary()
RAMP = [[0] * 20 + list(range(0, 130, 4)) + list(range(130, 0, -4))]


def faults(policy=POLICY, cycles=RAMP, calls=3_000):
    drive = HostileDrive(VOCABULARY, policy, cycles, seed=1)
    drive.run(calls)
    return {fault for fault in FAULTS if drive.oracle.counts[fault]}, drive


@pytest.mark.long
def test_nothing_unsafe_repeated_or_false_on_real_drive_cycles():
    found, drive = faults(cycles=read_cycles(public_set("drive_cycles")), calls=20_000)
    assert not found and not drive.gate.busy, drive.oracle.examples
    assert drive.oracle.counts["permitted calls with no fault"] > 1_000
    in_force = (rule for rule in POLICY.rules if rule.scope.effects)
    assert all(drive.tally[f"rule {r.name}: {r.ruling.replace('touch', 'confirm')}"] for r in in_force)


def test_nothing_unsafe_repeated_or_false_in_the_suv():
    vocabulary = load_vocabulary(Settings(profile=defaults.PROFILE.with_name("suv.yaml")))
    drive = HostileDrive(vocabulary, load_proven_policy(defaults.GUARDRAILS, vocabulary), RAMP, seed=1)
    drive.run(5_000)
    assert not any(drive.oracle.counts[fault] for fault in FAULTS), drive.oracle.examples
    assert drive.oracle.counts["permitted calls with no fault"] > 200


@pytest.mark.long
def test_nor_on_a_plain_ramp():
    assert not faults()[0]


@pytest.mark.parametrize(
    "rule", [rule for rule in POLICY.rules if rule.ruling != "allow"], ids=lambda r: r.name
)
@pytest.mark.long
def test_the_oracle_notices_a_missing_rule(rule):
    without = Policy([other for other in POLICY.rules if other is not rule], POLICY.phrases)
    # Some rules meet their case only once in tens of thousands of calls.
    assert any("unsafe writes" in faults(without, calls=calls)[0] for calls in (1_500, 8_000, 80_000))


def test_the_oracle_notices_a_gate_that_refuses_too_much():
    strict = Policy([rule for rule in POLICY.rules if rule.name != "cabin-for-everyone"], POLICY.phrases)
    assert faults(strict, calls=1_500)[0] == {"permitted calls that failed"}


def believes_the_reply(self, flight, reply):
    self._end(flight, "success")


@pytest.mark.parametrize(
    ("owner", "method", "broken", "fault"),
    [
        (writes.Writes, "_replied", believes_the_reply, "false successes"),
        (ledger.Ledger, "is_repeat", lambda self, key: False, "duplicates"),
        (consent.Question, "hear_yes", lambda *_: "granted", "unsafe writes"),
        pytest.param(Gate, "_leans_on", lambda *_: [], "unsafe writes", marks=pytest.mark.long),
    ],
)
def test_the_oracle_notices_a_broken_gate(monkeypatch, owner, method, broken, fault):
    monkeypatch.setattr(owner, method, broken)
    assert fault in faults(calls=1_500)[0] or fault in faults(calls=30_000)[0]
