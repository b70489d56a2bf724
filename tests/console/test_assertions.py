"""The 36 conformance tests of docs/testing.md. The model is scripted, and all speech is synthetic."""

import numpy as np
import pytest

from benchmarks.stand_ins.cluster import photographed
from cockpit.config import defaults
from cockpit.skills.vision.icons import load_icons
from tests.cloud.rig import CHAT
from tests.command import cockpit, json_lines
from tests.console.cab import cab_in, scene

BRIDGE, TOWER = 200, 40
STORY = {"say": "It is a very long story. " * 20 + "The end.", "seconds": 30}
DEAR = {"say": "Shakespeare.", "usage": {"audio_out": 1_000}}
WEATHER = {"name": "web_search", "arguments": {"query": "weather"}}


def telling_a_story(cab, question=CHAT):
    cab.start(question, STORY)
    if asked := cab.status["question"]:
        cab.ask("consent", question=asked["id"], yes=True)
    cab.until(lambda: cab.status["state"] == "responding" and cab.latest["caption"]["car"])
    cab.messages.clear()


# The session.


def test_entering_is_observable_and_captures_nothing(newcomer):
    assert newcomer.status["state"] == "not_entered" and newcomer.refusal("text", text="open the window")
    newcomer.ask("session", action="start")
    status = newcomer.status
    assert (status["state"], status["microphone"], status["cloud"]) == ("awaiting_permission", "off", "off")
    assert newcomer.cloud.connections == 0


@pytest.mark.long
def test_speech_is_received(aloud):
    assert aloud.status["state"] == "wake_word"
    aloud.speak("Hey Jarvis, what is the temperature?")
    aloud.until(lambda: aloud.all("said"))
    assert "22 degrees" in aloud.all("said", "text")[0] and "listening" in aloud.all("status", "state")


@pytest.mark.long
def test_the_present_scene_takes_part_in_the_answer(aloud):
    aloud.show(scene(BRIDGE))
    assert "A bridge." in aloud.say("What's this?", {"say": "A bridge.", "delay": 1.5})
    assert aloud.model_saw() == [BRIDGE] and "seeing" in aloud.all("status", "state")


@pytest.mark.long
def test_the_reply_is_audible(aloud):
    assert "22 degrees" in aloud.say("What's the temperature?")
    sound = np.frombuffer(bytes(aloud.sound), "<i2")
    assert len(sound) > 24_000 and sound.std() > 500 and "responding" in aloud.all("status", "state")


def test_the_session_goes_on_after_a_reply(cab):
    cab.say("Set the passenger's temperature to 20")
    assert "passenger's temperature to 22" in cab.say("a bit higher")


@pytest.mark.long
def test_ending_stops_capture(aloud):
    aloud.show(scene(BRIDGE))
    telling_a_story(aloud)
    aloud.ask("session", action="end")
    status = aloud.status
    assert (status["state"], status["microphone"], status["cameras"]) == ("ended", "off", {})
    assert not status["busy"] and not status["stand_ins"]
    aloud.speak("Hey Jarvis, open the window.")
    assert not aloud.all("woke")


# Permissions.


def test_the_microphones_permission_is_visible(newcomer):
    newcomer.ask("session", action="start")
    assert newcomer.limits["microphone"] == "unasked"
    assert newcomer.refusal("stand_in", device="microphone", on=True) and newcomer.refusal("talk", down=True)


def test_the_cameras_permission_is_visible(newcomer):
    newcomer.ask("session", action="start")
    assert newcomer.limits["camera"] == "unasked" and newcomer.refusal("stand_in", device="camera", on=True)
    assert "cannot see" in newcomer.say("What's this?")


def test_capture_stays_visible(aloud):
    aloud.show(scene(BRIDGE))
    aloud.say(CHAT, {"say": "Shakespeare."})
    shown = aloud.all("status")
    assert len(shown) > 1 and all(s["microphone"] != "off" and s["cameras"] == {"road": "ok"} for s in shown)


def test_a_refusal_leads_to_a_limited_state(newcomer):
    newcomer.ask("session", action="start")
    for name in ("microphone", "camera", "cloud"):
        newcomer.permit(name, False)
    assert newcomer.status["state"] == "limited" and newcomer.limits["microphone"] == "refused"
    assert "cloud is switched off" in newcomer.say(CHAT) and newcomer.cloud.connections == 0


def test_a_withdrawal_updates_the_state(aloud):
    aloud.permit("microphone", False)
    assert (aloud.status["state"], aloud.status["microphone"]) == ("limited", "off")
    aloud.speak("Hey Jarvis, open the window.")
    assert aloud.limits == {"microphone": "withdrawn"} and not aloud.all("woke")


