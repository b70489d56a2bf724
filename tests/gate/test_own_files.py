"""Mistakes in an integrator's files that would otherwise go unnoticed."""

import shutil

import pytest

from cockpit.config import defaults
from cockpit.core.errors import BadInput
from cockpit.gate.guardrails import load_policy
from cockpit.vehicle.profile import load_profile
from tests.gate.rig import shipped


def test_hazard_rules_count_with_either_suffix(tmp_path):
    shutil.copy(defaults.GUARDRAILS / "policy.yaml", tmp_path)
    (tmp_path / "hazards.yml").write_text(
        "version: 1\nrules: [{name: no-scent, verdict: block, effects: [fragrance.on], say: scent}]\n"
        "phrases: {scent: {zh: 不行。, en: Not here.}}\n"
    )
    assert "no-scent" in [rule.name for rule in load_policy(tmp_path, shipped()[0]).rules]


def test_emergency_numbers_are_digits_and_an_ambulance_is_not_the_police(tmp_path):
    def profile(numbers):
        text = f"version: 1\nname: x\nemergency_numbers: {numbers}\nsignals: {{fridge: {{kind: switch}}}}\n"
        (tmp_path / "p.yaml").write_text(text)
        return load_profile(tmp_path / "p.yaml")

    assert profile('["110", "119"]').emergency_number("911") == "119"
    with pytest.raises(BadInput, match="in digits alone"):
        profile('["112, 999"]')
