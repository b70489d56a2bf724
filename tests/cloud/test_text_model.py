"""A text model behind a chat-completions endpoint, over real HTTP."""

import asyncio
import json
import os

import pytest

from cockpit.cloud.chat.history import MAX_ENTRIES, Answer, History
from cockpit.cloud.chat.response import Response
from cockpit.cloud.fields import Fields
from cockpit.config import defaults
from cockpit.core.cloud import ToolCalls
from cockpit.dialogue.events import BargeIn, SessionEnded
from cockpit.sim.cloud.chat import ScriptedChat
from tests.cloud.rig import CHAT, WARMER, drive, run, until
from tests.command import cockpit, json_lines, refused

RAISED = "I've raised the driver's temperature to 24 degrees."


@run
async def test_it_speaks_by_the_sentence_calls_through_the_gate_and_is_billed():
    async with drive(provider="chat") as car:
        reply = {"say": "**Shakespeare** did. 他是英国人。", "usage": {"text_in": 900, "text_cached": 400}}
        assert await car.say(CHAT, reply) == ["Shakespeare did.", "他是英国人。"]
        assert await car.say(CHAT, {"calls": WARMER}, {"say": "Done."}) == [RAISED]
        assert json.loads(car.history("function_call_output")[0])["status"] == "success"
        assert car.ledger.report("turn")[0].cost.total == pytest.approx(900e-6)
        assert car.server.rejections == [] and "hvac_seat_control" in car.server.tools
        assert '"pattern"' not in car.uploaded


@run
async def test_an_interruption_ends_the_request_and_leaves_only_what_was_said():
    async with drive(provider="chat") as car:
        car.start(CHAT, {"say": "A poet did. He was born in Stratford in the spring.", "stall_after": 6})
        await until(lambda: "A poet did." in car.spoken)
        car.post(BargeIn())
        await car.say(CHAT, {"say": "Shakespeare."})
        assert car.history("assistant") == ["A poet did.…"]


@pytest.mark.parametrize(
    "mishap", [{"misbehave": "cancel_in_arguments"}, {"misbehave": "fail"}, {"cut_after": 4}]
)
@run
async def test_a_response_that_does_not_end_well_makes_no_call(mishap):
    async with drive(provider="chat") as car:
        assert await car.say(CHAT, {"calls": WARMER, **mishap}) and car.writes == []
        await until(lambda: car.line.client.up)
        assert await car.say(CHAT, {"say": "Shakespeare."}) == ["Shakespeare."]
        assert car.server.rejections == []


@pytest.mark.parametrize(
    ("outage", "words"), [("network", "network is poor"), ("bad_key", "key"), ("no_quota", "credit")]
)
@run
async def test_in_an_outage_the_device_takes_the_turn_and_says_why(outage, words, caplog):
    async with drive(mode="cloud", provider="chat") as car:
        car.server.go_down(outage)
        first, notice = await car.say("I'm a bit cold")
        assert first == RAISED and words in notice and "test-key" not in caplog.text
        assert not car.agent.status().cloud_open


@run
async def test_a_new_session_knows_nothing_of_the_last():
    async with drive(provider="chat") as car:
        await car.say(CHAT, {"say": "Shakespeare."})
        car.post(SessionEnded())
        await until(lambda: car.agent.status().cloud_open)
        await car.say("Who painted Guernica?", {"say": "Picasso."})
        assert car.history("user") == ["Who painted Guernica?"] and car.server.tools


def test_reasoning_is_not_spoken_and_calls_need_no_numbers():
    response = Response(Answer(1, "a"))
    deltas = [{"content": piece} for piece in ("<thi", "nk>I have locked it.</think>", "Owls hunt.")]
    deltas += [{"tool_calls": [{"id": name, "function": {"name": name, "arguments": ""}}]} for name in "xy"]
    for delta in deltas:
        list(response.take(Fields({"choices": [{"delta": delta, "finish_reason": "stop"}]})))
    (calls,) = (event.calls for event in response.ending() if isinstance(event, ToolCalls))
    assert response.answer.text == "Owls hunt."
    assert [(call.name, call.arguments) for call in calls] == [("x", {}), ("y", {})]


def test_the_history_is_bounded_and_keeps_the_context():
    history = History()
    history.note("[car] parked", "context")
    for number in range(200):
        history.ask(f"question {number}")
        history.add(Answer(number, "a", "answer"))
    texts = [message["content"] for message in history.messages()]
    assert texts[0] == "[car] parked" and texts[-2] == "question 199" and len(texts) <= MAX_ENTRIES + 3


@run
async def test_the_flag_needs_no_key_on_this_machine():
    async with ScriptedChat() as server:
        server.script({"say": "Shakespeare."})
        flags = ("run", "--sim", "--typed", "--json", "--chat-url", f"{server.url}/chat/completions")
        result = await asyncio.to_thread(cockpit, *flags, typed=f"{CHAT}\n")
    assert "Shakespeare." in [event.get("text") for event in json_lines(result.stdout)]


@pytest.mark.parametrize("key", ["sk-right-0123456789", "sk-wrong-0123456789"])
@run
async def test_doctor_tries_it_and_never_shows_the_key(key):
    async with ScriptedChat("sk-right-0123456789") as server:
        server.script({"calls": {"name": "get_test_word"}}, {"say": "Maple."})
        flags = ("doctor", "--model", "--chat-url", server.url, "--json")
        result = await asyncio.to_thread(cockpit, *flags, env=os.environ | {"OPENAI_API_KEY": key})
    assert (result.returncode == 0) == ("right" in key) and key not in result.stdout + result.stderr


def test_text_does_not_leave_unencrypted():
    assert "https://" in refused("run", "--sim", "--typed", "--chat-url", "http://model.invalid/v1")


def test_the_golden_cloud_scenarios_hold_for_it_too():
    result = cockpit("replay", "--text-model", defaults.GOLDEN_SETS / "cloud.yaml")
    assert result.returncode == 0, result.stdout
