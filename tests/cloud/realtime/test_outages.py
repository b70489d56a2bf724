import logging
import random

import pytest

from cockpit.cloud.faults import Fault
from cockpit.cloud.realtime.history import MAX_CHARACTERS, MAX_LINES
from cockpit.cloud.timing import Timing, retry_delay
from cockpit.core.cloud import CloudDown, CloudUp, ReplyAudio, ReplyStarted, Tool, ToolCalls
from tests.cloud.realtime.rig import CALL, KEY, connected, in_loop, speech, until


@pytest.mark.parametrize("provider", ["openai", "azure", "qwen"])
@in_loop
async def test_each_cause_is_named_once_and_the_key_is_never_shown(provider, caplog):
    caplog.set_level(logging.DEBUG)
    causes = ["network", "bad_key", "no_quota", "refused"]
    async with connected(provider) as rig:
        for count, cause in enumerate(causes, start=1):
            rig.cloud.go_down(cause)
            await rig.got(CloudDown, count)
            assert not rig.client.up
        rig.cloud.come_back()
        await rig.got(CloudUp, 2)
        assert [event.cause for event in rig.events.of(CloudDown)] == causes
        assert "[key]" in rig.events.of(CloudDown)[1].detail
        assert KEY not in caplog.text + repr(rig.events) + repr(vars(rig.client))


@in_loop
async def test_a_tunnel_is_noticed_and_nothing_is_asked_again():
    async with connected(ping_after=0.05, pong_within=0.7) as rig:
        rig.cloud.go_down("silent")
        rig.speak(1)
        assert await rig.ended(1) == "lost"
        assert rig.events[-2] == CloudDown("network", "the service has fallen silent")
        rig.speak(2)
        rig.client.send_text(3, "anyone?")
        rig.client.answer_calls(4, {}, respond=True)
        rig.client.interrupt(1, {})
        rig.cloud.come_back()
        await rig.got(CloudUp, 2)
        await rig.settle()
        assert rig.events.statuses() == ["lost"] * 4 + ["completed"]
        assert len(rig.sent("response.create")) == len(rig.events.of(CloudDown)) == 1


@in_loop
async def test_half_an_utterance_is_never_answered():
    async with connected() as rig:
        rig.client.append_audio(speech(0.5))
        rig.react = lambda event: isinstance(event, CloudUp) and rig.speak(1)
        rig.cloud.go_down()
        await rig.got(CloudDown)
        rig.cloud.come_back()
        await until(lambda: rig.client.append_audio(speech(0.01)) or rig.events.statuses())
        assert rig.events.statuses() == ["lost"]
        assert rig.sent("input_audio_buffer.commit") == []


@pytest.mark.parametrize("provider", ["openai", "qwen"])
@in_loop
async def test_the_link_cut_at_each_event_of_a_tool_turn(provider):
    script = [
        {"before": "Ok", "seconds": 0.1, "calls": CALL, "heard": "open"},
        {"say": "Done", "seconds": 0.1},
    ]
    outcomes = set()
    for which in (0, 1):
        for cut_after in range(50):
            async with connected(provider) as rig:

                def react(event, rig=rig):
                    if isinstance(event, ToolCalls):
                        rig.client.answer_calls(1, {event.calls[0].call_id: "opened"}, respond=True)

                rig.react = react
                rig.cloud.script(
                    *script[:which], {**script[which], "cut_after": cut_after}, *script[which + 1 :]
                )
                rig.speak(1)
                await until(
                    lambda: len(rig.events.of(CloudUp)) == 2 or rig.events.statuses() == ["completed"] * 2
                )
                statuses, calls = rig.events.statuses(), rig.events.calls()
                outcomes.add((*statuses, len(calls)))
                if "lost" not in statuses:
                    break
                rig.cloud.pending.clear()
                await rig.settle()
                known = " ".join([rig.cloud.instructions, *rig.history("system")])
                assert known.count("opened") == len(rig.events.calls()) == len(calls)
                assert rig.events.statuses(1) == statuses
    assert outcomes == {("lost", 0), ("completed", "lost", 1), ("completed", "completed", 1)}


