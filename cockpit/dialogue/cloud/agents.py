"""The model's roles, each with its own instructions and no more tools than its parent."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from cockpit.core.cloud import Tool
from cockpit.core.outside import OutsideTool, OutsideTools
from cockpit.dialogue.cloud.steps import Configure

HAND_OFF = "hand_off"
MANUAL_SEARCH = Tool(
    "manual_search",
    "Searches this car's owner's manual. Call it, alone, before you answer any question about the car's"
    " maintenance, fluids, parts, warning lights or how to use something.",
    {
        "type": "object",
        "properties": {
            "query": {"type": "string", "description": "One short question, in the driver's language."}
        },
        "required": ["query"],
    },
)


@dataclass(frozen=True)
class Role:
    parent: str | None
    purpose: str
    instructions: str
    tools: tuple[Tool, ...]


@dataclass(frozen=True)
class Persona:
    instructions: str
    roles: Mapping[str, Role]
    has_manual: bool = False
    outside: Mapping[str, OutsideTool] = field(default_factory=dict)
    """By the name that the model knows. They are the first role's."""

    @property
    def first(self) -> str:
        return next(iter(self.roles))

    def neighbours(self, name: str) -> list[str]:
        """A role hands off to its children, or back to its parent."""
        return [
            other
            for other, role in self.roles.items()
            if name == role.parent or other == self.roles[name].parent
        ]

    def with_outside(self, found: OutsideTools) -> "Persona":
        others = (tool for tool in self.outside.values() if tool.service != found.service)
        return replace(self, outside={tool.offered.name: tool for tool in (*others, *found.tools)})

    def tools_of(self, name: str) -> tuple[Tool, ...]:
        outside = (tool.offered for tool in self.outside.values() if name == self.first)
        return (*self.roles[name].tools, *outside)

    def may_call(self, name: str, tool: str) -> bool:
        return any(tool == offered.name for offered in self.tools_of(name))

    def configuration(self, name: str) -> Configure:
        role, others = self.roles[name], self.neighbours(name)
        purposes = "; ".join(f"{other} for {self.roles[other].purpose}" for other in others)
        parameters = {
            "type": "object",
            "properties": {"agent": {"type": "string", "enum": others}},
            "required": ["agent"],
        }
        hand_off = [Tool(HAND_OFF, f"Hands this turn to another agent: {purposes}.", parameters)] * bool(
            others
        )
        return Configure(
            f"{self.instructions}\n{role.instructions}".strip(),
            (*self.tools_of(name), *[MANUAL_SEARCH] * self.has_manual, *hand_off),
        )
