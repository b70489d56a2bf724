"""Paths as users write them."""

import os
from pathlib import Path


def expanded(path: Path) -> Path:
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path.expanduser raises for an unknown user)
