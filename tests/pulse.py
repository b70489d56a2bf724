import pytest

from cockpit.sim import pulse
from cockpit.sim.pulse import DEVICE

__all__ = ["DEVICE", "private_pulse"]


def private_pulse():
    if problem := pulse.pulse_problem():
        pytest.skip(problem)
    return pulse.private_pulse()
