"""Tidies a manual's text, and cuts it into sentences."""

import re
import unicodedata

from cockpit.core.manual import Tone

_WIDE = r"\u3000-\u303f\u3400-\u9fff\uff00-\uffef"
_GAP_IN_MANDARIN = re.compile(rf"(?<=[{_WIDE}]) (?=[{_WIDE}])")
_UNSEEN = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\ud800-\uf8ff\ufeff\ufffd-\uffff]"
)
_LOOK_ALIKES = re.compile(r"[\u2e80-\u2fdf\uf900-\ufaff\ufb00-\ufb06０-９Ａ-Ｚａ-ｚ]")
"""Radicals in place of characters, ligatures and wide letters, all of which PDFs are fond of."""
_RADICALS = str.maketrans(
    "⺎⺒⺓⺝⺠⺼⻁⻄⻅⻆⻉⻊⻋⻑⻓⻔⻗⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻪⻬⻮⻰⻳⼾",
    "兀巳幺月民肉虎西见角贝足车長长门雨青韦页风飞食马骨鬼鱼鸟卤麦黄黾齐齿龙龟户",
)
"""Those that stand for a whole character, and that Unicode's normal forms leave alone."""
BULLET = re.compile(r"^(?:[•■□●○◆◇▪▫►▶‣∙·✓✔➢⚠*\ue000-\uf8ff]\ufe0f?\s*|[-–]\s+)+")
STEP = re.compile(
    r"^(?:\d{1,2}[.)、）]|[a-z][.)]|\d{1,2} (?=[\u3400-\u9fff])(?![个秒分小天年岁升米]))(?!\d)\s*"
)
ENDS = re.compile(r"[.!?:。！？：][”’)）]?$")
_END = re.compile(r"(?<=[。！？])(?![”’）)])|(?<=[.!?])\s+(?=[“‘\"(]?[A-Z\u3400-\u9fff]|\d\. [A-Z])")
_NOT_AN_END = re.compile(
    r"(?:^\w{1,2}|[;:] \d|\b(?:e\.g|i\.e|approx|no|fig|max|min|ltd|sr|vs|pg|eg|hrs))\.$", re.IGNORECASE
)
_CLAUSE = re.compile(r"(?<=[;；，])|(?<=,) | (?=\S)")
_LONGEST = 420
"""In `length`. Text with no full stops is cut here, so that it can still be searched and said."""
_LABELS: dict[Tone, str] = {
    "warning": "warning|danger|caution|警告|危险|注意|小心|警示",
    "note": "note|notice|important|tip|information|说明|提示|备注|注",
}
_LABEL = {
    tone: re.compile(
        rf"\[?!?(?:(?i:{words})[sS]?(?:\s*[:：!！\]]+|$)|(?:{words.upper()})S? (?=[A-Z])(?![A-Z]{{2}}))\s*"
    )
    for tone, words in _LABELS.items()
}


def tidy(text: str) -> str:
    text = _LOOK_ALIKES.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text.translate(_RADICALS))
    return _GAP_IN_MANDARIN.sub("", " ".join(_UNSEEN.sub("", text).split()))


def length(text: str) -> int:
    """A Chinese character says about as much as three letters, and takes three bytes."""
    return len(text.encode())


def label_of(text: str) -> tuple[Tone, int] | None:
    """If the text opens with such a word as WARNING: what it makes of the text, and where it ends."""
    return next(((tone, found.end()) for tone, label in _LABEL.items() if (found := label.match(text))), None)


def sentences_in(text: str) -> list[str]:
    sentences: list[str] = []
    for piece in filter(None, map(str.strip, _END.split(text))):
        if sentences and _NOT_AN_END.search(sentences[-1][-12:]) and length(sentences[-1]) < _LONGEST:
            sentences[-1] += f" {piece}"
        else:
            sentences.append(piece)
    return [part for sentence in sentences for part in _shortened(sentence)]


def _shortened(sentence: str) -> list[str]:
    parts, start = [], 0
    most = max(1, _LONGEST * len(sentence) // length(sentence))
    while len(sentence) - start > most:
        cuts = [cut.end() for cut in _CLAUSE.finditer(sentence, start + most // 2, start + most)]
        marked = [cut for cut in cuts if sentence[cut - 2 : cut].strip()[-1:] in ";；，,"]
        end = (marked or cuts or [start + most])[-1]
        parts.append(sentence[start:end].strip())
        start = end
    return [*parts, sentence[start:].strip()]
