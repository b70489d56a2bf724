"""Reads pictures and videos from files, and judges whether a picture is fit to look at."""

import base64
import math
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO, Literal

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from cockpit.config.cameras import Region
from cockpit.core.errors import BadInput

cv2.setNumThreads(1)

Picture = NDArray[Any]
"""Rows of blue, green and red."""
Box = tuple[int, int, int, int]

MAX_PIXELS = 50_000_000
_USUAL_FPS = 15.0
_SENT_WIDTH = 768


def read_picture(path: Path, mode: Literal["RGB", "RGBA"] = "RGB") -> Picture:
    return decoded(_regular(path), str(path), mode)


def decoded(source: Path | BinaryIO, name: str, mode: Literal["RGB", "RGBA"] = "RGB") -> Picture:
    formats = None if isinstance(source, Path) else ["JPEG"]
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(source, formats=formats) as opened:
            if opened.width * opened.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            image = ImageOps.exif_transpose(opened)
            if image.mode.startswith("I"):
                image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
            order = cv2.COLOR_RGB2BGR if mode == "RGB" else cv2.COLOR_RGBA2BGRA
            return cv2.cvtColor(np.asarray(image.convert(mode)), order)
    except Image.DecompressionBombError:
        raise BadInput(f"{name}: has more than {MAX_PIXELS // 10**6} million pixels") from None
    except (OSError, ValueError, SyntaxError) as error:
        cause = getattr(error, "strerror", None) or "is not a picture, or is damaged"
        raise BadInput(f"{name}: {cause}") from None


def is_still(path: Path) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(_regular(path)) as image:
            return image.format == "MPO" or not getattr(image, "is_animated", False)
    except Image.DecompressionBombError:
        return True
    except (OSError, ValueError, SyntaxError):
        return False


def frames(path: Path) -> Iterator[tuple[float, Picture]]:
    """With the time of each. A picture is a video of one frame."""
    if is_still(path):
        yield 0.0, read_picture(path)
        return
    # An absolute path can't be taken for one of FFmpeg's protocols.
    video = cv2.VideoCapture(str(path.absolute()), cv2.CAP_FFMPEG, (cv2.CAP_PROP_N_THREADS, 1))
    time, count = -math.inf, 0
    try:
        if video.get(cv2.CAP_PROP_FRAME_WIDTH) * video.get(cv2.CAP_PROP_FRAME_HEIGHT) > MAX_PIXELS:
            raise BadInput(f"{path}: has more than {MAX_PIXELS // 10**6} million pixels")
        fps = _fps(video)
        while (read := video.read())[0]:
            stamped = video.get(cv2.CAP_PROP_POS_MSEC) / 1000
            time, count = stamped if stamped > time else time + 1 / fps, count + 1
            yield time, read[1]
    finally:
        video.release()
    if not count:
        raise BadInput(f"{path}: is not a picture or a video, or is damaged")


def frame_rate(path: Path) -> float:
    return _fps(cv2.VideoCapture(str(_regular(path).absolute()), cv2.CAP_FFMPEG))


def _fps(video: cv2.VideoCapture) -> float:
    return fps if 0 < (fps := video.get(cv2.CAP_PROP_FPS)) <= 1000 else _USUAL_FPS


def shrunk(picture: Picture, longest: int) -> Picture:
    scale = longest / max(picture.shape[:2])
    size = [max(1, round(side * scale)) for side in picture.shape[1::-1]]
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA) if scale < 1 else picture


def cropped(picture: Picture, region: Region) -> Picture:
    left, top, right, bottom = box_of(picture, region)
    return picture[top:bottom, left:right]


def box_of(picture: Picture, region: Region) -> Box:
    height, width = picture.shape[:2]
    left, top, right, bottom = np.multiply(region, (width, height, width, height))
    return int(left), int(top), math.ceil(right), math.ceil(bottom)


def condition(picture: Picture) -> Literal["ok", "blurred", "dark", "covered"]:
    step = max(1, max(picture.shape[:2]) // 320)
    grey = cv2.cvtColor(np.ascontiguousarray(picture[::step, ::step]), cv2.COLOR_BGR2GRAY)
    low, high = np.percentile(cv2.blur(grey, (5, 5))[::2, ::2], (0.2, 99.8))
    if high - low < 8:
        return "covered"
    if high < 45:
        return "dark"
    # The sharpest edges count, as most of a road is sky and asphalt.
    edges = np.abs(cv2.Laplacian(cv2.blur(grey, (2, 2)), cv2.CV_16S))[::2, ::2]
    return "blurred" if np.percentile(edges, 99.5) < 0.035 * (high - low) else "ok"


def for_the_model(picture: Picture) -> str:
    encoded = cv2.imencode(".jpg", shrunk(picture, _SENT_WIDTH), (cv2.IMWRITE_JPEG_QUALITY, 75))[1]
    return base64.b64encode(encoded.tobytes()).decode()


def _regular(path: Path) -> Path:
    if not path.is_file():
        raise BadInput(f"{path}: {'is not a file' if path.exists() else 'there is no such file'}")
    return path
