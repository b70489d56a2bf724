"""Names that sound alike."""

from collections.abc import Sequence


def closest_name(name: str, known: Sequence[str], spoken: bool) -> str | None:
    return None
