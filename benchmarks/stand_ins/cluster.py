"""Draws an instrument cluster with some lamps lit, as a camera would see it."""

from collections.abc import Mapping, Sequence

import cv2
import numpy as np

from cockpit.core.vision import Colour
from cockpit.skills.vision.icons import Icon
from cockpit.skills.vision.pictures import Picture

COLOURS: Mapping[Colour, tuple[int, int, int]] = {
    "red": (35, 35, 240),
    "amber": (10, 175, 250),
    "green": (70, 220, 40),
    "blue": (250, 110, 40),
}
_WIDTH, _HEIGHT = 960, 400
_PLACES = [(x, y) for x in (380, 480, 580) for y in (90, 200, 310)]


def photographed(lamps: Sequence[tuple[Icon, Colour]], chance: np.random.Generator) -> Picture:
    """With glare, blur, a slant, noise and JPEG's losses."""
    panel = _dials(chance).astype(np.float32)
    for (icon, colour), place in zip(lamps, chance.permutation(_PLACES), strict=False):
        scale = chance.uniform(34, 60) / max(icon.shape.shape)
        ink = cv2.resize(icon.shape, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)[:, :, None]
        left, top = place[0] - ink.shape[1] // 2, place[1] - ink.shape[0] // 2
        patch = panel[top : top + ink.shape[0], left : left + ink.shape[1]]
        patch += ink * (np.multiply(COLOURS[colour], chance.uniform(0.7, 1)) - patch)
    corners = np.array([(0, 0), (_WIDTH, 0), (_WIDTH, _HEIGHT), (0, _HEIGHT)], np.float32)
    moved = corners + chance.uniform(-1, 1, (4, 2)) * (0.08 * _WIDTH, 0.1 * _HEIGHT)
    slant = cv2.getPerspectiveTransform(corners, moved.astype(np.float32))
    seen: Picture = cv2.warpPerspective(panel, slant, (_WIDTH, _HEIGHT))
    rows, columns = np.ogrid[:_HEIGHT, :_WIDTH]
    x, y, reach = chance.uniform((250, 0, 60), (700, _HEIGHT, 220))
    glare = chance.uniform(0.15, 0.6) * np.exp(-((columns - x) ** 2 + (rows - y) ** 2) / (2 * reach**2))
    seen = cv2.GaussianBlur(
        seen + glare[:, :, None].astype(np.float32) * (255 - seen), (0, 0), chance.uniform(0.5, 1.6)
    )
    noisy = np.clip(seen + 3 * chance.standard_normal(seen.shape, np.float32), 0, 255).astype(np.uint8)
    decoded = cv2.imdecode(cv2.imencode(".jpg", noisy, (cv2.IMWRITE_JPEG_QUALITY, 88))[1], cv2.IMREAD_COLOR)
    assert decoded is not None
    return decoded


def _dials(chance: np.random.Generator) -> Picture:
    panel = np.full((_HEIGHT, _WIDTH, 3), (26, 20, 16), np.uint8)
    for x in (165, 795):
        cv2.circle(panel, (x, 200), 140, (200, 200, 200), 3, cv2.LINE_AA)
        for step, angle in enumerate(np.linspace(0.75 * np.pi, 2.25 * np.pi, 9)):
            at = (int(x - 16 + 112 * np.cos(angle)), int(206 + 112 * np.sin(angle)))
            cv2.putText(
                panel, str(20 * step), at, cv2.FONT_HERSHEY_SIMPLEX, 0.55, (230, 230, 230), 1, cv2.LINE_AA
            )
        angle = chance.uniform(0.75, 2.25) * np.pi
        tip = (int(x + 95 * np.cos(angle)), int(200 + 95 * np.sin(angle)))
        cv2.line(panel, (x, 200), tip, COLOURS["red"], 4, cv2.LINE_AA)
    return panel
