"""Who owns a turn, what the model is told, and what the driver hears."""

import asyncio
import json

import pytest

from cockpit.core.cloud import ReplyWords
from cockpit.dialogue.cloud import exchange
from cockpit.dialogue.events import BargeIn, Notice
from tests.cloud.rig import CHAT, WARMER, drive, run, until

RAISED = "I've raised the driver's temperature to 24 degrees."
OFFLINE = "The network is poor, so only basic controls are available."


@pytest.mark.parametrize("provider", ["openai", "azure", "qwen"])
@run
async def test_each_turn_has_one_owner_and_the_model_learns_what_the_device_did(provider):
    async with drive(provider=provider) as car:
        assert await car.say("I'm a bit cold") == [RAISED]
        assert "response.create" not in car.uploaded
        assert await car.say(CHAT, {"say": "Shakespeare."}) == ["Shakespeare."]
        assert 'ac_temp.driver","status":"success","value":24' in car.uploaded.replace("\\", "")
        assert await car.say("Make it cosy", {"calls": WARMER}, {"say": "Done."}) == [
            RAISED.replace("24", "26")
        ]
        assert car.server.rejections == [] and car.server.unscripted == 0


@run
async def test_in_cloud_mode_only_stop_consent_and_emergencies_stay_on_the_device():
    async with drive(mode="cloud") as car:
        await car.say("I'm a bit cold", {"calls": WARMER}, {})
        await car.say("Call 911")
        assert [receipt.call.origin for receipt in car.receipts] == ["cloud", "device"]


@pytest.mark.parametrize(
    ("words", "heard"),
    [
        ("I've set the temperature to 24 degrees.", False),
        ("I've set the temperature to 30 degrees. Owls hunt at night.", False),
        ("It is warmer, and I've closed the window. Owls hunt at night.", False),
        ("我把温度调低了。路上小心。", False),
        ("It is 19 degrees on your side now.", False),
        ("I've cancelled the navigation. Drive safely.", False),
        ("The sunroof has closed too.", False),
        ("Owls hunt at night.", True),
    ],
)
@run
async def test_after_a_call_the_models_words_play_only_if_they_are_about_other_things(words, heard):
    async with drive() as car:
        assert await car.say(CHAT, {"calls": WARMER}, {"say": words}) == [RAISED, *[words] * heard]
        assert car.history("assistant") == [words] * heard


@run
async def test_after_a_failure_only_the_car_speaks():
    async with drive() as car:
        car.vehicle.set_fault("vehicle_ignores")
        said = await car.say(CHAT, {"calls": WARMER}, {"say": "You should feel cosier soon."})
        assert said == ["I could not turn up the driver's temperature."] and "Working on it." in car.spoken
        assert json.loads(car.history("function_call_output")[0])["status"] == "failed"


@pytest.mark.parametrize(
    "words", ["The window is closed.", "Sure, I'll close the window for you.", "车窗已经关好了。"]
)
@run
async def test_a_claim_with_no_call_is_stopped_and_the_model_is_told(words):
    async with drive({"window.driver": 50}) as car:
        (said,) = await car.say(CHAT, {"say": words})
        assert said.startswith(
            "To be clear, I have done nothing since you last spoke; the driver's window is 50% open"
        )
        assert car.history("assistant") == [] and "you called no tool" in car.history("system")[-1]


@run
async def test_a_claim_before_its_call_is_stopped_and_the_call_still_counts():
    async with drive() as car:
        assert await car.say(CHAT, {"before": "I've raised the temperature.", "calls": WARMER}, {}) == [
            RAISED
        ]


@run
async def test_the_model_may_correct_an_invalid_call_and_else_the_driver_hears_of_it():
    bad = {**WARMER, "arguments": "{not json"}
    async with drive() as car:
        assert await car.say(CHAT, {"calls": bad}, {"calls": WARMER}, {}) == [RAISED]
        assert await car.say(CHAT, {"calls": bad}, {"say": "All good."}) == [
            "That request was not valid, so I did nothing."
        ]


