"""What one run of the daemon was asked for, beyond the config file."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class RunOptions:
    simulate: bool = False
    given: tuple[str, ...] = ()
    """SIGNAL=VALUE, for the simulator."""
    input: Path | None = None
    output: Path | None = None
    events: Path | None = None
    echo: bool = False
    always_woken: bool = False
    typed_only: bool = False
    as_json: bool = False
    shadow: bool = False
    record: Path | None = None
    record_audio: bool = False
