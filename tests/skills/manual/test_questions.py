import pytest

from cockpit.dialogue.cloud.figures import unsupported
from cockpit.skills.manual.glossary import load_glossary

SOURCE = """Oil: 5W30, 3.5 Litres, every 15,000 km. Tyres: 33 psi / 2.3 bar. Brake fluid: DOT 4.
推荐胎压（kPa）：230。每 2 年更换。"""


@pytest.mark.parametrize(
    "said",
    [
        "Use 5W-30, three point five litres, as on page 128.",
        "Thirty-three psi, or 2.3 bar.",
        "Every 15000 kilometres, with DOT4.",
        "胎压是两百三十千帕，每两年或一万五千公里检查一下。",
        "每 1.5 万公里。",
    ],
)
def test_the_manuals_figures_pass_however_they_are_said(said):
    assert unsupported(said, SOURCE) == set()


@pytest.mark.parametrize(
    "said",
    [
        "Use 5W-40.",
        "33 bar.",
        "Every 15,000 miles.",
        "DOT 3 will do.",
        "Four litres.",
        "two litres",
        "胎压两百五。",
        "用G12",
    ],
)
def test_any_other_figure_or_unit_does_not(said):
    assert unsupported(said, SOURCE)


@pytest.mark.parametrize(
    ("said", "about_car"),
    [
        ("my battery's dead", True),
        ("像油壶的灯亮了", True),
        ("玻璃水在哪加", True),
        ("Where is the nearest gas station?", False),
        ("李白是哪个朝代的", False),
        ("Nice seats", False),
    ],
)
def test_what_is_a_question_about_the_car(said, about_car):
    assert load_glossary().enquiry(said).about_car is about_car


@pytest.mark.parametrize(
    ("said", "source"),
    [
        ("120 lb-ft", "120 Nm"),
        ("1500 pounds", "1500 kg"),
        ("90 °F", "90 °C"),
        ("12 weeks", "12 months"),
        ("12天", "12个月"),
        ("30 °C", "down to -30 °C"),
    ],
)
def test_the_same_number_with_another_unit_or_sign_is_unsupported(said, source):
    assert unsupported(said, source) and not unsupported(source, source)
