"""The log as JSON Lines, for a fleet. It holds no arguments, no position, and by default no speech."""

import datetime
import json
import logging
import traceback
from collections.abc import Collection, Mapping
from typing import Any

from cockpit.agent.rulebook import Rulebook
from cockpit.core.bus import Listener, LogLine

log = logging.getLogger("cockpit.events")

_SAFE_FIELDS = {
    "call": ("turn", "verdict", "status", "rule"),
    "late": ("signal", "status"),
    "cloud": ("state",),
    "camera": ("role", "state"),
    "cost": ("turn", "amount", "currency"),
    "woke": ("by",),
    "dropped": ("behind_s",),
    "heard": (),
    "said": (),
}
"""What isn't listed is left out, so a new field is private until someone decides otherwise."""


class _AsJson(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        time = datetime.datetime.fromtimestamp(record.created, datetime.UTC).isoformat(
            timespec="milliseconds"
        )
        line: dict[str, object] = {"time": time, "level": record.levelname.lower(), "part": record.name}
        # Another library's message, like an exception's, may quote anything.
        line["message"] = (
            record.getMessage() if record.name.startswith("cockpit") else f"{record.module}:{record.lineno}"
        )
        if record.exc_info and record.exc_info[0]:
            frames = traceback.extract_tb(record.exc_info[2])
            line |= {"error": record.exc_info[0].__name__, "at": [f"{f.name}:{f.lineno}" for f in frames]}
        return json.dumps(line | getattr(record, "fields", {}), ensure_ascii=False)


def log_as_json() -> None:
    for handler in logging.getLogger().handlers:
        handler.setFormatter(_AsJson())


def fleet_log(rulebook: Rulebook, with_speech: bool) -> Listener:
    tools = {tool.name for tool in rulebook.tools}

    def observe(line: object) -> None:
        if not (isinstance(line, LogLine) and (kind := (event := line.event)["type"]) in _SAFE_FIELDS):
            return
        fields = {key: event[key] for key in _SAFE_FIELDS[kind]}
        if kind == "call":
            fields["tool"] = known_tool(event, tools)
            fields["outcomes"] = [{k: o[k] for k in ("effect", "signal", "cause")} for o in event["outcomes"]]
        fields |= {"text": event["text"]} if with_speech and "text" in event else {}
        log.info(kind, extra={"fields": fields})

    return observe


def known_tool(call: Mapping[str, Any], tools: Collection[str]) -> str:
    """A model may put anything in a tool's name."""
    return call["tool"] if isinstance(call["tool"], str) and call["tool"] in tools else "other"
