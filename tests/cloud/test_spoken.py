"""The daemon, from sound to sound, with the scripted service. All speech here is synthetic."""

import asyncio
import base64
import json
import os
import re

import pytest

from cockpit.sim.cloud.chat import ScriptedChat
from cockpit.sim.cloud.server import ScriptedCloud
from tests.cloud.rig import run
from tests.command import cockpit, json_lines, refused
from tests.daemon.drives import changes, drive
from tests.voices import spoken

KEY = "sk-test-0123456789abcdef"
STORY = {"say": "Once upon a time, " * 9, "seconds": 10}


async def drive_online(server, tmp_path, parts, *flags, **cloud):
    flags = (
        "--chat-url" if isinstance(server, ScriptedChat) else "--realtime-url",
        server.url,
        "--language",
        "en",
        *flags,
    )
    return await asyncio.to_thread(
        drive, tmp_path, parts, *flags, config={"cloud": cloud}, env=os.environ | {"OPENAI_API_KEY": KEY}
    )


def seconds_uploaded(server):
    appends = [event for event in server.received if event["type"] == "input_audio_buffer.append"]
    return sum(len(base64.b64decode(event["audio"])) for event in appends) / 48_000


@pytest.mark.long
@run
async def test_of_a_whole_drive_only_the_models_turn_goes_up(tmp_path):
    chatter = spoken("My bank card number is a secret that nobody else should ever hear about.", "en")
    question = spoken("Hey Jarvis, who wrote Hamlet?", "en")
    parts = [
        *(chatter, 1, spoken("Hey Travis, pass me the water.", "en"), 2),
        *(spoken("Hey Jarvis, I'm a bit cold", "en"), 7),
        *(spoken("Hey Jarvis, remember that my home is on Elm Road", "en"), 9),
        *(question, 4, spoken("Did you tell your mother about the hospital?", "en")),
    ]
    async with ScriptedCloud(key=KEY) as server:
        server.script({"say": "Shakespeare.", "usage": {"audio_in": 1_000, "audio_out": 1_000}})
        events = await drive_online(server, tmp_path, parts)
    kinds, sent = [event["type"] for event in server.received], json.dumps(server.received)
    texts = json.dumps([event for event in server.received if "audio" not in event])
    assert 0.5 < seconds_uploaded(server) < len(question) / 16_000 + 1
    assert kinds.count("response.create") == kinds.count("input_audio_buffer.commit") == 1
    assert "input_audio_buffer.clear" not in sent and not re.search("bit cold|Elm|hospital|Travis", texts)
    assert any("hospital" in event.get("text", "") for event in events)
    assert changes(events) == [("ac_temp.driver", 24)] and server.rejections == []
    assert [event["text"] for event in events if event.get("by") == "model"] == ["Shakespeare."]
    rows = json_lines(cockpit("cost", "--json").stdout)
    assert [(row["by"], row["by_modality"]["audio"]) for row in rows] == [
        (by, pytest.approx(0.096)) for by in ("turn", "task", "hour")
    ]


@pytest.mark.long
@run
async def test_an_interruption_leaves_the_model_only_what_was_played(tmp_path):
    parts = [
        spoken("Tell me a story about a fox.", "en"),
        4,
        spoken("Actually, who painted the Mona Lisa?", "en"),
    ]
    async with ScriptedCloud(key=KEY) as server:
        server.script(STORY, {"say": "Leonardo."})
        events = await drive_online(server, tmp_path, parts, "--no-wake", "--echo")
    story, answer = [event for event in events if event.get("by") == "model"]
    (stopped,) = [event["t"] for event in events if event["type"] == "interrupted"]
    (truncation,) = [event for event in server.received if event["type"] == "conversation.item.truncate"]
    assert truncation["audio_end_ms"] == pytest.approx((stopped - story["t"]) * 1000, abs=150)
    assert len(story["text"]) < len(STORY["say"]) / 1.5 and answer["text"] == "Leonardo."
    assert server.rejections == []


