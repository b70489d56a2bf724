"""From sound to sound, through the real models. All speech here is synthetic."""

import os
import signal
from contextlib import closing

import numpy as np
import pytest
import soundfile

from cockpit.config import defaults
from cockpit.config.settings import voice_cache_folder
from cockpit.tts.cache import PhraseCache
from cockpit.tts.engines import engines_for
from cockpit.tts.voice import Voice
from tests.command import cockpit, json_lines, running
from tests.daemon.drives import changes, drive
from tests.pulse import private_pulse
from tests.voices import model_store, spoken


def test_golden_conversation_a_in_mandarin_with_echo(tmp_path):
    parts = [0.5, spoken("有点冷。", "zh"), 12, spoken("还是冷，打开加热吧。", "zh")]
    given = ("--set", "ac_temp.driver=18", "--set", "speed_kmh=60")
    events = drive(tmp_path, parts, "--no-wake", "--echo", "--language", "zh", *given)
    assert changes(events) == [("ac_temp.driver", 20), ("seat_heat.driver", 2)]
    replies = [event for event in events if event["type"] == "said" and event["text"] != "正在执行。"]
    assert [event["text"] for event in replies] == [
        "已为您将主驾温度调高到 20 度。",
        "好的，主驾座椅加热已开启。",
    ]
    assert sum(event["type"] == "heard" for event in events) == 2
    info, (out, rate) = soundfile.info(tmp_path / "out.wav"), soundfile.read(tmp_path / "out.wav")
    first_said = next(event["t"] for event in events if event["type"] == "said")
    assert (info.channels, info.subtype) == (1, "PCM_16")
    assert abs(np.flatnonzero(out)[0] / rate - first_said) < 0.05


@pytest.mark.long
def test_only_what_follows_the_wake_word_is_heard(tmp_path):
    parts = [spoken("Open the trunk.", "en"), 2, spoken("Hey Jarvis, I'm a bit cold", "en")]
    events = drive(tmp_path, parts)
    assert changes(events) == [("ac_temp.driver", 24)]
    assert sum(event["type"] == "heard" for event in events) == 1


@pytest.mark.long
def test_a_yes_over_the_question_is_not_consent_and_one_after_it_is(tmp_path):
    # The recording can't wait for the replies, so they mustn't wait for a busy machine to synthesise them.
    with closing(Voice(model_store(), voice_cache_folder())) as voice:
        voice.speak("At this speed the wind noise will be loud, so are you sure you want it open?", "en")
        voice.speak("Please answer once I have finished speaking.", "en")
    yes = spoken("Yes, please.", "en")
    parts = [spoken("Open the window.", "en"), 2, yes, 10, yes]
    events = drive(tmp_path, parts, "--no-wake", "--language", "en", "--set", "speed_kmh=100")
    kinds = [event["type"] for event in events if event["type"] in ("heard", "changed")]
    assert kinds == ["heard", "heard", "heard", "changed"]


@pytest.mark.long
def test_on_a_real_sound_device_with_its_own_voice_looped_back():
    command = spoken("Hey Jarvis, I'm a bit cold", "en")
    with private_pulse() as pulse, running("run", "--sim", env=pulse.env) as daemon:
        daemon.event("ready")
        pulse.play(np.concatenate([np.zeros(16_000), command]))
        assert daemon.event("changed")["value"] == 24
        while "24 degrees" not in daemon.event("said")["text"]:
            pass
        # The follow-up window is open all this time, so an echo would be taken for a turn.
        pulse.play(np.zeros(16_000 * 7))
        assert [len(daemon.seen(kind)) for kind in ("woke", "heard", "changed")] == [1, 1, 1]
        pulse.unplug_microphone()
        assert "disconnected" in daemon.event("said")["text"]
        pulse.plug_in_microphone()
        assert "back" in daemon.event("said")["text"]
        daemon.process.send_signal(signal.SIGTERM)
        assert daemon.finish() == 0


@pytest.mark.long
def test_stop_needs_no_wake_word_while_the_trunk_moves(tmp_path):
    parts = [spoken("Hey Jarvis, close the trunk", "en"), 2.2, spoken("Stop!", "en")]
    (tmp_path / "slow.yaml").write_text(defaults.PROFILE.read_text().replace("travel_s: 4", "travel_s: 15"))
    events = drive(
        tmp_path, parts, "--set", "trunk=100", audio={"follow_up_s": 0}, config={"profile": "slow.yaml"}
    )
    assert [event["signal"] for event in events if event["type"] == "halted"] == ["trunk"]
    assert [event["text"] for event in events if event["type"] == "said"][-1] == "The trunk is stopped."


@pytest.mark.long
def test_a_reply_with_a_saved_address_is_not_cached_as_sound(tmp_path):
    own_cache = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    lines = "Remember that I work at 5 Mill Road\nTake me to work\nSet the volume to 40\n"
    flags = ("--sim", "--language", "en", "--output", tmp_path / "out.wav", "--json")
    events = json_lines(cockpit("run", *flags, typed=lines, env=own_cache).stdout)
    cache = PhraseCache(tmp_path / "cache" / "cockpit" / "phrases")
    said = [
        event["text"] for event in events if event["type"] == "said" and event["text"] != "Working on it."
    ]
    kept = [
        any(cache.get(e.name, "en", text) is not None for e in engines_for(model_store(), "en"))
        for text in said
    ]
    assert kept == [False, False, True]


@pytest.mark.long
def test_a_name_that_only_rhymes_with_the_wake_phrase_does_not_wake(tmp_path):
    parts = [spoken("你好戴维斯，有点冷。", "zh"), 2, spoken("你好贾维斯，打开车窗。", "zh")]
    assert changes(drive(tmp_path, parts)) == [("window.driver", 100)]


@pytest.mark.long
def test_an_english_wake_phrase_wakes(tmp_path):
    parts = [spoken("Hello Peter, open the trunk.", "en"), 2, spoken("Hello Nova, I'm a bit cold.", "en")]
    events = drive(tmp_path, parts, audio={"wake_phrase": "Hello Nova"})
    assert changes(events) == [("ac_temp.driver", 24)]
