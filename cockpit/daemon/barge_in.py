"""How a reply makes way for speech. The front end has ducked it already. Here it pauses, ends or goes on."""

from cockpit.audio import Utterance
from cockpit.daemon.agent import Agent
from cockpit.daemon.mouth import Mouth
from cockpit.daemon.turn import SpokenTurn
from cockpit.dialogue.events import BargeIn

_BARGE_IN_S = 1.0
"""Speech that is shorter may be a cough or "uh-huh": the reply pauses for it, and its words decide."""
_TALK_S = 3.0
"""A follow-up that is longer is probably talk among the occupants, and our own reply goes on."""
_LONGEST_ECHO_S = 0.8


class Floor:
    def __init__(self, agent: Agent, mouth: Mouth) -> None:
        self._agent = agent
        self._mouth = mouth

    def offer(self, turn: SpokenTurn, at: float) -> None:
        if turn.address != "overheard":
            turn.paused_reply_at = at
            self._mouth.pause("talker")

    def follow(self, turn: SpokenTurn) -> None:
        conversation = self._agent.conversation
        over_model = turn.address != "overheard" and (
            self._mouth.model_is_speaking or conversation.cloud.busy
        )
        over_us = turn.address == "woken" and self._mouth.busy and not conversation.awaiting_consent
        if turn.voiced_s >= _BARGE_IN_S and (over_model or over_us):
            self.give(turn)
        elif turn.voiced_s >= _TALK_S and turn.address == "follow_up" and turn.overlap != "cut":
            self.take_back()

    def give(self, turn: SpokenTurn | None) -> None:
        if turn and turn.overlap == "cut":
            return
        if turn:
            turn.overlap = "cut"
            self._mouth.pause("talker")
        self._agent.handle(BargeIn())
        if self._mouth.make_way():
            # A question that wasn't heard to its end can't be answered.
            self._agent.gate.withdraw_question()

    def take_back(self) -> None:
        self._mouth.carry_on("talker")

    def is_own_echo(self, turn: SpokenTurn, utterance: Utterance, text: str) -> bool:
        """A second line of defence, behind echo cancellation. No echo long outlasts the reply's pause."""
        possible = utterance.over_playback and utterance.end - turn.paused_reply_at < _LONGEST_ECHO_S
        # "Stop" must be heard even while we say "stopped".
        short_words_pass = turn.address == "woken" or self._agent.gate.stoppable
        return possible and self._mouth.has_just_said(text, short_words_pass)
