"""Servers that aren't ours: recordings of the real ones, and the simple mocks that integrators write."""

import base64
import contextlib
import json
from collections import Counter
from dataclasses import asdict

import numpy as np
import pytest
import yaml
from websockets.asyncio.server import serve

from cockpit.core.cloud import CloudUp, ReplyAudio, ReplyStarted, ServerHeardEnd, ToolCalls, Usage, UserWords
from tests.cloud.realtime.rig import Rig, in_loop, service_at, speech, until
from tests.public_data import DATA, public_set

TRACES = sorted((DATA / "realtime_traces").glob("*/*.yaml"))


@contextlib.asynccontextmanager
async def joined_to(handler, provider="openai", turn_detection="local", **timing):
    async with serve(handler, "127.0.0.1", 0) as server:
        url = f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        async with Rig(service_at(url, provider, turn_detection=turn_detection), **timing) as rig:
            await rig.got(CloudUp)
            yield rig


@pytest.mark.parametrize(
    "path", TRACES or [None], ids=lambda path: path and f"{path.parent.name}/{path.stem}"
)
@in_loop
async def test_a_recording(path):
    public_set("realtime_traces")
    steps = yaml.load(path.read_text(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))["interactions"]
    trace = [step["data"] for step in steps if step.get("direction") == "received" and "data" in step]
    spoken = any(event["type"].endswith("speech_stopped") for event in trace)
    answered = []

    async def play(socket):
        for event in trace:
            awaited = {"session.updated": "session.update", "response.created": "response.create"}
            while event["type"] in awaited:
                ours = json.loads(await socket.recv())
                answered.append(ours.get("item", {}).get("call_id"))
                if ours["type"] == awaited[event["type"]]:
                    break
            await socket.send(json.dumps(event))
            if event["type"] == "session.updated":
                await socket.recv()
        await socket.wait_closed()

    async with joined_to(play, path.parent.name, "server" if spoken else "local") as rig:

        def react(event):
            if isinstance(event, ServerHeardEnd):
                rig.client.commit_audio(len(rig.events.of(ServerHeardEnd)))
            elif isinstance(event, ToolCalls):
                rig.client.answer_calls(event.turn, {call.call_id: "ok" for call in event.calls}, True)

        rig.react = react
        rig.client.append_audio(speech(0.5)) if spoken else rig.client.send_text(1, "hello")
        await until(lambda: len(rig.wire) >= len(trace) - 2)
        events = list(rig.events)

    # What is expected comes from the closing summaries, where the client builds on the deltas.
    responses = [event["response"] for event in trace if event["type"] == "response.done"]
    items = [item for response in responses for item in response["output"]]
    parts = [part for item in items for part in item.get("content", [])]
    calls = [
        (i["call_id"], i["name"], json.loads(i["arguments"])) for i in items if i["type"] == "function_call"
    ]
    heard = [event for event in trace if event["type"].endswith("transcription.completed")]
    pcm = b"".join(base64.b64decode(e["delta"]) for e in trace if e["type"].endswith("audio.delta"))
    assert rig.events == events
    assert rig.events.statuses() == ["completed"] * len(responses)
    assert rig.events.words() == "".join(part.get("transcript") or part["text"] for part in parts) != ""
    assert [(call.call_id, call.name, call.arguments) for call in rig.events.calls()] == calls
    assert list(filter(None, answered)) == [call[0] for call in calls]
    assert rig.events.of(UserWords) == [
        UserWords(n + 1, event["transcript"]) for n, event in enumerate(heard)
    ]
    assert rig.events.samples() == len(pcm) // 2

    ours, theirs = Counter(), Counter()
    for event in rig.events.of(Usage):
        ours.update(asdict(event.tokens))
    for usage in (response["usage"] for response in responses):
        taken = usage["input_token_details"]
        for modality in ("text", "audio"):
            cached = taken["cached_tokens_details"][f"{modality}_tokens"]
            theirs[f"{modality}_cached"] += cached
            theirs[f"{modality}_in"] += taken[f"{modality}_tokens"] - cached
            theirs[f"{modality}_out"] += usage["output_token_details"][f"{modality}_tokens"]
    assert theirs.total() == sum(response["usage"]["total_tokens"] for response in responses)
    for usage in (event.get("usage") or {} for event in heard):
        for name, field in (("in", "input_tokens"), ("out", "output_tokens"), ("seconds", "seconds")):
            theirs[f"transcription_{name}"] += usage.get(field, 0)
    assert +ours == +theirs


def mock(response, greets=True, **common):
    """Confirms nothing, echoes nothing, and ignores a cancellation."""

    async def handler(socket):
        if greets:
            await socket.send('{"type": "session.created"}')
        count = 0
        async for message in socket:
            kind = json.loads(message)["type"]
            if kind == "input_audio_buffer.commit":
                done = "conversation.item.input_audio_transcription.completed"
                await socket.send(json.dumps({"type": done, "item_id": "u", "transcript": f"heard {count}"}))
            elif kind == "response.create":
                for event in response(count):
                    await socket.send(json.dumps({**common, **event}))
                count += 1

    return handler


CREATED = {"type": "response.created", "response": {"id": "r"}}
DONE = {"type": "response.done", "response": {"id": "r"}}
AUDIO = {
    "type": "response.output_audio.delta",
    "item_id": "i",
    "delta": base64.b64encode(bytes(480)).decode(),
}
WORDS = {"type": "response.output_audio_transcript.done", "transcript": "Hi"}


def call(count):
    return {
        "type": "function_call",
        "id": "i",
        "call_id": "c",
        "name": "window",
        "arguments": f'{{"to": {count}}}',
    }


def in_item_done(count):
    return [CREATED, AUDIO, AUDIO, WORDS, {"type": "response.output_item.done", "item": call(count)}, DONE]


def in_response_done(count):
    return [WORDS, AUDIO, AUDIO, {"type": "response.done", "response": {"output": [call(count)]}}]


@pytest.mark.parametrize(
    "handler",
    [
        mock(in_item_done),
        mock(in_item_done, event_id="e", response_id="r"),
        mock(in_response_done, greets=False),
    ],
    ids=["no event ids", "one id for all", "no ids at all"],
)
@in_loop
async def test_a_simple_mock(handler):
    async with joined_to(handler) as rig:
        for turn in range(3):
            rig.speak(turn)
            assert await rig.ended(turn) == "completed"
            assert (rig.events.words(turn), rig.events.samples(turn)) == ("Hi", 480)
            assert [call.arguments for call in rig.events.calls(turn)] == [{"to": turn}]
            assert rig.events.of(UserWords, turn) == [UserWords(turn, f"heard {turn}")]
        assert len({call.call_id for call in rig.events.calls()}) == 3
        assert len({event.item for event in rig.events.of(ReplyAudio)}) == 3
        assert np.all(rig.events.of(ReplyAudio)[0].samples == 0)


@in_loop
async def test_a_mock_that_ignores_a_cancellation_and_finishes_late():
    def response(count):
        late = {"type": "response.done", "response": {"id": "r", "output": [call(0)]}}
        second = [{"type": f"response.{stage}", "response": {"id": "s"}} for stage in ("created", "done")]
        return [late, *second] if count else [CREATED]

    async with joined_to(mock(response), cancel_within=0.1) as rig:
        rig.client.send_text(1, "open")
        await rig.got(ReplyStarted)
        rig.client.send_text(2, "no")
        await rig.ended(2)
        assert rig.events.statuses() == ["cancelled", "completed"] and rig.events.calls() == []