@pytest.mark.long
@run
async def test_the_server_can_end_the_turn(tmp_path):
    parts = [spoken("In one second, turn up the volume.", "en"), 9, spoken("Who wrote Hamlet?", "en")]
    async with ScriptedCloud(key=KEY) as server:
        server.script({"say": "Shakespeare."})
        events = await drive_online(
            server, tmp_path, parts, "--no-wake", turn_detection="server", mode="cloud"
        )
    assert changes(events) == [("volume", 40)] and server.rejections == [] and server.unscripted == 0
    assert [item.kind for item in server.history if item.kind != "system"] == ["user", "assistant"]
    assert "input_audio_buffer.commit" not in [event["type"] for event in server.received]


@pytest.mark.parametrize("key", [KEY, "sk-wrong-0123456789abcdef"])
@run
async def test_doctor_tries_the_service_and_never_shows_the_key(key):
    async with ScriptedCloud(key=KEY) as server:
        server.fallback = server.fallback.model_copy(update={"say": "Hello there.", "seconds": 2})
        flags = ("doctor", "--realtime", "--realtime-url", server.url, "--json")
        result = await asyncio.to_thread(cockpit, *flags, env=os.environ | {"OPENAI_API_KEY": key})
    assert (json_lines(result.stdout)[0]["state"] == "ok") == (key == KEY)
    assert key not in result.stdout + result.stderr


@pytest.mark.long
@pytest.mark.parametrize(
    ("config", "message"),
    [
        ("cloud: {mode: hybrid}", "set OPENAI_API_KEY"),
        ("cloud: {key: sk-secret}", "cloud.key: is not a known key"),
        ("cloud: {key_file: k, model: unpriced, budget_per_day: 1}", "A budget needs cloud.prices"),
        (
            "cloud: {persona: persona.yaml}",
            "persona.yaml:5: agents.helper.tools: undo is not a tool of its parent",
        ),
    ],
)
def test_a_bad_cloud_config_gets_one_message(tmp_path, config, message):
    (tmp_path / "config.yaml").write_text(config)
    (tmp_path / "persona.yaml").write_text(
        "version: 1\ninstructions: Be brief.\nagents:\n  chat: {purpose: all, tools: [stop]}\n"
        "  helper: {parent: chat, purpose: more, tools: [stop, undo]}\n"
    )
    said = refused("run", "--sim", "--typed", "--config", tmp_path / "config.yaml")
    assert message in said and "sk-secret" not in said


@pytest.mark.long
@run
async def test_a_reply_goes_on_after_a_murmur(tmp_path):
    parts = [spoken("Tell me a story about a fox.", "en"), 4, spoken("Yeah.", "en")]
    async with ScriptedCloud(key=KEY) as server:
        server.script(STORY)
        events = await drive_online(server, tmp_path, parts, "--no-wake")
    assert [event["text"] for event in events if event.get("by") == "model"] == [STORY["say"].strip()]
    assert sum(event["type"] == "heard" for event in events) == 2 and server.unscripted == 0
    assert "interrupted" not in [event["type"] for event in events]


@pytest.mark.long
@run
async def test_our_voice_speaks_for_a_text_model_and_can_be_interrupted(tmp_path):
    story = "A fox lived by the river. " + "Every night it went to look at the moon above the old mill. " * 5
    parts = [spoken("Tell me a story about a fox.", "en"), 9, spoken("Who painted the Mona Lisa?", "en")]
    async with ScriptedChat(key=KEY) as server:
        server.script({"say": story}, {"say": "Leonardo."})
        events = await drive_online(server, tmp_path, parts, "--no-wake")
    said = [event["text"] for event in events if event.get("by") == "model"]
    (kept,) = [item.text for item in server.history if item.kind == "assistant"]
    assert (said[0], said[-1]) == ("A fox lived by the river.", "Leonardo.") and len(said) < 7
    assert story.startswith(kept.removesuffix("…")) and len(kept) < len(story) - 60
