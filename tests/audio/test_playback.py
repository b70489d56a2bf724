import numpy as np
import pytest

from cockpit.audio import PlaybackEnded, PlaybackStarted
from cockpit.audio.playback import Player


def frames(player, count, first=0):
    return np.concatenate([player.next_frame((first + index) / 100) for index in range(count)])


def test_sounds_follow_each_other_with_no_gap():
    player = Player()
    player.play(1, np.full(360, 0.5))
    player.play(2, np.zeros(0))
    player.play(3, np.full(120, -0.5))
    assert frames(player, 3).tolist() == [0.5] * 360 + [-0.5] * 120 + [0] * 240
    assert player.events == [
        PlaybackStarted(0, 1),
        PlaybackEnded(0.015, 1, 360, interrupted=False),
        PlaybackStarted(0.015, 2),
        PlaybackEnded(0.015, 2, 0, interrupted=False),
        PlaybackStarted(0.015, 3),
        PlaybackEnded(0.02, 3, 120, interrupted=False),
    ]


def test_a_stop_fades_out_and_ends_the_waiting_sounds_too():
    player = Player()
    player.play(1, np.full(24_000, 0.5))
    player.play(2, np.full(24_000, 0.5))
    frames(player, 2)
    player.stop(0.02)
    rest = frames(player, 3, first=2)
    assert rest[:240] == pytest.approx(np.linspace(0.5, 0, 240))
    assert not rest[240:].any()
    assert player.events[1:] == [PlaybackEnded(0.02, 1, 720, True), PlaybackEnded(0.02, 2, 0, True)]


def test_a_sound_never_starts_before_it_was_asked_for():
    player = Player()
    player.play(1, np.full(240, 0.5), not_before=0.025)
    assert np.flatnonzero(frames(player, 5))[0] == 720


def test_broken_samples_do_not_reach_the_loudspeaker():
    player = Player()
    player.play(1, np.array([np.nan, 7, -np.inf], np.float32))
    assert frames(player, 1)[:3].tolist() == [0, 1, -1]


def test_the_cue_sounds_with_no_events():
    player = Player()
    player.cue()
    assert frames(player, 20).max() > 0.05
    assert player.events == []


def test_a_pause_loses_nothing_but_its_fade():
    player = Player()
    player.play(1, np.full(960, 0.5))
    frames(player, 1)
    player.pause(True)
    assert not frames(player, 5, 1)[240:].any()
    player.pause(False)
    assert frames(player, 3, 6).tolist() == [0.5] * 480 + [0] * 240
    assert player.events[-1] == PlaybackEnded(0.08, 1, 960, interrupted=False)


def test_ducking_is_at_once_and_recovery_is_gradual():
    player = Player()
    player.play(1, np.full(24_000, 0.5))
    ends = [player.next_frame(0, ducked)[-1] for ducked in [False, True, True, *[False] * 11]]
    assert ends[:3] == pytest.approx([0.5, 0.1, 0.1])
    assert ends[3] < 0.2 and ends[3:] == sorted(ends[3:]) and ends[-1] == 0.5
