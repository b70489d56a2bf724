"""Model files: what they are, where they come from, and the folder that keeps them."""

from cockpit.models.catalogue import (
    CATALOGUE,
    DEFAULT_RECOGNISER,
    FACE_MODELS,
    SENTENCE_ENCODER,
    default_models,
)
from cockpit.models.convert_whisper import converted_whisper
from cockpit.models.entry import Download, Model
from cockpit.models.errors import DamagedModel, FetchFailed, MissingModel, UnknownModel
from cockpit.models.progress import Progress, ProgressCallback, progress_bar
from cockpit.models.store import ModelStore, default_folder

__all__ = [
    "CATALOGUE",
    "DEFAULT_RECOGNISER",
    "FACE_MODELS",
    "SENTENCE_ENCODER",
    "DamagedModel",
    "Download",
    "FetchFailed",
    "MissingModel",
    "Model",
    "ModelStore",
    "Progress",
    "ProgressCallback",
    "UnknownModel",
    "converted_whisper",
    "default_folder",
    "default_models",
    "progress_bar",
]
