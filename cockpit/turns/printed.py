"""What stands in for playout where there is no sound."""

import math
from collections import Counter
from collections.abc import Callable, Mapping

from cockpit.core.bus import Logged
from cockpit.core.sound import SPEAKING_RATE
from cockpit.dialogue.cloud.steps import EndOfSpeech, Play
from cockpit.dialogue.events import Say


def milliseconds(samples: Mapping[str, int]) -> dict[str, int]:
    return {item: math.ceil(count * 1000 / SPEAKING_RATE) for item, count in samples.items() if count > 0}


class Printed:
    """Shows each reply once it is whole, so a reply that is cut off was never heard at all."""

    def __init__(self, report: Callable[[Logged], None]) -> None:
        self._report = report
        self._turn = 0
        self._arriving: Counter[str] = Counter()
        self._shown: Counter[str] = Counter()
        self._written: dict[str, int] = {}

    def handle(self, speech: object) -> None:
        if isinstance(speech, Say):
            if quoted := speech.quotes:
                self._turn_to(quoted.turn)
                self._written[quoted.item] = quoted.end
            self._report(Logged("said", {"text": speech.text}))
        elif isinstance(speech, Play):
            self._turn_to(speech.turn)
            self._arriving[speech.item] += len(speech.samples)
        elif isinstance(speech, EndOfSpeech) and speech.turn == self._turn:
            if not speech.cut and (
                text := " ".join(speech.words.get(item, "") for item in self._arriving).strip()
            ):
                self._shown += self._arriving
                self._report(Logged("said", {"text": text}))
            self._arriving = Counter()

    def played(self, turn: int) -> Mapping[str, int]:
        return milliseconds(self._shown) | self._written if turn == self._turn else {}

    def _turn_to(self, turn: int) -> None:
        if turn != self._turn:
            self._turn, self._arriving, self._shown, self._written = turn, Counter(), Counter(), {}
