"""An integrator's folder of phrases."""

from dataclasses import replace

import pytest

from cockpit.core.errors import BadInput
from cockpit.core.signals import Device
from cockpit.nlu import Nlu
from cockpit.nlu.spoken import SpokenUnderstanding
from cockpit.skills.registry import SKILLS
from tests.nlu.talking import in_brief, read

FRIDGE = """\
version: 1
controls:
  fridge: {tool: comfort_control, parts: {ac_temp: fridge}}
words:
  device.fridge: 冰箱|小冰柜
  scene.nap: (小憩|午休)模式
sentences:
  - tool: media_manager
    arguments: {intent: play_audiobook}
    say: 念一段{keyword}
hints: [冰箱]
"""


def folder_with(tmp_path, text, encoding="utf-8"):
    (tmp_path / "zh").mkdir()
    (tmp_path / "zh" / "own.yaml").write_text(text, encoding)
    return tmp_path


def test_a_device_a_scene_and_a_sentence_need_only_data(profile, tmp_path):
    fridge = Device("fridge", "level", low=2, high=10, unit="°C")
    car = replace(profile, devices={**profile.devices, "fridge": fridge})
    nlu = Nlu(car, SKILLS, folder_with(tmp_path, FRIDGE, "utf-16"))
    expected = {
        "冰箱温度调到五度关闭天窗": "fridge set 5; sunroof close",
        "小冰柜调低一点": "fridge decrease 1",
        "温度调低": "driver ac_temp decrease 2",
        "打开午休模式": "scene nap",
        "帮我念一段西游记": "play_audiobook 西游记",
    }
    assert {text: in_brief(read(nlu, text).intents) for text in expected} == expected
    assert SpokenUnderstanding(nlu, "zh").near(["小兵柜调低一点"])[0].text == "小冰柜调低一点"


def test_an_integrators_known_mishearing_is_proposed(profile, tmp_path):
    nlu = Nlu(profile, SKILLS, folder_with(tmp_path, "version: 1\nmisheard: {天窗: 风筝}", "utf-8"))
    assert "打开天窗" in [proposal.text for proposal in SpokenUnderstanding(nlu, "zh").near(["打开风筝"])]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("version: 2", r":1: version: this release reads version 1"),
        ("version: 1\nword: {}", r":2: .*did you mean words"),
        ("version: 1\nwords:\n  device.sunrof: 顶", r":3: .*did you mean sunroof"),
        ("version: 1\nwords:\n  verbs.on: 启", r":3: .*did you mean verb"),
        ("version: 1\nwords:\n  verb.on:\n    - 启\n    - (启|起", r":5: .*lacks a closing \)"),
        ("version: 1\nwords:\n  verb.on: <start>", r":3: .*no list above defines"),
        ("version: 1\nwords:\n  verb.on: 启{x}", r":3: .*only a sentence may have"),
        ("version: 1\nwords:\n  verb.on: " + "(启|起|开)" * 12, r":3: .*more than 20,000"),
        ("version: 1\ncontrols:\n  fridge: {parts: {temp: fridge}}", r":3: .*no control 'temp'"),
        ("version: 1\nsentences:\n  - say: 念书", r":3: .*needs a tool"),
        ("version: 1\nsentences:\n  - {say: 念书, means: timers}", r":3: .*needs the argument action"),
    ],
)
def test_a_fault_is_reported_with_its_file_and_line(profile, tmp_path, text, cause):
    with pytest.raises(BadInput, match=r"own\.yaml" + cause):
        Nlu(profile, SKILLS, folder_with(tmp_path, text))
