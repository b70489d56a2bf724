"""Draws spectacles on a real driver's video."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from cockpit.models import FACE_MODELS, ModelStore
from cockpit.skills.vision.faces import FaceTracker
from cockpit.skills.vision.pictures import Picture, frames


class Style(NamedTuple):
    frame: float
    """Its thickness, and below its lenses' half height, as shares of the distance between the eyes."""
    height: float
    opacity: float = 0.0
    tint: tuple[int, int, int] = (20, 20, 20)
    round: bool = False
    colour: tuple[int, int, int] = (15, 15, 15)


STYLES: Mapping[str, Style] = {
    "wire rims": Style(0.02, 0.3, round=True),
    "thick frames": Style(0.08, 0.26),
    "narrow red frames": Style(0.06, 0.17, colour=(30, 30, 150)),
    "white frames": Style(0.09, 0.3, round=True, colour=(235, 235, 235)),
    "a light tint": Style(0.04, 0.3, 0.5, (20, 50, 80)),
    "a deep tint": Style(0.05, 0.32, 0.88, round=True),
    "black lenses": Style(0.05, 0.28, 1),
    "mirrored lenses": Style(0.03, 0.33, 1, (220, 170, 120), round=True),
}


def wearing(style: Style, video: Path) -> Iterator[tuple[float, Picture]]:
    track = FaceTracker(ModelStore().path(FACE_MODELS))
    for time, picture in frames(video):
        if face := track(picture):
            x, y, side, _ = face.square
            picture = _drawn(style, picture, x, y - 0.135 * side, 0.26 * side)
        yield time, picture


def _drawn(style: Style, picture: Picture, x: float, y: float, apart: float) -> Picture:
    turn = np.linspace(0, 2 * np.pi, 48)
    unit = np.column_stack([np.cos(turn), np.sin(turn)])
    outline = np.sign(unit) * np.abs(unit) ** (1 if style.round else 0.3) * (0.43, style.height) * apart
    lenses = [(outline + np.array([x + way * apart / 2, y])).astype(np.int32) for way in (-1, 1)]
    bridge = np.array([[x - 0.08 * apart, y - 0.08 * apart], [x + 0.08 * apart, y - 0.08 * apart]], np.int32)
    tinted = cv2.fillPoly(picture.copy(), lenses, style.tint)
    shown = cv2.addWeighted(tinted, style.opacity, picture, 1 - style.opacity, 0)
    thickness = max(1, round(style.frame * apart))
    return cv2.polylines(shown, [*lenses, bridge], True, style.colour, thickness, cv2.LINE_AA)
