"""The one config file. Every key is optional, and deploy/config.example.yaml lists them."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

import platformdirs
from pydantic import AfterValidator, BeforeValidator, Field

from cockpit.config import defaults
from cockpit.config.address import GrpcAddress, address_fault, endpoint_fault
from cockpit.config.cameras import CameraSettings
from cockpit.config.cloud import CloudSettings
from cockpit.config.connections import Connection, Endpoint
from cockpit.config.console import ConsoleSettings
from cockpit.config.document import Document, Form, Text, Version
from cockpit.config.mcp import McpServer, ServerName
from cockpit.config.paths import UserPath, relative_to
from cockpit.config.services import MediaSettings, MonitoringSettings
from cockpit.config.wyoming import WyomingAddress, checked_wyoming, is_wyoming
from cockpit.core.errors import BadInput
from cockpit.core.language import Language, has_han
from cockpit.core.signals import ZONES, Seat
from cockpit.core.sound import Channel

_RULE_FILES = (
    *("profile", "guardrails", "tools", "phrases", "contacts"),
    *("manual.file", "cloud.persona", "cameras.icons"),
)


def _section(value: object) -> object:
    """A heading whose keys are all commented out."""
    return {} if value is None else value


def _some_heard(channels: list[Channel]) -> list[Channel]:
    seats = [channel for channel in channels if channel in ZONES]
    if channels and not seats and "cabin" not in channels:
        raise ValueError("needs a microphone: `cabin`, or a seat")
    if len(set(seats)) < len(seats):
        raise ValueError("names a seat twice")
    if len(seats) == 1:
        raise ValueError("names one seat, and it takes two to tell who speaks. Set audio.seat instead")
    return channels


def _sayable(phrase: str | None) -> str | None:
    letters, words = "".join(filter(str.isalnum, phrase or "")), re.findall(r"[^\W_]+(?:'\w+)?", phrase or "")
    if 4 <= len(letters) <= 8 and all(map(has_han, letters)):
        return letters
    if phrase and not (
        2 <= len(words) <= 4 and len(letters) >= 7 and letters.isascii() and letters.isalpha()
    ):
        raise ValueError(
            "should be 4 to 8 Chinese characters, or 2 to 4 English words of at least 7 letters in all, "
            "or empty for none"
        )
    return " ".join(words) or None


def _engine(recogniser: str) -> str:
    return checked_wyoming(recogniser) if is_wyoming(recogniser) else recogniser


def checked_screen(setting: str) -> str:
    kind, _, where = setting.partition(":")
    if kind not in ("chromium", "android", "service") or not where:
        raise ValueError("should be chromium:HOST:PORT, android:SERIAL or service:HOST:PORT")
    if kind != "android" and (fault := (endpoint_fault if kind == "service" else address_fault)(where)):
        raise ValueError(fault)
    return setting


class AudioSettings(Form):
    microphone: Text | None = None
    loudspeaker: Text | None = None
    loopback: Text | None = None
    channels: Annotated[list[Channel], Field(max_length=16), AfterValidator(_some_heard)] = []
    cancel_echo: bool = True
    seat: Seat = "unknown"
    wake_word: Text = "hey_jarvis"
    wake_phrase: Annotated[str | None, AfterValidator(_sayable)] = "你好贾维斯"
    warm_replies: bool = True
    # A door or the trunk waits this long, so it can't be less.
    end_of_turn_ms: Annotated[int, Field(ge=700, le=3000, strict=True)] = 700
    follow_up_s: Annotated[float, Field(ge=0, le=30)] = 8

    @property
    def names_devices(self) -> bool:
        return bool(self.microphone or self.loudspeaker or self.loopback or self.channels)


class VoiceSettings(Form):
    zh: Text | None = None
    en: Text | None = None
    server: WyomingAddress | None = None

    def speaker(self, language: Language) -> str | None:
        return self.zh if language == "zh" else self.en


class ManualSettings(Form):
    file: UserPath | None = None
    model: Text | None = None


@dataclass(frozen=True)
class ManualPlace:
    path: Path
    car_model: str | None
    models: Path | None


class Settings(Form):
    version: Version = 1
    language: Literal["auto", "zh", "en"] = "auto"
    vehicle: GrpcAddress | None = None
    navigation: GrpcAddress | None = None
    phone: GrpcAddress | None = None
    connections: Annotated[dict[GrpcAddress, Connection], BeforeValidator(_section)] = {}
    android: Annotated[Text, Field(pattern=r"^[\w.:-]+$")] | None = None
    screen: Annotated[Text, AfterValidator(checked_screen)] | None = None
    profile: UserPath | None = None
    guardrails: UserPath | None = None
    tools: UserPath | None = None
    phrases: UserPath | None = None
    contacts: UserPath | None = None
    models: UserPath | None = None
    recogniser: Annotated[Text, AfterValidator(_engine)] | None = None
    second_opinion: str | None = None
    name: Annotated[Text, Field(max_length=40)] | None = None
    voice: Annotated[VoiceSettings, BeforeValidator(_section)] = VoiceSettings()
    state: UserPath | None = None
    audio: Annotated[AudioSettings, BeforeValidator(_section)] = AudioSettings()
    cloud: Annotated[CloudSettings, BeforeValidator(_section)] = CloudSettings()
    mcp: Annotated[dict[ServerName, McpServer], BeforeValidator(_section), Field(max_length=16)] = {}
    manual: Annotated[ManualSettings, BeforeValidator(_section)] = ManualSettings()
    cameras: Annotated[CameraSettings, BeforeValidator(_section)] = CameraSettings()
    console: Annotated[ConsoleSettings, BeforeValidator(_section)] = ConsoleSettings()
    media: Annotated[MediaSettings, BeforeValidator(_section)] = MediaSettings()
    monitoring: Annotated[MonitoringSettings, BeforeValidator(_section)] = MonitoringSettings()

    def endpoint(self, address: str) -> Endpoint:
        return Endpoint(address, self.connections.get(address))

    @property
    def state_folder(self) -> Path:
        return self.state or platformdirs.user_state_path("cockpit")

    @property
    def journal_file(self) -> Path:
        return self.state_folder / "journal.sqlite"

    @property
    def memory_file(self) -> Path:
        return self.state_folder / "memory.sqlite"

    @property
    def costs_file(self) -> Path:
        return self.state_folder / "costs.sqlite"

    @property
    def console_file(self) -> Path:
        return self.state_folder / "console.url"

    @property
    def permissions_file(self) -> Path:
        return self.state_folder / "permissions.json"

    @property
    def playlist_file(self) -> Path:
        return self.state_folder / "playlist.m3u"

    @property
    def manual_index(self) -> Path:
        return self.state_folder / "manual.index"

    @property
    def reference_manual(self) -> ManualPlace:
        return ManualPlace(defaults.MANUAL, self.manual.model, self.models)

    @property
    def rule_files(self) -> dict[str, Path]:
        """The user's own files that bear on a decision, by their keys."""
        holders = {key: getattr(self, key.partition(".")[0]) if "." in key else self for key in _RULE_FILES}
        paths = {key: getattr(holder, key.rpartition(".")[2]) for key, holder in holders.items()}
        return {key: path for key, path in paths.items() if path}

    def inputs(self, config: Path | None) -> list[Path]:
        """What no command's output may replace."""
        named = (config or default_file(), self.contacts, self.manual.file, self.cloud.key_file)
        return [*filter(None, named), *self.rule_files.values()]

    def with_rule_files(self, paths: Mapping[str, Path]) -> "Settings":
        settings = self
        for key in paths.keys() & _RULE_FILES:
            section, _, name = key.rpartition(".")
            changed = (
                getattr(settings, section).model_copy(update={name: paths[key]}) if section else paths[key]
            )
            settings = settings.overridden(**{section or name: changed})
        return settings

    def manual_place(self, or_indexed: bool = True) -> ManualPlace | None:
        """The one that is named, or else the one that `cockpit manual index` has left."""
        indexed = self.manual_index if or_indexed and os.path.exists(self.manual_index) else None  # noqa: PTH110
        path = self.manual.file or indexed
        return ManualPlace(path, self.manual.model, self.models) if path else None

    def with_manual(self, file: Path | None, model: str | None = None) -> "Settings":
        given = {"file": file or self.manual.file, "model": model or self.manual.model}
        return self.overridden(manual=self.manual.model_copy(update=given))

    def for_wheel(self, wheel: str) -> "Settings":
        """The cameras take the profile's side of the wheel, unless they are given their own."""
        if "wheel" in self.cameras.model_fields_set:
            return self
        return self.overridden(cameras=self.cameras.model_copy(update={"wheel": wheel}))

    def with_cloud(self, **flags: object) -> "Settings":
        given = {key: value for key, value in flags.items() if value is not None}
        return self.overridden(cloud=self.cloud.model_copy(update=given))

    def with_model_at(self, realtime_url: str | None, chat_url: str | None) -> "Settings":
        """A flag for the other kind of model leaves the config's model, key and prices behind."""
        if realtime_url and chat_url:
            raise BadInput("Give --realtime-url or --chat-url, not both.")
        cloud, provider = self.cloud, "chat" if chat_url else "openai"
        if not (url := realtime_url or chat_url) or (cloud.provider == "chat") == bool(chat_url):
            return self.with_cloud(url=url)
        if "provider" in cloud.model_fields_set:
            kept = ("mode", "persona", "share_location", "budget_per_hour", "budget_per_day")
            cloud = CloudSettings(**{key: getattr(cloud, key) for key in kept})
        return self.overridden(cloud=cloud).with_cloud(provider=provider, url=url)

    def overridden(self, **flags: object) -> "Settings":
        return self.model_copy(update={key: value for key, value in flags.items() if value is not None})


