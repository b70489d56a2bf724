"""Draws what was found onto a copy of a picture or a video, for whoever aims a camera."""

from collections.abc import Iterable
from pathlib import Path

import cv2

from cockpit.core.errors import BadInput
from cockpit.skills.vision.pictures import Box, Picture

_PICTURES = (".png", ".jpg", ".jpeg")
_CODECS = {".mp4": "mp4v", ".avi": "MJPG"}
_GREEN = (60, 255, 60)


def marked(picture: Picture, marks: Iterable[tuple[Box, str]], heading: str = "") -> Picture:
    drawn, size = picture.copy(), max(0.45, picture.shape[1] / 1400)
    texts = [((6, round(30 * size * (row + 1))), line) for row, line in enumerate(heading.splitlines())]
    for (left, top, right, bottom), label in marks:
        cv2.rectangle(drawn, (left, top), (right, bottom), _GREEN, 2)
        texts.append(((max(0, left + 3), min(picture.shape[0] - 6, bottom + round(26 * size))), label))
    for place, text in texts:
        for colour, width in (((0, 0, 0), 4), (_GREEN, 1)):
            cv2.putText(drawn, text, place, cv2.FONT_HERSHEY_SIMPLEX, size, colour, width, cv2.LINE_AA)
    return drawn


class Sketchbook:
    """A picture file keeps the last frame that it is given."""

    def __init__(self, path: Path, fps: float) -> None:
        if path.suffix.lower() not in (*_PICTURES, *_CODECS):
            raise BadInput(f"{path}: should end in one of {', '.join([*_PICTURES, *_CODECS])}")
        self._path, self._fps = path, fps
        self._video: cv2.VideoWriter | None = None
        self._last: Picture | None = None

    def add(self, picture: Picture) -> None:
        self._last = picture
        if codec := _CODECS.get(self._path.suffix.lower()):
            size = (picture.shape[1], picture.shape[0])
            fourcc = cv2.VideoWriter.fourcc(*codec)
            self._video = self._video or cv2.VideoWriter(str(self._path.absolute()), fourcc, self._fps, size)
            if not self._video.isOpened():
                raise BadInput(f"{self._path}: cannot be written")
            self._video.write(picture)

    def close(self) -> None:
        if self._video:
            self._video.release()
        elif self._last is not None:
            self._path.write_bytes(cv2.imencode(self._path.suffix.lower(), self._last)[1].tobytes())
