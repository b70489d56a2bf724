"""Reads speed limits: a number, alone, on a pale disc in a red ring."""

import importlib.util
import itertools
import math
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from cockpit.models.runtime import open_session
from cockpit.skills.vision.pictures import Box, Picture, shrunk

_LIMITS = {str(limit) for limit in range(5, 135, 5)}
_ANGLES = np.linspace(0, 2 * math.pi, 24, endpoint=False)
_RADII = np.array([0.8, 1.05, 1.15, 1.25, 1.35])
_CROPS = ((1.0, 0.72), (1.1, 0.85), (0.9, 0.62))
"""Width and height, as shares of the disc's."""
_MOST_READ = 12
_SURE = 0.85
_SMALL_DIGITS = 24
"""In 64ths of the disc's height."""


class Sign(NamedTuple):
    limit_kmh: int
    box: Box


class _Disc(NamedTuple):
    score: float
    x: float
    y: float
    half_width: float
    half_height: float


class SignReader:
    def __init__(self) -> None:
        # Only rapidocr's recogniser is needed, and the package itself is slow to import.
        package = importlib.util.find_spec("rapidocr")
        assert package and package.origin
        self._session = open_session(
            max(Path(package.origin).parent.glob("models/*_rec_*.onnx")), 1, small=True
        )
        self._letters = [
            "",
            *self._session.get_modelmeta().custom_metadata_map["character"].splitlines(),
            " ",
        ]

    def __call__(self, picture: Picture, longest: int = 1920) -> list[Sign]:
        """The largest first."""
        work = shrunk(picture, longest)
        if max(work.shape[:2]) <= longest / 3:
            work = cv2.resize(work, None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC)
        scale, signs, tried = picture.shape[1] / work.shape[1], list[Sign](), list[_Disc]()
        read: list[_Disc] = []
        for disc in sorted(_discs(work), reverse=True):
            near = [other for other in tried if math.dist(other[1:3], disc[1:3]) < disc.half_width]
            if len(tried) >= _MOST_READ or len(near) >= 3 or any(other in read for other in near):
                continue
            tried.append(disc)
            if limit := self._number(work, disc):
                read.append(disc)
                # No weight or size has three digits, and those fill the disc.
                digits = len(str(limit))
                if digits < 3 and (self._has_a_unit(work, disc) or _has_other_marks(work, disc, digits)):
                    continue
                x, y, wide, high = np.multiply(disc[1:], (scale, scale, 1.3 * scale, 1.3 * scale))
                signs.append(Sign(limit, (int(x - wide), int(y - high), int(x + wide), int(y + high))))
        return sorted(signs, key=lambda sign: sign.box[0] - sign.box[2])

    def _number(self, picture: Picture, disc: _Disc) -> int | None:
        """Two crops must agree, as a wrong limit is worse than none."""
        read: dict[str, float] = {}
        for crop in _CROPS:
            text, chance = self._text(picture, disc, *crop)
            if not (read or any(map(str.isdigit, text))):
                break
            if text in _LIMITS and text in read and max(chance, read[text]) > _SURE:
                if f"1{text}" in _LIMITS:
                    # A 1 that touches the ring is left out of the disc, and 120 would pass for 20.
                    widest, sure = self._text(picture, disc, 1.45, 0.85)
                    read[widest] = 1 if widest == f"1{text}" else sure * (widest == text)
                rivals = [other for other in read if other in _LIMITS and other != text]
                return None if any(read[other] > _SURE for other in rivals) else int(text)
            read[text] = max(chance, read.get(text, 0))
        return None

    def _has_a_unit(self, picture: Picture, disc: _Disc) -> bool:
        """Tonnes or metres, which a closer crop leaves out."""
        return bool(re.search(r"\d[TM]|\d\.\d", self._text(picture, disc, 1.05, 0.8)[0]))

    def _text(self, picture: Picture, disc: _Disc, wide: float, high: float) -> tuple[str, float]:
        size = round(2 * wide * disc.half_width), round(2 * high * disc.half_height)
        # In the red channel the ring is pale, and can't be read as a bracket.
        crop = cv2.getRectSubPix(picture, size, (disc.x, disc.y))[:, :, 2]
        grey = cv2.resize(crop, (72, 48), interpolation=cv2.INTER_AREA if size[1] > 48 else cv2.INTER_CUBIC)
        low, top = np.percentile(grey[8:40, 8:64], (2, 90))
        ink = np.clip((grey - low) / max(1, top - low), 0, 1) * 2 - 1
        padded = np.pad(ink, ((0, 0), (12, 12)), constant_values=1).astype(np.float32)
        (chances,) = self._session.run(None, {"x": np.stack([padded] * 3)[None]})[0]
        steps = itertools.groupby(
            zip(chances.argmax(axis=1), chances.max(axis=1), strict=True), lambda s: s[0]
        )
        letters = [(self._letters[n], max(c for _, c in run)) for n, run in steps if self._letters[n].strip()]
        # A digit in a ring may be read as ⑤.
        text = unicodedata.normalize("NFKC", "".join(letter for letter, _ in letters))
        text = text.strip("()").upper().replace("O", "0")
        return text, float(min((chance for _, chance in letters), default=0))


