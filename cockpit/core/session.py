"""What the occupants can allow, and the states in which they can find the agent."""

from typing import Literal

Capability = Literal["microphone", "camera", "screen", "location", "cloud"]
Permission = Literal["unasked", "granted", "refused", "withdrawn"]
StandIn = Literal["microphone", "loudspeaker", "camera"]
State = Literal[
    "not_entered",
    "awaiting_permission",
    "ready",
    "wake_word",
    "listening",
    "seeing",
    "processing",
    "responding",
    "interrupted",
    "limited",
    "error",
    "ended",
]
