"""Finds faces, and follows one: its eyelids, its mouth, and where it is turned."""

import contextlib
import math
import os
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from cockpit.skills.vision.pictures import Box, Picture

_GRID = 48
_FOUND_ABOVE = 0.5
_EYES = ((33, 133, 160, 144, 158, 153), (362, 263, 385, 380, 387, 373))
"""Of the mesh: the two corners, and two pairs of points across the lids."""
_IRIS_DEGREES = 130
"""How far an eye has turned whose iris has moved by the eye's width."""


class Square(NamedTuple):
    x: float
    y: float
    side: float
    tilt: float = 0.0

    @property
    def box(self) -> Box:
        """Of the face, which fills the middle two thirds."""
        reach = self.side / 3
        return round(self.x - reach), round(self.y - reach), round(self.x + reach), round(self.y + reach)


class Found(NamedTuple):
    square: Square
    score: float
    turn: float
    """How far the nose is from between the ears, in faces' widths."""


@dataclass(frozen=True)
class Face:
    square: Square
    confidence: float
    yaw: float
    """In degrees, toward the picture's right."""
    pitch: float | None = None
    """Downward. This and the rest are None for a face that is too side-on to measure."""
    eyes: float | None = None
    """The lids' gap, over the eye's width."""
    playout: float | None = None
    glance: float = 0.0
    """The eyes' own yaw."""
    iris: float = 1.0
    """How far an iris stands out from its eye, from 0 to 1. Lids are placed even behind dark lenses."""


@contextlib.contextmanager
def _no_greeting() -> Iterator[None]:
    """LiteRT announces its delegate on standard error, and has no switch for that."""
    sys.stderr.flush()
    kept = os.dup(2)
    try:
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


