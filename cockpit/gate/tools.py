"""The tools that may be called, and the check of a call against its schema."""

import functools
import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from jsonschema import Draft202012Validator, SchemaError
from jsonschema.exceptions import best_match
from pydantic import BeforeValidator
from referencing import Registry
from referencing.exceptions import Unresolvable

from cockpit.config import defaults
from cockpit.config.document import Document, Form, Version, as_list, did_you_mean
from cockpit.core import outside
from cockpit.core.errors import BadInput
from cockpit.core.printable import bounded, printable

MAX_DEPTH, MAX_ENTRIES, MAX_CHARACTERS = 4, 64, 1_000
_MAX_SCHEMA_DEPTH = 32
OVERLAY = "overlay.yaml"
_FIXED = ("stop.json", "memory.json")
"""No folder can leave these out, or redefine them."""
Verb = Literal["on", "off", "set", "increase", "decrease", "halt"]
VERBS: tuple[Verb, ...] = ("on", "off", "set", "increase", "decrease", "halt")


class InvalidCall(Exception):
    """The message tells a model what to change."""

    rule = "schema"

    def __init__(self, reason: str, about: str = "") -> None:
        super().__init__(reason)
        self.about = about


class DeviceBinding(Form):
    actions: list[str]
    signal: str | None = None
    signal_for: dict[str, str] = {}
    whole_car: list[str] = []


class Emergency(Form):
    """`command` with one of the profile's emergency numbers in `field` is judged as `becomes`."""

    command: str
    field: str
    becomes: str


class Binding(Form):
    """A schema's `x-cockpit`: what a call of the tool does."""

    version: Version
    devices: dict[str, DeviceBinding] = {}
    verbs: dict[str, Verb] = {}
    service: str | None = None
    command: str = "action"
    emergency: Emergency | None = None
    builtin: Literal["stop", "undo"] | None = None
    device_only: bool = False
    """No model is offered it, or may call it."""

    def verb(self, action: str) -> str:
        return self.verbs.get(action, action)


class _OverlayForm(Form):
    version: Version
    based_on: Literal["shipped"]
    without: Annotated[list[str], BeforeValidator(as_list)] = []


@dataclass(frozen=True)
class Tool:
    name: str
    document: Document
    schema: Mapping[str, Any]
    binding: Binding
    validator: Draft202012Validator

    @property
    def is_offered(self) -> bool:
        """To a model. It knows an outside server by that server's own tools."""
        return not (self.binding.device_only or outside.is_outside(self.name))

    def commands(self) -> list[str]:
        """Every command that this tool can give its service."""
        listed = self.schema.get("properties", {}).get(self.binding.command, {}).get("enum", [])
        return [*listed, *([self.binding.emergency.becomes] if self.binding.emergency else [])]


class Tools:
    def __init__(self, folder: Path, mcp_servers: Iterable[str] = ()) -> None:
        files = sorted(path for path in folder.glob("*.json") if not path.name.startswith("."))
        files = [*_inherited(folder / OVERLAY), *files]
        if not files:
            cause = "holds no tool schema (*.json)" if folder.is_dir() else "is not a folder"
            raise BadInput(f"{folder}: {cause}")
        self._tools = {path.stem: _load(path) for path in (*files, *(defaults.TOOLS / n for n in _FIXED))}
        self._tools |= {tool.name: tool for tool in map(_for_server, mcp_servers)}

    @staticmethod
    @functools.cache
    def shipped() -> "Tools":
        return Tools(defaults.TOOLS)

    def __iter__(self) -> Iterator[Tool]:
        return iter(self._tools.values())

    def check(self, name: object, arguments: object) -> tuple[Tool, Mapping[str, Any]]:
        tool = self._tools.get(name) if isinstance(name, str) else None
        if tool is None:
            offered = ", ".join(tool.name for tool in self if tool.is_offered)
            raise InvalidCall(f"there is no tool {bounded(name)!r}; the tools are {offered}")
        if not isinstance(arguments, dict):
            raise InvalidCall("the arguments should be an object")
        _check_size(arguments)
        try:
            error = best_match(tool.validator.iter_errors(arguments))
        except (Unresolvable, RecursionError):
            raise InvalidCall(f"the schema of {tool.name} has a broken $ref; use another tool") from None
        if error:
            where = ".".join(map(str, error.absolute_path))
            cause = error.message
            if error.validator == "additionalProperties" and isinstance(error.schema, dict):
                cause += f"; the fields are {', '.join(error.schema.get('properties', ())) or 'none'}"
            elif (choice := error.parent or error).validator == "anyOf" and isinstance(choice.schema, dict):
                cause = choice.schema.get("description", cause)
            raise InvalidCall(printable(f"{where}: {cause}" if where else cause)[:600])
        return tool, arguments


