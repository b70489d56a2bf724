"""Whether the agent may capture at all, and what the occupants have allowed. Off means that capture stops."""

import contextlib
import json
import logging
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Literal, get_args

from cockpit.config.document import Document, Form, Version
from cockpit.core.errors import BadInput
from cockpit.core.session import Capability, Permission
from cockpit.daemon.agent import Agent
from cockpit.dialogue.events import SessionEnded

log = logging.getLogger(__name__)


class _Kept(Form):
    version: Version
    permissions: dict[Capability, Permission]


class Session:
    def __init__(self, agent: Agent, ask_first: bool, file: Path | None) -> None:
        """`file` keeps the answers across a restart."""
        self.phase: Literal["not_entered", "active", "ended"] = "not_entered" if ask_first else "active"
        self.muted = False
        self.changed: Callable[[], None] = lambda: None
        self._agent, self._file = agent, file
        self._answers = self._read()
        self._unanswered: dict[Capability, Permission] = dict.fromkeys(
            get_args(Capability), "unasked" if ask_first else "granted"
        )
        if not agent.conversation.cloud.setup.share_location:
            self._unanswered["location"] = "unasked"
        self._powered = True
        agent.switch_cameras = lambda on: self.permit("camera", on)
        agent.signals.listen(self._follow_power)
        self._apply()

    @property
    def permissions(self) -> dict[Capability, Permission]:
        return self._unanswered | self._answers

    def allows(self, name: Capability) -> bool:
        return self.phase == "active" and self.permissions[name] == "granted"

    @property
    def deaf_because(self) -> str:
        """Empty while the microphone may capture."""
        if not self.allows("microphone"):
            return self.permissions["microphone"] if self.phase == "active" else self.phase
        if self.muted or self._agent.conversation.cloud.access.microphone_muted:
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
        self._agent.handle(SessionEnded())
        self._apply()
        if self._agent.line:
            self._agent.line.forget()

    def _follow_power(self) -> None:
        """A feed that is lost after the car went off doesn't switch the microphone back on."""
        if (power := self._agent.value("power_state")) and self._powered != (power != "off"):
            self._powered = power != "off"
            self._apply()

    def _apply(self) -> None:
        agent, cloud = self._agent, self._agent.conversation.cloud
        cloud.access.microphone_off = self.muted or not (self._powered and self.allows("microphone"))
        cloud.access.allowed = self.allows("cloud")
        withdrawn = cloud.setup.share_location and not self.allows("location")
        cloud.setup = replace(cloud.setup, share_location=self.allows("location"))
        if agent.line:
            agent.line.switch(self.allows("cloud"))
            if withdrawn:
                agent.line.take(cloud.withdraw_context())
        if agent.car.eyes:
            agent.car.eyes.switch(self.allows("camera"))
        agent.allow_screen(self.allows("screen"))
        self.changed()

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
