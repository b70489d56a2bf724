"""Finds the machine's sound devices, through PyAudio."""

import ctypes
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from cockpit.core.errors import CockpitError

if TYPE_CHECKING:
    from pyaudio import PyAudio

Role = Literal["microphone", "loudspeaker", "loopback"]

_CHATTER = re.compile(rb"ALSA lib |Expression '|Cannot connect to server |[Jj]ack|connect\(2\) call ")
_IGNORE = ctypes.CFUNCTYPE(None)(lambda: None)


@dataclass(frozen=True)
class DeviceInfo:
    index: int
    name: str
    input_channels: int
    output_channels: int


@contextmanager
def quietly() -> Iterator[None]:
    """Keep the C libraries' probing off standard error. What other threads write there is passed on."""
    with tempfile.TemporaryFile() as held, os.fdopen(os.dup(2), "wb") as real:
        os.dup2(held.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(real.fileno(), 2)
            held.seek(0)
            real.writelines(line for line in held if not _CHATTER.match(line))


def open_portaudio() -> "PyAudio":
    try:
        import pyaudio
    except ImportError as error:
        raise CockpitError(
            "PyAudio is not installed: install portaudio19-dev, then pip install 'cockpit[soundcard]'"
        ) from error
    # ALSA also reports every underrun, long after the probing.
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_IGNORE)
    try:
        return pyaudio.PyAudio()
    except OSError as error:
        raise CockpitError(f"PortAudio can't start: {error}") from error


def devices_of(portaudio: "PyAudio") -> list[DeviceInfo]:
    return [
        DeviceInfo(
            index=int(info["index"]),
            name=str(info["name"]),
            input_channels=int(info["maxInputChannels"]),
            output_channels=int(info["maxOutputChannels"]),
        )
        for info in map(portaudio.get_device_info_by_index, range(portaudio.get_device_count()))
    ]


def choose_device(portaudio: "PyAudio", role: Role, name: str | None) -> DeviceInfo:
    """The default device, or the one with this name, or else the first whose name contains it."""
    listening = role != "loudspeaker"
    devices = [d for d in devices_of(portaudio) if (d.input_channels if listening else d.output_channels)]
    if not devices:
        raise CockpitError(f"this machine has no {role}")
    if name is None:
        default = portaudio.get_default_host_api_info()
        index = default["defaultInputDevice" if listening else "defaultOutputDevice"]
        return next((d for d in devices if d.index == index), devices[0])
    matches = [d for d in devices if name.casefold() in d.name.casefold()]
    if not matches:
        raise CockpitError(f"no {role} is named {name!r}; there are: {', '.join(d.name for d in devices)}")
    return next((d for d in matches if d.name == name), matches[0])


def list_devices() -> list[DeviceInfo]:
    """Every sound device. Empty where PyAudio is missing."""
    with quietly():
        try:
            portaudio = open_portaudio()
        except CockpitError:
            return []
        try:
            return devices_of(portaudio)
        finally:
            portaudio.terminate()
