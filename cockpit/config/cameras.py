"""The `cameras` section of the config file. docs/vehicle.md explains it."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field

from cockpit.config.address import GrpcAddress
from cockpit.config.document import Form, Text
from cockpit.config.paths import UserPath
from cockpit.core.errors import BadInput
from cockpit.core.paths import expanded
from cockpit.core.signals import Zone
from cockpit.core.vision import INWARD, Mode, Role

Region = tuple[float, float, float, float]
"""Left, top, right and bottom, as shares of the picture."""


def _region(region: Region) -> Region:
    if not (0 <= region[0] < region[2] <= 1 and 0 <= region[1] < region[3] <= 1):
        raise ValueError("should be [left, top, right, bottom], each from 0 to 1")
    return region


LENT = "-"
"""The source of a camera whose pictures come from the console."""


def is_stream(source: str) -> bool:
    return re.match(r"[a-z][a-z0-9+]*://", source) is not None


_Region = Annotated[Region, AfterValidator(_region)]
_Source = Annotated[Text, Field(pattern=r"^[^\x00]+$")]


class CameraSettings(Form):
    driver: _Source | None = None
    cabin: _Source | None = None
    cluster: _Source | None = None
    road: _Source | None = None
    mode: Mode = "on_event"
    wheel: Literal["left", "right"] = "left"
    suggest_rest: bool = True
    seats: dict[Zone, _Region] = {}
    classifier: Annotated[str, Field(pattern=r"^[\w.]+:\w+$")] | None = None
    road_crop: _Region = (0.1, 0.1, 0.9, 0.85)
    icons: UserPath | None = None
    supplier: GrpcAddress | None = None
    alerts: GrpcAddress | None = None

    @property
    def sources(self) -> dict[Role, str]:
        given: dict[Role, str | None] = {
            "driver": self.driver,
            "cabin": self.cabin,
            "cluster": self.cluster,
            "road": self.road,
        }
        return {role: source for role, source in given.items() if source}

    def relative_to(self, folder: Path) -> "CameraSettings":
        """A number is a V4L2 device."""

        def placed(source: str) -> str:
            path = f"/dev/video{source}" if source.isdecimal() else source
            return source if is_stream(source) else str(folder / expanded(Path(path)))

        sources: dict[str, object] = {role: placed(source) for role, source in self.sources.items()}
        return self.model_copy(update=sources | {"icons": self.icons and folder / self.icons})

    def with_flags(self, flags: list[str]) -> "CameraSettings":
        given = {role: source for role, _, source in (flag.partition("=") for flag in flags)}
        if not all(role in get_args(Role) and source for role, source in given.items()):
            raise BadInput(f"--camera: write ROLE=SOURCE, where ROLE is one of {', '.join(get_args(Role))}")
        cameras = self.model_copy(update=given).relative_to(Path.cwd())
        if cameras.fault:
            raise BadInput(f"--camera: {cameras.fault}")
        return cameras

    @property
    def fault(self) -> str:
        def same(source: str) -> object:
            return source if is_stream(source) else Path(source).resolve()

        inward = {same(source) for role, source in self.sources.items() if role in INWARD}
        if self.road and same(self.road) in inward:
            return "the road camera is also a camera of the cabin, whose pictures must stay in the car"
        return ""


@dataclass(frozen=True)
class CameraJob:
    role: Role
    source: str
    settings: CameraSettings
    models: str
