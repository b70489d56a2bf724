"""Loads the recogniser that the config names."""

from pathlib import Path

from cockpit.asr.recogniser import Recogniser
from cockpit.asr.whisper import Whisper
from cockpit.models import DEFAULT_RECOGNISER, ModelStore, UnknownModel, converted_whisper


def load_recogniser(store: ModelStore, model: str = DEFAULT_RECOGNISER, threads: int = 2) -> Recogniser:
    """`model` is a name in the catalogue, or a folder with a Whisper model: Hugging Face's, or converted."""
    names = [name for name, entry in store.catalogue.items() if entry.job == "recognition"]
    if model in names:
        return Whisper(store.path(model), threads)
    folder = Path(model).expanduser()
    if not folder.is_dir():
        raise UnknownModel(f"The recogniser {model!r} is neither a folder nor one of: {', '.join(names)}.")
    return Whisper(folder if (folder / "encoder.onnx").exists() else converted_whisper(folder), threads)
