"""Plays a made-up recording to the daemon."""

import json
import sys

import numpy as np
import soundfile

from tests.command import cockpit, json_lines


def drive(tmp_path, parts, *flags, audio=(), config=(), **options):
    """`parts` are speech, or seconds of silence. `audio` and `config` are settings."""
    shape = next(part.shape[1:] for part in parts if not np.isscalar(part))
    sound = np.concatenate(
        [np.zeros((int(p * 16_000), *shape), "f4") if np.isscalar(p) else p for p in parts]
    )
    soundfile.write(tmp_path / "in.wav", sound, 16_000)
    settings = {"audio": {"warm_replies": False, **dict(audio)}, **dict(config)}
    (tmp_path / "config.yaml").write_text(json.dumps(settings, ensure_ascii=False))
    files = (
        "--config",
        "config.yaml",
        "--input",
        "in.wav",
        "--output",
        "out.wav",
        "--events",
        "events.jsonl",
    )
    result = cockpit("run", "--sim", *files, *flags, cwd=tmp_path, **options)
    assert result.returncode == 0, result.stderr
    print(events := (tmp_path / "events.jsonl").read_text(), file=sys.stderr)
    return json_lines(events)


def changes(events):
    return [(event["signal"], event["value"]) for event in events if event["type"] == "changed"]
