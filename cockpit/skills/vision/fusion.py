"""What the cameras and a supplier's system last reported, for as long as it can be believed."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from typing import get_args

from cockpit.core.clock import Clock
from cockpit.core.signals import Value
from cockpit.core.vision import (
    CameraChanged,
    CameraState,
    DmsFacts,
    InwardReport,
    OutwardReport,
    Role,
    Sights,
)

SIGN_LASTS_S = 60.0
CLIP_S = 4
_LASTS_S: dict[Role, float] = {"driver": 1.5, "cabin": 5.0, "cluster": 4.0, "road": 2.5}
_TOLD_AFTER_S = 3.0
"""A hand that passes the lens is no news."""


class CameraFusion:
    def __init__(
        self,
        clock: Clock,
        roles: Iterable[Role],
        tell: Callable[[CameraChanged], None],
        supplied: Callable[[], Sights] = Sights,
    ) -> None:
        self._roles, self._tell, self._supplied = set(roles), tell, supplied
        self.on = True
        self.lent: Role | None = None
        """The role that a client's camera has taken."""
        self._clock = clock
        self._latest: dict[Role, tuple[float, InwardReport | OutwardReport]] = {}
        self._road: deque[tuple[float, str]] = deque(maxlen=CLIP_S)
        self._sign: tuple[float, tuple[int, ...]] = (-math.inf, ())
        self._failing_since: dict[Role, float] = {}
        self._told: set[Role] = set()

    def start_afresh(self) -> None:
        """Capture is to stop, to start, or to learn another driver's face."""

    def feed(self, jpeg: bytes) -> None:
        """A picture from the camera that a client has lent."""

    def give_way(self, on: bool) -> None:
        """A command is being recognised."""

    def switch(self, on: bool) -> None:
        if on != self.on:
            self.on = on
            self._forget()

    def borrow(self, role: Role | None) -> None:
        if role != self.lent:
            self.lent = role
            self._forget()

    def _forget(self) -> None:
        self._sign = (-math.inf, ())
        for kept in (self._latest, self._road, self._failing_since, self._told):
            kept.clear()
        self.start_afresh()
        self._tell(CameraChanged("road", "off"))

    def note(self, report: InwardReport | OutwardReport) -> None:
        now, role = self._clock.now(), report.role
        if not self.on:
            return
        self._latest[role] = now, report
        if isinstance(report, OutwardReport) and role == "road":
            self._sign = (now, report.limits_kmh) if report.limits_kmh else self._sign
            self._road.extend([(now, report.jpeg)] if report.jpeg else [])
            if report.state != "ok":
                self._road.clear()  # What came before a gap must not be the present after it.
        if report.state not in ("dead", "covered"):
            self._failing_since.pop(role, None)
            if role in self._told:
                self._told.discard(role)
                self._tell(CameraChanged(role, "ok"))
        elif now - self._failing_since.setdefault(role, now) >= _TOLD_AFTER_S and role not in self._told:
            self._told.add(role)
            self._tell(CameraChanged(role, report.state))

    def sights(self) -> Sights:
        now, supplied = self._clock.now(), self._supplied()
        fresh = {role: report for role, (at, report) in self._latest.items() if now - at <= _LASTS_S[role]}
        states: dict[Role, CameraState] = {
            role: "off" if not self.on else fresh[role].state if role in fresh else "stale"
            for role in get_args(Role)
            if role in self._roles or role == self.lent
        }
        driver, cabin, cluster = fresh.get("driver"), fresh.get("cabin"), fresh.get("cluster")
        ours = driver.driver if isinstance(driver, InwardReport) else DmsFacts()
        road = [(now - at, jpeg) for at, jpeg in self._road if now - at <= CLIP_S + 0.5]
        has_present = states.get("road") == "ok" and road and road[-1][0] <= _LASTS_S["road"]
        return Sights(
            states,
            ours if supplied.driver.attention_state == "unknown" else supplied.driver,
            {**(cabin.seats if isinstance(cabin, InwardReport) else {}), **supplied.seats},
            cluster.lights if isinstance(cluster, OutwardReport) else (),
            self._sign[1] if now - self._sign[0] <= SIGN_LASTS_S else (),
            tuple(jpeg for _, jpeg in road) if has_present else (),
        )

    def amend(self, signal: str, reported: Value | None) -> Value | None:
        """What is seen can only make the gate stricter: no camera's "adult" outweighs a doubt."""
        if signal == "attention_state" and (seen := self.sights().driver.attention_state) != "unknown":
            return seen
        if not signal.startswith("occupant."):
            return reported
        seats = {f"occupant.{zone}": occupant for zone, occupant in self.sights().seats.items()}
        return (
            seats.get(signal, reported) if reported == "empty" or seats.get(signal) == "child" else reported
        )
