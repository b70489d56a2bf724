"""Runs the sherpa-onnx model in a folder, and speaks Wyoming on the socket that is its standard input."""

import socket
import sys
from pathlib import Path
from typing import Any, BinaryIO, cast

import numpy as np
from wyoming.asr import Transcript
from wyoming.event import Event, read_event, write_event

from cockpit.core.sound import LISTENING_RATE, Samples, from_pcm

_THREADS = 2
_TAIL = np.zeros(LISTENING_RATE * 2 // 3, np.float32)
"""A streaming model gives its last words only once it has heard past them."""


def _model(folder: Path, part: str) -> str:
    """The 8-bit file, where there is one."""
    if found := sorted(folder.glob(f"{part}*.onnx"), key=lambda path: "int8" not in path.name):
        return str(found[0])
    raise ValueError(f"it has no {part}*.onnx")


def _load(folder: Path) -> tuple[str, Any]:
    import onnx

    try:
        from sherpa_onnx import OfflineRecognizer, OnlineRecognizer
    except ImportError:
        raise ValueError("sherpa-onnx isn't installed. Install the extra `sherpa`") from None
    given = {"tokens": str(folder / "tokens.txt"), "num_threads": _THREADS}
    transducer = any(folder.glob("joiner*.onnx"))
    main = _model(folder, "encoder" if transducer else "model")
    about = {entry.key: entry.value for entry in onnx.load(main, load_external_data=False).metadata_props}
    kind, streaming = about.get("model_type", ""), "decode_chunk_len" in about
    if transducer:
        parts = (_model(folder, part) for part in ("encoder", "decoder", "joiner"))
        family = OnlineRecognizer if streaming else OfflineRecognizer
        return "Zipformer", family.from_transducer(
            **dict(zip(("encoder", "decoder", "joiner"), parts, strict=True)), **given
        )
    if kind.startswith("sense_voice"):
        return "SenseVoice", OfflineRecognizer.from_sense_voice(model=main, **given)
    if kind.startswith("zipformer2"):
        load = OnlineRecognizer.from_zipformer2_ctc if streaming else OfflineRecognizer.from_zipformer_ctc
        return "Zipformer", load(model=main, **given)
    # Early exports of Paraformer don't name their type.
    if kind == "paraformer" or (not kind and "lfr_window_size" in about):
        return "Paraformer", OfflineRecognizer.from_paraformer(paraformer=main, **given)
    raise ValueError(f"its type is {kind or 'not given'}, and not SenseVoice, Paraformer or Zipformer")


def _words(recogniser: Any, samples: Samples) -> str:
    stream = recogniser.create_stream()
    if not hasattr(recogniser, "is_ready"):
        stream.accept_waveform(LISTENING_RATE, samples)
        recogniser.decode_stream(stream)
        return str(stream.result.text)
    stream.accept_waveform(LISTENING_RATE, np.concatenate([samples, _TAIL]))
    stream.input_finished()
    while recogniser.is_ready(stream):
        recogniser.decode_stream(stream)
    return str(recogniser.get_result(stream))


def main(folder: Path) -> None:
    link = cast(BinaryIO, socket.socket(fileno=0).makefile("rwb"))
    try:
        kind, recogniser = _load(folder)
    except Exception as error:  # onnx's and sherpa-onnx's errors share no narrower base
        read_event(link)
        write_event(Event("error", {"text": str(error)}), link)
        return
    while event := read_event(link):
        if event.type == "describe":
            write_event(Event("info", {"asr": [{"name": kind}]}), link)
        elif event.payload:
            # An utterance comes as one chunk.
            samples = from_pcm(event.payload)
        elif event.type == "audio-stop":
            write_event(Transcript(_words(recogniser, samples)).event(), link)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