class _Network:
    def __init__(self, model: Path) -> None:
        from ai_edge_litert.interpreter import Interpreter

        with _no_greeting():
            self._runtime = Interpreter(str(model), num_threads=1)
            self._runtime.allocate_tensors()
        (given,) = self._runtime.get_input_details()
        self.side, self._input = int(given["shape"][1]), given["index"]
        self._outputs = [output["index"] for output in self._runtime.get_output_details()]

    def __call__(
        self, picture: Picture, square: Square, low: float = 0.0, mirrored: bool = False
    ) -> tuple[list[Picture], Picture]:
        """Also gives the matrix that takes the network's pixels to the picture's."""
        scale, half = square.side / self.side, self.side / 2
        cos, sin, way = scale * math.cos(square.tilt), scale * math.sin(square.tilt), -1 if mirrored else 1
        turn = np.array([[way * cos, -sin], [way * sin, cos]])
        back = np.column_stack([turn, np.array(square[:2]) - turn @ (half, half)])
        how = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        crop = cv2.warpAffine(picture, back, (self.side, self.side), flags=how)
        # The networks know daylight, so a dark crop is brought up to it.
        sample = np.sort(crop[::8, ::8], axis=None, kind="stable")
        gain = min(12.0, max(1.0, 190 / max(1, int(sample[len(sample) * 19 // 20]))))
        levels = np.minimum(np.arange(256, dtype=np.float32) * np.float32(gain / 255), 1) * (1 - low) + low
        self._runtime.set_tensor(self._input, cv2.LUT(cv2.cvtColor(crop, cv2.COLOR_BGR2RGB), levels)[None])
        self._runtime.invoke()
        return [self._runtime.get_tensor(output) for output in self._outputs], back


class FaceFinder:
    def __init__(self, models: Path) -> None:
        self._network = _Network(models / "face_detection_full_range_sparse.tflite")
        rows, columns = np.divmod(np.arange(_GRID**2), _GRID)
        self._anchors = (np.column_stack([columns, rows]) + 0.5) * self._network.side / _GRID

    def __call__(self, picture: Picture) -> list[Found]:
        """The largest first."""
        height, width = picture.shape[:2]
        # Shrinking at one stroke would leave the noise in.
        smooth = cv2.blur(picture, (blur, blur)) if (blur := max(height, width) // 256) > 1 else picture
        (boxes, logits), back = self._network(smooth, Square(width / 2, height / 2, max(height, width)), -1)
        found: list[Found] = []
        for best in np.argsort(-logits.ravel())[:64]:
            if (score := _chance(logits.ravel()[best])) < _FOUND_ABOVE:
                break
            raw = boxes[0, best].reshape(8, 2)
            middle, _, eye, other_eye, nose, _, ear, other_ear = (raw + self._anchors[best]) @ back[
                :, :2
            ].T + back[:, 2]
            square = Square(*middle, float(raw[1].max() * back[0, 0]), _tilt(eye, other_eye))  # type: ignore[call-arg]
            if all(
                math.dist(square[:2], f.square[:2]) > 0.6 * max(square.side, f.square.side) for f in found
            ):
                found.append(Found(square, score, float(nose[0] - (ear[0] + other_ear[0]) / 2) / square.side))
        return sorted(found, key=lambda face: -face.square.side)


class FaceTracker:
    def __init__(self, models: Path) -> None:
        self._find = FaceFinder(models)
        self._mesh = _Network(models / "face_landmark.tflite")
        self._iris = _Network(models / "iris_landmark.tflite")
        self._square: Square | None = None
        self._irises: dict[int, tuple[float, float]] = {}
        """Each eye's gap and shift, the older first."""

    def __call__(self, picture: Picture) -> Face | None:
        if self._square and (face := self._measure(picture, self._square)):
            return face
        self._square, self._irises = None, {}
        # The driver is the one nearest to the camera.
        if not (faces := self._find(picture)):
            return None
        square, score, turn = faces[0]
        # The first crop is rough, and gives the second its place.
        if self._measure(picture, square._replace(side=1.5 * square.side)) and self._square:
            self._irises = {}
            return self._measure(picture, self._square)
        return Face(square, score / 2, math.copysign(70, turn)) if abs(turn) > 0.3 else None

    def _measure(self, picture: Picture, square: Square) -> Face | None:
        (raw, logit), back = self._mesh(picture, square)
        if (confidence := _chance(logit.item())) < _FOUND_ABOVE:
            return None
        mesh = raw.reshape(-1, 3)
        flat = mesh[:, :2] @ back[:, :2].T + back[:, 2]
        low, high = mesh[:, :2].min(axis=0), mesh[:, :2].max(axis=0)
        x, y = back @ (*(low + high) / 2, 1)
        side = 1.5 * float((high - low).max()) * square.side / self._mesh.side
        self._square = Square(x, y, side, _tilt(flat[33], flat[263]))
        across, down = mesh[454] - mesh[234], mesh[152] - mesh[10]
        facing = np.cross(down, across)
        yaw = math.degrees(math.atan2(facing[0], -facing[2]))
        pitch = math.degrees(math.atan2(facing[1], math.hypot(facing[0], facing[2])))
        # The eyes take turns with the iris model, which would otherwise be half of the whole cost.
        self._irises.pop(next(iter(self._irises), 0), None)
        gaps, glances = zip(*(self._eye(picture, flat, side) for side in (0, 1)), strict=True)
        playout = math.dist(mesh[13], mesh[14]) / math.dist(mesh[61], mesh[291])
        # A wink, or one eye behind the nose, is no closure.
        iris = max(_iris_contrast(picture, flat[list(eye)]) for eye in _EYES)
        return Face(self._square, confidence, yaw, pitch, max(gaps), playout, sum(glances) / 2, iris)

    def _eye(self, picture: Picture, flat: Picture, side: int) -> tuple[float, float]:
        first, second, *lids = flat[list(_EYES[side])]
        width, (x, y) = math.dist(first, second), (first + second) / 2
        if side not in self._irises:
            square = Square(x, y, 2.3 * width, _tilt(first, second))
            (outline, iris), _ = self._iris(picture, square, 0, bool(side))
            rim = outline.reshape(-1, 3)[:16, :2]
            span = math.dist(rim[0], rim[8])
            gap = float(np.mean(rim[3:6, 1] - rim[11:14, 1])) / span
            self._irises[side] = gap, float(iris[0, 0] - (rim[0, 0] + rim[8, 0]) / 2) / span
        by_iris, shift = self._irises[side]
        by_mesh = (math.dist(*lids[:2]) + math.dist(*lids[2:])) / 2 / max(width, 1)
        # The iris model is the better in daylight, and the mesh in the dark.
        return (by_iris + by_mesh) / 2, shift * _IRIS_DEGREES * (-1 if side else 1)


def _iris_contrast(picture: Picture, eye: Picture) -> float:
    """A dark patch between the corners, too tall to be lashes or a frame."""
    along = (eye[1] - eye[0]) / 24
    turn = np.array([[along[0], -along[1]], [along[1], along[0]]])
    back = np.column_stack([turn, eye[2:].mean(axis=0) - turn @ (9.5, 7)])
    crop = cv2.warpAffine(picture, back, (20, 15), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
    grey = cv2.blur(cv2.cvtColor(crop, cv2.COLOR_BGR2GRAY).astype(np.float32), (3, 1))
    across = cv2.dilate(grey, np.ones((4, 1), np.uint8))[5:11].min(axis=0)
    darkest = 2 + int(across[2:-2].argmin())
    sides = (across[:darkest].max() + across[darkest:].max()) / 2
    return float((sides - across[darkest]) / (sides + 8))


def _chance(logit: float) -> float:
    return 1 / (1 + math.exp(-max(-50.0, min(50.0, float(logit)))))


def _tilt(left: Picture, right: Picture) -> float:
    return math.atan2(right[1] - left[1], right[0] - left[0])
