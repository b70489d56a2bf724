"""One response's speech. Only the sentences that have been checked can be had from it."""

import re
from collections import Counter, deque
from collections.abc import Iterator

from cockpit.core.language import Language, has_han
from cockpit.core.sentences import sentence_end
from cockpit.core.sound import SPEAKING_RATE, Samples
from cockpit.dialogue.cloud.steps import Play
from cockpit.dialogue.events import Quotation, Say, Step

MAX_SPEECH_S = 120
_MAX_CHARACTERS = 2_000
# Faster than any voice speaks. A transcript has no times, so this is all the sound that it surely covers.
_HANZI_S, _LETTER_S = 0.15, 0.045
_MARKUP = re.compile(r"[*`#|]+|^\s*[-•]\s")


class Draft:
    def __init__(self, turn: int, language: Language, in_sound: bool) -> None:
        """Without `in_sound` the model only writes, and our own voice speaks."""
        self.words: dict[str, str] = {}
        self._turn, self._language, self._in_sound = turn, language, in_sound
        self._checked: Counter[str] = Counter()
        self._unspoken: deque[Quotation] = deque()
        self._sound: deque[tuple[str, Samples]] = deque()
        self._released: Counter[str] = Counter()
        self._samples = 0
        self._whole = False

    @property
    def text(self) -> str:
        return " ".join(self.words.values())

    @property
    def checked(self) -> dict[str, str]:
        return {item: text[: self._checked[item]] for item, text in self.words.items()}

    def add_sound(self, item: str, samples: Samples) -> None:
        self._samples += len(samples)
        if self._samples <= MAX_SPEECH_S * SPEAKING_RATE:
            self._sound.append((item, samples))

    def add_words(self, item: str, delta: str) -> None:
        self.words[item] = self.words.get(item, "") + delta

    def end(self) -> None:
        """No more words will come, so the last sentence needs no full stop."""
        self._whole = True

    def to_check(self) -> Iterator[str]:
        """A sentence counts as checked once the next is asked for."""
        for item, text in self.words.items():
            while (start := self._checked[item]) < len(text):
                if (end := sentence_end(text, start) or len(text) * self._whole) <= start:
                    return
                if any(map(str.isalnum, sentence := text[start:end].strip())):
                    yield sentence
                    self._unspoken.append(Quotation(self._turn, item, start, end))
                self._checked[item] = end

    def release(self) -> list[Step]:
        """All that has been checked, and not yet had."""
        as_text = not self._in_sound or (self._whole and not self._samples)
        return [*(self._as_text() if as_text else self._as_sound())]

    def _as_text(self) -> Iterator[Step]:
        while self._unspoken:
            quoted = self._unspoken.popleft()
            text = _MARKUP.sub("", self.words[quoted.item][quoted.start : quoted.end]).strip()
            language: Language = (
                "zh" if has_han(text) else "en" if any(map(str.isalpha, text)) else self._language
            )
            if quoted.start < _MAX_CHARACTERS:
                yield Say(text, language, can_wait=True, quotes=quoted)

    def _as_sound(self) -> Iterator[Step]:
        checked = self.checked
        while self._sound:
            item, samples = self._sound[0]
            words = checked.get(item, "")
            all_checked = self._whole and words.strip() and words == self.words[item]
            room = len(samples) if all_checked else _surely_spanned(words) - self._released[item]
            if room <= 0:
                return
            self._sound.popleft()
            if room < len(samples):
                self._sound.appendleft((item, samples[room:]))
            self._released[item] += min(room, len(samples))
            yield Play(self._turn, item, samples[:room], words)


def _surely_spanned(words: str) -> int:
    """In samples."""
    seconds = sum(_HANZI_S if has_han(character) else _LETTER_S for character in words.strip())
    return int(seconds * SPEAKING_RATE)
