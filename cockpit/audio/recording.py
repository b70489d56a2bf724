"""Reads a sound file into the form that the microphone gives."""

import os
import re
from pathlib import Path

import numpy as np
import soundfile
import soxr

from cockpit.core.errors import BadInput
from cockpit.core.sound import LISTENING_RATE, Samples

LONGEST_RECORDING_MINUTES = 120
"""Over all the channels that are kept apart. A recording is held in memory, at 230 MB an hour."""

_LOWEST_RATE = 4_000
_BLOCK = 1 << 16
_UNKNOWN_LENGTH = 2**63 - 1

# libsndfile reads a WAV that was cut short without an error, and only notes it in its log.
_WRONG_WAV_LENGTH = re.compile(r"^data : (\d+) \(should be \d+\)", re.MULTILINE)
_PLACEHOLDER_LENGTH = 0x7FFF0000
"""Programs that write a WAV to a pipe put at least this in the header."""


def read_recording(path: Path | str) -> Samples:
    """The file as 16 kHz mono, whatever its rate, channels and encoding."""
    return np.asarray(read_channels(path)[0])


def read_channels(path: Path | str, count: int = 0) -> Samples:
    """A row for each of `count` channels. With no count, one row that averages them all."""
    path = Path(path)
    try:
        if path.exists() and not path.is_file():
            raise BadInput(f"{path}: the recording is not a regular file")
        with path.open("rb") as file:
            if path.stat().st_size == 0:
                raise BadInput(f"{path}: the recording is empty")
            # By descriptor, so that the content decides the format, and not the name.
            with soundfile.SoundFile(os.dup(file.fileno())) as sound:
                return _decode(sound, path, count)
    except OSError as error:
        raise BadInput(f"{path}: can't read the recording: {error.strerror}") from error
    except soundfile.LibsndfileError as error:
        raise BadInput(
            f"{path}: the recording is damaged, or is not WAV, FLAC, OGG or MP3: {error.error_string}"
        ) from error


def _decode(sound: soundfile.SoundFile, path: Path, count: int) -> Samples:
    if count and sound.channels != count:
        raise BadInput(
            f"{path}: audio.channels names {count} channels, and the recording has {sound.channels}"
        )
    if sound.samplerate < _LOWEST_RATE:
        raise BadInput(f"{path}: {sound.samplerate} Hz is too low a rate for speech")
    if sound.frames == _UNKNOWN_LENGTH:
        raise BadInput(f"{path}: the recording is damaged: it doesn't say how long it is")
    if (wrong := _WRONG_WAV_LENGTH.search(sound.extra_info)) and 0 < int(wrong[1]) < _PLACEHOLDER_LENGTH:
        raise BadInput(f"{path}: the recording is damaged: it is shorter than its header says")
    if sound.frames * (count or 1) > LONGEST_RECORDING_MINUTES * 60 * sound.samplerate:
        raise BadInput(f"{path}: the recording is longer than {LONGEST_RECORDING_MINUTES} minutes")

    converter = soxr.ResampleStream(sound.samplerate, LISTENING_RATE, count or 1)
    parts = []
    while len(block := sound.read(_BLOCK, dtype="float32", always_2d=True)):
        if not np.isfinite(block).all():
            raise BadInput(f"{path}: the recording holds samples that are not finite numbers")
        block = block.clip(-1, 1)
        parts.append(converter.resample_chunk(block if count else block.mean(axis=1, keepdims=True)))
    parts.append(converter.resample_chunk(np.zeros((0, count or 1), np.float32), last=True))

    samples: Samples = np.concatenate(parts)
    if not len(samples):
        raise BadInput(f"{path}: the recording is empty")
    return samples.clip(-1, 1, out=samples).T
