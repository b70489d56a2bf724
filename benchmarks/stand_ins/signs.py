"""Draws round signs with a red ring: speed limits, and the others that hold a number."""

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from cockpit.skills.vision.pictures import Picture

KINDS = ("speed", "weight", "large t", "axle", "height", "width", "length")


def roadside(kind: str, number: int, chance: np.random.Generator) -> Picture:
    face = Image.new("RGB", (400, 400), (150, 175, 205))
    draw = ImageDraw.Draw(face)
    draw.ellipse((10, 10, 390, 390), "white", (205, 25, 35), 42)
    size = chance.uniform(150, 185) * (1 if kind == "speed" and number < 100 else 0.78)
    unit = {"speed": "", "weight": "t", "large t": "t", "axle": "t"}.get(kind, "m")
    font, small = map(ImageFont.load_default, (size, size * (1 if kind == "large t" else 0.45)))
    wide, beside = font.getlength(str(number)) + 6, small.getlength(unit)
    left, base = (
        200 - (wide + beside * chance.choice((0.4, 1))) / 2,
        200 + 0.36 * size - 25 * (kind == "axle"),
    )
    draw.text((left, base), str(number), "black", font, "ls", stroke_width=4)
    draw.text((left + wide, base), unit, "black", small, "ls", stroke_width=2)
    for way in (-1, 1):
        arrow = [(170, 200 + 142 * way), (230, 200 + 142 * way), (200, 200 + 95 * way)]
        if kind in ("height", "width"):
            draw.polygon(
                arrow if kind == "height" else [(200 + (y - 200) * 1.03, x) for x, y in arrow], "black"
            )
        if kind == "axle":
            draw.rectangle((190 + 60 * way, 250, 210 + 60 * way, 310), "black")
            draw.line((140, 280, 260, 280), "black", 10)
    side, x, y = (int(chance.integers(*span)) for span in ((40, 130), (50, 800), (30, 300)))
    picture = np.full((540, 960, 3), (205, 175, 150), np.uint8)
    shape = round(side * chance.uniform(0.8, 1)), side
    picture[y : y + side, x : x + shape[0]] = np.asarray(face.resize(shape, Image.Resampling.LANCZOS))[
        ..., ::-1
    ]
    lit = cv2.GaussianBlur(picture, (0, 0), chance.uniform(0.3, 0.9)) * chance.uniform(0.5, 1)
    return np.asarray(np.clip(lit + chance.normal(0, 2, lit.shape), 0, 255), np.uint8)
