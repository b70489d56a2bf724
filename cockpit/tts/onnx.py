"""Runs an ONNX voice that says where its phonemes end."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from cockpit.core.sound import Samples
from cockpit.models.runtime import open_session


class Spoken(NamedTuple):
    sound: Samples
    phonemes: str = ""
    ends: Samples = np.zeros(0, np.float32)
    """When each phoneme ends, as a share of the sound's length."""


class Session:
    def __init__(self, model: Path, threads: int, running: Any) -> None:
        self._session = open_session(model, threads)
        self._running = running

    def run(self, inputs: Mapping[str, object]) -> tuple[Samples, Samples]:
        """The sound, and where each input symbol ends in it."""
        outputs = self._session.run(None, inputs, self._running)
        sound, ends = (np.asarray(output, np.float32).ravel() for output in outputs)
        return sound, ends / ends[-1]