@run
async def test_a_looping_model_is_stopped():
    async with drive() as car:
        await car.say(CHAT, *[{"calls": {"name": "nothing"}}] * 20)
        assert len(car.server.pending) == 14


@pytest.mark.parametrize(
    "mischief", ["cancel_in_arguments", "fail", "repeat", "unknown", "malformed", "oversized", "reorder"]
)
@run
async def test_a_misbehaving_service_never_acts_twice_and_the_driver_hears_something(mischief):
    async with drive() as car:
        said = await car.say(CHAT, {"calls": WARMER, "misbehave": mischief}, {})
        assert len(car.writes) <= (mischief not in ("cancel_in_arguments", "fail"))
        assert said and (RAISED in said) == bool(car.writes)


@run
async def test_with_the_link_cut_at_each_event_of_a_tool_turn():
    async def cut(response, after):
        script = [{"before": "Let me see.", "calls": WARMER}, {"say": "Owls hunt at night."}]
        script[response]["cut_after"] = after
        async with drive() as car:
            said = await car.say(CHAT, *script)
            was_cut = car.server.connections > 1 or not car.line.client.up
            await until(lambda: car.line.client.up)
            car.server.pending.clear()
            assert await car.say(CHAT, {"say": "Shakespeare."}) == ["Shakespeare."]
            assert len(car.writes) == said.count(RAISED) == (car.values["ac_temp.driver"] - 22) / 2 <= 1
            assert RAISED in said or OFFLINE in said
            assert car.server.rejections == []
            return was_cut

    for response in (0, 1):
        cuts = []
        while all(cuts):
            cuts += await asyncio.gather(*(cut(response, len(cuts) + n) for n in range(10)))
        assert sum(cuts) > 8


@run
async def test_a_call_from_a_superseded_response_is_not_made():
    async with drive() as car:
        car.start(CHAT, {"calls": WARMER, "delay": 0.5})
        await until(lambda: not car.server.pending)
        await car.say("Mute")
        await asyncio.sleep(0.8)
        assert [write.signal for write in car.writes] == ["muted"]


@run
async def test_interrupted_just_after_the_write_it_changes_once_and_the_model_learns_of_it():
    async with drive() as car:
        car.vehicle.on_arrival.append(lambda write: car.post(BargeIn()))
        assert await car.say(CHAT, {"calls": WARMER}) == [RAISED]
        assert json.loads(car.history("function_call_output")[0])["outcomes"][0]["value"] == 24
        assert len(car.writes) == 1 and car.server.unscripted == 0


@pytest.mark.parametrize("urgent", [True, False])
@run
async def test_an_alert_during_a_response_starts_no_second_one(urgent):
    async with drive() as car:
        car.start(CHAT, {"say": "A long story.", "seconds": 1, "pace": 1})
        await until(lambda: car.server.first_audio_at)
        car.post(Notice("microphone_lost", urgent))
        assert ("A long story." in await car.settle()) != urgent
        assert car.uploaded.count('"response.create"') == 1 and car.server.rejections == []


@run
async def test_a_slow_response_brings_a_cue():
    async with drive() as car:
        await car.say(CHAT, {"say": "Shakespeare.", "delay": 2})
        assert car.spoken == ["One moment.", "Shakespeare."]


@pytest.mark.parametrize(
    ("outage", "words"), [("network", "network is poor"), ("bad_key", "key"), ("no_quota", "credit")]
)
@run
async def test_an_outage_is_named_once_and_commands_go_on(outage, words):
    async with drive() as car:
        car.server.go_down(outage)
        await until(lambda: not car.line.client.up)
        await asyncio.sleep(0.1)
        first, notice = await car.say("I'm a bit cold")
        assert first == RAISED and words in notice
        (apology,) = await car.say(CHAT)
        assert ("without a network" if outage == "network" else "only basic controls") in apology


