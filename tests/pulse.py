import pytest

from benchmarks.stand_ins import pulse
from benchmarks.stand_ins.pulse import DEVICE

__all__ = ["DEVICE", "private_pulse"]


def private_pulse():
    if problem := pulse.pulse_problem():
        pytest.skip(problem)
    return pulse.private_pulse()
