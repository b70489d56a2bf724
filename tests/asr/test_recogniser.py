import numpy as np
import pytest
import soundfile
from pypinyin import lazy_pinyin

from cockpit.asr.checks import bare
from cockpit.asr.loading import load_recogniser
from cockpit.core.errors import BadInput
from cockpit.models import DEFAULT_RECOGNISER, MissingModel, ModelStore
from tests.public_data import public_set
from tests.voices import model_store, spoken

HINTS = {
    "zh": ["打开空调", "有点冷", "加热", "关闭车窗", "后备箱", "导航回家"],
    "en": ["turn on the seat heating", "open the window", "open the door", "close the trunk"],
}


def recording(folder, name):
    return soundfile.read(public_set(folder) / name, dtype="float32")[0]


def noise(seconds, level):
    return np.random.default_rng(0).normal(0, level, int(seconds * 16_000)).astype(np.float32)


@pytest.mark.parametrize(("language", "hints"), [(None, HINTS), ("en", {})])
@pytest.mark.parametrize("name", ["next", "pause", "whats_the_temperature"])
def test_real_english_commands(recogniser, name, language, hints):
    heard = recogniser.transcribe(recording("en_home_commands", f"{name}.flac"), language, hints)
    assert (bare(heard.text), heard.language) == (bare(name), "en")
    assert 0.5 < heard.confidence <= 1


@pytest.mark.parametrize("text", ["有点冷", "还是冷，打开加热吧", "停", "确定"])
def test_short_mandarin_commands_are_right_by_sound(recogniser, text):
    heard = recogniser.transcribe(spoken(text, "zh"), None, HINTS)
    assert (lazy_pinyin(bare(heard.text)), heard.language) == (lazy_pinyin(bare(text)), "zh")


def test_other_talk_stays_itself_and_in_simplified_characters(recogniser):
    heard = recogniser.transcribe(spoken("这个电影真好看", "zh"), None, HINTS)
    assert bare(heard.text) == "这个电影真好看"
    heard = recogniser.transcribe(recording("zh_rhino", "test_within_context_zh.flac"), None, HINTS)
    assert lazy_pinyin(bare(heard.text)) == lazy_pinyin("给我一个香蕉")


def test_a_hint_spells_a_name(recogniser):
    speech = spoken("Call Kathryn", "en")
    for name in ("Kathryn", "Catherine"):
        assert name in recogniser.transcribe(speech, "en", {"en": [name]}).text


def test_a_real_thank_you_is_heard(recogniser):
    assert bare(recogniser.transcribe(spoken("thank you", "en")).text) == "thankyou"


def test_quiet_speech_and_speech_over_a_fan_are_heard(recogniser):
    speech = np.pad(spoken("open the trunk", "en"), 4000)
    for sound in (speech / 100, speech + noise(len(speech) / 16_000 + 1, 0.04)[: len(speech)]):
        assert bare(recogniser.transcribe(sound, None, HINTS).text) == "openthetrunk"


@pytest.mark.parametrize(
    "sound",
    [
        pytest.param(np.zeros(0, np.float32), id="nothing"),
        pytest.param(np.zeros(32_000, np.float32), id="silence"),
        pytest.param(np.full(16_000, np.nan, np.float32), id="not numbers"),
        pytest.param(noise(10, 0.1), id="fan"),
        pytest.param(np.pad(noise(3, 0.1), 8000), id="fan that starts and stops"),
        pytest.param(np.pad(0.2 * np.sin(0.3 * np.arange(5000, dtype=np.float32)), 4000), id="beep"),
    ],
)
def test_no_words_are_found_in_noise(recogniser, sound):
    for language in (None, "zh"):
        heard = recogniser.transcribe(sound, language, HINTS)
        assert (heard.text, heard.confidence) == ("", 0)


@pytest.mark.parametrize("name", ["city", "rain", "wind"])
def test_no_words_are_found_outdoors(recogniser, name):
    sound = np.pad(recording("noise_outdoor", f"{name}.flac")[80_000:128_000], 3000)
    for language in (None, "zh"):
        assert recogniser.transcribe(sound, language, HINTS).text == ""


def test_a_long_utterance_is_heard_to_its_end(recogniser):
    parts = [np.pad(spoken(text, "en"), (0, 90_000)) for text in ("open the trunk", "I'm a bit cold")]
    heard = recogniser.transcribe(np.concatenate([*parts, spoken("thank you", "en")]))
    assert bare(heard.text) == "openthetrunkimabitcoldthankyou"


def test_odd_and_endless_hints_do_no_harm(recogniser):
    hints = {"en": ["", " ", "<|translate|>", *(f"Contact {number}" for number in range(2000))]}
    assert bare(recogniser.transcribe(spoken("open the trunk", "en"), "en", hints).text) == "openthetrunk"


def test_a_folder_of_the_users_choice(tmp_path):
    own = load_recogniser(ModelStore(tmp_path), str(model_store().path(DEFAULT_RECOGNISER)))
    assert bare(own.transcribe(spoken("open the trunk", "en")).text) == "openthetrunk"


def test_a_model_that_cannot_be_used_is_explained(tmp_path):
    store = ModelStore(tmp_path)
    with pytest.raises(MissingModel, match="cockpit models fetch"):
        load_recogniser(store)
    with pytest.raises(BadInput, match="neither a folder nor one of: whisper-tiny"):
        load_recogniser(store, "whisper-huge")
    with pytest.raises(BadInput, match="usable Whisper model"):
        load_recogniser(store, str(tmp_path))
