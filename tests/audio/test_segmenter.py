import gc
import sys
import tracemalloc

import numpy as np
import pytest

from benchmarks.spoken.sounds import length_s, pause
from cockpit.audio import (
    Paused,
    Speaking,
    SpeechStarted,
    Tuning,
    Utterance,
    Woke,
    read_recording,
    utterances_in,
)
from cockpit.audio.device import Capture
from cockpit.audio.frames import LISTENING_FRAME, silence
from cockpit.audio.listener import Listener
from cockpit.core.errors import CockpitError
from tests.audio.scenes import command, fan, holds, join, listen, mix, only
from tests.public_data import public_set
from tests.voices import spoken


def test_a_sentence_is_one_utterance_on_the_microphones_clock(vad_model):
    speech = spoken("还是冷，打开加热吧", "zh")
    started, utterance = listen(vad_model, join(pause(1), speech))
    assert isinstance(started, SpeechStarted)
    assert started.turn == utterance.turn == 1
    assert holds(utterance, speech)
    assert utterance.start == pytest.approx(1, abs=0.15)
    assert utterance.end == pytest.approx(1 + length_s(speech), abs=0.15)
    assert not (utterance.woken or utterance.wake_only or utterance.over_playback)


@pytest.mark.parametrize(("gap_s", "turns"), [(0.35, [1]), (0.6, [1]), (0.9, [1, 2]), (2, [1, 2])])
def test_no_pause_loses_a_word(vad_model, gap_s, turns):
    first, second = spoken("还是冷", "zh"), spoken("打开加热吧", "zh")
    utterances = utterances_in(join(first, pause(gap_s), second), vad_model)
    assert [utterance.turn for utterance in utterances] == turns
    assert holds(utterances[0], first)
    assert holds(utterances[-1], second)


def test_endless_speech_is_cut_into_turns_that_add_up_to_it(vad_model):
    speech = np.tile(spoken("打开加热吧", "zh"), 5)
    utterances = utterances_in(speech, vad_model, Tuning(max_utterance_s=2))
    assert len(utterances) >= 2
    assert all(utterance.end - utterance.start < 2.05 for utterance in utterances)
    assert speech.tobytes() in join(*(utterance.samples for utterance in utterances)).tobytes()


def test_the_wake_word_is_cut_off_at_a_pause(vad_model):
    words = spoken("I'm a bit cold", "en")
    events = listen(vad_model, join(spoken("Hey Jarvis", "en"), pause(0.25), words))
    (utterance,) = only(Utterance, events)
    assert len(only(Woke, events)) == 1
    assert utterance.woken and not utterance.wake_only
    assert holds(utterance, words)
    assert length_s(utterance.samples) < length_s(words) + 0.7


@pytest.mark.parametrize("voice", ["am_michael", "af_kore"])
def test_a_command_that_runs_on_from_the_wake_word_is_kept_whole(vad_model, voice):
    speech = spoken("Hey Jarvis stop", "en", voice)
    (utterance,) = utterances_in(speech, vad_model)
    assert utterance.woken and not utterance.wake_only
    assert holds(utterance, speech)


@pytest.mark.parametrize("noise", [0, 0.03])
def test_the_wake_word_alone_is_marked_as_such(vad_model, noise):
    words = spoken("I'm a bit cold", "en")
    scene = join(pause(1), spoken("Hey Jarvis", "en"), pause(1.5), words, pause(1), words)
    utterances = utterances_in(mix(scene, fan(length_s(scene), noise)), vad_model)
    assert [(u.woken, u.wake_only) for u in utterances] == [(True, True), (False, False), (False, False)]


@pytest.mark.parametrize("level", [0.01, 0.5])
def test_a_fan_is_not_speech(vad_model, level):
    assert listen(vad_model, fan(10, level)) == []


def test_a_command_is_heard_over_a_fan(vad_model):
    (utterance,) = utterances_in(mix(fan(4, 0.1), join(pause(1), command())), vad_model)
    assert utterance.woken


def test_memory_stays_flat_in_silence(vad_model):
    listener = Listener(vad_model)

    def held_after(duration_s):
        for _ in range(duration_s * 100):
            assert not listener.hear(Capture(silence(LISTENING_FRAME), silence(LISTENING_FRAME)))
        # Neither ctypes' reference cycles nor the interpreter's bounded cache of names is growth.
        gc.collect()
        sys._clear_type_cache()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        before, after = held_after(10), held_after(30)
    finally:
        tracemalloc.stop()
    assert after - before < 20_000


def test_a_damaged_model_is_named(tmp_path):
    (tmp_path / "vad.onnx").write_text("not a model")
    with pytest.raises(CockpitError, match=r"vad\.onnx"):
        utterances_in(pause(1), tmp_path / "vad.onnx")


@pytest.mark.parametrize("name", ["next", "pause", "resume", "nevermind", "set_a_timer_for_5_minutes"])
@pytest.mark.parametrize("gain", [1, 0.03])
def test_short_and_quiet_real_recordings_survive_whole(vad_model, name, gain):
    recording = read_recording(public_set("en_home_commands") / f"{name}.flac") * np.float32(gain)
    # Each recording opens with half a second of handling noise.
    speech = recording[8_000:]
    loud = np.flatnonzero(np.abs(speech) > 0.2 * np.abs(speech).max())
    speech = speech[loud[0] : loud[-1]]
    for sound in recording, speech:
        (utterance,) = utterances_in(sound, vad_model)
        assert holds(utterance, speech)


def test_real_street_noise_is_not_speech(vad_model):
    assert listen(vad_model, read_recording(public_set("noise_outdoor") / "city.flac")) == []


def reported(vad_model, microphone, silence_s=None):
    listener, events = Listener(vad_model, Tuning(report_speech=True)), []
    for frame in microphone[: len(microphone) // 160 * 160].reshape(-1, 160):
        events += listener.hear(Capture(frame, 0 * frame))
        if silence_s is not None and (pauses := only(Paused, events)):
            listener.time_pause(pauses[0].so_far.end, silence_s)
    return events


def test_speech_is_reported_as_it_comes_and_a_pause_previews_the_utterance(vad_model):
    events = reported(vad_model, join(pause(0.5), spoken("Turn up the volume.", "en"), pause(2)))
    (preview,), (utterance,) = only(Paused, events), only(Utterance, events)
    streamed = np.concatenate([event.samples for event in only(Speaking, events)])
    assert np.array_equal(preview.so_far.samples, utterance.samples) and preview.at < utterance.end + 0.05
    assert np.array_equal(streamed[: len(utterance.samples)], utterance.samples)


@pytest.mark.parametrize(("silence_s", "waits"), [(0.2, [0.2, 0.7]), (1.2, [0.7])])
def test_a_pause_is_timed_as_asked_and_only_that_pause(vad_model, silence_s, waits):
    words = spoken("Turn up the volume.", "en")
    events = reported(vad_model, join(words, pause(1), words, pause(2)), silence_s)
    assert [u.at - u.end for u in only(Utterance, events)] == pytest.approx(waits, abs=0.05)


def test_another_wake_word_can_be_chosen_and_an_unknown_one_is_explained(vad_model):
    alexa = join(pause(0.5), spoken("Alexa", "en"))
    assert [u.woken for u in utterances_in(alexa, vad_model, Tuning(wake_word="alexa"))] == [True]
    assert [u.woken for u in utterances_in(alexa, vad_model)] == [False]
    with pytest.raises(CockpitError, match=r"neither one of .*hey_jarvis"):
        Listener(vad_model, Tuning(wake_word="computer"))
