"""Real MCP servers as the model's tools."""

import contextlib
import shutil
import sys
from pathlib import Path

import pytest

from cockpit.agent.rulebook import load_rulebook
from cockpit.config import defaults
from cockpit.config.settings import Settings, load_settings
from cockpit.core import outside
from cockpit.skills.outside.skill import Outside
from tests.cloud.rig import CHAT, WARMER, drive, run, until
from tests.command import refused

TIME = {"command": [sys.executable, "-m", "mcp_server_time"], "read_only": "get_current_time"}
TOKYO = {"name": "time__get_current_time", "arguments": {"timezone": "Asia/Tokyo"}}
ALLOW = "rules:\n  - {name: outside-tools, verdict: allow, hazards: outside}\n"


@contextlib.asynccontextmanager
async def drive_with(tmp_path, name, allowed=True, provider="openai"):
    diary = {
        "command": [
            sys.executable,
            str(Path(__file__).with_name("diary_server.py")),
            str(tmp_path / "diary"),
        ],
        "read_only": ["next_event", "search", "crash"],
    }
    mcp = {name: TIME if name == "time" else diary}
    policy = shutil.copytree(defaults.GUARDRAILS, tmp_path / "guardrails") / "policy.yaml"
    policy.write_text(policy.read_text().replace("rules:\n", ALLOW if allowed else "rules:\n", 1))
    book = load_rulebook(Settings(mcp=mcp, guardrails=policy.parent))
    async with drive(provider=provider, mcp=mcp, tools=book.tools, policy=book.policy) as car:
        yield car


@run
async def test_a_tool_is_denied_until_the_policy_allows_it(tmp_path):
    async with drive_with(tmp_path, "time", allowed=False) as car:
        await car.say(CHAT, {"calls": TOKYO}, {})
        assert car.receipts[0].decision.rule == "deny-by-default" and "+09:00" not in car.uploaded


@pytest.mark.parametrize("provider", ["openai", "chat"])
@run
async def test_the_model_tells_what_a_tool_found_and_later_forgets_the_output(tmp_path, provider):
    async with drive_with(tmp_path, "time", provider=provider) as car:
        assert await car.say(CHAT, {"calls": TOKYO}, {"say": "It is evening in Tokyo."}) == [
            "It is evening in Tokyo."
        ]
        assert "time__convert_time" in car.server.tools and "+09:00" in car.history("function_call_output")[0]
        await car.say(CHAT, {"say": "Shakespeare."})
        assert car.history("function_call_output") == [] and car.server.rejections == []


@run
async def test_a_change_asks_first_and_output_is_no_instruction(tmp_path):
    add = {"name": "diary__add_event", "arguments": {"title": "Dentist"}}
    as_a_read = {
        "name": "mcp_diary",
        "arguments": {"action": "read", "tool": "add_event", "arguments": {"title": "x"}},
    }
    async with drive_with(tmp_path, "diary") as car:
        await car.say(CHAT, {"calls": as_a_read}, {})
        assert await car.say(CHAT, {"calls": add}) == ["Shall I ask diary to add event, with title Dentist?"]
        assert not (tmp_path / "diary").exists()
        assert await car.say("Yes") == ["Diary reports that it is done."]
        assert (tmp_path / "diary").read_text() == "Dentist"
        (question,) = await car.say(CHAT, {"calls": {"name": "diary__next_event"}}, {"calls": WARMER})
        assert question.endswith("?") and car.writes == []


@run
async def test_a_slow_or_dead_server_holds_nothing_up(tmp_path, monkeypatch):
    monkeypatch.setattr(outside, "PATIENCE_S", 30)
    async with drive_with(tmp_path, "diary") as car:
        server = car.agent.car.services["mcp_diary"]
        car.start(CHAT, {"calls": {"name": "diary__search"}})
        await until(lambda: server.calls)
        car.start("In one second, turn on the seat heater")
        await until(lambda: "The driver's seat heater is on." in car.spoken)
        assert car.values["seat_heat.driver"] and server.calls
        assert "unavailable" in (await car.say(CHAT, {"calls": {"name": "diary__crash"}}, {}))[0]


def test_doctor_lists_the_tools_and_names_a_fault(tmp_path):
    def finding(server):
        (config := tmp_path / "config.yaml").write_text(str({"mcp": {"time": server}}))
        return Outside.checks["outside tools"](load_settings(config))

    assert finding(TIME) == ("ok", "time: get_current_time (read), convert_time (change)")
    assert finding({"command": "./absent --flag"}) == (
        "broken",
        "the server time can't be used: No such file or directory",
    )
    assert "read_only names now" in finding(TIME | {"read_only": "now"})[1]


def test_a_server_needs_one_way_in(tmp_path):
    (config := tmp_path / "config.yaml").write_text("mcp:\n  time: {read_only: now}\n")
    assert "config.yaml:2: mcp.time: needs either a command or a url" in refused("doctor", "--config", config)
