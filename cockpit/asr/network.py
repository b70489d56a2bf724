"""Runs Whisper's two graphs, which `cockpit.models.whisper_graphs` wrote."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cockpit.asr.features import FRAMES_PER_SECOND, log_mel
from cockpit.core.sound import LISTENING_RATE, Samples
from cockpit.models.runtime import open_session

FULL_WINDOW_SECONDS = 30

_FRAMES_A_SECOND = FRAMES_PER_SECOND // 2
_WINDOW = FULL_WINDOW_SECONDS * _FRAMES_A_SECOND
_LEAD = LISTENING_RATE // 5
"""Samples of silence put first, for a word that starts at once."""
# Whisper needs its 30 s of silence, or it loops. A few frames, each counted many times, stand for it.
_TAIL, _STAND_INS = 30, 48
"""Frames of it that are all there after the words, and those that stand for the rest."""
_DISCOUNT = 0.75
"""A stand-in for n frames counts for n to this power: at full weight, an odd one drowns the words."""
_UNSEEN = np.float32(-1e9)

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Encoded:
    inputs: dict[str, Floats]
    seconds: float


@dataclass(frozen=True)
class Past:
    """The decoder's keys and values for every row that it has been given."""

    tensors: list[Floats]
    rows: int = 0


class Network:
    def __init__(self, folder: Path, threads: int) -> None:
        self._encoder = open_session(folder / "encoder.onnx", threads)
        self._decoder = open_session(folder / "decoder.onnx", threads)
        self._tokens = np.load(folder / "tokens.npy", mmap_mode="r")
        self._positions = np.load(folder / "positions.npy").astype(np.float32)
        self._bands = self._encoder.get_inputs()[0].shape[1]
        shapes = (given.shape for given in self._decoder.get_inputs() if given.name.startswith("past"))
        self.no_past = Past(
            [np.zeros([0 if n == "past" else n for n in shape], np.float32) for shape in shapes]
        )
        self.vocabulary, self.most_tokens = len(self._tokens), len(self._positions)

    def encode(self, samples: Samples) -> Encoded:
        sound = np.pad(samples, (min(_LEAD, FULL_WINDOW_SECONDS * LISTENING_RATE - len(samples)), 0))
        heard = min(math.ceil(len(sound) / LISTENING_RATE * _FRAMES_A_SECOND) + _TAIL, _WINDOW)
        # Close together after the words, where the decoder looks for their end.
        edges = np.unique(np.rint(heard + (_WINDOW - heard) * np.linspace(0, 1, _STAND_INS + 1) ** 1.5))
        places = np.r_[np.arange(heard), (edges[:-1] + edges[1:]) // 2].astype(np.int64)
        weight = (_DISCOUNT * np.log(np.r_[np.ones(heard), np.diff(edges)])).astype(np.float32)
        mel = log_mel(sound, 2 * heard + 4, self._bands)
        inputs = {"mel": mel[None], "frames": places.clip(max=heard), "places": places, "weight": weight}
        outputs = {f"sound{index}": part for index, part in enumerate(self._encoder.run(None, inputs))}
        return Encoded({"weight": weight, **outputs}, len(samples) / LISTENING_RATE)

    def follow(
        self, audio: Encoded, past: Past, tokens: Sequence[int], wanted: Sequence[int]
    ) -> tuple[Floats, Past]:
        """Tokens that go on one after another. The logits are for what follows each `wanted` one."""
        sees = np.tri(len(tokens), past.rows + len(tokens), past.rows, dtype=bool)
        return self.step(audio, past, tokens, sees, wanted)

    def step(
        self,
        audio: Encoded,
        past: Past,
        tokens: Sequence[int],
        sees: NDArray[np.bool_],
        wanted: Sequence[int],
    ) -> tuple[Floats, Past]:
        """`sees` has a row for each token, which marks its own line of descent among all the rows."""
        inputs = {
            "rows": self._tokens[list(tokens)] + self._positions[sees.sum(axis=1) - 1],
            "mask": ~sees * _UNSEEN,
            "wanted": np.array(wanted, np.int64),
            **audio.inputs,
            **{f"past{index}": part for index, part in enumerate(past.tensors)},
        }
        logits, *present = self._decoder.run(None, inputs)
        return logits, Past(present, past.rows + len(tokens))
