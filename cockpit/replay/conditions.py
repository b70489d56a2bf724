"""The matrix: each scenario in several voices, noises and levels of noise and echo."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from cockpit.config.document import did_you_mean
from cockpit.core.errors import BadInput

NOISES = {"road": 2.0, "fan": 1.0, "hiss": 0.0}
"""Synthetic. Each one's power falls with this power of the frequency."""
MAX_CONDITIONS = 1_000
_USUAL_SNR_DB = 10.0


@dataclass(frozen=True)
class Condition:
    voice: int = 0
    noise: str = ""
    """One of NOISES, a recording, or none."""
    snr_db: float = _USUAL_SNR_DB
    echo_db: float | None = None
    """The car's own sound at the microphone, against the talker."""
    seed: int = 1

    @property
    def noise_file(self) -> Path | None:
        return Path(self.noise) if self.noise and self.noise not in NOISES else None

    def labels(self) -> dict[str, str]:
        return {
            "voice": f"voice {self.voice + 1}",
            "noise": f"{Path(self.noise).name} at {self.snr_db:g} dB" if self.noise else "quiet",
            "echo": "" if self.echo_db is None else f"echo {self.echo_db:g} dB",
        }


def matrix(
    voices: int | None, noises: Sequence[str], snrs: Sequence[str], echoes: Sequence[str], seed: int
) -> list[Condition]:
    """Empty if nothing was asked for, so that `say` stays text."""
    if not (voices or noises or snrs or echoes):
        return []
    levels = [_decibels("--snr", text) for text in _listed(snrs)] or [_USUAL_SNR_DB]
    echo_levels = [None if text == "none" else _decibels("--echo", text) for text in _listed(echoes)] or [
        None
    ]
    noises = [name for text in noises for name in ([text] if Path(text).is_file() else _listed([text]))]
    backgrounds = [
        (_noise(name), level) for name in noises or ["road" if snrs else "none"] for level in levels
    ]
    conditions = [
        Condition(voice, noise, level if noise else _USUAL_SNR_DB, echo, seed)
        for voice, (noise, level), echo in itertools.islice(
            itertools.product(range(voices or 1), backgrounds, echo_levels), MAX_CONDITIONS + 1
        )
    ]
    if len(conditions) > MAX_CONDITIONS:
        raise BadInput(f"The matrix has more than the limit of {MAX_CONDITIONS:,} conditions.")
    return list(dict.fromkeys(conditions))


def _listed(texts: Sequence[str]) -> list[str]:
    return [part.strip() for text in texts for part in text.split(",")]


def _noise(name: str) -> str:
    if name not in (*NOISES, "none"):
        from cockpit.audio import read_recording

        if not Path(name).exists():
            hint = did_you_mean(name, NOISES)
            raise BadInput(f"--noise: {name[:80]!r} is not {', '.join(NOISES)}, none or a recording{hint}")
        if not read_recording(name).any():
            raise BadInput(f"{name}: the recording is silent, so it is no noise")
    return "" if name == "none" else name


def _decibels(flag: str, text: str) -> float:
    try:
        level = float(text)
    except ValueError:
        level = math.nan
    if not -60 <= level <= 60:
        raise BadInput(f"{flag}: {text[:40]!r} should be decibels, from -60 to 60")
    return level
