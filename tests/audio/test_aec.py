import numpy as np
import pytest
import soxr

from benchmarks.spoken.sounds import length_s, pause
from cockpit.audio import Utterance, Woke, speex
from cockpit.audio.cue import cue_sound
from cockpit.audio.device import Capture
from cockpit.audio.hindsight import without_echo
from cockpit.audio.listener import Listener
from cockpit.core.sound import LISTENING_RATE, SPEAKING_RATE
from cockpit.sim.cabin import Cabin
from tests.audio.scenes import at_peak, command, fan, holds, join, listen, mix, only, reply
from tests.voices import model_store, spoken


def echo_of(sound, **cabin):
    return Cabin(**cabin).echo(join(sound, pause(1)))


@pytest.fixture
def no_speex(monkeypatch):
    monkeypatch.setattr(speex, "LIBRARY_NAMES", ())


@pytest.mark.parametrize(
    "cabin",
    [{"seed": 0}, {"seed": 1, "gain": 1.5}, {"seed": 2, "gain": 0.05}, {"delay_s": 0.3}, {"delay_s": 0.55}],
    ids=str,
)
def test_it_never_hears_itself_from_a_cold_start(vad_model, cabin):
    mandarin = at_peak(spoken("已为您将主驾温度调高到二十度。还需要打开座椅加热吗", "zh", "zf_xiaoxiao"), 0.8)
    for sound in reply(), mandarin:
        assert listen(vad_model, echo_of(sound, **cabin), sound) == []


def test_it_does_not_hear_itself_over_a_fan(vad_model):
    sound = join(pause(1), reply())
    assert listen(vad_model, mix(echo_of(sound), fan(7, 0.05)), sound) == []


def test_it_does_not_hear_itself_when_the_delay_jumps(vad_model):
    before, after = echo_of(reply(), delay_s=0.06), echo_of(reply(), delay_s=0.09)
    assert listen(vad_model, join(before[:32_000], after[32_000:]), reply()) == []


@pytest.mark.parametrize("delay_s", [0.05, 0.3])
def test_without_speex_it_says_so_and_still_does_not_hear_itself(vad_model, no_speex, delay_s):
    assert "libspeexdsp" in Listener(vad_model).notices[0]
    assert listen(vad_model, echo_of(reply(), delay_s=delay_s), reply()) == []


@pytest.mark.parametrize("cabin", [{"gain": 0}, {"delay_s": 0.05}, {"delay_s": 0.3}], ids=str)
def test_stop_is_heard_during_a_reply(vad_model, cabin):
    driver = join(pause(2.1), at_peak(spoken("Stop", "en"), 0.5))
    (utterance,) = only(Utterance, listen(vad_model, mix(echo_of(reply(), **cabin), driver), reply()))
    assert utterance.over_playback
    assert 2 < utterance.start < utterance.end < length_s(driver) + 0.3


@pytest.mark.parametrize("lead_s", [-0.05, 0.05])
def test_a_word_that_starts_together_with_a_reply_is_heard(vad_model, lead_s):
    replies = join(reply(), reply(), pause(2), reply())
    word = at_peak(spoken("Goodbye.", "en"), 0.3)
    driver = join(pause(2 * length_s(reply()) + 2 + lead_s), word)
    (utterance,) = only(Utterance, listen(vad_model, mix(echo_of(replies), driver), replies))
    assert utterance.end - utterance.start > 0.6 * length_s(word)


def test_the_wake_word_is_heard_during_a_reply(vad_model):
    events = listen(vad_model, mix(echo_of(reply()), join(pause(1.5), command())), reply())
    assert [woke.at for woke in only(Woke, events)] == [pytest.approx(2.4, abs=0.2)]
    assert [utterance.woken for utterance in only(Utterance, events)] == [True]


@pytest.mark.parametrize(("wait_s", "over_playback"), [(0.1, True), (0.6, False)])
def test_an_answer_within_the_echo_tail_is_marked(vad_model, wait_s, over_playback):
    driver = join(pause(length_s(reply()) + wait_s), spoken("Yes", "en"))
    (utterance,) = only(Utterance, listen(vad_model, mix(echo_of(reply()), driver), reply()))
    assert utterance.over_playback == over_playback


def test_speech_well_after_a_reply_is_left_untouched(vad_model):
    words = spoken("I'm a bit cold", "en")
    driver = join(pause(length_s(reply()) + 1), words)
    (utterance,) = only(Utterance, listen(vad_model, mix(echo_of(reply()), driver), reply()))
    assert holds(utterance, words)


def test_the_cue_is_not_heard_and_does_not_harm_the_command_under_it(vad_model):
    cue = join(pause(1), soxr.resample(cue_sound(), SPEAKING_RATE, LISTENING_RATE))
    assert listen(vad_model, echo_of(cue, gain=2), cue, cue_at=1) == []

    driver = join(pause(1), spoken("I'm a bit cold", "en"))
    (alone,) = only(Utterance, listen(vad_model, driver, cue_at=1))
    (with_cue,) = only(Utterance, listen(vad_model, mix(driver, echo_of(cue)), cue, cue_at=1))
    assert not with_cue.over_playback
    assert np.abs(with_cue.samples - alone.samples).max() < 0.002
    assert np.square(with_cue.samples).sum() == pytest.approx(np.square(driver).sum(), rel=0.2)


def test_the_cabin_is_seeded_and_the_same_frame_by_frame():
    sound = fan(1, 0.5)
    cabin = Cabin(3)
    whole = Cabin(3).echo(sound)
    assert np.allclose(join(*map(cabin.echo, sound.reshape(100, -1))), whole, atol=1e-6)
    assert not np.allclose(Cabin(4).echo(sound), whole, atol=0.01)
    assert np.flatnonzero(Cabin(delay_s=0.3).echo(sound))[0] == 4_800


def test_a_stuttering_tone_with_no_echo_does_not_hide_a_talker():
    speech = spoken("停一下，换个话题", "zh")
    tone = (0.3 * np.sin(2 * np.pi * 440 * np.arange(80_000) / 16_000)).astype(np.float32)
    tone.reshape(-1, 160)[::11] = 0
    microphone = np.zeros_like(tone)
    microphone[32_000 : 32_000 + len(speech)] = speech
    listener = Listener(model_store().path("silero-vad"))
    frames = zip(microphone.reshape(-1, 160), tone.reshape(-1, 160), strict=True)
    (heard,) = [
        event for pair in frames for event in listener.hear(Capture(*pair)) if isinstance(event, Utterance)
    ]
    assert heard.end - heard.start > 0.9 * len(speech) / 16_000


@pytest.mark.parametrize("seed", [0, 1])
def test_in_hindsight_a_talker_over_a_new_reply_is_kept_whole(seed):
    cabin, talker = Cabin(seed), np.pad(at_peak(command(), 0.3), (20_000, 40_960))[:40_960]
    played = np.pad(reply()[:20_000], (5_000, 15_960))
    echo = cabin.echo(played)
    left = without_echo(talker + echo, np.roll(played, round(cabin.delay_s * 16_000))) - talker
    first_word = slice(20_000, 26_000)
    assert np.square(left[first_word]).sum() < 0.1 * np.square(echo[first_word]).sum()