def _has_other_marks(picture: Picture, disc: _Disc, digits: int) -> bool:
    """A speed's digits stand alone, and are of one height. Other signs add a letter, arrows or an axle."""
    size = round(2 * disc.half_width), round(2 * disc.half_height)
    red = cv2.resize(cv2.getRectSubPix(picture, size, (disc.x, disc.y))[:, :, 2], (64, 64))
    # Shade and haze are divided out.
    red = red / np.maximum(1, cv2.morphologyEx(red, cv2.MORPH_CLOSE, np.ones((15, 15), np.uint8)))
    inside = np.hypot(*(np.indices((64, 64)) - 31.5)) < 29
    dark, pale = np.percentile(red[inside], (3, 85))
    ink = ((red < 0.55 * dark + 0.45 * pale) & inside).astype(np.uint8)
    marks = cv2.connectedComponentsWithStats(ink, connectivity=4)[2][1:]
    if not len(marks):
        return False
    left, top, width, height, area = marks.T
    tall = height > 0.75 * height.max()
    first, last = left[tall].min(), (left + width)[tall].max()
    high, low = top[tall].min(), (top + height)[tall].max()
    x, y = left + width / 2, top + height / 2
    apart = ~tall & ((x < first) | (x > last) | (y < high) | (y > low))
    if height.max() < _SMALL_DIGITS:
        # Digits are made smaller to leave room for something, so any mark counts, however faint.
        faint = (red < 0.3 * dark + 0.7 * pale) & inside
        # The top of the last digit says where it ends, though a letter may touch its foot.
        end = np.flatnonzero(ink[high : (high + low) // 2].any(axis=0)).max(initial=0) + 1
        return bool(faint[:, : max(0, first - 2)].any() or faint[:, end + 4 :].any() or apart.any())
    # A thin mark is a letter only if it stands on the digits' line.
    apart &= (np.minimum(width, height) > 3) | ((height > 5) & (abs(top + height - low) < 3))
    # Not the ring's edge, nor a twig.
    solid = (np.hypot(x - 32, y - 32) < 26.5) & (area > 0.33 * width * height)
    return bool((tall & solid).sum() > digits or area[apart & solid].sum() > 0.025 * area[tall].sum())


def _discs(picture: Picture) -> Iterator[_Disc]:
    blue, green, red = (channel.astype(np.float32) for channel in cv2.split(picture))
    # As a share of the brightness, so that a ring in the shade is as red as one in the sun.
    redness = cv2.GaussianBlur((red - green) / (red + green + blue + 60), (0, 0), 0.8)
    for pale, margin in ((-redness, 0.0), (-redness, -0.012), (green, 2.0)):
        for reach in (13, 41):
            mask = (pale > cv2.blur(pale, (reach, reach)) + margin).astype(np.uint8)
            stats = cv2.connectedComponentsWithStats(mask, connectivity=4)[2][1:]
            left, top, width, height, area = stats.T
            round_enough = (width > 0.45 * height) & (width < 1.35 * height) & (area < 0.88 * width * height)
            kept = round_enough & (height >= 11) & (area > 0.2 * width * height)
            shapes = np.stack([left + (width - 1) / 2, top + (height - 1) / 2, width / 2, height / 2])[
                :, kept
            ]
            yield from _ringed(shapes, redness, green)


def _ringed(shapes: Picture, redness: Picture, green: Picture) -> Iterator[_Disc]:
    x, y, half_width, half_height = shapes[:, :, None, None]
    columns = np.clip(np.rint(x + half_width * np.outer(_RADII, np.cos(_ANGLES))), 0, green.shape[1] - 1)
    rows = np.clip(np.rint(y + half_height * np.outer(_RADII, np.sin(_ANGLES))), 0, green.shape[0] - 1)
    reds, greens = (channel[rows.astype(int), columns.astype(int)] for channel in (redness, green))
    redder = reds[:, 1:].max(axis=1) - np.median(reds[:, 0], axis=1, keepdims=True)
    darker = greens[:, 1:].min(axis=1) < np.median(greens[:, 0], axis=1, keepdims=True)
    # Nearly all the way round.
    scores = np.sort(redder * darker, axis=1)[:, 4]
    for score, shape in zip(scores, shapes.T, strict=True):
        if score > 0.006:
            yield _Disc(float(score), *map(float, shape))
