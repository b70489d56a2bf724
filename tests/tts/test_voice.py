import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest
import soxr
from pypinyin import lazy_pinyin

from cockpit.asr.checks import bare
from cockpit.config.settings import VoiceSettings
from cockpit.core.errors import BadInput
from cockpit.models import ModelStore
from cockpit.tts.engines import Engine, NoVoice
from cockpit.tts.fragments import Fragments
from cockpit.tts.synthesiser import Synthesiser
from cockpit.tts.voice import Phrase, Voice
from tests.voices import model_store

needs_espeak = pytest.mark.skipif(not shutil.which("espeak-ng"), reason="espeak-ng is not installed")


@pytest.fixture(scope="module")
def voice(tmp_path_factory):
    with closing(Voice(model_store(), tmp_path_factory.mktemp("phrases"))) as voice:
        yield voice


@pytest.fixture
def english_store(tmp_path):
    """Without Kokoro, which is slow to load."""
    folder = tmp_path / "models"
    folder.mkdir()
    for name in ("piper-en", "cmudict"):
        (folder / name).symlink_to(model_store().folder.resolve() / name)
    return ModelStore(folder)


@pytest.fixture
def hear(recogniser):
    return lambda sound: bare(recogniser.hear(soxr.resample(sound, 24_000, 16_000)).text)


@pytest.mark.long
def test_mandarin_with_a_decimal_is_intelligible(voice, hear):
    heard = lazy_pinyin(hear(voice.speak("温度已调到23.5度。", "zh")))
    assert heard in (lazy_pinyin("温度已调到235度"), lazy_pinyin("温度已调到二十三点五度"))


def test_a_latin_name_inside_mandarin_is_intelligible(voice, recogniser):
    sound = soxr.resample(voice.speak("正在呼叫David。", "zh"), 24_000, 16_000)
    names = ["Michael", "David", "Anna"]
    scores = recogniser.hear(sound, "zh").score([f"正在呼叫{name}" for name in names])
    assert names[np.argmax(scores)] == "David"


def test_english_is_intelligible_and_has_no_silence_around_it(voice, hear):
    sound = voice.speak("The window is 30% open.", "en")
    assert hear(sound) == "thewindowis30open"
    assert sound.dtype == np.float32
    assert 0.2 < np.abs(sound).max() < 1
    assert min(np.abs(sound[:1200]).max(), np.abs(sound[-1200:]).max()) > 0.002


def test_english_needs_nothing_under_the_gpl(hear):
    sound = Synthesiser(model_store(), 2).say(Engine.PIPER, "Do you want to open the window?", "en")
    assert hear(sound) == "doyouwanttoopenthewindow"
    assert "piper" not in sys.modules


def test_text_without_words_is_no_sound(voice):
    assert len(voice.speak(" …🙂 ", "zh")) == 0


def test_each_thread_gets_its_own_reply(voice, hear):
    texts = ["The door is open.", "The battery is nearly empty.", "Turn left at the next street."]
    with ThreadPoolExecutor() as pool:
        sounds = list(pool.map(lambda text: voice.speak(text, "en"), texts))
    assert list(map(hear, sounds)) == list(map(bare, texts))


@pytest.mark.long
def test_the_worker_ignores_ctrl_c_and_is_replaced_when_it_dies(english_store, tmp_path):
    with closing(Voice(english_store, tmp_path)) as voice:
        voice.speak("One.", "en")
        first = voice._process.pid
        os.kill(first, signal.SIGINT)
        voice.speak("Two.", "en")
        assert voice._process.pid == first
        os.kill(first, signal.SIGKILL)
        assert len(voice.speak("Three.", "en"))
        assert voice._process.pid not in (first, None)


def test_a_stuck_worker_is_replaced_and_the_reply_is_still_spoken(english_store, tmp_path):
    with closing(Voice(english_store, tmp_path)) as voice:
        voice.speak("One.", "en")
        os.kill(stuck := voice._process.pid, signal.SIGSTOP)
        assert len(voice.speak("Two.", "en"))
        assert voice._process.pid not in (stuck, None)


@pytest.mark.long
def test_a_chosen_speaker_is_not_served_from_anothers_cache(tmp_path):
    def pitch(speaker):
        with closing(Voice(model_store(), tmp_path, choice=VoiceSettings(zh=speaker))) as voice:
            sound = voice.speak("好。", "zh")
        likeness = np.correlate(sound, sound, "full")[len(sound) + 59 :][:240]
        return 24_000 / (60 + likeness.argmax())

    assert pitch(None) > 1.3 * pitch("zm_yunyang")


def test_an_unknown_speaker_is_explained(tmp_path):
    with pytest.raises(BadInput, match=r"voice\.zh: there is no 'af_heart'.*zm_yunxi"):
        Voice(model_store(), tmp_path, choice=VoiceSettings(zh="af_heart"))


def test_the_worker_dies_with_its_parent(tmp_path):
    parent = (
        "import os, sys, pathlib; from cockpit.models import ModelStore; from cockpit.tts.voice import Voice;"
        "folder = pathlib.Path(sys.argv[1]); voice = Voice(ModelStore(folder), folder);"
        "voice.start(); os._exit(0)"
    )
    # The worker shares stderr, so the pipe closes only when it has gone too.
    result = subprocess.run([sys.executable, "-c", parent, tmp_path], stderr=subprocess.PIPE, timeout=60)
    assert (result.returncode, result.stderr) == (0, b"")


