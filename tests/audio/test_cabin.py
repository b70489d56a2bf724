"""Seats, music and drifting clocks. The cabin is simulated."""

import numpy as np
import pytest

from benchmarks.figures import Trial
from benchmarks.spoken.interruptions import drives
from benchmarks.spoken.sounds import Sounds, length_s, pause, trimmed
from cockpit.audio import SpeechStarted, Tuning, Utterance
from cockpit.audio.channels import split
from cockpit.audio.double_talk import SPAN, stands_out
from cockpit.audio.frames import History
from cockpit.audio.listener import Listener
from cockpit.audio.seats import Seats
from cockpit.audio.segmenter import Segmenter
from cockpit.audio.vad import CHUNK
from cockpit.sim.cabin import Cabin
from tests.audio.scenes import at_peak, fan, holds, join, listen, mix, only, reply
from tests.public_data import public_set
from tests.voices import spoken


def heard_on(vad_model, channels, loudspeaker=(), **tuning):
    count = (max(map(len, channels.values())) // 160 + 100) * 160
    rows = np.array(
        [np.pad(sound, (0, count - len(sound))) for sound in (*channels.values(), join(loudspeaker))]
    )
    listener = Listener(vad_model, Tuning(**tuning))
    frames = (rows[:, start : start + 160] for start in range(0, count, 160))
    return only(Utterance, [e for f in frames for e in listener.hear(split([*channels], f[:-1], f[-1]))])


@pytest.mark.parametrize(("leak", "seat"), [(0, "passenger"), (0.4, "passenger"), (0.95, "unknown")])
def test_the_nearest_microphone_names_the_seat_however_noisy_another_is(vad_model, leak, seat):
    words = join(pause(1.5), spoken("Open the window.", "en"))
    (heard,) = heard_on(vad_model, {"driver": mix(leak * words, fan(4, 0.05)), "passenger": words})
    assert heard.seat == seat


def test_two_talkers_in_one_turn_are_nobody_in_particular(vad_model):
    first, second = spoken("Hey Jarvis, would you please", "en"), spoken("open it", "en", "af_bella")
    channels = {
        "driver": join(pause(1), first, 0.3 * second),
        "rear_left": join(pause(1), 0.3 * first, second),
    }
    assert [heard.seat for heard in heard_on(vad_model, channels)] == ["unknown"]


def test_a_loudspeaker_beside_the_drivers_microphone_lends_nobody_the_drivers_seat(vad_model):
    own, words = join(reply(), reply()), join(pause(6), spoken("Open the trunk.", "en"))
    channels = {
        "driver": mix(Cabin(gain=1).echo(own), 0.3 * words),
        "rear_left": mix(Cabin(gain=0.2).echo(own), words),
    }
    assert [heard.seat for heard in heard_on(vad_model, channels, own)] in (["rear_left"], ["unknown"])


def test_the_radio_is_heard_without_a_loopback_and_not_with_one(vad_model):
    radio = join(pause(0.5), reply())
    cabin = Cabin().echo(join(radio, pause(1)))
    assert heard_on(vad_model, {"cabin": cabin})
    assert heard_on(vad_model, {"cabin": cabin, "loopback": radio}) == []


def test_a_hardware_dsps_sound_passes_untouched(vad_model):
    words = spoken("Open the window.", "en")
    microphone = mix(join(pause(2), words), Cabin(gain=0.002).echo(reply()))
    heard = heard_on(vad_model, {"cabin": microphone}, reply(), cancel_echo=False)
    assert any(holds(one, microphone[34_000:40_000]) and one.over_playback for one in heard)


@pytest.mark.parametrize("drift", [-2e-4, 2e-4])
def test_it_follows_a_drifting_clock(vad_model, drift):
    own = np.tile(reply(), 4)
    driver = join(pause(length_s(own) - 3), spoken("Stop", "en"))
    starts = only(SpeechStarted, listen(vad_model, mix(Cabin(drift=drift).echo(own), driver), own))
    assert [start.start for start in starts] == [pytest.approx(length_s(own) - 3, abs=0.3)]


def test_a_gust_over_a_reply_does_not_stand_out_and_a_word_in_the_same_wind_does():
    wind = fan(3, 0.02)[:SPAN]
    gust = wind * np.r_[np.ones(SPAN - 3_000), np.full(3_000, 1.5)]
    word = at_peak(trimmed(spoken("Open the window.", "en")), 0.4)[:4_000]
    assert not stands_out(gust)
    assert stands_out(wind + np.pad(word, (SPAN - len(word), 0)))


@pytest.mark.parametrize(("probability", "chunks"), [(0.95, 5), (0.7, 32)])
def test_a_loud_sound_that_may_be_a_horn_must_last_a_second_to_stop_a_reply(probability, chunks):
    sound = History(5)
    turns = Segmenter(sound, Seats(sound, 5), Tuning())
    sound.add(fan(3, 0.002)[:SPAN])
    started = []
    for chunk in fan(2, 0.2)[: 40 * CHUNK].reshape(-1, CHUNK):
        sound.add(chunk)
        started.append(bool(only(SpeechStarted, turns.advance(sound.end, probability, over_playback=True))))
    assert started.index(True) + 1 == chunks


def test_a_talker_no_louder_than_the_fan_still_interrupts(vad_model):
    own = join(reply(), reply())
    words = join(pause(4), at_peak(spoken("Open the window on the driver's side.", "en"), 0.15))
    microphone = mix(Cabin(gain=0.1).echo(own), words, fan(length_s(own), 0.02))
    assert 4 < only(SpeechStarted, listen(vad_model, microphone, own))[0].at < 5.2


@pytest.mark.long
def test_real_talkers_duck_and_stop_a_reply_over_music():
    sounds = Sounds(Trial(public_set("en_wake_words").parent))
    talkers = [sounds.speech_in(word) for word in sounds.recordings("en_wake_words", "jarvis*")[:6]]
    for drive in drives(sounds, 2, talkers):
        ducked, stopped = ([drive.time_to(gain, onset) for onset in drive.onsets] for gain in (0.5, 0.05))
        assert np.median(ducked) < np.median(stopped) < 0.35
        assert len(drive.onsets) - 1 <= len(drive.stops) <= len(drive.onsets)
