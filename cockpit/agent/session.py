"""Whether the agent may capture at all, and what the occupants have allowed. Off means that capture stops."""

import contextlib
import json
import logging
from pathlib import Path
from typing import Literal, get_args

from cockpit.agent.agent import Agent
from cockpit.config.document import Document, Form, Version
from cockpit.core.errors import BadInput
from cockpit.core.session import Capability, Permission
from cockpit.dialogue.events import Permitted, SessionEnded
from cockpit.skills.vision.skill import SwitchCameras

log = logging.getLogger(__name__)


class _Kept(Form):
    version: Version
    permissions: dict[Capability, Permission]


class Session:
    def __init__(self, agent: Agent, ask_first: bool, file: Path | None) -> None:
        """`file` keeps the answers across a restart."""
        self.phase: Literal["not_entered", "active", "ended"] = "not_entered" if ask_first else "active"
        self.muted = False
        self._agent, self._file = agent, file
        self._answers = self._read()
        self._unanswered: dict[Capability, Permission] = dict.fromkeys(
            get_args(Capability), "unasked" if ask_first else "granted"
        )
        if not agent.rulebook.share_location:
            self._unanswered["location"] = "unasked"
        self._powered = True
        agent.bus.subscribe(self._follow)
        self._apply()

    @property
    def permissions(self) -> dict[Capability, Permission]:
        return self._unanswered | self._answers

    @property
    def is_only_in_memory(self) -> bool:
        """A permission is switched off, and no file keeps that."""
        return self._file is None and any(answer != "granted" for answer in self._answers.values())

    def allows(self, name: Capability) -> bool:
        return self.phase == "active" and self.permissions[name] == "granted"

    @property
    def deaf_because(self) -> str:
        """Empty while the microphone may capture."""
        if not self.allows("microphone"):
            return self.permissions["microphone"] if self.phase == "active" else self.phase
        if self.muted or self._agent.status().muted_by_car:
            return "muted"
        return "" if self._powered else "car_off"

    def permit(self, name: Capability, granted: bool) -> None:
        had = self.permissions[name] in ("granted", "withdrawn")
        self._answers[name] = "granted" if granted else "withdrawn" if had else "refused"
        self._apply()
        self._write()

    def mute(self, on: bool) -> None:
        self.muted = on
        self._apply()

    def start(self) -> None:
        self.phase = "active"
        self._apply()

    def end(self) -> None:
        self.phase = "ended"
        self._agent.bus.post(SessionEnded())
        self._apply()

    def _follow(self, event: object) -> None:
        if isinstance(event, SwitchCameras):
            self.permit("camera", event.on)
        # A feed that is lost after the car went off doesn't switch the microphone back on.
        if (power := self._agent.signals.value("power_state")) and self._powered != (power != "off"):
            self._powered = power != "off"
            self._apply()

    def _apply(self) -> None:
        allows = self.allows
        microphone = self._powered and allows("microphone") and not self.muted
        permitted = Permitted(
            allows("cloud"), allows("location"), microphone, allows("camera"), allows("screen")
        )
        self._agent.bus.post(permitted)

    def _read(self) -> dict[Capability, Permission]:
        if not (self._file and self._file.exists()):
            return {}
        try:
            document = Document.read(self._file)
            answers = document.fill(_Kept, document.data).permissions
        except BadInput as error:
            log.error("%s. Nothing is captured until it is allowed again in the console.", error)
            return dict.fromkeys(get_args(Capability), "unasked")
        if off := [name for name, answer in answers.items() if answer != "granted"]:
            log.warning("Switched off in the console: %s.", ", ".join(off))
        return answers

    def _write(self) -> None:
        if self._file:
            fresh = self._file.with_suffix(".new")
            try:
                fresh.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
                fresh.write_text(json.dumps({"version": 1, "permissions": self._answers}))
                fresh.replace(self._file)
            except OSError as error:
                log.error("%s: this choice holds only until a restart: %s", self._file, error.strerror)
                with contextlib.suppress(OSError):
                    fresh.unlink()
