import base64
import json

import numpy as np
import pytest
from openai import AsyncOpenAI
from openai.types.realtime import RealtimeServerEvent
from pydantic import TypeAdapter, ValidationError
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from cockpit.cloud.realtime.check import check_service
from cockpit.core.cloud import CloudUp
from cockpit.sim.cloud.server import ScriptedCloud
from tests.cloud.realtime.rig import CALL, KEY, Rig, in_loop, service_at


@in_loop
async def test_the_sdks_own_client_holds_a_conversation():
    events = []
    async with ScriptedCloud(key=KEY) as cloud:
        cloud.script({"heard": "open", "calls": CALL}, {"say": "It is open.", "seconds": 1})
        sdk = AsyncOpenAI(api_key=KEY, websocket_base_url=cloud.url.removesuffix("/realtime"))
        async with (
            sdk,
            sdk.realtime.connect(model="any", websocket_connection_options={"proxy": None}) as link,
        ):

            async def next_of(kind):
                async for event in link:
                    events.append(event)
                    if event.type == kind:
                        return event
                raise AssertionError(kind)

            heard = {"turn_detection": None, "transcription": {"model": "gpt-transcribe"}}
            await link.session.update(session={"type": "realtime", "audio": {"input": heard}})
            await link.input_audio_buffer.append(audio=base64.b64encode(bytes(9600)).decode())
            await link.input_audio_buffer.commit()
            await link.response.create()
            (call,) = (await next_of("response.done")).response.output
            assert json.loads(call.arguments) == CALL["arguments"]
            result = {"type": "function_call_output", "call_id": call.call_id, "output": "ok"}
            await link.conversation.item.create(item=result)
            await link.response.create()
            (said,) = (await next_of("response.done")).response.output
            assert said.content[0].transcript == "It is open."
            await link.conversation.item.truncate(item_id=said.id, content_index=0, audio_end_ms=500)
            await next_of("conversation.item.truncated")
    assert cloud.rejections == []
    adapter = TypeAdapter(RealtimeServerEvent)
    for event in events:
        adapter.validate_python(event.to_dict())


def item(**fields):
    return {"type": "conversation.item.create", "item": fields}


def truncate(item_id, ms):
    return {"type": "conversation.item.truncate", "item_id": item_id, "content_index": 0, "audio_end_ms": ms}


def session(**fields):
    return {"type": "session.update", "session": fields}


@in_loop
async def test_it_rejects_what_the_real_service_rejects():
    async with (
        ScriptedCloud() as cloud,
        connect(cloud.url, additional_headers={"Authorization": "Bearer k"}, proxy=None) as socket,
    ):

        async def answer(event, kind="error"):
            await socket.send(event if isinstance(event, str | bytes) else json.dumps(event))
            while (found := json.loads(await socket.recv()))["type"] != kind:
                pass
            return found

        cloud.script({"say": "Hello", "seconds": 1}, {"delay": 60})
        said = (await answer({"type": "response.create"}, "response.done"))["response"]["output"][0]["id"]
        user = item(id="u", type="message", role="user", content=[{"type": "input_text", "text": "hi"}])
        await answer(user, "conversation.item.done")
        await socket.send(json.dumps({"type": "input_audio_buffer.append", "audio": "AAAA" * 1598}))
        unknown_call = item(type="function_call_output", call_id="no", output="")
        for event, code in [
            ("{", "invalid_json"),
            (b"{}", "invalid_event"),
            ({"type": "response.make"}, "invalid_value"),
            (session(instructions="no type"), "missing_required_parameter"),
            (session(type="realtime", modalities=["text"]), "unknown_parameter"),
            (
                session(type="realtime", audio={"input": {"format": {"type": "audio/pcm", "rate": 16000}}}),
                "invalid_value",
            ),
            (session(type="realtime", audio={"output": {"voice": "ash"}}), "cannot_update_voice"),
            ({"type": "input_audio_buffer.append", "audio": "?"}, "invalid_value"),
            ({"type": "input_audio_buffer.commit"}, "input_audio_buffer_commit_empty"),
            ({"type": "response.cancel"}, "response_cancel_not_active"),
            (truncate(said, 1001), "invalid_value"),
            (truncate("u", 0), "unsupported_content_type"),
            (truncate("no", 0), "item_truncate_invalid_item_id"),
            ({"type": "conversation.item.delete", "item_id": "no"}, "item_delete_invalid_item_id"),
            (user, "item_create_duplicate_item_id"),
            (unknown_call, "invalid_tool_call_id"),
        ]:
            assert (await answer(event))["error"]["code"] == cloud.rejections[-1].code == code
        await answer({"type": "response.create"}, "response.created")
        error = (await answer({"type": "response.create", "event_id": "mine"}))["error"]
        assert (error["code"], error["event_id"]) == ("conversation_already_has_active_response", "mine")

        cloud.expire_session()
        assert json.loads(await socket.recv())["error"]["code"] == "session_expired"
        with pytest.raises(ConnectionClosed) as closed:
            await socket.recv()
        assert closed.value.rcvd.code == 1001


def test_a_mistyped_script_is_refused():
    with pytest.raises(ValidationError):
        ScriptedCloud().script({"sya": "hello"})


@in_loop
async def test_a_voice_of_ones_own_and_a_transcript_that_trails():
    async with ScriptedCloud(voice=lambda text: np.full(3000 * len(text), 0.5, np.float32)) as cloud:
        cloud.script({"say": "好的", "words": "behind"})
        async with Rig(service_at(cloud.url)) as rig:
            await rig.got(CloudUp)
            rig.client.send_text(1, "hi")
            await rig.ended(1)
    assert [type(event).__name__ for event in rig.events[2:7]] == ["ReplyAudio"] * 3 + ["ReplyWords"] * 2
    assert rig.events.samples() == 6000 and rig.events[2].samples[0] == 0.5
    assert len(cloud.first_audio_at) == 1


GOOD = [
    {"calls": {"name": "get_test_word"}},
    {"say": "Maple"},
    {"say": "OK"},
    {"say": "One", "stall_after": 6},
]


@pytest.mark.parametrize("provider", ["openai", "azure", "qwen"])
@in_loop
async def test_the_check_passes_a_good_service(provider):
    async with ScriptedCloud(provider, KEY) as cloud:
        cloud.script(*GOOD)
        findings = await check_service(service_at(cloud.url, provider))
    assert [finding.ok for finding in findings] == [True] * 5, findings
    assert cloud.rejections == []


@in_loop
async def test_the_check_names_what_fails():
    async with ScriptedCloud(key="another") as cloud:
        ((step, ok, detail),) = await check_service(service_at(cloud.url))
    assert (step, ok) == ("connect", False) and "key was not accepted" in detail and KEY not in detail
    async with ScriptedCloud() as cloud:
        cloud.script(*GOOD[1:])
        findings = await check_service(service_at(cloud.url))
    assert [finding.step for finding in findings if not finding.ok] == ["tool call"]
