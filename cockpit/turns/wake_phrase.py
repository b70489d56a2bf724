"""The wake phrase. A cheap look at how overheard speech opens says if it is worth a transcript."""

import re

import numpy as np

from cockpit.core.sound import LISTENING_RATE, Samples
from cockpit.turns.events import SearchPhrase
from cockpit.turns.spoken_turn import SpokenTurn, State

_QUICKEST_SYLLABLE_S = 0.1
_SLOWEST_SYLLABLE_S = 0.3
_LEAD_IN_S = 0.1


def opening_of(sound: Samples, speech_from_s: float, phrase: str) -> Samples:
    first = max(0, round((speech_from_s - _LEAD_IN_S) * LISTENING_RATE))
    return sound[first:][: round((_LEAD_IN_S + _syllables(phrase) * _SLOWEST_SYLLABLE_S) * LISTENING_RATE)]


def may_be_half_said(phrase: str, turn: SpokenTurn) -> bool:
    return turn.voiced_s < _syllables(phrase) * _QUICKEST_SYLLABLE_S


def search_due(phrase: str, turn: SpokenTurn) -> SearchPhrase | None:
    """At a pause, or once there has been time to say all of it."""
    longest_s, paused = _syllables(phrase) * _SLOWEST_SYLLABLE_S, turn.state is State.PAUSED
    ready = not may_be_half_said(phrase, turn) if paused else turn.voiced_s >= longest_s
    searched = turn.may_hold_phrase or turn.searched_s >= min(longest_s, turn.voiced_s)
    if turn.private or turn.address != "overheard" or searched or not ready:
        return None
    opening = opening_of(np.concatenate(turn.pieces), turn.start - turn.sound_from, phrase)
    return SearchPhrase(turn.number, turn.utterance if paused else None, phrase, opening, turn.start)


def _syllables(phrase: str) -> int:
    """An English one is slower than a Mandarin one, so it counts for one more in all."""
    return len(re.findall("[aeiouy]+", phrase.lower())) + 1 if phrase.isascii() and phrase else len(phrase)
