"""The Mandarin wake phrase. A cheap look at how overheard speech opens says if it is worth a transcript."""

import numpy as np

from cockpit.core.sound import LISTENING_RATE, Samples
from cockpit.daemon.turn import SpokenTurn
from cockpit.daemon.words import Words
from cockpit.understanding.wake_phrase import after_wake_phrase

_QUICKEST_SYLLABLE_S = 0.1
_SLOWEST_SYLLABLE_S = 0.3
_LEAD_IN_S = 0.1


def opening_of(sound: Samples, speech_from_s: float, phrase: str) -> Samples:
    first = max(0, round((speech_from_s - _LEAD_IN_S) * LISTENING_RATE))
    return sound[first:][: round((_LEAD_IN_S + len(phrase) * _SLOWEST_SYLLABLE_S) * LISTENING_RATE)]


class WakePhrase:
    def __init__(self, phrase: str | None, words: Words) -> None:
        self._phrase = phrase or ""
        self._words = words
        self._longest_s = len(self._phrase) * _SLOWEST_SYLLABLE_S

    def may_be_half_said(self, turn: SpokenTurn) -> bool:
        return turn.voiced_s < len(self._phrase) * _QUICKEST_SYLLABLE_S

    def is_due(self, turn: SpokenTurn) -> bool:
        """At a pause, or once there has been time to say all of it."""
        ready = not self.may_be_half_said(turn) if turn.pause else turn.voiced_s >= self._longest_s
        searched = turn.may_hold_phrase or turn.searched_s >= min(self._longest_s, turn.voiced_s)
        return turn.address == "overheard" and ready and not searched

    async def search(self, turn: SpokenTurn) -> None:
        opening = opening_of(np.concatenate(turn.pieces), turn.start - turn.sound_from, self._phrase)
        found = await self._words.may_open_with(self._phrase, opening)
        turn.may_hold_phrase |= found

    def after(self, text: str) -> str | None:
        return after_wake_phrase(self._phrase, text)
