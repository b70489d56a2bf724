"""What is left to other occupants and to a chat model, and what the learned fallback may take."""

import pytest

from cockpit.core.intents import Do
from tests.nlu.talking import in_brief, read


@pytest.mark.parametrize(
    "text", ["我想去看电影", "妈妈把窗户打开", "Mom, open the window", "Tom, open the window", "刘德华"]
)
def test_talk_to_another_occupant_asks_for_nothing_in_a_follow_up(nlu, text):
    assert read(nlu, text).intents
    assert read(nlu, text, woken=False).intents == ()


@pytest.mark.parametrize(
    "text", ["导航去机场", "打开天窗", "Great, now open the sunroof", "Mum, call an ambulance", "stop"]
)
def test_a_follow_up_still_takes_commands(nlu, text):
    assert read(nlu, text, woken=False).intents == read(nlu, text).intents != ()


@pytest.mark.parametrize(
    "text",
    ["I'm cold and tell me a story", "打开空调顺便讲讲李白", "讲个故事", "我想听你讲个笑话", "go on"],
)
def test_words_for_a_chat_model_leave_the_reading_partial(nlu, text):
    assert not read(nlu, text).whole


@pytest.mark.parametrize(
    "text", ["有点冷。", "嗯那个帮我把空调打开一下呗", "孩子睡着了，声音小一点", "um, open the window please"]
)
def test_fillers_and_reasons_leave_it_whole(nlu, text):
    assert read(nlu, text).whole


def test_a_guess_at_music_gives_way_to_a_chat_model(nlu):
    reading = read(nlu, "切到五月天的倔强")
    assert (in_brief(reading.intents), reading.whole) == ("play_music 五月天的倔强", False)


@pytest.mark.parametrize("text", ["周杰伦是谁", "周杰伦的老婆", "刘德华多大了", "别放周杰伦", "介绍一下王菲"])
def test_no_guess_takes_a_question_or_a_refusal(nlu, text):
    assert "play_music" not in in_brief(read(nlu, text).intents)


@pytest.mark.parametrize("text", ["嗯成都宽窄巷子东门", "江苏新华书店集团南京书城"])
def test_a_guess_takes_a_name_whole_or_not_at_all(nlu, text):
    assert all(
        text.lstrip("嗯") in str(intent) for intent in read(nlu, text).intents if isinstance(intent, Do)
    )


@pytest.mark.parametrize("text", ["吹", "芬芳", "I'd like a dark roast triple shot mocha"])
def test_a_stray_word_or_an_order_is_no_request(nlu, text):
    assert not any(isinstance(intent, Do) for intent in read(nlu, text).intents)
