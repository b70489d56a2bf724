"""Plays a made-up recording to the daemon."""

import numpy as np
import soundfile

from tests.command import cockpit, json_lines


def drive(tmp_path, parts, *flags, **options):
    """`parts` are speech, or seconds of silence."""
    sound = np.concatenate([np.zeros(int(p * 16_000), "f4") if np.isscalar(p) else p for p in parts])
    soundfile.write(tmp_path / "in.wav", sound, 16_000)
    files = ("--input", "in.wav", "--output", "out.wav", "--events", "events.jsonl")
    assert cockpit("run", "--sim", *files, *flags, cwd=tmp_path, **options).returncode == 0
    return json_lines((tmp_path / "events.jsonl").read_text())


def changes(events):
    return [(event["signal"], event["value"]) for event in events if event["type"] == "changed"]