@in_loop
async def test_the_session_expires_with_a_call_unanswered():
    async with connected() as rig:
        rig.client.note("speed 90", key="context")
        rig.cloud.script({"heard": "count", "say": "one two three four", "seconds": 4}, {"calls": CALL})
        rig.speak(1)
        await rig.ended(1)
        rig.client.interrupt(1, {rig.events.of(ReplyAudio)[0].item: 2000})
        rig.client.send_text(2, "open the window")
        await rig.ended(2)
        rig.client.note("speed 100", key="context")
        rig.cloud.expire_session()
        await until(lambda: rig.cloud.connections == 2)
        rig.client.answer_calls(2, {rig.events.calls()[0].call_id: "declined"}, respond=True)
        assert await rig.ended(2, 2) == "completed"
        assert rig.history("user", "assistant") == ["count", "one two…", "open the window"]
        call, context, result = rig.history("system")
        assert 'window({"to": 30})' in call and "not known yet" in call
        assert context == "speed 100" and result.endswith("declined")
        assert (rig.cloud.instructions, rig.cloud.tools) == ("Be brief.", ["window"])
        assert len(rig.events.calls()) == 1 and rig.events.of(CloudDown) == []


@in_loop
async def test_a_call_repeated_on_a_new_link_is_not_delivered_again():
    async with connected() as rig:
        rig.cloud.script(*[{"calls": {**CALL, "call_id": "same"}}] * 2)
        for turn in (1, 2):
            rig.client.send_text(turn, "open")
            assert await rig.ended(turn) == "completed"
            rig.cloud.go_down()
            rig.cloud.come_back()
            await rig.got(CloudUp, turn + 1)
        assert len(rig.events.calls()) == 1


@in_loop
async def test_a_renewal_waits_for_quiet_and_is_invisible():
    async with connected(renew_after=0.1, renew_quiet=0.05) as rig:
        rig.cloud.script({"say": "Hi", "seconds": 0.1, "delay": 0.3})
        rig.client.send_text(1, "hello")
        assert await rig.ended(1) == "completed"
        links = rig.cloud.connections
        await until(lambda: rig.cloud.connections > links)
        await rig.settle()
        assert rig.history("user", "assistant") == ["hello", "Hi"]
        assert len(rig.events.of(CloudUp)) == 1 and rig.events.of(CloudDown) == []


@in_loop
async def test_what_is_carried_over_is_bounded():
    async with connected() as rig:
        for number in range(200):
            rig.client.note(f"{number} " + "x" * (10 if number % 2 else 3000))
        rig.cloud.expire_session()
        await until(lambda: rig.cloud.connections == 2)
        await rig.settle()
        carried = rig.history("system")
        assert carried[-1].startswith("199 ")
        assert len(carried) <= MAX_LINES and len("".join(carried)) <= MAX_CHARACTERS


@in_loop
async def test_settings_that_are_rejected_take_the_link_down():
    async with connected(tolerate=["invalid_value"]) as rig:
        rig.client.configure("Be brief.", [Tool(7, "", {})])
        assert (await rig.got(CloudDown)).cause == "refused"
        await until(lambda: len(rig.cloud.rejections) > 1)
        assert len(rig.events.of(CloudUp)) == 1


@in_loop
async def test_closing_ends_the_response_and_starting_again_works():
    async with connected() as rig:
        rig.cloud.script({"delay": 60})
        rig.client.send_text(1, "hello")
        await rig.got(ReplyStarted)
        await rig.client.close()
        assert rig.events.statuses() == ["lost"] and not rig.client.up
        rig.client.start()
        await rig.got(CloudUp, 2)


def test_retries_back_off_with_jitter():
    chance = random.Random(1)
    for fault, failures, longest in [
        (Fault("network", ""), 0, 0.5),
        (Fault("network", ""), 3, 4),
        (Fault("network", ""), 9999, 4),
        (Fault("network", "HTTP 503"), 9999, 15),
        (Fault("bad_key", ""), 9, 150),
    ]:
        delays = {retry_delay(Timing(), failures, fault, chance) for _ in range(20)}
        assert len(delays) == 20 and longest / 2 <= min(delays) and max(delays) <= longest
