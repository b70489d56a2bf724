"""Which words count as our own echo, and which wait."""

import numpy as np
import pytest

from cockpit.audio import PlaybackEnded, PlaybackStarted
from cockpit.core.clock import VirtualClock
from cockpit.dialogue.events import Say
from cockpit.turns.events import PausePlayback, PlaySound, Synthesised, SynthesisEnded
from cockpit.turns.playout import Playout


@pytest.mark.parametrize(("gap_s", "still_an_echo"), [(0.1, True), (3, False)])
def test_an_earlier_reply_is_an_echo_only_while_it_could_still_be_heard(gap_s, still_an_echo):
    effects = []
    playout = Playout(VirtualClock(), effects.append)
    for text, start in (("Goodbye.", 0), ("I've raised the volume.", 1 + gap_s)):
        playout.handle(Say(text, "en"))
        reply = effects[-1].reply
        playout.handle(Synthesised(reply, np.zeros(240, "f4")))
        sound = effects[-1].id
        playout.handle(SynthesisEnded(reply))
        playout.handle(PlaybackStarted(start, sound))
        playout.handle(PlaybackEnded(start + 1, sound, 240, interrupted=False))
    assert playout.has_just_said("raised the volume", short_words_pass=False)
    assert playout.has_just_said("Goodbye", short_words_pass=False) == still_an_echo


def test_long_speech_waits_for_a_distracted_driver_and_an_outcome_ends_the_wait():
    def pauses():
        return [effect.paused for effect in effects if isinstance(effect, PausePlayback)]

    effects = []
    playout = Playout(VirtualClock(), effects.append)
    playout.mind_driver(distracted=True)
    playout.handle(Say("The manual says a great deal.", "en", can_wait=True))
    assert pauses() == [True]
    playout.handle(Say("The window has met something.", "en"))
    assert pauses() == [True, False]


def test_a_reply_whose_sound_comes_far_too_late_is_not_played():
    effects, clock = [], VirtualClock()
    playout = Playout(clock, effects.append)
    playout.handle(Say("Shall I open it?", "en", asks=True))
    clock.advance(20)
    playout.handle(Synthesised(effects[-1].reply, np.zeros(240, "f4")))
    assert not playout.busy and not any(isinstance(effect, PlaySound) for effect in effects)
