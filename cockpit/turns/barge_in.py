"""How a reply makes way for speech. The front end has ducked it already. Here it pauses, ends or goes on."""

from cockpit.audio.events import Utterance
from cockpit.dialogue.events import BargeIn, QuestionCut
from cockpit.dialogue.status import Status
from cockpit.turns.events import Emit, MakeWay
from cockpit.turns.playout import Playout
from cockpit.turns.spoken_turn import SpokenTurn

_BARGE_IN_S = 1.0
"""Speech that is shorter may be a cough or "uh-huh": the reply pauses for it, and its words decide."""
_TALK_S = 3.0
"""A follow-up that is longer is probably talk among the occupants, and our own reply goes on."""
_LONGEST_ECHO_S = 0.8


class Floor:
    def __init__(self, playout: Playout, emit: Emit) -> None:
        self._playout = playout
        self._emit = emit

    def offer(self, turn: SpokenTurn, at: float) -> None:
        if turn.address != "overheard":
            turn.paused_reply_at = at
            self._playout.pause("talker")

    def follow(self, turn: SpokenTurn, status: Status) -> None:
        over_model = turn.address != "overheard" and (self._playout.model_is_speaking or status.cloud_busy)
        over_us = turn.address == "woken" and self._playout.busy and not status.awaiting_consent
        if turn.voiced_s >= _BARGE_IN_S and (over_model or over_us):
            self.give(turn)
        elif turn.voiced_s >= _TALK_S and turn.address == "follow_up" and turn.overlap != "cut":
            self.take_back()

    def give(self, turn: SpokenTurn | None) -> None:
        if turn and turn.overlap == "cut":
            return
        if turn:
            turn.overlap = "cut"
            self._playout.pause("talker")
        if self._playout.is_asking:
            self._emit(QuestionCut())
        self._emit(BargeIn())
        self._emit(MakeWay())

    def take_back(self) -> None:
        self._playout.carry_on("talker")

    def is_own_echo(self, turn: SpokenTurn, utterance: Utterance, text: str, status: Status) -> bool:
        """A second line of defence, behind the AEC. No echo long outlasts the reply's pause."""
        possible = utterance.over_playback and utterance.end - turn.paused_reply_at < _LONGEST_ECHO_S
        # "Stop" must be heard even while we say "stopped".
        short_words_pass = turn.address == "woken" or status.stoppable
        return possible and self._playout.has_just_said(text, short_words_pass)
