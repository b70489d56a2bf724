"""Loads the recognisers that the config names."""

from pathlib import Path
from typing import TYPE_CHECKING

from cockpit.asr.whisper import Whisper
from cockpit.config.wyoming import is_wyoming
from cockpit.core.paths import expanded
from cockpit.models import DEFAULT_RECOGNISER, ModelStore, UnknownModel, converted_whisper

if TYPE_CHECKING:
    from cockpit.asr.outside import WyomingRecogniser

_THREADS = 2


def load_whisper(store: ModelStore, model: str = DEFAULT_RECOGNISER) -> Whisper:
    """`model` is a name in the catalogue, or a folder with a Whisper model: Hugging Face's, or converted."""
    names = [name for name, entry in store.catalogue.items() if entry.job == "recognition"]
    if model in names:
        return Whisper(store.path(model), _THREADS)
    folder = expanded(Path(model))
    if not folder.is_dir():
        raise UnknownModel(f"The recogniser {model!r} is neither a folder nor one of: {', '.join(names)}.")
    return Whisper(folder if (folder / "encoder.onnx").exists() else converted_whisper(folder), _THREADS)


def load_outside(model: str) -> "WyomingRecogniser":
    from cockpit.asr.outside import SherpaRecogniser, WyomingRecogniser

    return WyomingRecogniser(model) if is_wyoming(model) else SherpaRecogniser(expanded(Path(model)))
