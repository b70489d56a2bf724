"""What leaves the car, and what the driver hears of the model before it is checked."""

import numpy as np
import pytest

from cockpit.core.sentences import LONGEST, sentences_of
from cockpit.dialogue.cloud.draft import Draft
from cockpit.sim.cloud.performance import tone
from cockpit.turns.printed import Printed
from tests.cloud.rig import CHAT, drive, run

both_kinds = pytest.mark.parametrize("provider", ["openai", "chat"])


@both_kinds
@run
async def test_only_the_models_turns_leave(provider):
    async with drive(provider=provider) as car:
        await car.say("Navigate to Quince Lane")
        await car.say("Remember my home is 4 Medlar Road")
        await car.say("Remember my office is in Damson Street", unclear=True, uploaded=True)
        await car.say("I'm absolutely freezing")
        await car.say(CHAT, {"say": "Shakespeare. Would you like to know more?"})
        for remark in ("Did you tell your sister about the biopsy", "你那笔房贷什么时候还"):
            assert await car.say(remark, address="follow_up") == []
        assert await car.say("And when was he born", {"say": "In 1564."}, address="follow_up") == ["In 1564."]
        assert car.history("user") == [CHAT, "And when was he born"]
        assert not any(word in car.uploaded for word in ("Quince", "Medlar", "Damson", "freezing", "biopsy"))


@run
async def test_sound_stays_on_the_line_until_the_model_is_asked():
    async with drive() as car:
        for words, appended in (("Mute", False), ("Unmute", False), (CHAT, True)):
            car.line.upload(np.full(16_000, 0.1, np.float32))
            await car.say(words, *[{"say": "Shakespeare."}] * appended, uploaded=True)
            car.line.upload(None)
            assert ("input_audio_buffer.append" in car.uploaded) == appended


@pytest.mark.parametrize("words", ["ahead", "along", "behind"])
@pytest.mark.parametrize(
    ("before", "claim"), [("Owls hunt at night. ", "Your table is booked."), ("", "救援已经在路上了。")]
)
@run
async def test_no_sound_of_a_claim_is_played_wherever_its_transcript_comes(words, before, claim, monkeypatch):
    played, handle = [], Printed.handle
    monkeypatch.setattr(Printed, "handle", lambda self, step: played.append(step) or handle(self, step))
    async with drive() as car:
        assert "To be clear" in (await car.say(CHAT, {"say": before + claim, "words": words}))[-1]
    assert sum(len(getattr(step, "samples", ())) for step in played) <= len(tone(before, None))


def test_sound_with_no_transcript_is_never_played():
    draft = Draft(1, "en", in_sound=True)
    draft.add_sound("a", np.ones(24_000, np.float32))
    draft.end()
    assert list(draft.to_check()) == draft.release() == []


def test_where_sentences_end():
    text = 'Dr. Who is 2.5 m tall. "Really?" 是的。It was 1963. No stop'
    assert sentences_of(text) == ["Dr. Who is 2.5 m tall.", '"Really?"', "是的。", "It was 1963.", "No stop"]
    assert max(map(len, sentences_of("on and on, " * 100))) <= LONGEST
