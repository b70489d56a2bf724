"""Who is seen in which seat. A seat in which no face is seen is not known to be empty."""

import importlib
from collections.abc import Callable, Mapping
from pathlib import Path

from cockpit.config.cameras import CameraSettings, Region
from cockpit.core.errors import BadInput
from cockpit.core.signals import Zone
from cockpit.core.vision import Occupant
from cockpit.skills.vision.faces import FaceFinder
from cockpit.skills.vision.pictures import Picture, cropped

_FROM_THE_MIRROR: tuple[Region, ...] = (
    (0.68, 0, 1, 1),
    (0, 0, 0.32, 1),
    (0.5, 0, 0.68, 1),
    (0.32, 0, 0.5, 1),
)
"""Looking back, the car's left is on the right, and the rear seats are between the front ones."""
_MARGIN = 0.08


def seat_regions(settings: CameraSettings) -> Mapping[Zone, Region]:
    front: tuple[Zone, Zone] = (
        ("driver", "passenger") if settings.wheel == "left" else ("passenger", "driver")
    )
    zones: tuple[Zone, ...] = (*front, "rear_left", "rear_right")
    return settings.seats or dict(zip(zones, _FROM_THE_MIRROR, strict=True))


class Occupants:
    def __init__(self, models: Path, settings: CameraSettings) -> None:
        self._find = FaceFinder(models)
        self._regions = seat_regions(settings)
        self._classify = _plug_in(settings.classifier) if settings.classifier else None

    def __call__(self, picture: Picture) -> dict[Zone, Occupant]:
        seen: dict[Zone, Occupant] = {}
        height, width = picture.shape[:2]
        for zone, region in self._regions.items():
            # Each seat is searched alone, as a face in the rear is too small to find in the whole.
            left, top = (max(0, edge - _MARGIN) for edge in region[:2])
            right, bottom = (min(1, edge + _MARGIN) for edge in region[2:])
            faces = self._find(cropped(picture, (left, top, right, bottom)))
            middles = ((left + face.square.x / width, top + face.square.y / height) for face in faces)
            if any(region[0] <= x < region[2] and region[1] <= y < region[3] for x, y in middles):
                kind = self._classify(cropped(picture, region)) if self._classify else None
                seen[zone] = "child" if kind == "child" else "adult" if kind == "adult" else "unknown"
        return seen


def _plug_in(name: str) -> Callable[[Picture], object]:
    module, _, function = name.partition(":")
    try:
        classify: Callable[[Picture], object] = getattr(importlib.import_module(module), function)
    except (ImportError, AttributeError) as error:
        raise BadInput(f"cameras.classifier: {name} can't be loaded: {error}") from None
    return classify