def test_warmed_sentences_are_spoken_with_no_process(english_store, tmp_path):
    with closing(Voice(english_store, tmp_path)) as voice:
        voice.warm([Phrase("Done. Anything else?", "en")])
        voice.warm([Phrase("Sorry.", "en")])
        assert voice.wait_until_warm(60)
    assert len(voice.speak("Sorry. Anything else?", "en")) > 12_000
    with pytest.raises(NoVoice, match="closed"):
        voice.speak("Something new.", "en")


def test_speaking_and_closing_do_not_wait_for_warming(english_store, tmp_path):
    with closing(Voice(english_store, tmp_path)) as voice:
        voice.warm(Phrase(f"The volume is {level}.", "en") for level in range(5000))
        assert len(voice.speak("Done.", "en"))
        assert not voice.wait_until_warm(0)


def test_nothing_is_warmed_that_could_not_be_kept(english_store, tmp_path):
    (tmp_path / "file").touch()
    with closing(Voice(english_store, tmp_path / "file" / "cache")) as voice:
        voice.warm(Phrase(f"The volume is {level}.", "en") for level in range(5000))
        assert voice.wait_until_warm(60) and len(voice.speak("Done.", "en"))


@needs_espeak
def test_espeak_speaks_when_there_are_no_models(tmp_path):
    with closing(Voice(ModelStore(tmp_path), tmp_path)) as voice:
        assert voice.describe() == {"zh": "espeak-ng", "en": "espeak-ng"}
        assert len(voice.speak("温度已调到23度", "zh")) > 24_000


@needs_espeak
def test_a_model_that_will_not_load_gives_way_to_the_next_engine(tmp_path, caplog):
    folder = tmp_path / "piper-en"
    shutil.copytree(model_store().path("piper-en"), folder)
    with (folder / "voice.onnx").open("r+b") as model:
        model.write(bytes(100))
    (tmp_path / "cmudict").symlink_to(model_store().path("cmudict").parent.resolve())
    with closing(Voice(ModelStore(tmp_path), tmp_path)) as voice:
        assert len(voice.speak("Done.", "en"))
    assert "Speaking with espeak-ng instead" in caplog.text


def test_with_no_engine_the_error_says_what_to_do(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with closing(Voice(ModelStore(tmp_path), tmp_path)) as voice:
        assert voice.describe()["zh"].startswith("none")
        with pytest.raises(NoVoice, match=r"Mandarin.*cockpit models fetch"):
            voice.speak("好的", "zh")


@pytest.mark.long
def test_a_held_voice_warms_nothing_and_loses_nothing(english_store, tmp_path):
    with closing(Voice(english_store, tmp_path)) as voice:
        voice.speak("Ready.", "en")
        voice.warm(Phrase(f"The volume is now at level {level}.", "en") for level in range(6))
        voice.hold(True)
        assert not voice.wait_until_warm(3) and len(list(tmp_path.glob("*.phrase"))) < 4
        voice.hold(False)
        assert voice.wait_until_warm(60) and len(list(tmp_path.glob("*.phrase"))) == 7


WORDS = ["I've raised", "I've set", "the volume", "the fan", "to", "40", "level 3", "Navigating to"]
WORDS += ["已将", "已为您将", "音量", "主驾温度", "调高到", "设定为", "24 度", "40"]


@pytest.mark.long
@pytest.mark.parametrize(
    ("language", "warmed", "new"),
    [
        (
            "en",
            ["I've raised the volume to 40.", "I've set the fan to level 3."],
            "I've set the volume to 40.",
        ),
        ("zh", ["已为您将音量调高到 40。", "已将主驾温度设定为 24 度。"], "已为您将主驾温度调高到 24 度。"),
    ],
)
def test_a_new_sentence_from_old_fragments_needs_no_process_and_is_intelligible(
    tmp_path, recogniser, language, warmed, new
):
    with closing(Voice(model_store(), tmp_path, WORDS)) as voice:
        voice.warm(Phrase(text, language) for text in warmed)
        assert voice.wait_until_warm(120)
    heard = recogniser.hear(soxr.resample(voice.speak(new, language), 24_000, 16_000), language)
    assert lazy_pinyin(bare(heard.text)) == lazy_pinyin(bare(new))


def test_a_reply_starts_from_the_cache_and_its_name_is_never_kept(english_store, tmp_path, hear):
    with closing(Voice(english_store, tmp_path, WORDS)) as voice:
        voice.speak("Navigating to the airport.", "en", keep=False)
        assert hear(voice.speak("Navigating to the station.", "en", keep=False)) == "navigatingtothestation"
    assert len(list(tmp_path.glob("*.phrase"))) == 1
    pieces = voice.stream("Navigating to the airport.", "en")
    assert hear(next(pieces)) == "navigatingto"
    with pytest.raises(NoVoice, match="closed"):
        next(pieces)


def test_fragments_are_whole_words_and_whole_numbers():
    fragments = Fragments(WORDS).of("I've set the volume to 40.5 today.")
    assert fragments == [("I've set ", True), ("the volume ", True), ("to 40.5 today.", False)]
