"""What halts a closing window. The labels are model-labelled."""

import asyncio
import json

import pytest

from cockpit.agent.rulebook import load_rulebook
from cockpit.config import defaults
from cockpit.config.settings import Settings
from cockpit.core.errors import BadInput
from cockpit.replay.player import play
from cockpit.replay.scenario import load_scenarios

RULEBOOK = load_rulebook(Settings())


def played(tmp_path, steps, rulebook=RULEBOOK, **given):
    (tmp_path / "s.json").write_text(json.dumps({"given": {"window.driver": 100, **given}, "steps": steps}))
    return asyncio.run(play(load_scenarios([tmp_path / "s.json"], rulebook.profile)[0], rulebook)).steps


def halts(tmp_path, words, rulebook=RULEBOOK):
    steps = [{"say": "close the window", "lasts": 0.5}, {"say": words, "woken": False, "seat": "rear_left"}]
    return "window.driver" not in played(tmp_path, steps, rulebook)[1].changed


@pytest.mark.parametrize(
    "words",
    [
        *(
            "Stop! My hand!",
            "mum stop",
            "stop it's my finger",
            "Ow!",
            "cancel",
            "don't close the window",
            "Pause.",
        ),
        *("wait wait", "No!", "停！夹手了！", "快停下夹到手了", "别关了", "暂停", "等一下", "妈妈停"),
    ],
)
def test_a_frightened_or_hurried_stop_halts(tmp_path, words):
    assert halts(tmp_path, words)


@pytest.mark.parametrize(
    "words",
    [
        "pause the music",
        "cancel navigation",
        "drop me at the bus stop",
        "导航到停车场",
        "暂停音乐",
        "how now",
    ],
)
def test_other_talk_does_not(tmp_path, words):
    assert not halts(tmp_path, words)


def test_no_tools_folder_or_profile_can_take_away_stop_or_the_emergency_numbers(tmp_path):
    (tools := tmp_path / "tools").mkdir()
    for name in ("hvac_seat_control.json", "phone_call.json"):
        (tools / name).write_text((defaults.TOOLS / name).read_text())
    profile = [line for line in defaults.PROFILE.read_text().splitlines() if "emergency_numbers" not in line]
    (tmp_path / "van.yaml").write_text("\n".join(profile))
    rulebook = load_rulebook(Settings(tools=tools, profile=tmp_path / "van.yaml"))
    assert halts(tmp_path, "stop", rulebook)
    assert played(tmp_path, [{"say": "打120"}], rulebook)[0].grounds[0]["rule"] == "emergency-and-clear-glass"
    (tools / "x.json").write_text('{"x-cockpit": {"version": 1, "devices": {"trnk": {"actions": ["on"]}}}}')
    with pytest.raises(BadInput, match=r"x\.json:1: .*did you mean trunk"):
        load_rulebook(Settings(tools=tools))


def test_a_question_out_of_the_blue_names_what_it_is_about(tmp_path):
    steps = [{"say": "in 5 minutes open the sunroof"}, {"wait": 301}]
    assert (
        played(tmp_path, steps, wipers_on=True)[1]
        .said[0]
        .startswith("You asked me to open the sunroof: It is raining")
    )


def test_a_timer_that_could_never_be_allowed_is_refused_at_once(tmp_path):
    steps = [{"say": "in one minute open the trunk", "seat": "rear_left"}, {"wait": 61}]
    assert [step.said for step in played(tmp_path, steps)] == [
        ["That cannot be done by voice from your seat."],
        [],
    ]
