"""The model's roles, each with its own instructions and no more tools than its parent."""

from collections.abc import Mapping
from dataclasses import dataclass

from cockpit.core.cloud import Tool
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

    def may_call(self, name: str, tool: str) -> bool:
        return any(tool == offered.name for offered in self.roles[name].tools)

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
            (*role.tools, *[MANUAL_SEARCH] * self.has_manual, *hand_off),
        )
