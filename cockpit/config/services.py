"""The `media` and `monitoring` sections of the config file."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool

from cockpit.config.address import Address
from cockpit.config.document import Form, Text
from cockpit.config.paths import UserPath


class MediaSettings(Form):
    player: Annotated[Text, Field(pattern=r"^[\w.-]+$")] | None = None
    bus: Annotated[Text, Field(pattern=r"^(session|system|unix:.+)$")] = "session"
    music: UserPath | None = None
    audiobooks: UserPath | None = None
    news: UserPath | None = None
    sources: list[Text] = ["usb"]


class MonitoringSettings(Form):
    metrics: Address | None = None
    log: Literal["text", "json"] = "text"
    log_speech: StrictBool = False
