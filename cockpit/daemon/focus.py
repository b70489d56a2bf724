"""Who has the loudspeakers: directions first, then the phone, then the agent, then media."""

from collections.abc import Callable
from typing import Literal

from cockpit.daemon.agent import Agent
from cockpit.daemon.mouth import Mouth
from cockpit.daemon.transcript import Transcript

Holder = Literal["navigation", "phone", "agent", "media"]

_LONGEST_WAIT_S = 10.0
"""A signal that sticks mustn't silence the agent for good."""


class AudioFocus:
    def __init__(
        self, agent: Agent, mouth: Mouth, duck_media: Callable[[bool], None], transcript: Transcript
    ) -> None:
        self._agent = agent
        self._mouth = mouth
        self._duck_media = duck_media
        self._transcript = transcript
        self._holder: Holder = "media"
        self._engaged = False
        self._no_prompt_at = self._attentive_at = agent.now()

    def update(self, listening: bool) -> None:
        agent, mouth = self._agent, self._mouth
        engaged = listening or agent.busy or agent.conversation.expects_answer or mouth.busy
        if engaged != self._engaged:
            self._engaged = engaged
            self._duck_media(engaged)
        if agent.value("guidance_speaking") is not True:
            self._no_prompt_at = agent.now()
        distracted = agent.value("attention_state") == "distracted" and agent.value("gear") != "P"
        if not (distracted and mouth.busy):
            self._attentive_at = agent.now()
        mouth.mind_driver(distracted and agent.now() - self._attentive_at < _LONGEST_WAIT_S)
        holder: Holder = "agent" if engaged else "media"
        if agent.value("guidance_speaking") is True and agent.now() - self._no_prompt_at < _LONGEST_WAIT_S:
            holder = "navigation"
        elif agent.conversation.cloud.access.in_call:
            holder = "phone"
        if holder != self._holder:
            self._holder = holder
            self._transcript.note("focus", holder=holder)
            mouth.softly = holder == "phone"
            (mouth.pause if holder == "navigation" else mouth.carry_on)("directions")
