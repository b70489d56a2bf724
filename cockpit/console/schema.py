"""The JSON Schema of the API's messages."""

from pydantic import TypeAdapter

from cockpit.console.commands import COMMANDS
from cockpit.console.events import Event


def api_schema() -> dict[str, object]:
    events, commands = TypeAdapter[Event](Event).json_schema(), COMMANDS.json_schema()
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Cockpit console API, version 1",
        "anyOf": [{"$ref": "#/$defs/Event"}, {"$ref": "#/$defs/Command"}],
        "$defs": {**events.pop("$defs"), **commands.pop("$defs"), "Event": events, "Command": commands},
    }
