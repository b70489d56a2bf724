"""Which words count as our own echo, and which wait. The loudspeaker's clock is the test's."""

import asyncio
from types import SimpleNamespace

import numpy as np
import pytest

from cockpit.audio import PlaybackEnded, PlaybackStarted
from cockpit.daemon.mouth import Mouth
from cockpit.daemon.transcript import Transcript
from cockpit.dialogue.events import Say


@pytest.mark.parametrize(("gap_s", "still_an_echo"), [(0.1, True), (3, False)])
def test_an_earlier_reply_is_an_echo_only_while_it_could_still_be_heard(gap_s, still_an_echo):
    async def converse():
        queued = asyncio.Queue()
        voice = SimpleNamespace(stream=lambda *_: iter([np.zeros(240, "f4")]))
        front_end = SimpleNamespace(play=lambda number, _: queued.put_nowait(number), now=lambda: 0)
        mouth = Mouth(voice, front_end, Transcript(None, as_json=True))
        for text, start in (("Goodbye.", 0), ("I've raised the volume.", 1 + gap_s)):
            mouth.take(Say(text, "en"))
            number = await queued.get()
            mouth.playback(PlaybackStarted(start, number))
            mouth.playback(PlaybackEnded(start + 1, number, 240, interrupted=False))
        return mouth

    mouth = asyncio.run(converse())
    assert mouth.has_just_said("raised the volume", short_words_pass=False)
    assert mouth.has_just_said("Goodbye", short_words_pass=False) == still_an_echo


def test_long_speech_waits_for_a_distracted_driver_and_an_outcome_ends_the_wait():
    async def converse():
        voice, paused = SimpleNamespace(stream=lambda *_: iter([np.zeros(240, "f4")])), []
        front_end = SimpleNamespace(play=lambda *_: None, now=lambda: 0, pause_playback=paused.append)
        mouth = Mouth(voice, front_end, Transcript(None, as_json=True))
        mouth.mind_driver(distracted=True)
        mouth.take(Say("The manual says a great deal.", "en", can_wait=True))
        assert paused == [True]
        mouth.take(Say("The window has met something.", "en"))
        assert paused == [True, False]

    asyncio.run(converse())
