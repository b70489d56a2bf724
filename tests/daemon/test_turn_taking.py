"""When a turn ends, and who is listened to, in the real daemon. All speech here is synthetic."""

import numpy as np
import pytest
import soundfile

from cockpit.sim.cabin import Cabin
from tests.command import refused, running
from tests.daemon.drives import changes, drive
from tests.pulse import private_pulse
from tests.voices import spoken, spoken_in_parts


def texts(events, kind):
    return [event["text"] for event in events if event["type"] == kind]


@pytest.mark.long
def test_a_hesitation_is_waited_out_and_a_second_thought_counts(tmp_path):
    hesitant = spoken_in_parts(["Set the temperature to", "twenty five degrees."], "en")
    trunk = spoken_in_parts(["Open the trunk", "in ten minutes."], "en")
    window = spoken_in_parts(["Open the window", "halfway."], "en")
    parts = [hesitant[0], 0.6, hesitant[1], 5, trunk[0], 0.55, trunk[1], 9, window[0], 1, window[1]]
    events = drive(tmp_path, parts, "--no-wake", "--language", "en")
    assert changes(events) == [("ac_temp.driver", 25), ("window.driver", 100), ("window.driver", 50)]
    assert len(texts(events, "heard")) == 4


@pytest.mark.long
def test_a_mandarin_conversation_from_a_phrase_of_ones_own_to_goodbye(tmp_path):
    louder = spoken("声音大一点。", "zh")
    parts = [1, spoken("你好小白。", "zh"), 7.5, louder, 1.5, spoken("你好小白，有点冷。", "zh"), 8]
    parts += [spoken("我们晚上吃什么？", "zh"), 1.5, louder, 6.5, spoken("再见。", "zh"), 2.5, louder]
    events = drive(tmp_path, parts, "--echo", audio={"wake_phrase": "你好，小白", "follow_up_s": 12})
    assert [event["by"] for event in events if event["type"] == "woke"] == ["wake_phrase"] * 2
    assert changes(events) == [("ac_temp.driver", 24), ("volume", 40)]
    assert [text for text in texts(events, "said") if "调高到" not in text] == ["再见。"]
    # The phrase alone brought the cue, and then nothing.
    out, rate = soundfile.read(tmp_path / "out.wav")
    assert 0.1 < np.ptp(np.flatnonzero(out[: 11 * rate])) / rate < 0.15


@pytest.mark.long
def test_each_seat_is_heard_as_itself_and_the_radio_not_at_all(tmp_path):
    def on(*gains, say):
        return np.outer(spoken(say, "en"), gains)

    radio = np.pad(spoken("Hey Jarvis, open the sunroof.", "en", "af_bella"), 8_000)
    parts = [np.stack([Cabin().echo(radio)] * 2 + [radio], axis=1), 1]
    parts += [on(0.3, 1, 0, say="Hey Jarvis, turn on the seat heating."), 4]
    parts += [on(1, 0.3, 0, say="Turn the volume up."), 1, on(0.3, 1, 0, say="I'm a bit cold.")]
    events = drive(
        tmp_path, parts, "--language", "en", audio={"channels": ["driver", "passenger", "loopback"]}
    )
    assert changes(events) == [("seat_heat.passenger", 2), ("ac_temp.passenger", 24)]


def test_a_recording_must_have_the_channels_that_the_config_names(tmp_path):
    soundfile.write(tmp_path / "mono.wav", np.zeros(1600), 16_000)
    (tmp_path / "c.yaml").write_text("audio: {channels: [driver, passenger]}")
    said = refused("run", "--sim", "--config", "c.yaml", "--input", "mono.wav", cwd=tmp_path)
    assert "mono.wav: audio.channels names 2 channels, and the recording has 1" in said


@pytest.mark.long
def test_in_a_call_only_the_button_is_a_way_in_and_directions_come_first():
    def set_signals(*lines):
        for line in lines:
            daemon.type(line)
        pulse.play(np.zeros(12_000))

    with private_pulse() as pulse, running("run", "--sim", "--language", "en", env=pulse.env) as daemon:
        daemon.event("ready")
        set_signals("in_call=true")
        pulse.play(np.pad(spoken("Hey Jarvis, turn the volume up.", "en"), (0, 24_000)))
        set_signals("talker_seat=passenger", "push_to_talk=true")
        pulse.play(np.pad(spoken("I'm a bit cold.", "en"), (0, 32_000)))
        assert not daemon.seen("heard")
        set_signals("guidance_speaking=true", "push_to_talk=false")
        assert daemon.event("changed")["signal"] == "ac_temp.passenger"
        pulse.play(np.zeros(32_000))
        assert not daemon.seen("said")
        set_signals("guidance_speaking=false")
        assert "24 degrees" in daemon.event("said")["text"]
    assert [event["by"] for event in daemon.seen("woke")] == ["button"]
    assert [event["holder"] for event in daemon.seen("focus")] == ["phone", "navigation", "phone"]
