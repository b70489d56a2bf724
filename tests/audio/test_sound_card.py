"""PyAudio and PortAudio for real, on a private PulseAudio whose loudspeaker leaks into its microphone."""

import subprocess
import sys
import time

import platformdirs
import pytest

from benchmarks.spoken.sounds import length_s, pause
from cockpit.audio import (
    MicrophoneBack,
    MicrophoneLost,
    PlaybackEnded,
    SoundCard,
    Utterance,
    list_devices,
    sound_card_problem,
)
from tests.audio.scenes import command, for_loudspeaker, join, only, reply, running
from tests.command import PATIENCE_S
from tests.command import running as command_running
from tests.pulse import DEVICE, private_pulse
from tests.voices import spoken


@pytest.fixture
def pulse(monkeypatch):
    with private_pulse() as pulse:
        for name, value in pulse.variables.items():
            monkeypatch.setenv(name, value)
        yield pulse


def test_devices_are_found_quietly(pulse, capfd):
    assert DEVICE in [device.name for device in list_devices()]
    assert sound_card_problem(SoundCard(DEVICE, DEVICE.upper())) is None
    assert "no microphone is named 'dashboard'; there are: " in sound_card_problem(
        SoundCard("dashboard", DEVICE)
    )
    assert capfd.readouterr().err == ""


def test_a_missing_pyaudio_is_explained(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyaudio", None)
    assert "cockpit[soundcard]" in sound_card_problem(SoundCard())
    assert list_devices() == []


@pytest.mark.long
def test_it_hears_the_driver_and_not_itself(pulse, vad_model):
    own, driver = for_loudspeaker(reply()), join(pause(1), command())
    with running(SoundCard(DEVICE, DEVICE), vad_model) as (front_end, events):
        front_end.play(1, own)
        assert events.next(PlaybackEnded).samples_played == len(own)
        pulse.play(driver)
        utterance = events.next(Utterance)
    assert only(Utterance, events.seen) == [utterance]
    assert utterance.woken and not utterance.over_playback


def test_switching_the_microphone_off_closes_its_stream(pulse, vad_model):
    def until_capturing(expected):
        deadline = time.monotonic() + PATIENCE_S
        # The cabin's own echo is one of the streams.
        while (
            subprocess.check_output(["pactl", "list", "short", "source-outputs"]).count(b"\n") != 1 + expected
        ):
            assert time.monotonic() < deadline
            time.sleep(0.05)

    with running(card := SoundCard(DEVICE, DEVICE), vad_model) as (_, events):
        for listening in (True, False, True):
            card.listen(listening)
            until_capturing(listening)
        pulse.play(join(pause(1), command()))
        assert events.next(Utterance).woken


@pytest.mark.long
@pytest.mark.parametrize(("rate", "channels"), [(8_000, 1), (16_000, 2), (44_100, 2)])
def test_every_microphone_format_gives_the_same_utterance(pulse, vad_model, rate, channels):
    driver = command()
    with running(SoundCard(DEVICE, DEVICE, rate=rate, channels=channels), vad_model) as (_, events):
        pulse.play(join(pause(0.3), driver))
        utterance = events.next(Utterance)
    assert utterance.woken
    assert utterance.end - utterance.start == pytest.approx(length_s(driver), abs=0.3)


@pytest.mark.long
def test_an_unplugged_microphone_is_reported_and_heard_again(pulse, vad_model):
    own, driver = for_loudspeaker(reply())[:12_000], join(pause(0.5), command())
    with running(SoundCard(DEVICE, DEVICE), vad_model) as (front_end, events):
        pulse.unplug_microphone()
        assert "microphone" in events.next(MicrophoneLost).reason
        front_end.play(1, own)
        assert not events.next(PlaybackEnded).interrupted
        pulse.plug_in_microphone()
        events.next(MicrophoneBack)
        pulse.play(driver)
        assert events.next(Utterance).woken


@pytest.mark.long
def test_what_another_program_plays_is_cancelled_through_a_loopback(pulse, vad_model, tmp_path):
    (tmp_path / ".asoundrc").write_text('pcm.whole_mix { type pulse; device "spk.monitor" }')
    config = {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(platformdirs.user_cache_path())}
    (tmp_path / "c.yaml").write_text("audio: {loopback: whole_mix, warm_replies: false}")
    flags = ("run", "--sim", "--language", "en", "--no-wake", "--config", tmp_path / "c.yaml")
    with command_running(*flags, env=pulse.env | config) as daemon:
        daemon.event("ready")
        pulse.play(join(pause(1), reply(), pause(1.5)), sink="spk")
        pulse.play(join(spoken("I'm a bit cold", "en"), pause(1)))
        assert daemon.event("changed")["signal"] == "ac_temp.driver"