@run
async def test_a_command_that_the_cloud_lost_falls_back_to_the_device():
    async with drive(mode="cloud") as car:
        assert await car.say("I'm a bit cold", {"calls": WARMER, "cut_after": 1}) == [RAISED, OFFLINE]
        assert [receipt.call.origin for receipt in car.receipts] == ["device"]


@run
async def test_a_hand_off_narrows_the_tools_for_that_turn():
    hand_off = {"name": "hand_off", "arguments": {"agent": "manual"}}
    async with drive() as car:
        everything = list(car.server.tools)
        await car.say(CHAT, {"calls": hand_off}, {"calls": WARMER}, {"say": "Ask a professional."})
        assert car.server.tools == ["hand_off"] and not car.writes and "gui_actuator" not in everything
        await car.say(CHAT, {"say": "Shakespeare."})
        assert car.server.tools == everything


@pytest.mark.parametrize("share", [False, True])
@run
async def test_the_context_is_sent_when_it_has_changed_and_location_only_by_consent(share):
    async with drive({"latitude": 39.9042, "longitude": 116.4074}, share_location=share) as car:
        assert "context_payload" not in car.uploaded
        for speed in (0, 0, 65):
            car.vehicle.set({"speed_kmh": speed})
            await until(lambda speed=speed: car.agent.signals.value("speed_kmh") == speed)
            await car.say(CHAT, {"say": "Shakespeare."})
        (context,) = [json.loads(text[6:])["context_payload"] for text in car.history("system")]
        assert context["vehicle_state"]["speed_kmh"] == 65 and car.uploaded.count("context_payload") == 2
        assert ("39.9" in car.uploaded) == share


@pytest.mark.parametrize("signal", ["muted", "microphone_muted", "in_call", "screen_sensitive"])
@run
async def test_nothing_is_uploaded_in_a_private_moment(signal):
    async with drive({signal: True}) as car:
        assert "only basic controls" in (await car.say(CHAT))[0]
        assert await car.say("I'm a bit cold") == [RAISED]
        assert [event["type"] for event in car.server.received if "flush" not in str(event)] == [
            "session.update"
        ] * car.uploaded.count("session.update")


@run
async def test_saved_addresses_and_numbers_stay_in_the_car():
    calls = [
        {"name": "nav_commander", "arguments": {"action": "navigate_to", "poi_name": "home"}},
        {"name": "nav_commander", "arguments": {"action": "arrival_time"}},
        {"name": "phone_call", "arguments": {"action": "call_contact", "contact": "Dentist"}},
    ]
    async with drive() as car:
        car.memory.keep("owner", "place", "home", "Quince Lane")
        car.memory.keep("owner", "contact", "Dentist", "2025550177")
        assert "Quince Lane" in (await car.say("What do you remember about me?"))[0]
        assert "Quince Lane" in (await car.say(CHAT, {"calls": calls}))[0]
        assert "Calling Dentist" in (await car.say("Yes"))[0]
        assert "only basic controls" in (await car.say(CHAT))[0]
        await car.say("Hang up")
        await car.say(CHAT, {"say": "Shakespeare."})
        assert len(car.history("function_call_output")) == 3
        assert "Quince" not in car.uploaded and "5550177" not in car.uploaded


@run
async def test_a_budget_warns_and_then_degrades_aloud():
    def costing(amount):
        return {"say": "Shakespeare.", "usage": {"audio_out": round(amount * 1_000)}}

    async with drive(budgets={3600: 1.0}) as car:
        assert await car.say(CHAT, costing(0.85)) == [
            "Shakespeare.",
            "The cloud budget is nearly spent, and after that only basic controls are available.",
        ]
        said = await car.say(CHAT, costing(0.2)) + await car.say(CHAT)
        assert said.count("The cloud budget is spent, so only basic controls are available.") == 1
        assert [round(row.cost.total, 2) for row in car.ledger.report("turn")] == [0.85, 0.2]


