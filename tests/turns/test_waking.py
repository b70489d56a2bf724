"""What wakes the agent, and what it is called."""

import pytest

from cockpit.agent.rulebook import load_rulebook
from cockpit.agent.speech import SpeechParts
from cockpit.audio import Tuning
from cockpit.config.settings import AudioSettings, Settings
from cockpit.nlu.wake_phrase import after_wake_phrase
from cockpit.replay.cab import VirtualCab
from cockpit.replay.scripted_cabin import ScriptedAsr, ScriptedFront, ScriptedTts
from cockpit.turns.events import WakeVerified
from tests.dialogue.cab import Cab


def volume_after(script, verified=True, after_s=0.2, **audio):
    cab = Cab()
    front = ScriptedFront(cab.clock, cab.post, Tuning(report_speech=True))
    asr = ScriptedAsr(front, cab.clock, cab.post)
    asr.verify = lambda woke: cab.clock.call_later(after_s, lambda: cab.post(WakeVerified(woke.at, verified)))
    asr.search = lambda search, start=asr.search: cab.clock.call_later(after_s, lambda: start(search))
    cab.agent.add_speech(SpeechParts(front, asr, ScriptedTts(cab.clock, cab.post), AudioSettings(**audio)))
    cab.clock.advance(front.speak(script) + 4)
    return cab.values["volume"]


@pytest.mark.parametrize("gap", ["", "[0.15]", "[0.4]", "[1.5]"])
@pytest.mark.parametrize(("verified", "volume"), [(True, 40), (False, 30)])
@pytest.mark.parametrize("after_s", [0.2, 2])
def test_a_wake_counts_only_once_it_is_verified(gap, verified, volume, after_s):
    assert volume_after(f"Hey Jarvis, {gap} louder", verified, after_s) == volume


def test_a_wake_phrase_is_not_lost_to_a_slow_search():
    assert volume_after("你好贾维斯声音大一点", after_s=2) == 40


def test_an_english_wake_phrase_is_set_as_text():
    assert volume_after("Hello Nova, louder", wake_phrase="Hello, Nova!") == 40
    assert volume_after("Hello Peter, louder", wake_phrase="Hello, Nova!") == 30


@pytest.mark.parametrize(
    ("text", "rest"),
    [("Hello, Nova. Open it", "Open it"), ("Um, hello no va", ""), ("Hello neighbour", None), ("Nova", None)],
)
def test_an_english_wake_phrase_is_matched_by_sound(text, rest):
    assert after_wake_phrase("Hello Nova", text) == rest


@pytest.mark.parametrize("phrase", ["Nova", "hi yo", "hey 小白", "hey R2D2 unit"])
def test_a_phrase_that_could_not_be_told_from_talk_is_refused(phrase):
    with pytest.raises(ValueError, match="2 to 4 English words"):
        AudioSettings(wake_phrase=phrase)


def test_the_assistant_answers_to_its_name():
    assert "我是贾维斯" in Cab().say("你叫什么名字")
    rulebook = load_rulebook(Settings(name="Nova"))
    cab = VirtualCab(rulebook, language="en")
    assert cab.say("Nova, what's your name?").startswith("I am Nova")
    assert rulebook.persona.instructions.startswith("Your name is Nova.")
