"""Reads the parts of a screen that its tree says nothing of."""

import functools
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from cockpit.skills.screen.model import Element, Rect, Screen

_LEAST_SHARE = 0.02
"""A smaller canvas is an icon, or a chart."""


def blind_spots(screen: Screen) -> list[Rect]:
    """Where a pay button could be, unknown to the tree."""
    if not screen.labelled:
        return [screen.bounds]
    opaque = (element.bounds for element in screen.elements if element.role == "opaque")
    return [] if screen.read_by_ocr else list(opaque)


def with_ocr(screen: Screen, picture: Callable[[], bytes | None]) -> Screen:
    spots = [spot for spot in blind_spots(screen) if spot.area > _LEAST_SHARE * screen.bounds.area]
    if not spots or not (image := picture()):
        return screen
    found = [
        (box, text)
        for box, text in _read(image, screen.bounds.right)
        if any(s.holds(*box.middle) for s in spots)
    ]
    # A secure window is black in a screenshot, and stays a blind spot.
    if not found:
        return screen
    first = len(screen.elements)
    read = (Element(None, box, screen.app, text, number=first + n) for n, (box, text) in enumerate(found))
    return replace(screen, elements=(*screen.elements, *read), read_by_ocr=True)


@functools.lru_cache(1)
def _read(image: bytes, width: int) -> list[tuple[Rect, str]]:
    result = text_reader()(image)
    if result.boxes is None:
        return []
    corners = (box * (width / result.img.shape[1]) for box in result.boxes)
    boxes = (Rect(*map(int, box.min(axis=0)), *map(int, box.max(axis=0))) for box in corners)
    return list(zip(boxes, result.txts, strict=True))


@functools.cache
def text_reader() -> Any:
    from rapidocr import RapidOCR

    threads = {
        "EngineConfig.onnxruntime.intra_op_num_threads": 2,
        "EngineConfig.onnxruntime.inter_op_num_threads": 1,
    }
    return RapidOCR(params={"Global.log_level": "critical", "Global.use_cls": False, **threads})
