import pytest

from cockpit.core.vision import Telltale
from cockpit.skills.vision.telltale_answers import chosen

OIL = Telltale("oil", "red", "stop", {"en": "low oil pressure light"}, (0, 0, 9, 9))
ENGINE = Telltale("engine", "amber", "none", {"en": "check engine light"}, (20, 0, 29, 9))


@pytest.mark.parametrize(
    ("words", "light"),
    [
        ("the yellow one", ENGINE),
        ("the left one", OIL),
        ("all right, never mind", None),
        ("how much range is left", None),
    ],
)
def test_only_words_that_point_at_a_light_choose_it(words, light):
    assert chosen(words, [OIL, ENGINE]) == light
