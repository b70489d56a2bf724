"""From a face, frame by frame, to whether the driver is awake and watching the road."""

import math
from collections import deque
from typing import Literal

import numpy as np

from cockpit.core.vision import Attentiveness, DmsFacts, Gaze
from cockpit.skills.vision.faces import Face

MICROSLEEP_S = 1.2
LONG_GLANCE_S = 2.0
_DROWSY_LASTS_S = 30.0
_PERCLOS, _PERCLOS_OVER_S = 0.15, 60.0
_AWAY_S, _AWAY_WITHIN_S = 10.0, 30.0
_YAWN, _YAWN_S, _YAWNS, _YAWNS_WITHIN_S = 0.5, 0.3, 3, 300.0
_SHUT = 0.55
"""Of the driver's own open eye."""
_LOWERED, _FADED = 0.7, 0.55
"""Beside a frame, shut lids are placed too far apart. So lowered lids are shut if the iris has faded too."""
_PLAIN_GAP, _PLAIN_IRIS = 0.2, 0.4
"""An eye that has neither may have been shut from the start."""
_NODS, _NODS_WITHIN_S, _SINKS_S = 2, 60.0, 0.4
_FLICKER_S = 0.15
_LEARNS_EVERY_S, _LEARNS_FROM = 0.2, 1500
_AHEAD, _DOWN, _LAP = 25, 15, 25


class Calibration:
    """A driver mostly looks ahead with open eyes, so what is usual for them is taken for that."""

    def __init__(self) -> None:
        self.yaw = self.pitch = 0.0
        self.open_eyes, self.iris = 0.24, 0.22
        self._irises = deque([self.iris], maxlen=_LEARNS_FROM)
        # Ten seconds of facing the camera, so that a first look away isn't learnt as the road.
        self._poses = deque([(0.0, 0.0)] * 50, maxlen=_LEARNS_FROM)
        self._eyes = deque([self.open_eyes], maxlen=_LEARNS_FROM)

    def learn(self, face: Face, ahead: bool) -> None:
        if face.pitch is None or face.eyes is None:
            return
        self._poses.append((face.yaw, face.pitch))
        self.yaw, self.pitch = map(float, np.median(self._poses, axis=0))
        if ahead:
            self._eyes.append(face.eyes)
            # The floor keeps someone who is asleep from the start from passing for narrow-eyed.
            self.open_eyes = max(0.2, float(np.percentile(self._eyes, 75)))
            self._irises.append(face.iris)
            self.iris = max(0.22, float(np.percentile(self._irises, 75)))

    def eyes_of(self, face: Face | None) -> Literal["open", "narrow", "unseen"]:
        if face is None or face.eyes is None:
            return "unseen"
        faded, gap = face.iris < _FADED * self.iris, face.eyes / self.open_eyes
        # Behind a dark lens there is no contrast at all, and the lids are a guess.
        if face.iris < 0.03:
            return "unseen"
        if gap < _SHUT or (gap < _LOWERED and faded):
            return "narrow"
        return "unseen" if faded or (face.eyes < _PLAIN_GAP and face.iris < _PLAIN_IRIS) else "open"


class _Spell:
    """How long something has been so, across a frame or two in which it wasn't seen."""

    def __init__(self, remembers_s: float = 0.0) -> None:
        self._since = self._last = -math.inf
        self._remembers_s = remembers_s
        self._past: deque[tuple[float, float]] = deque()
        self.lasted_s = self.total_s = 0.0

    def note(self, time: float, step_s: float, so: bool) -> None:
        if so:
            self._since = self._since if time - self._last <= step_s + _FLICKER_S else time
            self._last = time
            self._past.append((time, step_s))
            self.total_s += step_s
        while self._past and self._past[0][0] <= time - self._remembers_s:
            self.total_s -= self._past.popleft()[1]
        self.lasted_s = self._last - self._since if time - self._last <= _FLICKER_S else 0.0


class _Nods:
    """A head that sinks slowly and jerks back up. A glance down is as quick one way as the other."""

    def __init__(self) -> None:
        self.times: deque[float] = deque(maxlen=_NODS)
        self._level_at = self._sunk_at = self._down_at = -math.inf

    def note(self, time: float, down: float) -> bool:
        """Whether this ends one nod too many."""
        if down > _DOWN:
            self._sunk_at, self._down_at = self._sunk_at if self._sunk_at > self._level_at else time, time
        if down > _DOWN / 3:
            return False
        sinking, self._level_at = self._sunk_at - self._level_at, time
        if not (_SINKS_S <= sinking < math.inf and time - self._down_at < sinking / 2):
            return False
        self.times.append(time)
        return len(self.times) == _NODS and time - self.times[0] < _NODS_WITHIN_S


