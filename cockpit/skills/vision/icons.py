"""A vehicle's warning-light icons: a folder of pictures, and icons.yaml with their names and urgency."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from cockpit.config.document import Document, Form, Text, Version, did_you_mean
from cockpit.core.errors import BadInput
from cockpit.core.language import LANGUAGES, Language
from cockpit.core.vision import Urgency
from cockpit.skills.vision.pictures import Picture, read_picture, shrunk

MAX_ICONS = 300


@dataclass(frozen=True)
class Icon:
    name: str
    names: Mapping[Language, str]
    urgency: Urgency | None
    """None leaves it to the colour."""
    shape: Picture
    """From 0 to 1, and cut to its ink."""


class _IconForm(Form):
    zh: Text | None = None
    en: Text | None = None
    urgency: Urgency | None = None


class _IconsForm(Form):
    version: Version
    icons: dict[Text, _IconForm] = {}


def load_icons(folder: Path) -> list[Icon]:
    if not folder.is_dir():
        raise BadInput(f"{folder}: is not a folder of icons")
    files = {
        path.stem: path
        for path in sorted(folder.iterdir())
        if path.suffix.lower() in (".png", ".jpg", ".jpeg", ".bmp", ".webp") and not path.name.startswith(".")
    }
    if not 0 < len(files) <= MAX_ICONS:
        raise BadInput(f"{folder}: should hold from 1 to {MAX_ICONS} icons, as PNG or JPEG")
    forms: Mapping[str, _IconForm] = {}
    if (folder / "icons.yaml").exists():
        document = Document.read(folder / "icons.yaml")
        forms = document.fill(_IconsForm, document.data).icons
        if stray := next((name for name in forms if name not in files), None):
            raise document.error(
                ("icons", stray), "has no picture in this folder" + did_you_mean(stray, files)
            )
    icons = []
    for name, path in files.items():
        form, plain = forms.get(name, _IconForm()), re.sub("[-_]+", " ", name)
        names = {language: getattr(form, language) or plain for language in LANGUAGES}
        icons.append(Icon(name, names, form.urgency, _shape(path)))
    return icons


def _shape(path: Path) -> Picture:
    picture = shrunk(read_picture(path, "RGBA"), 256).astype(np.float32)
    ink = picture[:, :, 3]
    if ink.min() > 128:
        rim = np.concatenate([picture[0], picture[-1], picture[:, 0], picture[:, -1]])
        ink = np.abs(picture - np.median(rim, axis=0)).max(axis=2)
    left, top, width, height = cv2.boundingRect((ink > max(24, ink.max() / 2)).astype(np.uint8))
    if min(width, height) < 4:
        raise BadInput(f"{path}: shows no icon")
    shape: Picture = (ink[top : top + height, left : left + width] / ink.max()).astype(np.float32)
    return shape
