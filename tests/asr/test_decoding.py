"""Which meaning wins, given what an engine wrote. The engines here are scripts."""

import pytest

from cockpit.asr.decoding import verdict_on
from cockpit.asr.recogniser import Guess, Hearing
from cockpit.core.intents import DOUBTFUL_BELOW
from cockpit.core.language import has_han
from cockpit.nlu.spoken import SpokenUnderstanding
from tests.nlu.talking import CONTACTS, in_brief, read


def unscored(nlu, text, names=()):
    language = "zh" if has_han(text) else "en"
    return verdict_on([Hearing(language, [Guess(text)])], SpokenUnderstanding(nlu, language, CONTACTS, names))


def scored(nlu, guesses, others=None, otherwise=-40.0, contacts=()):
    scores = guesses | (others or {})
    hearing = Hearing(
        "zh",
        [*map(Guess, guesses, guesses.values())],
        score=lambda texts: [scores.get(t, otherwise) for t in texts],
    )
    return verdict_on([hearing], SpokenUnderstanding(nlu, "zh", contacts))


def meaning(nlu, verdict):
    return () if verdict.unclear else read(nlu, verdict.best.text, spoken=True).intents


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("大开车窗", "打开车窗"),
        ("音亮条大一点", "音量调大一点"),
        ("打开，车窗", "打开车窗"),
        ("确订", "确定"),
        ("导航去公私", "导航去公司"),
        ("给章伟打电话", "给张伟打电话"),
        ("黑，夹为四，打开天窗", "打开天窗"),
        ("Call Jon Smith", "call John Smith"),
    ],
)
def test_with_no_scores_a_homophone_just_works(nlu, heard, meant):
    verdict = unscored(nlu, heard)
    assert meaning(nlu, verdict) == read(nlu, meant).intents != ()
    assert verdict.chance >= DOUBTFUL_BELOW


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("有点棱", "有点冷"),
        ("打开天床", "打开天窗"),
        ("空调条到而是四度", "空调调到24度"),
        ("帮我把天窗滚上", "关闭天窗"),
        ("Hey, Jervis. Open the son roof", "open the sunroof"),
        ("Turn on the seed heating", "turn on the seat heating"),
    ],
)
def test_with_no_scores_a_near_miss_is_doubtful(nlu, heard, meant):
    verdict = unscored(nlu, heard)
    assert meaning(nlu, verdict) == read(nlu, meant).intents != ()
    assert verdict.chance < DOUBTFUL_BELOW


@pytest.mark.parametrize(
    "heard",
    [
        *("他开车窗", "定个七点的闹铃", "叫一辆出租车", "不要开天床", "冰箱闻度调低"),
        *("开会", "open the truck bed", "Yet"),
    ],
)
def test_talk_is_not_bent_into_a_command(nlu, heard):
    assert in_brief(meaning(nlu, unscored(nlu, heard))) in ("-", "unsupported", "leave")


def test_brightness_is_not_bent_into_temperature(nlu):
    assert in_brief(meaning(nlu, unscored(nlu, "把亮度降低一些"))) == "screen_brightness decrease 10"


def test_a_track_of_the_library_is_preferred_to_its_near_miss(nlu):
    assert unscored(nlu, "播放海扩天功", names=("海阔天空",)).best.text == "播放海阔天空"


def test_the_audio_decides_between_a_near_request_and_none(nlu):
    assert scored(nlu, {"关闭空桥": -1.0}, {"关闭空调": -2.0}).best.text == "关闭空调"
    assert scored(nlu, {"开会": -0.1}, {"开门": -9.0}).best.text == "开会"


@pytest.mark.parametrize(("one", "other"), [("打开车窗", "关闭车窗"), ("温度调到21度", "温度调到27度")])
def test_an_opposite_or_another_number_must_lose_by_a_margin(nlu, one, other):
    assert scored(nlu, {one: -0.6, other: -1.0}).unclear
    clear = scored(nlu, {one: -0.1, other: -5.0})
    assert (clear.best.text, clear.unclear, clear.wants_second_opinion) == (one, False, False)


def test_the_first_half_of_a_better_guess_never_wins(nlu):
    assert scored(nlu, {"打开车门再说吧": -2.0, "打开车门": -2.1}).best.text == "打开车门再说吧"


def test_a_request_that_fits_the_sound_badly_is_unclear(nlu):
    assert scored(nlu, {"空调二十五度": -22.0, "大航四轮空调": -21.0}).unclear


def test_only_the_best_guess_may_dial_for_help(nlu):
    assert not scored(nlu, {"拨打120": -9.0, "波大一二": -9.1}).unclear
    lesser = scored(nlu, {"波大一二": -2.0, "拨打120": -2.1})
    assert lesser.unclear or not lesser.best.sense.emergency


@pytest.mark.parametrize("heard", ["下车打开后备箱", "到家打开后备箱", "没打开天窗", "吃完打开车门"])
def test_words_beside_a_request_are_not_explained_away(nlu, heard):
    verdict = scored(nlu, {heard: -0.5}, otherwise=-8.0)
    assert verdict.best.text == heard or verdict.chance < DOUBTFUL_BELOW


@pytest.mark.parametrize(
    ("heard", "usual"), [("别开后备箱", "打开后备箱"), ("别关天窗", "关闭天窗"), ("不要", "要的")]
)
def test_a_more_usual_request_never_outweighs_a_refusal(nlu, heard, usual):
    assert scored(nlu, {heard: -0.3, usual: -3.0}).best.text == heard


def test_a_word_that_may_as_well_be_stop_is_taken_for_it(nlu):
    assert scored(nlu, {"行": -1.9, "停": -2.0}).best.text == "停"


def test_one_contact_must_beat_another_by_a_margin(nlu):
    assert scored(nlu, {"给李达打电话": -0.7, "给李娜打电话": -0.9}, contacts=("李达", "李娜")).unclear


def test_long_talk_that_was_heard_well_does_not_wait_for_a_second_opinion(nlu):
    assert not scored(nlu, {"我想知道明天早上会不会有很多人": -2.0}).wants_second_opinion
    assert scored(nlu, {"打开香粉": -0.5}).wants_second_opinion
