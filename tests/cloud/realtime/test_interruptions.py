import pytest

from cockpit.core.cloud import CallAnnounced, CloudDown, ReplyAudio, ReplyStarted, ReplyWords, Usage
from tests.cloud.realtime.rig import CALL, connected, in_loop, until

COUNTING = "one two three four five six seven eight nine ten " * 3
RACE = ["response_cancel_not_active"]


@pytest.mark.parametrize(("mischief", "status"), [("cancel_in_arguments", "cancelled"), ("fail", "failed")])
@in_loop
async def test_a_response_that_does_not_complete_makes_no_call(mischief, status):
    async with connected() as rig:
        rig.cloud.script({"calls": CALL, "misbehave": mischief})
        rig.client.send_text(1, "open")
        assert await rig.ended(1) == status
        await rig.settle()
        assert rig.events.calls() == rig.history("function_call") == []


@pytest.mark.parametrize("wait_for_start", [False, True])
@in_loop
async def test_an_interruption_before_the_first_audio(wait_for_start):
    async with connected() as rig:
        rig.cloud.script({"say": "Hello.", "delay": 60})
        rig.client.send_text(1, "hi")
        if wait_for_start:
            await rig.got(ReplyStarted)
        rig.client.interrupt(1, {"not an item": 500})
        rig.client.interrupt(1, {})
        await rig.settle()
        assert rig.events.statuses(1) == ["cancelled"]
        assert rig.sent("conversation.item.truncate") == rig.history("assistant") == []
        assert len(rig.events.of(Usage, 1)) == 1


@in_loop
async def test_an_interruption_after_a_stall_never_truncates_past_the_audio():
    async with connected() as rig:
        rig.cloud.script({"say": "Hello.", "seconds": 5, "stall_after": 7})
        rig.client.send_text(1, "hi")
        item = (await rig.got(ReplyAudio, 2)).item
        rig.client.interrupt(1, {item: 2200})
        await rig.settle()
        assert rig.cloud.history[1].audio_ms == 200


@pytest.mark.parametrize("provider", ["openai", "flat"])
@pytest.mark.parametrize("stall_after", [None, 125], ids=["done", "active"])
@in_loop
async def test_the_history_holds_only_what_was_played(provider, stall_after):
    async with connected(provider) as rig:
        rig.cloud.script({"say": COUNTING, "seconds": 10, "stall_after": stall_after})
        rig.client.send_text(1, "count")
        item = (await rig.got(ReplyAudio, 90)).item
        if not stall_after:
            await rig.ended(1)
        rig.client.interrupt(1, {item: 1000})
        delivered = rig.events.samples(1)
        await rig.settle()
        rig.client.interrupt(1, {item: 3000})
        await rig.settle()
        said = rig.cloud.history[1]
        assert said.audio_ms == 1000
        assert said.text.startswith("one two") and "five" not in said.text
        assert rig.events.samples(1) == delivered


@in_loop
async def test_an_unplayed_item_is_deleted_and_a_played_one_is_left():
    async with connected() as rig:
        rig.cloud.script({"before": "Let me see.", "say": "It is closed."})
        rig.client.send_text(1, "close it")
        await rig.ended(1)
        rig.client.interrupt(1, {rig.events.of(ReplyAudio)[0].item: 60_000})
        await rig.settle()
        assert rig.history("assistant") == ["Let me see."]
        assert rig.sent("conversation.item.truncate") == []


@in_loop
async def test_a_service_that_cannot_truncate_is_told():
    async with connected("qwen") as rig:
        rig.cloud.script({"say": "一二三四五六七八九十", "seconds": 2.5})
        rig.client.send_text(1, "数数")
        await rig.ended(1)
        rig.client.interrupt(1, {rig.events.of(ReplyAudio)[0].item: 800})
        await rig.settle()
        assert "一二三" in rig.cloud.instructions and "四" not in rig.cloud.instructions


@pytest.mark.parametrize("moment", [ReplyStarted, ReplyWords, CallAnnounced, Usage])
@pytest.mark.parametrize("how", ["interrupt", "speak", "type"])
@in_loop
async def test_no_call_follows_an_interruption_however_late(moment, how):
    async with connected(tolerate=RACE) as rig:
        stop = {
            "interrupt": lambda: (rig.client.interrupt(1, {}), rig.client.respond(2)),
            "speak": lambda: rig.speak(2),
            "type": lambda: rig.client.send_text(2, "no, wait"),
        }

        def react(event):
            if isinstance(event, moment) and event.turn == 1:
                stop[how]()

        rig.react = react
        rig.cloud.script({"before": "Sure.", "calls": CALL}, {"say": "OK."})
        rig.client.send_text(1, "open")
        await rig.ended(2)
        assert rig.events.statuses() == ["cancelled", "completed"]
        assert rig.events.calls() == []
        assert rig.history("assistant", "function_call") == ["OK."]


@in_loop
async def test_a_stalled_response_is_lost_and_the_link_goes_on():
    async with connected(stall=0.5) as rig:
        rig.cloud.script({"calls": CALL, "stall_after": 8})
        rig.client.send_text(1, "open")
        assert await rig.ended(1) == "lost"
        await until(lambda: "conversation.item.deleted" in rig.wire)
        assert rig.events.calls() == rig.events.of(CloudDown) == []
