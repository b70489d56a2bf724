"""Finds the lit lamps of an instrument cluster, and matches each to the vehicle's own icons."""

import contextlib
import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from cockpit.core.vision import Colour, Telltale, Urgency
from cockpit.skills.vision.icons import Icon
from cockpit.skills.vision.pictures import Box, Picture, shrunk

URGENCY_BY_COLOUR: Mapping[Colour, Urgency] = {
    "red": "stop",
    "amber": "soon",
    "green": "none",
    "blue": "none",
}
_SIDE, _RIM = 40, 6
_SAME_ABOVE = 0.965
_BLURS = (0.7, 1.1, 1.6, 2.2)
"""In the camera's pixels."""
_SMOOTHING = 1.0
_MOST_LAMPS = 60


class _Match(NamedTuple):
    score: float
    box: Box
    icon: Icon | None


class LightReader:
    def __init__(self, icons: Sequence[Icon]) -> None:
        self._icons = icons
        self._drawn = [_framed(icon.shape) for icon in icons]
        self._aspects = np.array([icon.shape.shape[1] / icon.shape.shape[0] for icon in icons])
        self._rough = np.array([_unit(cv2.GaussianBlur(drawn, (0, 0), 2)) for drawn in self._drawn])

    def __call__(self, picture: Picture) -> list[Telltale]:
        work = shrunk(picture, 1280)
        scale, glow = picture.shape[1] / work.shape[1], _glow(work)
        matches = [
            self._match(glow, box) for box in itertools.islice(dict.fromkeys(_lamps(glow)), _MOST_LAMPS)
        ]
        kept: list[_Match] = []
        # A part of an icon may look like another icon, so the whole comes first.
        for match in sorted(matches, key=lambda m: (m.icon is None, -_area(m.box))):
            if not any(_overlap(match.box, other.box) for other in kept):
                kept.append(match)
        lights = []
        for _, box, icon in sorted(kept, key=lambda match: match.box):
            colour = _colour(work, glow, box)
            left, top, right, bottom = (round(edge * scale) for edge in box)
            urgency = (icon and icon.urgency) or URGENCY_BY_COLOUR[colour]
            lights.append(
                Telltale(
                    icon.name if icon else None,
                    colour,
                    urgency,
                    icon.names if icon else {},
                    (left, top, right, bottom),
                )
            )
        return lights

    def _match(self, glow: Picture, box: Box) -> _Match:
        left, top, right, bottom = box
        seen = _framed(glow[top:bottom, left:right].astype(np.float32) / 255)
        stretch = np.abs(np.log(self._aspects * (bottom - top) / (right - left)))
        rough = self._rough @ _unit(cv2.GaussianBlur(seen, (0, 0), 1.5)) - (stretch > 0.4)
        likely = [place for place in np.argsort(-rough)[:3] if rough[place] > 0.55]
        # Blur spreads a lamp past its box, so the fit is judged with what lies around it.
        zoom = _SIDE / (right - left), _SIDE / (bottom - top)
        size = [round((_SIDE + 2 * _RIM) / times) for times in zoom]
        around = cv2.getRectSubPix(glow, size, ((left + right - 1) / 2, (top + bottom - 1) / 2))
        around = cv2.resize(around.astype(np.float32) / 255, seen.shape, interpolation=cv2.INTER_AREA)
        fits = ((_fit(self._drawn[place], around, zoom), place) for place in likely)
        score, place = max(fits, default=(0.0, 0))
        return _Match(score, box, self._icons[place] if score > _SAME_ABOVE else None)


def _glow(picture: Picture) -> Picture:
    """A lamp's colour, which white glare adds nothing to."""
    wide = np.ones((max(3, picture.shape[1] // 12),) * 2, np.uint8)
    # A tinted panel would cancel the faint edges of a stroke, so it is taken off first.
    panel = cv2.morphologyEx(cv2.blur(picture, (5, 5)), cv2.MORPH_OPEN, wide)
    blue, green, red = cv2.split(cv2.subtract(picture, panel))
    vivid = cv2.subtract(cv2.max(cv2.max(blue, green), red), cv2.min(cv2.min(blue, green), red))
    return cv2.morphologyEx(vivid, cv2.MORPH_TOPHAT, wide)


def _lamps(glow: Picture) -> Iterator[Box]:
    """An icon's strokes don't touch, so they are grouped at several distances."""
    width = glow.shape[1]
    near = np.ones((max(3, width // 40),) * 2, np.uint8)
    lit = ((glow > 22) & (glow > cv2.dilate(glow, near) * np.float32(0.45))).astype(np.uint8)
    for gap in (0.016, 0.010, 0.005):
        joined = cv2.dilate(lit, np.ones((max(1, round(gap * width)),) * 2, np.uint8))
        for outline in cv2.findContours(joined, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
            x, y, wide, high = cv2.boundingRect(outline)
            dx, dy, wide, high = cv2.boundingRect(lit[y : y + high, x : x + wide])
            # Not a needle, or a gauge's red zone.
            short, long = sorted(side - gap * width for side in cv2.minAreaRect(outline)[1])
            if 0.015 * width < long < min(0.2 * width, 3.5 * short) and wide and high:
                yield x + dx, y + dy, x + dx + wide, y + dy + high


def _framed(shape: Picture) -> Picture:
    how = cv2.INTER_AREA if min(shape.shape) > _SIDE else cv2.INTER_LINEAR
    return np.pad(cv2.resize(shape, (_SIDE, _SIDE), interpolation=how), _RIM)


def _unit(picture: Picture) -> Picture:
    centred = picture[_RIM - 2 : 2 - _RIM, _RIM - 2 : 2 - _RIM].ravel()
    centred = centred - centred.mean()
    unit: Picture = centred / (np.linalg.norm(centred) + 1e-6)
    return unit


def _fit(drawn: Picture, seen: Picture, zoom: tuple[float, float]) -> float:
    """How alike they are, once the camera's slant and blur have been given to the drawing."""
    warp: Picture = np.eye(2, 3, dtype=np.float32)
    with contextlib.suppress(cv2.error):
        until = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 20, 1e-3)
        warp = cv2.findTransformECC(
            seen, cv2.GaussianBlur(drawn, (0, 0), 1.2), warp, cv2.MOTION_AFFINE, until
        )[1]
    slanted = cv2.warpAffine(drawn, warp, seen.shape[:2], flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)

    def blurred(picture: Picture, by: float) -> Picture:
        return _unit(cv2.GaussianBlur(picture, (0, 0), by * zoom[0], sigmaY=by * zoom[1]))

    # Noise would drown thin strokes, so both are smoothed a little more.
    smooth = blurred(seen, _SMOOTHING)
    return max(float(blurred(slanted, math.hypot(blur, _SMOOTHING)) @ smooth) for blur in _BLURS)


def _colour(picture: Picture, glow: Picture, box: Box) -> Colour:
    left, top, right, bottom = box
    strength = glow[top:bottom, left:right]
    mean = picture[top:bottom, left:right][strength >= 0.7 * strength.max()].mean(axis=0)
    hue = 2 * int(cv2.cvtColor(mean.astype(np.uint8)[None, None], cv2.COLOR_BGR2HSV)[0, 0, 0])
    return "red" if hue < 20 or hue > 300 else "amber" if hue < 75 else "green" if hue < 175 else "blue"


def _area(box: Box) -> int:
    return (box[2] - box[0]) * (box[3] - box[1])


def _overlap(one: Box, other: Box) -> bool:
    return max(one[0], other[0]) < min(one[2], other[2]) and max(one[1], other[1]) < min(one[3], other[3])
