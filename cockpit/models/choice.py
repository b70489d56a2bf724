"""Which recognisers a config means."""

from pathlib import Path
from typing import NamedTuple

from cockpit.core.paths import expanded
from cockpit.models.catalogue import DEFAULT_RECOGNISER, SECOND_OPINION

_SMALLER = ("whisper-tiny", DEFAULT_RECOGNISER)


class Recognisers(NamedTuple):
    first: str
    """Our own. Beside an outside engine, it verifies wakes, and takes over when that one fails."""
    second: str
    outside: str


def recognisers_for(recogniser: str | None, second_opinion: str | None) -> Recognisers:
    chosen = recogniser or DEFAULT_RECOGNISER
    if "://" in chosen or (expanded(Path(chosen)) / "tokens.txt").is_file():
        return Recognisers(DEFAULT_RECOGNISER, second_opinion or "", chosen)
    usual = SECOND_OPINION if chosen in _SMALLER else ""
    return Recognisers(chosen, usual if second_opinion is None else second_opinion, "")
