import subprocess
import sys
import wave

import numpy as np
import pytest
import soundfile

from cockpit.audio import (
    AudioFailed,
    FileDevice,
    InputEnded,
    PlaybackEnded,
    PlaybackStarted,
    Utterance,
    Woke,
)
from cockpit.core.errors import BadInput, CockpitError
from cockpit.sim.cabin import Cabin
from tests.audio.scenes import command, for_loudspeaker, only, reply, running
from tests.public_data import ROOT


def test_a_conversation_through_files_with_an_echo(tmp_path, vad_model):
    soundfile.write(tmp_path / "in.wav", command(), 16_000)
    answer = for_loudspeaker(reply())[:48_000]
    device = FileDevice(tmp_path / "in.wav", tmp_path / "out.wav", Cabin())
    with running(device, vad_model) as (front_end, events):
        events.next(Woke)
        front_end.cue()
        utterance = events.next(Utterance)
        events.next(InputEnded)
        front_end.play(7, answer)
        started, ended = events.next(PlaybackStarted), events.next(PlaybackEnded)

    assert utterance.woken and not utterance.over_playback
    assert only(Utterance, events.seen) == [utterance]
    assert (ended.id, ended.samples_played, ended.interrupted) == (7, len(answer), False)
    info = soundfile.info(tmp_path / "out.wav")
    assert (info.samplerate, info.channels, info.subtype) == (24_000, 1, "PCM_16")
    out = soundfile.read(tmp_path / "out.wav")[0]
    assert not out[:12_000].any()
    assert np.abs(out[round(started.at * 24_000) :][: len(answer)] - answer).max() < 1e-4


def test_with_no_input_it_is_a_loudspeaker_that_can_be_stopped(tmp_path, vad_model):
    with running(FileDevice(None, tmp_path / "out.wav"), vad_model) as (front_end, events):
        front_end.play(1, np.full(24_000 * 120, 0.25, np.float32))
        events.next(PlaybackStarted)
        front_end.stop_playback()
        ended = events.next(PlaybackEnded)
    assert ended.interrupted
    assert np.count_nonzero(soundfile.read(tmp_path / "out.wav")[0]) == pytest.approx(
        ended.samples_played, abs=1
    )
    assert not only(InputEnded, events.seen)


def test_the_output_is_valid_after_sigterm(tmp_path):
    script = """
import pathlib, sys, numpy
from cockpit.audio import FileDevice
assert not {"scipy", "pyaudio", "torch"} & set(sys.modules)
device = FileDevice(None, pathlib.Path(sys.argv[1]))
device.start()
while True:
    device.exchange(lambda: numpy.full(240, 0.5))
    print(flush=True)
"""
    arguments = [sys.executable, "-c", script, tmp_path / "out.wav"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, cwd=ROOT) as child:
        child.stdout.read(20)
        child.terminate()
    with wave.open(str(tmp_path / "out.wav")) as out:
        assert out.getnframes() >= 20 * 240
        assert out.readframes(out.getnframes()) == b"\x00\x40" * out.getnframes()


@pytest.mark.parametrize("name", ["missing/out.wav", ".", "in.wav"])
def test_an_unwritable_output_is_refused_at_once(tmp_path, name):
    soundfile.write(tmp_path / "in.wav", np.zeros(160), 16_000)
    with pytest.raises(BadInput, match="output"):
        FileDevice(tmp_path / "in.wav", tmp_path / name)
    assert soundfile.info(tmp_path / "in.wav").frames == 160


def test_a_bad_input_leaves_the_output_alone(tmp_path):
    with pytest.raises(BadInput, match=r"in\.wav"):
        FileDevice(tmp_path / "in.wav", tmp_path / "out.wav")
    assert not (tmp_path / "out.wav").exists()


def test_a_failing_device_is_reported_and_not_left_to_hang(vad_model):
    class Broken(FileDevice):
        def exchange(self, source):
            raise CockpitError("the disk is full")

    with running(Broken(None), vad_model) as (_, events):
        assert events.next(AudioFailed).reason == "the disk is full"
