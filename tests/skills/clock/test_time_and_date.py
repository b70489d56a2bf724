from datetime import datetime

import pytest

from cockpit.skills.clock import skill
from tests.dialogue.cab import Cab


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("What time is it?", "It is 2:05 PM."),
        ("Could you tell me the date, please", "Today is Tuesday, March 3."),
        ("请问现在几点了", "现在是下午 2 点 05 分。"),
        ("今天星期几？", "今天是 3 月 3 日，星期二。"),
    ],
)
def test_it_tells_the_head_units_time_and_date(monkeypatch, words, reply):
    monkeypatch.setattr(skill, "datetime", type("Stopped", (), {"now": lambda: datetime(2026, 3, 3, 14, 5)}))
    assert Cab().say(words) == reply


@pytest.mark.parametrize("words", ["What time is it in Tokyo?", "What time do we arrive?", "现在几点能到"])
def test_other_questions_about_time_are_not_its_own(words):
    assert not Cab().say(words).startswith(("It is", "现在是"))