def test_a_restored_permission_shows_the_capability_again(cab):
    cab.permit("camera", False)
    cab.permit("camera", True)
    cab.show(scene(TOWER))
    assert "camera" not in cab.limits and cab.say("What's this?", {"say": "A tower."}) == "A tower."


# What is seen.


def test_what_is_in_view_can_be_asked_about(cab):
    oil = next(icon for icon in load_icons(defaults.ICONS) if icon.name == "oil_pressure")
    cab.show(photographed([(oil, "red")], np.random.default_rng(1)), "cluster")
    assert "red oil pressure" in cab.say("What's that light?")
    assert "oil" in cab.all("citation", "text")[0].lower()


def test_several_candidates_bring_a_question(cab):
    first, second = load_icons(defaults.ICONS)[:2]
    cab.show(photographed([(first, "red"), (second, "amber")], np.random.default_rng(1)), "cluster")
    assert cab.say("What's that light?").endswith("which one do you mean?")


def test_a_new_scene_becomes_the_focus(cab):
    for colour, question in ((BRIDGE, "What's this?"), (TOWER, "那这个呢")):
        cab.show(scene(colour))
        cab.say(question, {"say": "I see it."})
    assert cab.model_saw() == [BRIDGE, TOWER] and cab.model_knows().count("A still of the road") == 1


def test_with_the_camera_off_a_visual_question_is_limited(cab):
    cab.show(scene(BRIDGE))
    cab.say("Turn off the cameras")
    assert "cannot see that" in cab.say("What's this?", {"say": "A bridge."})
    assert cab.limits["camera"] == "withdrawn" and not cab.model_saw()


def test_a_past_scene_is_known_only_if_it_was_kept(cab):
    cab.show(scene(BRIDGE))
    assert "kept no picture" in cab.say("What was that back there?")
    cab.say("What's this?", {"say": "A bridge."})
    cab.show(scene(TOWER))
    assert cab.say("What was that back there?", {"say": "A bridge."}).startswith("This is from the earlier")
    assert cab.model_saw() == [BRIDGE]


# Interruptions.


def test_speech_interrupts_a_reply(aloud):
    telling_a_story(aloud)
    aloud.speak("Hey Jarvis, what is the temperature?")
    aloud.until(lambda: "22 degrees" in " ".join(aloud.all("said", "text")))
    assert aloud.all("interrupted")


@pytest.mark.long
def test_a_correction_ends_the_wrong_answer(aloud):
    telling_a_story(aloud)
    aloud.cloud.script({"say": "That one is a church."})
    aloud.ask("talk", down=True)
    aloud.speak("I was asking about the other building.")
    aloud.ask("talk", down=False)
    aloud.until(lambda: "That one is a church." in aloud.all("said", "text"))
    assert aloud.all("interrupted") and "The end" not in aloud.model_knows()


@pytest.mark.long
def test_a_new_scene_can_end_the_old_answer(aloud):
    aloud.show(scene(BRIDGE))
    telling_a_story(aloud, "What's this?")
    aloud.show(scene(TOWER))
    assert aloud.say("Look at this", {"say": "A tower."}).endswith("A tower.")
    assert aloud.all("interrupted") and aloud.model_saw() == [BRIDGE, TOWER]


def test_an_interrupted_reply_is_never_completed(aloud):
    telling_a_story(aloud)
    aloud.ask("stop")
    (heard,) = aloud.all("said", "text")
    assert STORY["say"].startswith(heard) and "The end" not in heard and not aloud.latest["caption"]["car"]
    assert aloud.say(CHAT, {"say": "Shakespeare."}) == "Shakespeare." and "The end" not in aloud.model_knows()


@pytest.mark.long
def test_an_interruption_is_observable(aloud):
    telling_a_story(aloud)
    aloud.ask("stop")
    assert "interrupted" in aloud.all("status", "state")
    aloud.until(lambda: aloud.status["state"] == "wake_word")
    assert len(aloud.sound) < 20 * 48_000


# Errors and recovery.


def test_a_permission_error_leaves_a_way_on(cab):
    cab.permit("microphone", False)
    assert (
        cab.refusal("talk", down=True) == "The microphone is off." and cab.limits["microphone"] == "withdrawn"
    )
    assert cab.say(CHAT, {"say": "Shakespeare."}) == "Shakespeare."
    cab.permit("microphone", True)
    assert cab.status["permissions"]["microphone"] == "granted"


def test_a_network_error_is_not_passed_off_as_thinking(cab):
    cab.start(CHAT, {"say": "Shakespeare.", "stall_after": 1})
    assert cab.status["state"] == "processing"
    cab.ask("bench", network=False)
    assert "network is poor" in cab.said()
    assert (cab.status["state"], cab.status["cloud"], cab.limits["cloud"]) == ("limited", "down", "network")


