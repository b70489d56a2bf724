"""Finds the public test sets, which are kept outside the project."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
DATA = Path(os.environ.get("COCKPIT_DATA", ROOT.parent / "shared" / "data"))


def public_set(name):
    if not (DATA / name).is_dir():
        pytest.skip(f"the public set {name} is absent: point COCKPIT_DATA at the folder that holds it")
    return DATA / name
