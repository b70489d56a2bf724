"""The learned reading: every label means something, and an integrator's examples need no training."""

import pytest

from cockpit.core.errors import BadInput
from cockpit.core.intents import Context, Unsupported
from cockpit.models import ModelStore
from cockpit.nlu import Nlu
from cockpit.nlu.distress.model import Distress
from cockpit.nlu.learned import corpus, linear
from cockpit.nlu.leftover import ACTING
from cockpit.skills.registry import SKILLS
from tests.cloud.rig import rulebook
from tests.nlu.talking import in_brief, read

LABELS = linear.load("requests").labels
PICNIC = """
version: 1
words: {scene.picnic: picnic mode}
examples:
  %s: [we are going to eat lunch in the car, get the cabin ready for our sandwiches]
"""


def test_the_weights_have_the_labels_of_the_examples():
    assert set(LABELS) == {example.label for example in corpus.examples("requests")}


def test_every_label_is_a_request_that_the_grammar_reads_or_has_a_reply(nlu):
    for label in LABELS:
        if label.startswith(("lacks.", "courtesy.")):
            assert all(label.replace(".", "_") in book.phrases for book in rulebook().books.values()), label
        elif "." not in label and label not in ("none", "aside"):
            intents = nlu.read(label, Context("en", cursory=True)).intents
            assert intents and not any(isinstance(intent, Unsupported) for intent in intents), label


@pytest.mark.parametrize(
    "text",
    [
        "it was boiling in the office all day",
        "if it gets nippy whack some heat on",
        "昨天冻得我直哆嗦",
        "别把暖风整上",
    ],
)
def test_talk_that_sounds_like_a_request_changes_nothing(nlu, text):
    assert not any(isinstance(intent, ACTING) for intent in read(nlu, text).intents)


def test_a_guess_keeps_the_seat_and_the_number_that_were_said(nlu):
    reading = read(nlu, "bung the passenger thermostat thingy on 19")
    assert (in_brief(reading.intents), reading.learned) == ("passenger ac_temp set 19", True)


def with_examples(profile, tmp_path, request):
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "own.yaml").write_text(PICNIC % request)
    return Nlu(profile, SKILLS, tmp_path, Distress(ModelStore()))


def test_an_integrators_examples_reach_their_function(profile, tmp_path):
    nlu = with_examples(profile, tmp_path, "picnic mode")
    near, sure = (
        read(nlu, "we'll have our lunch here in the car"),
        read(nlu, "get the cabin ready for sandwiches"),
    )
    assert in_brief(near.intents) == in_brief(sure.intents) == "scene picnic"
    assert not sure.doubt.hedged
    assert "picnic" not in in_brief(read(nlu, "my fingers are like icicles").intents)


def test_examples_of_what_the_car_does_not_understand_are_an_error(profile, tmp_path):
    with pytest.raises(BadInput, match=r"own.yaml:5: examples.banquet mode: is no request"):
        with_examples(profile, tmp_path, "banquet mode")
