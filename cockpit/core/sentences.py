"""Finds the ends of sentences in text that is still arriving."""

import re

LONGEST = 240
"""Characters. A longer run is cut at a pause, so that it can be judged and spoken."""

# A full stop after a digit may be a decimal point, and one after an initial or a title ends nothing.
_STOP = r"(?<!\b[A-Z])(?<!\b(?:Mr|Ms|Dr|St))(?<!\bMrs)(?:(?<!\d)\.(?!\w)|\.(?=\s))"
_END = re.compile(rf"(?:[。！？!?\n]|{_STOP})[。！？!?.\"”’」）)]*")
_TO_LAST_PAUSE = re.compile(r".*[,，;；、 ]", re.DOTALL)


def sentence_end(text: str, start: int) -> int | None:
    """Of the sentence that begins at `start`. None while it may go on."""
    if (end := _END.search(text, start)) and end.start() < start + LONGEST:
        return end.end()
    if len(text) - start < LONGEST:
        return None
    pause = _TO_LAST_PAUSE.match(text, start, start + LONGEST)
    return pause.end() if pause else start + LONGEST


def sentences_of(text: str) -> list[str]:
    """Of a text that is whole."""
    found, start = [], 0
    while start < len(text):
        end = sentence_end(text, start) or len(text)
        found.append(text[start:end].strip())
        start = end
    return [sentence for sentence in found if any(map(str.isalnum, sentence))]
