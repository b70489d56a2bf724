"""The format of a recorded drive: a folder with its log, the rules that were in force, and perhaps audio.

The log is JSON Lines of `[seconds, kind, content]`. It holds all that reached the agent from outside, and
what the agent made of it. No line has room for a picture.
"""

import functools
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, get_args

import numpy as np
from pydantic import TypeAdapter

from cockpit.core.cloud import CloudMode, ReplyAudio
from cockpit.core.errors import BadInput
from cockpit.core.intents import MemoryKind
from cockpit.core.language import Language
from cockpit.core.screen import Glimpse
from cockpit.core.services import Activity
from cockpit.core.vision import Mode as VisionMode
from cockpit.core.vision import ScreenCaptured, Sights
from cockpit.dialogue.events import Heard, Input, Pressed

LOG, RULES, AUDIO = "drive.jsonl", "rules", "audio"
VERSION = 1
MAX_BYTES = 2**30
NO_PICTURE = "AA=="
"""Stands where there was one."""
_MAX_LINE, _MOST_SAMPLES = 2**21, 2**24

FROM_OUTSIDE: Mapping[str, type] = {kind.__name__: kind for kind in get_args(Input)}


@dataclass(frozen=True)
class Start:
    version: int
    release: str
    language: Language
    services: tuple[str, ...]
    has_manual: bool
    cloud: CloudMode
    takes_pictures: bool
    suggest_rest: bool
    shadow: bool
    rules: Mapping[str, str]
    """The config's keys, and where in the folder of rules each one's file is."""
    in_sound: bool = True


@dataclass(frozen=True)
class Surroundings:
    """What the conversation looks at, and what the console sets."""

    language: Language
    cloud: CloudMode
    vision: VisionMode
    cloud_allowed: bool = True
    microphone_off: bool = False
    share_location: bool = False
    budget_used: float = 0.0
    resumes: int = 0
    activity: Activity = field(default_factory=Activity)
    sights: Sights = field(default_factory=Sights)
    glimpse: Glimpse | None = None
    contacts: tuple[str, ...] = ()
    facts: tuple[tuple[MemoryKind, str, str], ...] = ()


@functools.cache
def adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def begins_turn(event: object) -> bool:
    return bool(event.text) if isinstance(event, Heard) else isinstance(event, Pressed)


def plain(thing: object) -> Any:
    if isinstance(thing, ReplyAudio):
        return {"turn": thing.turn, "item": thing.item, "samples": len(thing.samples)}
    if isinstance(thing, ScreenCaptured) and thing.jpeg:
        thing = replace(thing, jpeg=NO_PICTURE)
    kind: type = type(thing)
    return adapter(kind).dump_python(thing, mode="json")


def event_from(kind: str, content: Any) -> Input:
    if kind == "ReplyAudio":
        silence = np.zeros(min(content["samples"], _MOST_SAMPLES), np.float32)
        return ReplyAudio(int(content["turn"]), str(content["item"]), silence)
    event: Input = adapter(FROM_OUTSIDE[kind]).validate_python(content)
    return event


def read_log(path: Path) -> Iterator[tuple[int, float, str, Any]]:
    """Each line's number, time, kind and content. A last line that a power cut tore is left out."""
    try:
        with path.open("rb") as file:
            for number, line in enumerate(iter(lambda: file.readline(_MAX_LINE), b""), 1):
                try:
                    at, kind, content = json.loads(line)
                    if not (0 <= at < 1e7 and isinstance(kind, str)) or (kind == "start") != (number == 1):
                        raise ValueError
                except (ValueError, TypeError, RecursionError):
                    if number > 1 and not line.endswith(b"\n") and not file.read(1):
                        return
                    raise damaged(path, number) from None
                yield number, at, kind, content
    except OSError as error:
        raise BadInput(f"{path}: cannot be read: {error.strerror}") from None


def start_of(path: Path) -> Start:
    content: Any = next(read_log(path), (1, 0, "", {}))[3]
    if isinstance(content, dict) and content.get("version", VERSION) != VERSION:
        raise BadInput(
            f"{path}:1: this release reads drives of version {VERSION}, not {content['version']!r:.20}"
        )
    try:
        start: Start = adapter(Start).validate_python(content)
    except ValueError:
        raise damaged(path, 1) from None
    return start


def damaged(path: Path, line: int) -> BadInput:
    return BadInput(f"{path}:{line}: is not as `cockpit run --record` wrote it")
