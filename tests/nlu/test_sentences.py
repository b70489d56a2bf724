"""Sentences written for this project, each with its model-labelled intents."""

from pathlib import Path

import pytest

from cockpit.nlu.leftover import ACTING
from tests.nlu.talking import in_brief, read

ROWS = [
    (language, *line.split("\t"))
    for language in ("zh", "en")
    for line in (Path(__file__).parent / f"sentences_{language}.tsv").read_text("utf-8").splitlines()
]


@pytest.mark.parametrize("spoken", [False, True], ids=["typed", "spoken"])
@pytest.mark.parametrize("language", ["zh", "en"])
def test_each_sentence_gives_its_intents(nlu, language, spoken):
    # A recogniser's question mark is only a guess, which test_hearing.py covers.
    rows = [row[1:] for row in ROWS if row[0] == language and not (spoken and row[1].endswith("?"))]
    found = {text: in_brief(read(nlu, text, spoken=spoken, cursory=True).intents) for text, _ in rows}
    assert found == dict(rows)


def test_a_reading_is_in_the_language_of_its_words(nlu):
    for language, text, _ in ROWS:
        other = "en" if language == "zh" else "zh"
        if ">>" not in text and text != "ok":
            assert read(nlu, text, language=other).language == language, text


def test_the_model_acts_on_nothing_that_the_grammar_rightly_leaves(nlu):
    idle = [text for _, text, label in ROWS if label in ("-", "unsupported", "leave")]
    readings = {text: read(nlu, text) for text in idle}
    acting = [
        t for t, r in readings.items() if any(isinstance(i, ACTING) for i in r.intents) and not r.doubt.hedged
    ]
    assert len(idle) > 100 and acting == []


def test_the_model_changes_nothing_that_the_grammar_rightly_reads(nlu):
    by_grammar = {text: read(nlu, text, cursory=True).intents for _, text, _ in ROWS}
    requests = {text: said for text, said in by_grammar.items() if any(isinstance(i, ACTING) for i in said)}
    assert {text: read(nlu, text).intents for text in requests} == requests
