"""The state that the occupants are shown. It is read off the parts, so it can't run ahead of them."""

import math
from collections.abc import Iterator
from typing import Literal

from cockpit.agent.running import Running
from cockpit.console.events import Limit, Question, Status
from cockpit.core.session import StandIn, State
from cockpit.dialogue.status import Status as DialogueStatus
from cockpit.recording.recorder import Level

_INTERRUPTED_S = 0.8
_LOW_BUDGET = 0.8


def question_id(dialogue: DialogueStatus) -> int | None:
    """Its time tells it from any other, even from the same words asked again."""
    return round(dialogue.question_closes_at * 10_000) if dialogue.question else None


def status_of(running: Running, recording: Level, stand_ins: list[StandIn], number: int) -> Status:
    agent, session, dialogue = running.agent, running.session, running.agent.status()
    limits, microphone, asked = list(_limits(running, dialogue)), _microphone(running), question_id(dialogue)
    seconds_left = max(0, math.ceil(dialogue.question_closes_at - agent.world.now()))
    return Status(
        state=_state(running, dialogue, microphone, limits),
        session=number,
        busy=agent.busy,
        microphone=microphone,
        cameras=dict(agent.world.sights().states),
        picture_in_use=dialogue.skills["picture_in_use"],
        watching_screen=agent.world.glimpse() is not None,
        cloud=_cloud(running, dialogue),
        permissions=session.permissions,
        muted=session.muted,
        limits=limits,
        stand_ins=stand_ins,
        question=Question(id=asked, text=dialogue.question, seconds_left=seconds_left) if asked else None,
        undo=agent.gate.undoable_turn if session.phase == "active" else None,
        vision_mode=dialogue.skills["vision_mode"],
        cloud_mode=dialogue.cloud_mode,
        language=dialogue.language,
        recording=recording,
        simulated=agent.car.is_simulated(),
        shadow=agent.gate.shadow,
    )


def _state(running: Running, dialogue: DialogueStatus, microphone: str, limits: list[Limit]) -> State:
    turns = running.agent.speech.turns if running.agent.speech else None
    if running.session.phase != "active":
        return running.session.phase
    if turns and turns.playout.sounding:
        return "responding" if running.sound.has_loudspeaker else "processing"
    if turns and turns.playout.interrupted_ago < _INTERRUPTED_S:
        return "interrupted"
    if dialogue.cloud_busy and dialogue.skills["picture_in_use"]:
        return "seeing"
    if dialogue.busy or (turns and turns.busy):
        return "processing"
    if any(limit.why == "lost" for limit in limits):
        return "error"
    if microphone == "listening" and turns and turns.listening:
        return "listening"
    if any(limit.why == "unasked" for limit in limits):
        return "awaiting_permission"
    if limits:
        return "limited"
    return "listening" if microphone == "listening" else "wake_word" if microphone == "wake_word" else "ready"


def _microphone(running: Running) -> Literal["off", "button", "wake_word", "listening"]:
    speech, can_hear = running.agent.speech, running.sound.has_microphone and not running.session.deaf_because
    return speech.turns.openness if speech and can_hear and speech.turns.microphone_works else "off"


def _cloud(running: Running, dialogue: DialogueStatus) -> Literal["absent", "off", "down", "paused", "up"]:
    if not (running.agent.line and running.session.allows("cloud")):
        return "off" if running.agent.line else "absent"
    return "down" if dialogue.cloud_outage else "up" if dialogue.cloud_open else "paused"


def _limits(running: Running, dialogue: DialogueStatus) -> Iterator[Limit]:
    agent, session, sound = running.agent, running.session, running.sound
    turns = agent.speech.turns if agent.speech else None
    if session.phase != "active":
        return
    if not agent.signals.reachable or agent.signals.is_stale:
        yield Limit(what="vehicle", why="lost")
    if session.deaf_because or not sound.has_microphone:
        yield Limit(what="microphone", why=session.deaf_because or "absent")
    elif turns and not turns.microphone_works:
        yield Limit(what="microphone", why="lost")
    if not sound.has_loudspeaker or (turns and turns.playout.unheard):
        yield Limit(what="loudspeaker", why="lost" if sound.has_loudspeaker else "absent")
    cameras = set(agent.world.sights().states.values())
    if session.permissions["camera"] != "granted":
        yield Limit(what="camera", why=session.permissions["camera"])
    else:
        yield from (Limit(what="camera", why=state) for state in sorted(cameras - {"ok"}))
    if agent.car.screen and not session.allows("screen"):
        yield Limit(what="screen", why=session.permissions["screen"])
    if agent.line and not session.allows("cloud"):
        yield Limit(what="cloud", why=session.permissions["cloud"])
    elif agent.line and (outage := dialogue.cloud_outage):
        yield Limit(what="cloud", why=outage)
    if (used := agent.world.budget_used()) >= _LOW_BUDGET:
        yield Limit(what="budget", why="spent" if used >= 1 else "low")