@run
async def test_one_request_acts_once_however_often_the_model_asks():
    reworded = {**WARMER, "arguments": {**WARMER["arguments"], "value": 2}}
    async with drive() as car:
        assert await car.say(CHAT, {"calls": WARMER}, {"calls": reworded}, {"calls": WARMER}) == [RAISED]
        car.server.pending.clear()
        await car.say(CHAT, {"calls": [WARMER, WARMER]})
        assert [write.target for write in car.writes] == [24, 26]


@pytest.mark.parametrize("call", [WARMER, {"name": "hand_off", "arguments": {"agent": "vehicle"}}])
@run
async def test_a_call_for_something_else_does_not_excuse_a_claim(call):
    async with drive({"window.driver": 100}) as car:
        said = await car.say(CHAT, {"before": "The window is closed.", "calls": call}, {})
        assert "To be clear" in said[-1] and "the driver's window is fully open" in said[-1]


@run
async def test_a_promise_is_corrected_even_if_the_driver_cuts_in():
    async with drive() as car:
        words = []
        car.agent.bus.observe(lambda event: isinstance(event, ReplyWords) and words.append(event.delta))
        car.start(
            CHAT, {"say": "I'm closing the window for you now.", "seconds": 9, "pace": 1, "words": "ahead"}
        )
        await until(lambda: "for you now." in "".join(words))
        car.post(BargeIn())
        assert "To be clear" in (await car.settle())[0]


@run
async def test_a_service_that_says_nothing_is_not_blamed_on_the_driver(monkeypatch):
    monkeypatch.setattr(exchange, "STALL_S", 1.0)
    async with drive() as car:
        assert await car.say(CHAT, {"say": "Shakespeare.", "stall_after": 1}) == [
            "Sorry, I cannot answer that without a network.",
            OFFLINE,
        ]
        monkeypatch.undo()
        assert await car.say(CHAT, {"misbehave": "fail"}) == [
            "The cloud gave no answer, so please try again later."
        ]


@run
async def test_what_was_asked_in_a_private_moment_is_not_uploaded_after_it():
    async with drive({"screen_sensitive": True}) as car:
        await car.say("Navigate to Quince Lane clinic")
        car.vehicle.set({"screen_sensitive": False})
        await until(lambda: car.agent.signals.value("screen_sensitive") is False)
        await car.say("Call two zero two five five five zero one eight eight")
        await car.say("No")
        await car.say(CHAT, {"say": "Shakespeare."})
        assert not any(secret in car.uploaded for secret in ("Quince", "five five", "5550188"))


@run
async def test_talk_after_a_timers_announcement_is_no_follow_up_to_the_model():
    async with drive() as car:
        await car.say("In two seconds, turn on the seat heater")
        await car.say(CHAT, {"say": "Shakespeare."})
        await until(lambda: car.writes)
        await car.say("Did you hear what the doctor said", address="follow_up")
        assert "doctor" not in car.uploaded


@run
async def test_qwens_idle_close_is_no_outage():
    async with drive(provider="qwen") as car:
        car.server.expire_session()
        await until(lambda: car.server.connections == 2)
        assert await car.say("I'm a bit cold") == [RAISED]


@run
async def test_the_next_driver_gets_nothing_of_the_last_ones_conversation():
    async with drive() as car:
        await car.say("Who built Quince Hall?", {"say": "Nobody knows who built Quince Hall."})
        connections = car.server.connections
        car.vehicle.set({"driver_id": "second"})
        await until(lambda: car.server.connections > connections and car.line.client.up)
        await until(lambda: not car.agent.status().cloud_outage)
        assert "Quince" not in " ".join(await car.say("Say that again", {"say": "I said nothing."}))
        assert "Quince" not in str(car.server.history)
