"""Reads the persona, and fits the tools to this car."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from cockpit.config import defaults
from cockpit.config.document import Document, Form, Text, Version, as_list, did_you_mean
from cockpit.core import cloud
from cockpit.core.signals import ZONE_GROUPS, ZONES, Profile
from cockpit.dialogue.cloud.agents import Persona, Role
from cockpit.gate.tools import Tool, Tools

_FOLDER = defaults.PACKAGE / "dialogue" / "cloud"
_Instructions = Annotated[Text, Field(max_length=20_000)]


class _RoleForm(Form):
    parent: str | None = None
    purpose: Annotated[Text, Field(max_length=500)]
    instructions: _Instructions = ""
    tools: Annotated[list[str], BeforeValidator(as_list)]


class _PersonaForm(Form):
    version: Version
    instructions: _Instructions
    agents: Annotated[dict[str, _RoleForm], Field(min_length=1, max_length=16)]


def load_persona(path: Path | None, tools: Tools, profile: Profile, own_name: str | None = None) -> Persona:
    document = Document.read(path or _FOLDER / "persona.yaml")
    form = document.fill(_PersonaForm, document.data)
    offered = {tool.name: _for_model(tool, profile) for tool in tools if tool.is_offered}
    known = {*offered, *(tool.name for tool in Tools.shipped())}
    allowed: dict[str | None, Collection[str]] = {None: known}
    roles: dict[str, Role] = {}
    for name, role in form.agents.items():
        if role.parent not in allowed or (role.parent is None) != (not roles):
            cause = "should name an agent above this one" if roles else "the first agent has no parent"
            raise document.error(("agents", name, "parent"), cause)
        allowed[name] = allowed[role.parent] if role.tools == ["all"] else role.tools
        for tool in allowed[name]:
            if tool not in allowed[role.parent]:
                cause = f"is not a tool of its parent, {role.parent}" if tool in known else "is no tool"
                raise document.error(
                    ("agents", name, "tools"), f"{tool} {cause}{did_you_mean(tool, known - {tool})}"
                )
        fitted = tuple(tool for tool_name, tool in offered.items() if tool and tool_name in allowed[name])
        roles[name] = Role(role.parent, role.purpose, role.instructions, fitted)
    named = f"Your name is {own_name}.\n" if own_name else ""
    return Persona(named + form.instructions, roles)


def with_services(persona: Persona, tools: Tools, services: Collection[str]) -> Persona:
    """Leaves out the tools whose service isn't there, and the agents that then have none left."""
    absent = {tool.name for tool in tools if tool.binding.service and tool.binding.service not in services}
    roles: dict[str, Role] = {}
    for name, role in persona.roles.items():
        left = tuple(tool for tool in role.tools if tool.name not in absent)
        if role.parent is None or (role.parent in roles and (left or not role.tools)):
            roles[name] = replace(role, tools=left)
    return replace(persona, roles=roles)


def _for_model(tool: Tool, profile: Profile) -> cloud.Tool | None:
    """Services refuse conditions at the top of a schema. The gate still checks them."""
    properties: Mapping[str, Any] = tool.schema.get("properties", {})
    if tool.binding.devices:
        devices = {
            name: profile.devices.get(bound.signal or name) for name, bound in tool.binding.devices.items()
        }
        fitted = {name: device for name, device in devices.items() if device and device.writable}
        if not fitted:
            return None
        uses = (f"{name}: {'/'.join(tool.binding.devices[name].actions)}" for name in fitted)
        ranges = (f"{n} {d.low:g} to {d.high:g}" for n, d in fitted.items() if d.kind == "level")
        description = "; ".join([*uses, *ranges])
        properties = {**properties, "device": {"enum": list(fitted), "description": description}}
    if "enum" in (zone := properties.get("zone", {})):
        aboard = [name for name in zone["enum"] if set(ZONE_GROUPS.get(name, ZONES)) & set(profile.seats)]
        properties = {**properties, "zone": {**zone, "enum": aboard}}
    typed = {
        name: {"type": "string", **part} if isinstance(part, dict) and "enum" in part else part
        for name, part in properties.items()
    }
    parameters = {"type": "object", "properties": typed, "required": tool.schema.get("required", [])}
    return cloud.Tool(
        tool.name, str(tool.schema.get("description", "")), {**parameters, "additionalProperties": False}
    )
