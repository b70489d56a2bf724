import base64

import numpy as np
import pytest

from cockpit.cloud.realtime.service import PROVIDERS
from cockpit.core.cloud import (
    CallAnnounced,
    ReplyEnded,
    ReplyStarted,
    ServerHeardEnd,
    ServerHeardStart,
    Tokens,
    Tool,
    ToolCalls,
    Usage,
    UserWords,
)
from tests.cloud.realtime.rig import CALL, connected, in_loop, speech, until


@pytest.mark.parametrize("provider", PROVIDERS)
@in_loop
async def test_a_spoken_turn_with_a_call(provider):
    async with connected(provider) as rig:
        usage = {"text_in": 100, "text_cached": 64, "audio_in": 30, "audio_cached": 10, "audio_out": 7}
        rig.cloud.script({"heard": "开窗", "calls": CALL, "usage": usage}, {"say": "好的。", "seconds": 0.75})
        rig.speak(4)
        assert await rig.ended(4) == "completed"
        order = [type(event) for event in rig.events[1:] if not isinstance(event, Usage)]
        assert order == [UserWords, ReplyStarted, CallAnnounced, ToolCalls, ReplyEnded]
        assert [event.tokens for event in rig.events.of(Usage, 4)] == [
            Tokens(transcription_seconds=0.5),
            Tokens(text_in=36, text_cached=64, audio_in=20, audio_cached=10, audio_out=7),
        ]
        (call,) = rig.events.calls(4)
        assert (call.name, call.arguments) == ("window", {"to": 30})

        rig.client.answer_calls(4, {call.call_id: "done", "never made": "done"}, respond=False)
        rig.client.answer_calls(4, {call.call_id: "again"}, respond=True)
        assert await rig.ended(4, 2) == "completed"
        assert (rig.events.words(4), rig.events.samples(4)) == ("好的。", 18_000)
        assert rig.history("function_call_output") == ["done"]
        assert rig.cloud.tools == ["window"]


@pytest.mark.parametrize(("provider", "rate"), [("openai", 24_000), ("qwen", 16_000)])
@in_loop
async def test_speech_arrives_whole_and_at_its_pitch(provider, rate):
    async with connected(provider) as rig:
        rig.client.append_audio(speech(0.6, level=1))
        await until(lambda: rig.sent("input_audio_buffer.append"))
        rig.client.discard_audio()
        await until(lambda: rig.sent("input_audio_buffer.clear"))
        rig.cloud.received.clear()
        rig.speak(1, seconds=1)
        await rig.ended(1)
        pcm = b"".join(base64.b64decode(event["audio"]) for event in rig.sent("input_audio_buffer.append"))
        samples = np.frombuffer(pcm, "<i2") / 32768
        assert len(samples) == rate
        assert np.argmax(abs(np.fft.rfft(samples))) == 440
        assert samples.max() == pytest.approx(0.3, abs=0.02)
        assert rig.cloud.history[0].audio_ms == 1000


@in_loop
async def test_a_tap_on_push_to_talk_commits_nothing():
    async with connected() as rig:
        rig.speak(1, seconds=0.05)
        rig.client.commit_audio(2)
        rig.client.send_text(3, " ")
        assert rig.events.statuses() == [], "the caller is never re-entered"
        rig.speak(4, seconds=0.1)
        await rig.ended(4)
        assert rig.events.statuses() == ["empty", "empty", "empty", "completed"]
        assert [item.audio_ms for item in rig.cloud.history] == [100]


@in_loop
async def test_a_late_transcript_keeps_its_turn():
    async with connected() as rig:
        rig.cloud.script({"heard": "first", "heard_late": True}, {"heard": "second"})
        rig.react = lambda event: event == ReplyEnded(1, "completed") and rig.speak(2)
        rig.speak(1)
        await rig.got(UserWords, 2)
        assert set(rig.events.of(UserWords)) == {UserWords(1, "first"), UserWords(2, "second")}


@in_loop
async def test_an_alert_during_a_response_waits_for_it():
    async with connected() as rig:
        rig.cloud.script({"say": "A story.", "delay": 0.05}, {"say": "Eyes on the road."})
        rig.client.send_text(1, "Tell me a story")
        rig.client.note("The driver looks away.")
        rig.client.respond(2)
        await rig.ended(2)
        assert rig.events.of(ReplyEnded) == [ReplyEnded(1, "completed"), ReplyEnded(2, "completed")]
        assert rig.events.words(2) == "Eyes on the road."


