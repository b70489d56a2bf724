import numpy as np
import pytest

from cockpit.audio.rate import RateConverter


def converted(pitch, rate_in, rate_out):
    note = np.sin(2 * np.pi * pitch * np.arange(rate_in * 2) / rate_in).astype(np.float32)
    converter = RateConverter(rate_in, rate_out)
    return np.concatenate([converter.convert(frame) for frame in note.reshape(200, -1)])[rate_out:]


@pytest.mark.parametrize(
    ("rate_in", "rate_out"),
    [
        (8_000, 16_000),
        (16_000, 16_000),
        (24_000, 16_000),
        (44_100, 16_000),
        (48_000, 16_000),
        (24_000, 44_100),
    ],
)
def test_a_note_keeps_its_pitch_and_level_and_gains_no_other(rate_in, rate_out):
    spectrum = np.abs(np.fft.rfft(converted(3_010, rate_in, rate_out))) * 2 / rate_out
    assert spectrum[3_010] == pytest.approx(1, abs=0.01)
    assert np.delete(spectrum, 3_010).max() < 0.001


def test_a_note_too_high_for_the_new_rate_is_removed():
    assert np.abs(converted(10_000, 48_000, 16_000)).max() < 0.001