def _inherited(overlay: Path) -> list[Path]:
    """With this file, a folder adds to the shipped tools. Without it, the folder holds them all."""
    if not overlay.is_file():
        return []
    document, shipped = Document.read(overlay), {path.stem: path for path in defaults.TOOLS.glob("*.json")}
    for name in document.fill(_OverlayForm, document.data).without:
        if shipped.pop(name, None) is None:
            raise document.error(("without",), f"{name} is no shipped tool{did_you_mean(name, shipped)}")
    return sorted(shipped.values())


def _check_size(arguments: object) -> None:
    """Runs first, so that the schema check never meets anything huge, endless or not JSON."""
    waiting: list[tuple[str, object, int]] = [("the arguments", arguments, 1)]
    entries = 0
    while waiting:
        name, item, depth = waiting.pop()
        if isinstance(item, dict | list):
            entries += len(item)
            if depth > MAX_DEPTH or entries > MAX_ENTRIES:
                raise InvalidCall(f"arguments are limited to {MAX_ENTRIES} entries, {MAX_DEPTH} levels deep")
            if isinstance(item, list):
                waiting += [(name, value, depth + 1) for value in item]
                continue
            if not all(isinstance(key, str) and len(key) <= 64 for key in item):
                raise InvalidCall("a field's name should be short text")
            waiting += [(printable(key), value, depth + 1) for key, value in item.items()]
        elif isinstance(item, str):
            if len(item) > MAX_CHARACTERS or printable(item) != item:
                raise InvalidCall(f"{name}: should be one line of at most {MAX_CHARACTERS} characters")
        elif isinstance(item, int | float):
            if abs(item) > 1e15 or math.isnan(item):
                raise InvalidCall(f"{name}: should be a finite number of ordinary size")
        elif item is not None:
            raise InvalidCall(f"{name}: should be JSON")


def _depth(data: object) -> int:
    depth, level = 0, [data]
    while level and depth <= _MAX_SCHEMA_DEPTH:
        nested = (
            item.values() if isinstance(item, dict) else item
            for item in level
            if isinstance(item, dict | list)
        )
        depth, level = depth + 1, [child for children in nested for child in children]
    return depth


def _for_server(name: str) -> Tool:
    service = outside.PREFIX + name
    properties = {
        "action": {"enum": [outside.READ, outside.CHANGE]},
        "tool": {"type": "string"},
        "arguments": {"type": "object"},
    }
    schema = {"properties": properties, "required": [*properties], "additionalProperties": False}
    document, binding = Document(Path(service), schema, {}), Binding(version=1, service=service)
    return Tool(service, document, schema, binding, Draft202012Validator(schema))


def _load(path: Path) -> Tool:
    document = Document.read(path)
    schema = document.data
    if not isinstance(schema, dict) or "x-cockpit" not in schema:
        raise document.error(
            (), "should be a JSON Schema with an x-cockpit entry that says what the tool does"
        )
    if _depth(schema) > _MAX_SCHEMA_DEPTH:
        raise document.error((), f"is nested deeper than the limit of {_MAX_SCHEMA_DEPTH}")
    try:
        Draft202012Validator.check_schema(schema)
    except SchemaError as error:
        raise document.error(tuple(error.absolute_path), f"is not JSON Schema: {error.message}") from None
    binding = document.fill(Binding, schema["x-cockpit"], ("x-cockpit",))
    if sum(map(bool, (binding.devices, binding.service, binding.builtin))) != 1:
        raise document.error(("x-cockpit",), "needs exactly one of devices, service and builtin")
    for name, device in binding.devices.items():
        if unknown := [action for action in device.actions if binding.verb(action) not in VERBS]:
            cause = f"{unknown[0]} means nothing: under verbs, map it to one of {', '.join(VERBS)}"
            raise document.error(("x-cockpit", "devices", name), cause)
    # An empty registry: a $ref is never fetched from the network.
    tool = Tool(path.stem, document, schema, binding, Draft202012Validator(schema, registry=Registry()))
    if binding.service and not tool.commands():
        raise document.error(("x-cockpit", "command"), "should name a property that has an enum")
    return tool
