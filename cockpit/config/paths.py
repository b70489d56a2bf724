"""A path in a config file."""

import os
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator


def _not_empty(value: object) -> object:
    if isinstance(value, str) and (not value.strip() or "\0" in value):
        raise ValueError("should be a path")
    return value


def _expanded(path: Path) -> Path:
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path.expanduser raises for an unknown user)


UserPath = Annotated[Path, BeforeValidator(_not_empty), AfterValidator(_expanded)]
