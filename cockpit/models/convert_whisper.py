"""Converts Whisper from Hugging Face's safetensors to 8-bit ONNX, with numpy in place of torch."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import platformdirs
from numpy.typing import NDArray

from cockpit.core.errors import BadInput

LAYOUT = 2
_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")


def convert_whisper(downloads: Mapping[str, Path], folder: Path) -> None:
    # Imported here because every command loads the catalogue, and only a fetch converts.
    from safetensors import safe_open

    from cockpit.models.whisper_graphs import write_decoder, write_encoder

    config = json.loads(downloads["config.json"].read_bytes())
    with safe_open(downloads["model.safetensors"], framework="numpy") as tensors:

        def tensor(name: str) -> NDArray[np.float32]:
            return np.asarray(tensors.get_tensor(f"model.{name}"), np.float32)

        write_encoder(tensor, config["encoder_layers"], config["decoder_layers"], folder / "encoder.onnx")
        write_decoder(tensor, config["decoder_layers"], folder / "decoder.onnx")
        # Outside the graph, so that only the rows in use are ever read into memory.
        for name in ("tokens", "positions"):
            np.save(folder / f"{name}.npy", tensor(f"decoder.embed_{name}.weight").astype(np.float16))
    for name in ("generation_config.json", "tokenizer.json"):
        shutil.copyfile(downloads[name], folder / name)


def converted_whisper(source: Path) -> Path:
    """A user's own model, converted once into their cache."""
    files = {name: source / name for name in _FILES}
    try:
        stamps = [(path.resolve(), path.stat().st_size, path.stat().st_mtime_ns) for path in files.values()]
        name = hashlib.sha256(ascii((LAYOUT, stamps)).encode()).hexdigest()[:16]
        folder = platformdirs.user_cache_path("cockpit") / "converted" / name
        if not folder.is_dir():
            folder.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=folder.parent) as work:
                (whole := Path(work) / name).mkdir()
                convert_whisper(files, whole)
                whole.rename(folder)
    except Exception as error:  # safetensors' errors share no narrower base
        raise BadInput(
            f"{source} doesn't hold a usable Whisper model, which is {', '.join(_FILES)}: {error}"
        ) from error
    return folder
