import pytest

from cockpit.models import ModelStore
from cockpit.skills.manual.glossary import load_glossary
from cockpit.skills.manual.minilm import MiniLM
from cockpit.skills.manual.search import Manual
from cockpit.skills.manual.sentences import tidy
from cockpit.skills.manual.shelf import index_files
from cockpit.tts.pronunciation.numbers import spell_out
from tests.skills.manual.pdfs import grid, heading, row, ruled, text
from tests.skills.manual.test_reading import book

TABLE = (
    ("", "City", "Tourer"),
    ("Engine oil", "4.1 l", "5.2 l"),
    ("Coolant 1)", "8.4 l", "8.4 l"),
    ("Fuel tank", "47 l", None),
    ("Car and trailer weight", "3100 kg", "3900 kg"),
    ("Towing capacity", "-", "1500 kg"),
)
STEPS = ("1. Switch off the ignition.", "2. Lift the arm.", "3. Slide the wiper blade off to replace it.")


@pytest.fixture(scope="module")
def manual(tmp_path_factory):
    pages = (
        heading(40, 70, "Technical data") + ruled(110, *TABLE),
        heading(40, 70, "Replacing wiper blades") + text(40, 95, *STEPS),
        heading(40, 70, "Capacities")
        + grid((35, 205, 375), (96, 116, 200, 220))
        + row(110, "Component", "Capacity in litres", bold=True)
        + text(40, 130, "Manual gearbox", "", "Five-speed", "", "Six-speed")
        + text(210, 158, "1.9", "", "2.3")
        + row(214, "Power assisted steering", "0.8"),
        text(40, 50, "Severe operating conditions", size=16, bold=True)
        + heading(40, 80, "Dusty roads")
        + text(40, 105, "Replace the spark plugs every 20,000 km.")
        + text(40, 160, "Normal schedule", size=16, bold=True)
        + heading(40, 190, "Every 60,000 km")
        + text(40, 215, "Replace the spark plugs."),
    )
    models = MiniLM(ModelStore())
    return Manual(
        index_files([book(tmp_path_factory.mktemp("pdf"), *pages)], models, lambda *_: None), models
    )


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("How much oil does the engine take?", "Engine oil — City: 4.1 l; Tourer: 5.2 l"),
        ("What is the coolant capacity?", "Coolant: 8.4 l"),
        ("How large is the petrol tank?", "Fuel tank: 47 l"),
        ("What trailer weight is allowed?", "Towing capacity — Tourer: 1500 kg"),
        ("How much gear oil does the six-speed take?", "Manual gearbox Six-speed — Capacity in litres: 2.3"),
        ("What's the power steering fluid capacity?", "Power assisted steering — Capacity in litres: 0.8"),
        ("How often should I replace the spark plugs?", "Every 60,000 km: Replace the spark plugs."),
        (
            "How often do I replace the spark plugs on dusty roads?",
            "Replace the spark plugs every 20,000 km.",
        ),
        ("How much brake fluid does it take?", None),
        ("How do I slide the wiper blade off?", "Switch off the ignition."),
    ],
)
def test_a_figure_comes_with_its_own_row_and_column_and_a_procedure_from_its_start(manual, question, answer):
    assert next((sentence.text for sentence in manual.search(question).answer), None) == answer


def test_look_alikes_are_folded_and_fractions_are_spoken():
    assert tidy("⻋⾝与⻔窗⻓度") == "车身与门窗长度"
    assert spell_out("1½ turns, 3/4 full", "en") == "one and one half turns, three quarters full"
    assert spell_out("加到2/3处", "zh") == "加到三分之二处"


@pytest.mark.parametrize("said", ["We have a flat tyre", "I think my coolant is low", "我的车胎扎了"])
def test_trouble_is_for_the_manual_though_it_is_no_question(said):
    assert load_glossary().enquiry(said).about_car


def test_what_it_holds_is_a_specification_and_what_is_left_is_not():
    asked = ("How much coolant does the engine hold?", "How much coolant is left?")
    assert [load_glossary().enquiry(words).asks_how for words in asked] == [True, False]
