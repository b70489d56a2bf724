"""Cameras that go on showing what a scenario last put before them."""

import functools
from pathlib import Path
from typing import TYPE_CHECKING

from cockpit.config import defaults
from cockpit.config.cameras import CameraSettings
from cockpit.core.bus import Listener
from cockpit.core.clock import Clock, Timer
from cockpit.core.vision import DmsFacts, InwardReport, OutwardReport, Role, Telltale
from cockpit.replay.forms import CameraForm
from cockpit.skills.vision.fusion import CameraFusion

if TYPE_CHECKING:
    from cockpit.skills.vision.icons import Icon

_EVERY_S = 0.5


@functools.cache
def icons_in(folder: Path) -> dict[str, "Icon"]:
    from cockpit.skills.vision.icons import load_icons

    return {icon.name: icon for icon in load_icons(folder)}


class ScriptedCameras:
    def __init__(
        self, roles: set[Role], settings: CameraSettings, models: Path, clock: Clock, post: Listener
    ) -> None:
        self.fusion = CameraFusion(clock, roles, post)
        self._settings, self._models, self._clock = settings, models, clock
        self._reports: dict[Role, InwardReport | OutwardReport] = {}
        self._timer: Timer | None = None

    def see(self, camera: CameraForm) -> InwardReport | OutwardReport:
        """May take a second, for a picture."""
        if camera.picture:
            from cockpit.skills.vision.pictures import read_picture
            from cockpit.skills.vision.roles import looker

            look, picture = (
                looker(camera.role, self._settings, self._models),
                read_picture(Path(camera.picture)),
            )
            return look(0, picture)
        if camera.role == "driver" or camera.role == "cabin":
            return InwardReport(
                camera.role, camera.state, DmsFacts(camera.attention, "unknown", 1), camera.seats
            )
        lights = []
        for n, (name, colour) in enumerate(camera.lights.items()):
            from cockpit.skills.vision.telltales import URGENCY_BY_COLOUR

            icon = icons_in(self._settings.icons or defaults.ICONS)[name]
            lights.append(
                Telltale(
                    name, colour, icon.urgency or URGENCY_BY_COLOUR[colour], icon.names, (n, 0, n + 1, 1)
                )
            )
        return OutwardReport(
            camera.role, camera.state, tuple(lights), tuple(filter(None, [camera.limit_kmh]))
        )

    def show(self, report: InwardReport | OutwardReport) -> None:
        self._reports[report.role] = report
        self._report()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _report(self) -> None:
        self.close()
        self._timer = self._clock.call_later(_EVERY_S, self._report)
        for report in self._reports.values():
            self.fusion.note(report)
