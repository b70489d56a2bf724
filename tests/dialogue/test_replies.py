"""Every reply exists in both languages, has no gap left in it, and is short."""

import asyncio
import re

import pytest

from cockpit.agent.rulebook import load_rulebook
from cockpit.config import defaults
from cockpit.config.settings import Settings
from cockpit.core.calls import Effect, Outcome
from cockpit.core.errors import BadInput
from cockpit.core.intents import Ask
from cockpit.dialogue import reports
from cockpit.dialogue.answers import answer
from cockpit.replay.player import play
from cockpit.replay.scenario import load_scenarios
from cockpit.vehicle.profile import load_profile
from tests.gate.rig import Rig

RULEBOOK = load_rulebook(Settings())
BOOKS = list(RULEBOOK.books.values())
SAYS_DONE = re.compile(r"已|好的|正在|\bOK\b|I've|\bdone\b")


def every_call():
    for tool in RULEBOOK.tools:
        for name, bound in tool.binding.devices.items():
            if not (device := RULEBOOK.profile.devices.get(bound.signal or name)):
                continue
            for action in (one for one in bound.actions if one != "pause" or device.travels):
                value = (
                    {"value": (device.choices or [device.high - 1])[0]} if action.startswith("set") else {}
                )
                zone = {"zone": "rear"} if "zone" in tool.schema["properties"] and not bound.whole_car else {}
                yield tool.name, {"device": name, "action": action, **value, **zone}


def test_both_languages_have_the_same_phrases_and_name_every_device():
    (zh, en), suv = BOOKS, load_profile(defaults.PROFILE.with_name("suv.yaml"))
    assert zh.phrases.keys() == en.phrases.keys()
    assert zh.devices.keys() == en.devices.keys() == {*RULEBOOK.profile.devices, *suv.devices}


def test_every_call_of_every_device_succeeds_and_is_put_in_words():
    for call in every_call():
        receipt = Rig().call(call)
        assert receipt.status == "success", call
        for book in BOOKS:
            said = book.sentence(reports.report(book, [receipt])) + reports.in_words(book, receipt.effects)
            assert not re.search(r"[{}_]|None|True", said), said


@pytest.mark.parametrize("book", BOOKS, ids=["zh", "en"])
@pytest.mark.parametrize("status", ["failed", "unknown"])
def test_nothing_but_a_success_sounds_like_one(book, status):
    causes = [
        "",
        "timeout",
        *(key.removeprefix("cause_") for key in book.phrases if key.startswith("cause_")),
    ]
    effects = [e for call in every_call() for e in Rig().gate.preview(*call, "driver").effects[:1]]
    for effect in (*effects, Effect("phone", "call_contact", arguments={"contact": "{action}"})):
        for cause in causes:
            (clause,) = reports.tell(book, [Outcome(effect, status, cause)])
            assert not SAYS_DONE.search(clause), clause


@pytest.mark.parametrize("book", BOOKS, ids=["zh", "en"])
def test_every_signal_can_be_asked_about_also_when_it_is_unknown(book):
    known, blind = Rig({"latitude": 1, "longitude": 2}), Rig()
    blind.fault("vehicle_down")
    for device in RULEBOOK.profile.devices:
        assert not re.search(
            r"[{}_]|None|True", "".join(answer(book, Ask(device, "all"), "driver", known.signals))
        )
        assert re.search("未知|unknown", answer(book, Ask(device), "driver", blind.signals)[0])


@pytest.mark.long
def test_no_golden_reply_is_longer_than_two_sentences():
    for scenario in load_scenarios([defaults.GOLDEN_SETS], RULEBOOK.profile):
        if scenario.mode == "local" and "recordings" not in scenario.tags:
            for step in asyncio.run(play(scenario, RULEBOOK)).steps:
                uncited = [re.sub(r"详见第 \d+ 页。$|See page \d+\.$", "", said) for said in step.said]
                assert all(len(re.findall(r"[。？！]|[.?!](?= |$)", said)) <= 2 for said in uncited), uncited


def test_an_integrator_can_reword_replies_and_replace_a_scene(tmp_path):
    (tmp_path / "replies").mkdir()
    (tmp_path / "replies" / "en.yaml").write_text("version: 1\ndevices: {trunk: {name: boot}}")
    scene = "version: 1\nscenes:\n  stuffy:\n    - {calls: [{tool: %s}], say: {zh: 好, en: Right}}"
    (tmp_path / "scenes.yaml").write_text(scene % "stop")
    theirs = load_rulebook(Settings(phrases=tmp_path))
    assert theirs.books["en"].about("trunk", (), "done_on") == "the boot is open"
    assert len(theirs.scenes["stuffy"]) == 1 and "motion_sickness" in theirs.scenes
    (tmp_path / "scenes.yaml").write_text(scene % "fly")
    with pytest.raises(BadInput, match=r"scenes\.yaml:4: .*there is no tool 'fly'"):
        load_rulebook(Settings(phrases=tmp_path))
