"""What each camera makes of a picture."""

import math
from collections.abc import Callable
from pathlib import Path

from cockpit.config import defaults
from cockpit.config.cameras import CameraSettings
from cockpit.core.vision import InwardReport, OutwardReport, Role
from cockpit.models import FACE_MODELS, ModelStore
from cockpit.skills.vision.dms import Attention
from cockpit.skills.vision.faces import Face, FaceTracker
from cockpit.skills.vision.icons import load_icons
from cockpit.skills.vision.oms import Occupants
from cockpit.skills.vision.pictures import Picture, condition, cropped, for_the_model
from cockpit.skills.vision.signs import SignReader
from cockpit.skills.vision.telltales import LightReader

EVERY_S: dict[Role, float] = {"driver": 1 / 15, "cabin": 1.0, "cluster": 1.0, "road": 1 / 3}
_SEARCH_EVERY_S = 0.3
"""Finding a face costs twice what following one does."""
_ROAD_PIXELS = 960

Look = Callable[[float, Picture], InwardReport | OutwardReport]


class DriverCamera:
    def __init__(self, settings: CameraSettings, models: Path) -> None:
        self.attention = Attention(settings.wheel)
        self._track = FaceTracker(ModelStore(models).path(FACE_MODELS))
        self._missed_at = -math.inf
        self._misses = 0
        self._covered = False
        self.face: Face | None = None

    def __call__(self, time: float, picture: Picture) -> InwardReport:
        if self._misses < 8 or time - self._missed_at >= _SEARCH_EVERY_S:
            self.face = self._track(picture)
            self._covered = self.face is None and condition(picture) == "covered"
            self._missed_at, self._misses = time, 0 if self.face else self._misses + 1
        return InwardReport(
            "driver", "covered" if self._covered else "ok", self.attention.note(time, self.face)
        )


def looker(role: Role, settings: CameraSettings, models: Path) -> Look:
    """Raises a CockpitError for a model, an icon or a plug-in that can't be loaded."""
    if role == "driver":
        return DriverCamera(settings, models)
    return {"cabin": _cabin, "cluster": _cluster, "road": _road}[role](settings, models)


def _cabin(settings: CameraSettings, models: Path) -> Look:
    occupants = Occupants(ModelStore(models).path(FACE_MODELS), settings)

    def look(time: float, picture: Picture) -> InwardReport:
        state = condition(picture)
        seats = occupants(picture) if state != "covered" else {}
        return InwardReport("cabin", "ok" if seats else state, seats=seats)

    return look


def _cluster(settings: CameraSettings, models: Path) -> Look:
    read = LightReader(load_icons(settings.icons or defaults.ICONS))

    def look(time: float, picture: Picture) -> OutwardReport:
        lights = tuple(read(picture))
        named = any(light.icon for light in lights)
        return OutwardReport("cluster", "ok" if named else condition(picture), lights)

    return look


def _road(settings: CameraSettings, models: Path) -> Look:
    read, kept_at = SignReader(), -math.inf

    def look(time: float, picture: Picture) -> OutwardReport:
        nonlocal kept_at
        ahead, jpeg = cropped(picture, settings.road_crop), ""
        if (state := condition(ahead)) != "ok":
            kept_at = -math.inf
        elif time - kept_at >= 0.95:
            kept_at, jpeg = time, for_the_model(ahead)
        signs = read(picture, _ROAD_PIXELS) if state != "covered" else []
        return OutwardReport("road", state, limits_kmh=tuple({sign.limit_kmh for sign in signs}), jpeg=jpeg)

    return look