class Attention:
    def __init__(self, wheel: Literal["left", "right"] = "left") -> None:
        self.calibration = Calibration()
        self.yawns: deque[float] = deque(maxlen=64)
        """When each was found."""
        self.eyes_shut = False
        # In a camera's picture, the middle of a left-hand-drive car is to the left.
        self._inward = -1 if wheel == "left" else 1
        self._shut, self._away, self._gaping = _Spell(_PERCLOS_OVER_S), _Spell(_AWAY_WITHIN_S), _Spell()
        self._nods = _Nods()
        self._open_at = self._time = self._learnt_at = self._drowsy_at = -math.inf

    @property
    def perclos(self) -> float:
        return max(0.0, self._shut.total_s / _PERCLOS_OVER_S)

    def note(self, time: float, face: Face | None) -> DmsFacts:
        step_s, self._time, usual = min(0.5, time - self._time), time, self.calibration
        gaze = self._gaze(face) if face else "unknown"
        eyes = usual.eyes_of(face)
        narrow, self._open_at = eyes == "narrow", time if eyes == "open" else self._open_at
        # Lids that look down seem shut. They count if they shut before the head dropped.
        self.eyes_shut = narrow and (self._faces_ahead(face) or self._shut.lasted_s > 0.4)
        was_yawning = self._gaping.lasted_s >= _YAWN_S
        self._gaping.note(time, step_s, face is not None and (face.playout or 0) > _YAWN)
        if self._gaping.lasted_s >= _YAWN_S and not was_yawning:
            self.yawns.append(time)
        # A broad smile or a yawn narrows the eyes too.
        self.eyes_shut &= face is not None and (face.playout or 0) < 0.12 + 0.3 * (self._shut.lasted_s > 0.4)
        self._shut.note(time, step_s, self.eyes_shut)
        self._away.note(time, step_s, face is not None and gaze != "road")
        if face is None:
            return DmsFacts()
        if time - self._learnt_at >= _LEARNS_EVERY_S:
            self._learnt_at = time
            usual.learn(face, self._faces_ahead(face) and eyes == "open")
        hidden = time - self._open_at >= MICROSLEEP_S
        if face.pitch is not None and self._nods.note(time, face.pitch - usual.pitch) and hidden:
            self._drowsy_at = time
        if (state := self._state(time, gaze)) == "focused" and hidden:
            return DmsFacts()
        return DmsFacts(state, "unknown" if self.eyes_shut else gaze, round(face.confidence, 2))

    def _state(self, time: float, gaze: Gaze) -> Attentiveness:
        yawns = sum(time - yawn < _YAWNS_WITHIN_S for yawn in self.yawns) * (self._gaping.lasted_s > 0)
        if self._shut.lasted_s >= MICROSLEEP_S or self.perclos > _PERCLOS or yawns >= _YAWNS:
            self._drowsy_at = time
        if time - self._drowsy_at < _DROWSY_LASTS_S:
            return "drowsy"
        too_often = self._away.total_s >= _AWAY_S and gaze != "road"
        return "distracted" if self._away.lasted_s >= LONG_GLANCE_S or too_often else "focused"

    def _faces_ahead(self, face: Face | None) -> bool:
        if face is None or face.pitch is None:
            return False
        return (
            abs(face.yaw - self.calibration.yaw) < _AHEAD + 10
            and abs(face.pitch - self.calibration.pitch) < _DOWN
        )

    def _gaze(self, face: Face) -> Gaze:
        if face.pitch is None:
            return "unknown"
        open_eyed = (face.eyes or 0) > _LOWERED * self.calibration.open_eyes and self.calibration.eyes_of(
            face
        ) == "open"
        inward = (face.yaw + face.glance * open_eyed - self.calibration.yaw) * self._inward
        down = face.pitch - self.calibration.pitch
        if down > _LAP:
            return "phone"
        if abs(inward) < _AHEAD:
            return "cluster" if down > _DOWN else "road" if down > -_LAP else "unknown"
        return "center_screen" if 0 < inward < 55 and down > 5 else "unknown"