def default_file() -> Path:
    return platformdirs.user_config_path("cockpit") / "config.yaml"


def voice_cache_folder() -> Path:
    return platformdirs.user_cache_path("cockpit") / "phrases"


def manual_cache_folder() -> Path:
    return platformdirs.user_cache_path("cockpit") / "manuals"


def load_settings(path: Path | None) -> Settings:
    """A file that was named must exist. Paths in it are relative to it."""
    if path is None and not default_file().exists():
        return Settings()
    document = Document.read(path or default_file())
    settings = document.fill(Settings, _section(document.data))
    folder = document.path.resolve().parent
    paths = {key: folder / value for key, value in settings if isinstance(value, Path)}
    for key in ("profile", "guardrails", "tools", "phrases", "contacts"):
        if key in paths and not os.path.exists(paths[key]):  # noqa: PTH110 (never raises)
            raise document.error((key,), f"{paths[key]} does not exist")
    for key in ("recogniser", "second_opinion"):
        if (named := getattr(settings, key)) and os.path.isdir(folder / named):  # noqa: PTH112
            settings = settings.overridden(**{key: str(folder / named)})
    if os.path.isfile(model := folder / settings.audio.wake_word):  # noqa: PTH113
        settings = settings.overridden(audio=settings.audio.model_copy(update={"wake_word": str(model)}))
    settings = settings.with_manual(settings.manual.file and folder / settings.manual.file)
    settings = settings.overridden(cameras=settings.cameras.relative_to(folder))
    if fault := settings.cameras.fault:
        raise document.error(("cameras", "road"), fault)
    sections = {key: relative_to(getattr(settings, key), folder) for key in ("console", "cloud", "media")}
    connections = {address: relative_to(one, folder) for address, one in settings.connections.items()}
    mcp = {name: server.relative_to(folder) for name, server in settings.mcp.items()}
    return settings.overridden(**paths, **sections, connections=connections, mcp=mcp)
