"""Tools outside the car. To the gate each MCP server is one service, which either reads or changes."""

from dataclasses import dataclass

from cockpit.core.cloud import Tool

PREFIX = "mcp_"
READ, CHANGE = "read", "change"
PATIENCE_S = 8.0


def is_outside(service: object) -> bool:
    return isinstance(service, str) and service.startswith(PREFIX)


@dataclass(frozen=True)
class OutsideTool:
    offered: Tool
    """As the model sees it."""
    service: str
    name: str
    """The server's own."""
    command: str

    def for_gate(self, arguments: object) -> dict[str, object]:
        return {"action": self.command, "tool": self.name, "arguments": arguments}


@dataclass(frozen=True)
class OutsideTools:
    """A server has said what it offers."""

    service: str
    tools: tuple[OutsideTool, ...]
