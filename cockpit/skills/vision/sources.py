"""Pictures from a device, a stream or a file, at the pace of a clock."""

import io
import itertools
import os
import select
import struct
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import cv2

from cockpit.config.cameras import LENT, is_stream
from cockpit.core.errors import BadInput
from cockpit.skills.vision.pictures import Picture, decoded, frames, is_still, read_picture

_PATIENCE_MS = 4000
_FRESH_S = 0.5


def is_live(source: str) -> bool:
    return is_stream(source) or Path(source).is_char_device()


def pictures_from(source: str, every_s: float) -> Iterator[Picture]:
    """Ends when the source fails. A file starts again at its end. No picture has waited in a queue."""
    try:
        if source == LENT:
            yield from _lent(every_s)
        else:
            yield from _live(source, every_s) if is_live(source) else _played(Path(source), every_s)
    except BadInput:
        return


class _Pace:
    def __init__(self, every_s: float) -> None:
        self._every_s, self._due = every_s, 0.0

    def is_due(self) -> bool:
        if due := (now := time.monotonic()) >= self._due:
            self._due = max(self._due + self._every_s, now)
        return due


def _live(source: str, every_s: float) -> Iterator[Picture]:
    timeouts = (cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, _PATIENCE_MS, cv2.CAP_PROP_READ_TIMEOUT_MSEC, _PATIENCE_MS)
    camera = cv2.VideoCapture(
        source, *(cv2.CAP_FFMPEG, timeouts) if is_stream(source) else (cv2.CAP_V4L2, ())
    )
    pace, behind_since = _Pace(every_s), time.monotonic()
    try:
        while (asked := time.monotonic()) and camera.grab():
            # A frame that comes at once was queued while we worked on the last.
            queued = time.monotonic() - asked < 0.004 and asked - behind_since < max(every_s, 0.1)
            if not queued and pace.is_due() and (read := camera.retrieve())[0]:
                yield read[1]
                behind_since = time.monotonic()
    finally:
        camera.release()


def _lent(every_s: float) -> Iterator[Picture]:
    pace = _Pace(every_s)
    while select.select([0], [], [], _PATIENCE_MS / 1000)[0]:
        size, sent_at = struct.unpack("<Id", _exactly(12))
        jpeg = _exactly(size)
        if time.monotonic() - sent_at < _FRESH_S and pace.is_due():
            yield decoded(io.BytesIO(jpeg), "the console's camera")


def _exactly(size: int) -> bytes:
    data = b""
    while len(data) < size:
        data += os.read(0, size - len(data)) or sys.exit()
    return data


def _played(path: Path, every_s: float) -> Iterator[Picture]:
    while is_still(path):
        started = time.monotonic()
        yield read_picture(path)
        time.sleep(max(0, started + every_s - time.monotonic()))
    pace = _Pace(every_s)
    for _ in itertools.count():
        started = time.monotonic()
        for at, picture in frames(path):
            time.sleep(max(0, early_s := started + at - time.monotonic()))
            started -= early_s if early_s < -1 else 0
            if early_s > -0.1 and pace.is_due():
                yield picture
        time.sleep(0.05)
