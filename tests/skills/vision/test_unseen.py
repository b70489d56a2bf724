"""Eyes behind lenses, and round signs that are no speed limit."""

import numpy as np
import pytest

from benchmarks.vision_sets.driver import CLOSURE_AT_S, watched
from benchmarks.vision_sets.outside import drawn_signs_read
from cockpit.skills.vision.dms import Attention
from cockpit.skills.vision.faces import Face, Square
from tests.command import cockpit
from tests.public_data import public_set


@pytest.mark.parametrize(("style", "last"), [("thick frames", "drowsy"), ("mirrored lenses", "unknown")])
def test_a_sleeper_in_spectacles_is_not_called_focused(style, last):
    seen = watched(public_set("incluit_driver") / "video2.mp4", style)
    assert (seen.focused_asleep(), seen.alarms(CLOSURE_AT_S)) == (0, 0)
    assert next(facts for time, facts in seen.facts if time > 8).attention_state == last


@pytest.mark.parametrize(("sinks_s", "state"), [(1.5, "drowsy"), (0.2, "unknown")])
def test_behind_dark_lenses_nods_count_and_glances_do_not(sinks_s, state):
    attention, times = Attention(), np.arange(0, 18, 1 / 15)
    for time in times:
        pitch = np.interp(time % 9, [4, 4 + sinks_s, 4.3 + sinks_s, 4.5 + sinks_s], [0, 22, 22, 0])
        facts = attention.note(time, Face(Square(0, 0, 99), 1, 0, pitch, 0.24, 0, iris=0))
    assert facts.attention_state == state


def test_weight_and_size_limits_are_no_speeds():
    assert drawn_signs_read(3, seed=5) == {"speed": 3}


@pytest.mark.long
@pytest.mark.parametrize("seed", [2, 4])
def test_a_faint_or_touching_unit_is_seen(seed):
    assert drawn_signs_read(30, seed) == {"speed": 30}


def test_signs_are_in_miles_where_the_profile_says_so(tmp_path):
    signals = "speed_kmh: , gear: , speed_limit_kmh: "
    (tmp_path / "p.yaml").write_text(
        f"version: 1\nname: uk\nbased_on: reference\nroad_signs: mph\nsignals: {{{signals}}}"
    )
    (tmp_path / "s.yaml").write_text(
        "given: {speed_limit_kmh: 48}\nsteps:\n- camera: {role: road, limit_kmh: 30}\n"
        "- {say: 'What is the speed limit?', expect: {said: The sign that I saw says 30 miles an hour.}}"
    )
    result = cockpit("replay", "s.yaml", "--profile", "p.yaml", cwd=tmp_path)
    assert result.returncode == 0, result
