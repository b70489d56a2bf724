"""What the scripted service keeps: the model's history, and a log for a bench to read."""

from dataclasses import dataclass, field
from typing import Literal

from cockpit.sim.cloud.rules import Json, Manner, Rejection


@dataclass(eq=False)
class Item:
    """One entry of the conversation, as the model would see it."""

    id: str
    kind: Literal["user", "assistant", "system", "function_call", "function_call_output"]
    text: str = ""
    """Words, a call's arguments, or its result."""
    audio_ms: float | None = None
    name: str = ""
    call_id: str = ""
    status: str = "completed"

    def wire(self, manner: Manner) -> Json:
        common = {"id": self.id, "object": "realtime.item", "status": self.status}
        if self.kind == "function_call":
            return {
                **common,
                "type": self.kind,
                "name": self.name,
                "call_id": self.call_id,
                "arguments": self.text,
            }
        if self.kind == "function_call_output":
            return {**common, "type": self.kind, "call_id": self.call_id, "output": self.text}
        prefix = "input_" if self.kind != "assistant" else "" if manner.flat else "output_"
        if self.audio_ms is None:
            part = {"type": f"{prefix}text", "text": self.text}
        else:
            part = {"type": f"{prefix}audio", "transcript": self.text}
        content = [] if self.status == "in_progress" else [part]
        return {**common, "type": "message", "role": self.kind, "content": content}


@dataclass(eq=False)
class Records:
    received: list[Json] = field(default_factory=list)
    rejections: list[Rejection] = field(default_factory=list)
    bytes_received: int = 0
    connections: int = 0
    first_audio_at: list[float] = field(default_factory=list)
    """By time.monotonic(), for each response that had audio."""
    history: list[Item] = field(default_factory=list)
    """Of the latest connection, as are `instructions` and `tools`."""
    instructions: str = ""
    tools: list[str] = field(default_factory=list)