@pytest.mark.parametrize("provider", ["openai", "flat", "qwen"])
@in_loop
async def test_notes_replace_their_key_and_a_hand_off_replaces_the_tools(provider):
    async with connected(provider) as rig:
        for text in ("speed 10", "speed 20", "speed 20"):
            rig.client.note(text, key="context")
        rig.client.note("gone", key="other")
        rig.client.note("", key="other")
        rig.client.note("The device opened the window.")
        rig.client.configure("Read the manual.", [Tool("manual", "", {"type": "object"})])
        await rig.settle()
        known = " ".join([rig.cloud.instructions, *rig.history("system")])
        counts = [
            known.count(text) for text in ("speed 10", "speed 20", "gone", "opened the window", "Read the")
        ]
        assert counts == [0, 1, 0, 1, 1]
        assert rig.cloud.tools == ["manual"]
        assert len(rig.sent("response.create")) == 1


@pytest.mark.parametrize(
    "text", ['{"to": ', '{"to": NaN}', '{"to": 1e999}', "[" * 3000 + "]" * 3000], ids=len
)
@in_loop
async def test_arguments_that_are_not_plain_json_stay_text(text):
    async with connected() as rig:
        rig.cloud.script({"calls": {"name": "window", "arguments": text}})
        rig.client.send_text(1, "open")
        await rig.ended(1)
        assert rig.events.calls()[0].arguments == text


@pytest.mark.parametrize("mischief", ["repeat", "unknown", "malformed", "oversized", "reorder"])
@in_loop
async def test_a_misbehaving_service_changes_nothing(mischief):
    async with connected() as rig:
        for turn in range(2 if mischief == "oversized" else 8):
            script = {"before": "Wait.", "seconds": 0.3, "calls": CALL, "misbehave": mischief, "seed": turn}
            rig.cloud.script(script)
            rig.client.send_text(turn, "open")
            await rig.ended(turn)
            assert rig.events.statuses(turn) == ["completed"]
            assert (rig.events.words(turn), rig.events.samples(turn)) == ("Wait.", 7200)
            assert len(rig.events.calls(turn)) == len(rig.events.of(Usage, turn)) == 1
        assert rig.cloud.connections == 1


@in_loop
async def test_a_handler_that_raises_loses_no_later_event():
    async with connected() as rig:
        rig.react = lambda event: 1 / 0
        rig.client.send_text(1, "hello")
        assert await rig.ended(1) == "completed"


@pytest.mark.parametrize("provider", ["openai", "azure_voice_live"])
@in_loop
async def test_the_server_hears_the_turn_and_we_decide_who_owns_it(provider):
    async with connected(provider, "server") as rig:
        rig.cloud.script({"heard": "a joke", "say": "No."})
        for turn, seconds in enumerate((0.3, 0.6), start=1):
            rig.client.append_audio(np.concatenate([speech(seconds), speech(0.7, level=0)]))
            await rig.got(ServerHeardEnd, turn)
            rig.client.discard_audio() if turn == 1 else rig.client.commit_audio(turn)
        assert await rig.ended(2) == "completed"
        assert len(rig.events.of(ServerHeardStart)) == 2
        assert rig.events.of(UserWords) == [UserWords(2, "a joke")]
        assert rig.history("user", "assistant") == ["a joke", "No."]
        assert rig.sent("input_audio_buffer.commit") == []


@in_loop
async def test_a_decision_that_crosses_the_servers_own_commit():
    async with connected("openai", "server", tolerate=["input_audio_buffer_commit_empty"]) as rig:
        rig.cloud.script({"heard": "kept"})
        utterance = np.concatenate([speech(0.3), speech(0.7, level=0)])
        rig.client.append_audio(utterance)
        rig.client.discard_audio()
        rig.client.append_audio(utterance[:13_000])
        rig.client.commit_audio(2)
        await rig.ended(2)
        await rig.settle()
        assert rig.history("user") == ["kept"]
        assert rig.events.of(UserWords) == [UserWords(2, "kept")]
        assert rig.events.of(ServerHeardEnd) == []


@in_loop
async def test_a_drive_of_thirty_long_turns_sends_little():
    async with connected() as rig:
        for turn in range(30):
            rig.client.note(f"context {turn} " + "x" * 1000, key="context")
            rig.speak(turn, seconds=8)
            await rig.ended(turn)
        assert rig.cloud.bytes_received < rig.client.bytes_sent < 17e6
