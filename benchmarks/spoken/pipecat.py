"""Pipecat in an environment of its own, with the same Whisper weights as ours, in its own format."""

import json
import subprocess
import sys
from pathlib import Path

import platformdirs

from benchmarks.figures import Skipped
from cockpit.core.language import Language

VERSION = "1.15.0"
_HERE = Path(__file__).parent


def transcript_times(recording: Path, model: str, language: Language) -> list[float]:
    """When each final transcript came, on the recording's clock."""
    home = platformdirs.user_cache_path("cockpit") / f"pipecat-{VERSION}"
    python, whisper = home / "bin" / "python", home / model
    if not (home / "installed").exists():
        _run(sys.executable, "-m", "venv", home)
        _run(python, "-m", "pip", "install", f"pipecat-ai[whisper,silero]=={VERSION}", "safetensors")
        (home / "installed").touch()
    if not (whisper / "tokenizer.json").exists():
        _run(python, "-P", _HERE / "pipecat_whisper.py", f"openai/{model}", whisper)
    lines = _run(python, "-P", _HERE / "pipecat_pipeline.py", recording, whisper, language).splitlines()
    return [json.loads(line)["t"] for line in lines]


def _run(*command: object) -> str:
    done = subprocess.run([*map(str, command)], capture_output=True, text=True)
    if done.returncode:
        raise Skipped(f"Pipecat could not be set up or run: {done.stderr.strip()[-500:]}")
    return done.stdout
