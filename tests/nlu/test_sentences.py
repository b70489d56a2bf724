"""Sentences written for this project, each with its model-labelled intents."""

from pathlib import Path

import pytest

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
    found = {text: in_brief(read(nlu, text, spoken=spoken).intents) for text, _ in rows}
    assert found == dict(rows)


def test_a_reading_is_in_the_language_of_its_words(nlu):
    for language, text, _ in ROWS:
        other = "en" if language == "zh" else "zh"
        if ">>" not in text and text != "ok":
            assert read(nlu, text, language=other).language == language, text