def test_an_unclear_picture_is_said_to_be_so(cab):
    cab.show(scene(BRIDGE, blur=14), state="blurred")
    assert "blurred" in cab.say("What's this?", {"say": "A bridge."}) and cab.limits["camera"] == "blurred"


def test_a_failed_tool_is_explained(cab):
    cab.ask("bench", fault="vehicle_down")
    cab.until(lambda: cab.status["state"] == "error")
    assert "cannot reach the vehicle" in cab.say("Set the volume to 40")
    assert cab.all("call", "status") == ["failed"]


def test_recovery_restores_only_what_works(cab):
    cab.ask("bench", fault="vehicle_down", network=False)
    cab.until(lambda: {"vehicle", "cloud"} <= cab.limits.keys())
    cab.ask("bench", fault="none")
    cab.until(lambda: "vehicle" not in cab.limits)
    assert cab.limits["cloud"] == "network" and "22 degrees" in cab.say("What's the temperature?")


# Cost.


@pytest.fixture
def thrifty(tmp_path):
    with cab_in(tmp_path, cloud={"budget_per_day": 0.075}) as cab:
        cab.say(CHAT, DEAR)
        cab.until(lambda: "budget" in cab.limits)
        yield cab


@pytest.mark.long
def test_a_cut_for_cost_is_visible(thrifty):
    thrifty.say(CHAT, DEAR)
    thrifty.until(lambda: thrifty.limits["budget"] == "spent")
    assert thrifty.status["cloud"] == "paused" and "Shakespeare" not in thrifty.say(CHAT, DEAR)


def test_a_snapshot_is_not_passed_off_as_the_present(cab):
    cab.show(scene(BRIDGE))
    cab.ask("picture", action="take")
    cab.show(scene(TOWER))
    cab.until(lambda: cab.latest["pictures"]["shots"])
    name = f"snapshot {cab.latest['pictures']['shots'][-1]['number']}"
    assert cab.say(f"What is in {name}?", {"say": "A bridge."}) == f"This is from {name}. A bridge."
    assert cab.say("What's this?", {"say": "A tower."}) == "A tower." and cab.model_saw() == [BRIDGE, TOWER]


@pytest.mark.long
def test_a_clip_has_a_clear_start_and_end(cab):
    cab.show(scene(BRIDGE))
    assert "as clip 1, which ends there" in cab.say("Record a clip")
    cab.show(scene(TOWER))
    assert cab.say("What is in clip 1?", {"say": "A bridge."}).startswith("This is from clip 1.")
    assert set(cab.model_saw()) == {BRIDGE}


def test_a_change_of_mode_shows_what_can_be_used(cab):
    cab.show(scene(BRIDGE))
    cab.say("What's this?", {"say": "A bridge."})
    assert cab.status["picture_in_use"]
    cab.ask("mode", vision="voice_only")
    assert cab.status["vision_mode"] == "voice_only" and not cab.status["picture_in_use"]
    assert "no pictures" in cab.say("What's this?", {"say": "A bridge."})


def test_a_tool_that_was_not_used_gives_no_facts(cab):
    assert "sunny" not in cab.say(CHAT, {"calls": WEATHER}, {"say": "It is sunny."})
    assert cab.all("call", "status") == ["failed"]


@pytest.mark.long
def test_a_limit_is_shown_before_it_is_reached(thrifty):
    assert thrifty.limits["budget"] == "low" and thrifty.status["cloud"] == "up"


def test_what_was_dropped_is_not_remembered(cab):
    cab.say(CHAT, {"say": "Shakespeare."})
    assert "Shakespeare" in cab.afresh().say("Who was that again?", {"say": "Shakespeare, I guess."})
    assert "Hamlet" not in cab.model_knows()


def test_what_is_stopped_or_deleted_is_no_longer_used(cab):
    cab.show(scene(BRIDGE))
    name = cab.say("Take a snapshot").rstrip(".").split()[-1]
    cab.say(f"What is in snapshot {name}?", {"say": "A bridge."})
    cab.ask("picture", action="delete", number=int(name))
    cab.until(lambda: f"snapshot {name} of the road" not in cab.model_knows())
    assert cab.latest["pictures"]["shots"] == [] and "deleted" in cab.say(f"What is in snapshot {name}?")


@pytest.mark.long
def test_each_cost_is_traced_to_its_turn_and_modality(thrifty, tmp_path):
    (shown,) = thrifty.all("cost")
    turn, task, _ = json_lines(cockpit("cost", "--json", "--config", tmp_path / "config.yaml").stdout)
    assert shown["tokens"] == {"audio_out": 1_000} and (turn["by"], task["by"]) == ("turn", "task")
    assert turn["by_modality"]["audio"] == pytest.approx(shown["amount"]) == 0.064
