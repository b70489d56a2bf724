"""A call, as logs, recordings and reports show it."""

from cockpit.core.calls import Receipt
from cockpit.core.printable import bounded


def call_summary(receipt: Receipt) -> dict[str, object]:
    return {
        "tool": bounded(receipt.call.tool),
        "arguments": bounded(receipt.call.arguments),
        "verdict": receipt.decision.verdict,
        "status": receipt.status,
    }


def call_grounds(receipt: Receipt) -> dict[str, object]:
    decision = receipt.decision
    outcomes = [
        {
            "effect": o.effect.name,
            "signal": o.effect.signal,
            "status": o.status,
            "cause": o.cause,
            "value": o.value,
        }
        for o in receipt.outcomes
    ]
    return {
        "rule": decision.rule,
        "read": dict(decision.read),
        "reason": decision.reason,
        "effects": [{"effect": e.name, "signal": e.signal, "target": e.target} for e in receipt.effects],
        "outcomes": outcomes,
    }
