"""The state that the occupants are shown. It is read off the parts, so it can't run ahead of them."""

import math
from collections.abc import Iterator
from typing import Literal, NamedTuple

from cockpit.console.events import Limit, Question, Status
from cockpit.core.session import StandIn, State
from cockpit.daemon.daemon import Daemon
from cockpit.gate.consent import EXPIRES_AFTER_S

_INTERRUPTED_S = 0.8
_LOW_BUDGET = 0.8


class OpenQuestion(NamedTuple):
    id: int
    text: str
    closes_at: float


def open_question(daemon: Daemon) -> OpenQuestion | None:
    """Its time tells it from any other, even from the same words asked again."""
    conversation, asked = daemon.agent.conversation, daemon.agent.gate.question
    if offer := conversation.emergencies.offer:
        closes_at, text = offer.closes_at, offer.text
    elif asked:
        closes_at, text = asked.asked_at + EXPIRES_AFTER_S, conversation.consent_question
    elif picture := conversation.seeing.pictures.question:
        closes_at, text = picture.closes_at, picture.text
    else:
        return None
    return OpenQuestion(round(closes_at * 10_000), text, closes_at)


def status_of(daemon: Daemon, stand_ins: list[StandIn], number: int) -> Status:
    agent, session, conversation = daemon.agent, daemon.session, daemon.agent.conversation
    limits, asked, microphone = list(_limits(daemon)), open_question(daemon), _microphone(daemon)
    seconds_left = max(0, math.ceil(asked.closes_at - agent.now())) if asked else 0
    return Status(
        state=_state(daemon, microphone, limits),
        session=number,
        busy=daemon.busy,
        microphone=microphone,
        cameras=dict(agent.sights().states),
        picture_in_use=conversation.seeing.pictures.in_mind,
        watching_screen=agent.glimpse() is not None,
        cloud=_cloud(daemon),
        permissions=session.permissions,
        muted=session.muted,
        limits=limits,
        stand_ins=stand_ins,
        question=Question(id=asked.id, text=asked.text, seconds_left=seconds_left) if asked else None,
        undo=agent.gate.undoable_turn if session.phase == "active" else None,
        vision_mode=conversation.seeing.pictures.mode,
        cloud_mode=conversation.cloud.setup.mode,
        language=conversation.language,
        recording=daemon.recorder.level if daemon.recorder else "off",
        simulated=agent.car.is_simulated(),
        shadow=daemon.options.shadow,
    )


def _state(daemon: Daemon, microphone: str, limits: list[Limit]) -> State:
    agent, session, sound = daemon.agent, daemon.session, daemon.sound
    if session.phase != "active":
        return session.phase
    if sound and sound.mouth.sounding:
        return "responding" if daemon.has_loudspeaker else "processing"
    if sound and sound.front_end.now() - sound.mouth.interrupted_at < _INTERRUPTED_S:
        return "interrupted"
    if agent.conversation.cloud.busy and agent.conversation.seeing.pictures.in_mind:
        return "seeing"
    if agent.busy or (sound and sound.ears.busy):
        return "processing"
    if any(limit.why == "lost" for limit in limits):
        return "error"
    if microphone == "listening" and sound and sound.ears.listening:
        return "listening"
    if any(limit.why == "unasked" for limit in limits):
        return "awaiting_permission"
    if limits:
        return "limited"
    return "listening" if microphone == "listening" else "wake_word" if microphone == "wake_word" else "ready"


def _microphone(daemon: Daemon) -> Literal["off", "button", "wake_word", "listening"]:
    sound = daemon.sound
    if not (sound and daemon.has_microphone and sound.ears.microphone_works) or daemon.session.deaf_because:
        return "off"
    return sound.ears.openness


def _cloud(daemon: Daemon) -> Literal["absent", "off", "down", "paused", "up"]:
    access = daemon.agent.conversation.cloud.access
    if not daemon.agent.line:
        return "absent"
    return "off" if not access.allowed else "down" if access.outage else "up" if access.open else "paused"


def _limits(daemon: Daemon) -> Iterator[Limit]:
    agent, session, sound = daemon.agent, daemon.session, daemon.sound
    if session.phase != "active":
        return
    if not agent.signals.reachable or agent.signals.is_stale:
        yield Limit(what="vehicle", why="lost")
    if session.deaf_because or not daemon.has_microphone:
        yield Limit(what="microphone", why=session.deaf_because or "absent")
    elif sound and not sound.ears.microphone_works:
        yield Limit(what="microphone", why="lost")
    if not daemon.has_loudspeaker or (sound and sound.mouth.unheard):
        yield Limit(what="loudspeaker", why="lost" if daemon.has_loudspeaker else "absent")
    cameras = set(agent.sights().states.values())
    if session.permissions["camera"] != "granted":
        yield Limit(what="camera", why=session.permissions["camera"])
    else:
        yield from (Limit(what="camera", why=state) for state in sorted(cameras - {"ok"}))
    if agent.car.screen and not session.allows("screen"):
        yield Limit(what="screen", why=session.permissions["screen"])
    if agent.line and not session.allows("cloud"):
        yield Limit(what="cloud", why=session.permissions["cloud"])
    elif agent.line and (outage := agent.conversation.cloud.access.outage):
        yield Limit(what="cloud", why=outage)
    if (used := agent.budget_used()) >= _LOW_BUDGET:
        yield Limit(what="budget", why="spent" if used >= 1 else "low")
