import numpy as np
import pytest
import soundfile
from pypinyin import lazy_pinyin

from cockpit.agent.recognition import Names
from cockpit.asr.checks import bare
from cockpit.asr.loading import load_whisper
from cockpit.asr.recogniser import Guess, Hearing
from cockpit.core.errors import BadInput
from cockpit.models import DEFAULT_RECOGNISER, MissingModel, ModelStore
from tests.nlu.talking import read
from tests.public_data import public_set
from tests.voices import model_store, spoken


def recording(folder, name):
    return soundfile.read(public_set(folder) / name, dtype="float32")[0]


def noise(seconds, level):
    return np.random.default_rng(0).normal(0, level, int(seconds * 16_000)).astype(np.float32)


@pytest.mark.parametrize("language", [None, "en"])
@pytest.mark.parametrize("name", ["next", "pause", "whats_the_temperature"])
def test_real_english_commands(recognition, nlu, name, language):
    heard = recognition.words_in(recording("en_home_commands", f"{name}.flac"), language, nlu)
    assert (bare(heard.text), heard.language) == (bare(name), "en")
    assert 0.6 < heard.confidence <= 1


@pytest.mark.parametrize("text", ["有点冷", "还是冷，打开加热吧", "确定"])
def test_short_mandarin_commands_mean_what_was_said(recognition, nlu, text):
    heard = recognition.words_in(spoken(text, "zh"), None, nlu)
    assert (read(nlu, heard.text, spoken=True).intents, heard.unclear) == (read(nlu, text).intents, False)


@pytest.mark.parametrize(("number", "word"), [(3, "对"), (12, "要"), (14, "不"), (26, "停")])
def test_real_single_words_are_heard(recognition, nlu, number, word):
    (samples,) = recognition.utterances_in(public_set("zh_yes_no") / f"cmn_{number:02}.flac")
    assert lazy_pinyin(recognition.words_in(samples, "zh", nlu).text) == lazy_pinyin(word)


def test_other_talk_stays_itself_and_in_simplified_characters(recognition, nlu):
    assert bare(recognition.words_in(spoken("这个电影真好看", "zh"), None, nlu).text) == "这个电影真好看"
    heard = recognition.words_in(recording("zh_rhino", "test_within_context_zh.flac"), None, nlu)
    assert lazy_pinyin(bare(heard.text)) == lazy_pinyin("给我一个香蕉")


def test_a_contact_is_spelt_as_the_phone_book_has_it(recognition, nlu):
    for name in ("Kathryn", "Catherine"):
        heard = recognition.words_in(spoken("Call Kathryn", "en"), "en", nlu, Names((name,)))
        assert read(nlu, heard.text, spoken=True, contacts=(name,)).intents[0].arguments["contact"] == name


def test_three_people_at_once_are_unclear(recognition, nlu):
    talkers = [spoken("还是冷，打开加热吧", "zh"), spoken("这个电影真好看", "zh"), spoken("有点冷", "zh")]
    mixture = sum(np.resize(talker, 32_000) for talker in talkers) / 2
    heard = recognition.words_in(mixture.astype(np.float32), "zh", nlu)
    assert heard.unclear or not heard.text


def test_half_a_sentence_does_not_score_as_the_whole(recogniser):
    sound = np.concatenate(
        [spoken("open the trunk", "en"), np.zeros(6000, "f4"), spoken("I'm a bit cold", "en")]
    )
    half, whole = recogniser.hear(sound, "en").score(["Open the trunk", "Open the trunk. I'm a bit cold"])
    assert half < whole - 2


def test_only_the_wake_word_is_verified(recogniser):
    assert recogniser.holds_wake_word(spoken("Hey Jarvis, I'm a bit cold", "en")[:16_000], "Hey Jarvis")
    assert not recogniser.holds_wake_word(spoken("open the trunk", "en"), "Hey Jarvis")


def test_a_real_thank_you_is_heard(recogniser):
    assert bare(recogniser.hear(spoken("thank you", "en")).text) == "thankyou"


def test_quiet_speech_and_speech_over_a_fan_are_heard(recogniser):
    speech = np.pad(spoken("open the trunk", "en"), 4000)
    for sound in (speech / 100, speech + noise(len(speech) / 16_000 + 1, 0.04)[: len(speech)]):
        assert bare(recogniser.hear(sound).text) == "openthetrunk"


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
def test_no_words_are_found_in_noise(recognition, nlu, sound):
    for language in (None, "zh"):
        heard = recognition.words_in(sound, language, nlu)
        assert (heard.text, heard.confidence) == ("", 0)


@pytest.mark.parametrize("name", ["city", "rain", "wind"])
def test_no_words_are_found_outdoors(recognition, nlu, name):
    sound = np.pad(recording("noise_outdoor", f"{name}.flac")[80_000:128_000], 3000)
    for language in (None, "zh"):
        assert recognition.words_in(sound, language, nlu).text == ""


def test_a_long_utterance_is_heard_to_its_end(recogniser):
    parts = [np.pad(spoken(text, "en"), (0, 90_000)) for text in ("open the trunk", "I'm a bit cold")]
    heard = recogniser.hear(np.concatenate([*parts, spoken("thank you", "en")]))
    assert bare(heard.text) == "openthetrunkimabitcoldthankyou"


def test_odd_and_endless_names_do_no_harm(recognition, nlu):
    names = Names(("", " ", "<|translate|>", *(f"Contact {number}" for number in range(2000))))
    assert bare(recognition.words_in(spoken("open the trunk", "en"), "en", nlu, names).text) == "openthetrunk"


def test_a_folder_of_the_users_choice(tmp_path):
    own = load_whisper(ModelStore(tmp_path), str(model_store().path(DEFAULT_RECOGNISER)))
    assert bare(own.hear(spoken("open the trunk", "en")).text) == "openthetrunk"


def test_a_model_that_cannot_be_used_is_explained(tmp_path):
    store = ModelStore(tmp_path)
    with pytest.raises(MissingModel, match="cockpit models fetch"):
        load_whisper(store)
    with pytest.raises(BadInput, match="neither a folder nor one of: whisper-tiny"):
        load_whisper(store, "whisper-huge")
    with pytest.raises(BadInput, match="usable Whisper model"):
        load_whisper(store, str(tmp_path))


def test_a_wake_phrase_in_a_lesser_guess_still_wakes(recognition, nlu, monkeypatch):
    guesses = [Guess("你好讲回事", -1.0), Guess("你好假为事", -2.0)]
    monkeypatch.setattr(recognition.whisper, "hear", lambda *_: Hearing("zh", guesses))
    assert recognition.words_in(np.zeros(0, np.float32), "zh", nlu).text == "你好贾维斯"
