import numpy as np
import pytest
import soundfile

from cockpit.audio import read_recording, recording
from cockpit.core.errors import BadInput


def note(rate, channels=1):
    return np.tile(0.5 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate)[:, None], channels)


@pytest.mark.parametrize(
    ("name", "rate", "channels", "encoding"),
    [
        ("a.wav", 8_000, 1, "PCM_U8"),
        ("a.wav", 8_000, 1, "ULAW"),
        ("a.wav", 16_000, 1, "PCM_16"),
        ("a.wav", 22_050, 6, "PCM_32"),
        ("a.wav", 48_000, 2, "DOUBLE"),
        ("a.flac", 96_000, 2, "PCM_24"),
        ("a.ogg", 44_100, 2, "VORBIS"),
        ("a.ogg", 48_000, 1, "OPUS"),
        ("录音.mp3", 44_100, 2, "MPEG_LAYER_III"),
    ],
)
def test_every_format_gives_the_same_sound(tmp_path, name, rate, channels, encoding):
    soundfile.write(tmp_path / name, note(rate, channels), rate, encoding)
    samples = read_recording(tmp_path / name)
    assert (samples.dtype, samples.shape) == (np.float32, (16_000,))
    assert np.abs(samples - note(16_000)[:, 0])[800:-800].max() < 0.05


def test_a_wav_that_was_written_to_a_pipe_is_read(tmp_path):
    path = tmp_path / "a.wav"
    soundfile.write(path, note(16_000), 16_000)
    content = path.read_bytes()
    path.write_bytes(content[:40] + b"\xff\xff\xff\xff" + content[44:])
    assert len(read_recording(path)) == 16_000


def cut_short(path):
    soundfile.write(path, note(48_000), 16_000)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("a.wav", lambda path: None, "No such file"),
        ("a.wav", lambda path: path.mkdir(), "not a regular file"),
        ("a.wav", lambda path: path.touch(), "empty"),
        ("a.wav", lambda path: soundfile.write(path, [], 16_000), "empty"),
        ("a.wav", lambda path: path.write_text("not sound at all"), "damaged"),
        ("a.raw", lambda path: path.write_bytes(bytes(3200)), "not WAV"),
        ("a.wav", cut_short, "damaged"),
        ("a.flac", cut_short, "damaged"),
        ("a.ogg", cut_short, "damaged"),
        ("a.wav", lambda path: soundfile.write(path, [0, np.nan], 16_000, "FLOAT"), "not finite"),
        ("a.wav", lambda path: soundfile.write(path, [0, np.inf], 16_000, "FLOAT"), "not finite"),
        ("a.wav", lambda path: soundfile.write(path, note(100), 100), "100 Hz"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, name, make, cause):
    make(tmp_path / name)
    with pytest.raises(BadInput) as error:
        read_recording(tmp_path / name)
    place, _, reason = str(error.value).partition(": ")
    assert place == str(tmp_path / name)
    assert cause in reason


def test_an_over_long_file_is_refused_with_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(recording, "LONGEST_RECORDING_MINUTES", 2)
    soundfile.write(tmp_path / "a.flac", np.zeros(121 * 8_000), 8_000)
    with pytest.raises(BadInput, match="longer than 2 minutes"):
        read_recording(tmp_path / "a.flac")
