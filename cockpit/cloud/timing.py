"""How patient to be with a service, and when to try it again."""

import random
from dataclasses import dataclass

from cockpit.cloud.faults import Fault

_LONGEST_UNANSWERED_S = 4.0
_ACCOUNT_PATIENCE = 10


@dataclass(frozen=True)
class Timing:
    """In seconds, counted in ticks: a pause of this process is never taken for a dead link."""

    tick: float = 0.25
    connect: float = 8.0
    ping_after: float = 1.5
    pong_within: float = 3.0
    stall: float = 10.0
    """A response that makes no progress for this long is lost."""
    cancel_within: float = 3.0
    retry_first: float = 0.5
    retry_longest: float = 15.0
    """Both are 10 times as long when the network is not the cause."""
    renew_after: float = 50 * 60.0
    renew_quiet: float = 5.0


def retry_delay(timing: Timing, failures: int, fault: Fault, chance: random.Random) -> float:
    """Jitter keeps a fleet that leaves one outage from calling all at once."""
    # A car leaves a tunnel at any moment, and a try that nobody answers burdens no service.
    unanswered = fault.cause == "network" and not fault.detail.startswith("HTTP")
    longest = min(timing.retry_longest, _LONGEST_UNANSWERED_S) if unanswered else timing.retry_longest
    delay = min(timing.retry_first * 2.0 ** min(failures, 20), longest)
    return delay * chance.uniform(0.5, 1) * (1 if fault.cause == "network" else _ACCOUNT_PATIENCE)
