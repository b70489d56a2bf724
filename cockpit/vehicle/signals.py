"""The vehicle's signals as last reported, and whether they can still be believed."""

import math
from collections.abc import Callable, Iterable

from cockpit.core.clock import Clock
from cockpit.core.signals import Profile, Value, tidy
from cockpit.vehicle.link import Sample, Update, VehicleLink

STALE_AFTER_S = 1.0
_CLOCK_DRIFT = 200e-6
"""How fast the vehicle's clock may run away from ours: two cheap crystals."""
_RECONNECT_LAG_S = 3.0


class Signals:
    """All times here are on our own clock, into which each update is translated."""

    def __init__(
        self,
        profile: Profile,
        clock: Clock,
        link: VehicleLink,
        amend: Callable[[str, Value | None], Value | None] | None = None,
    ) -> None:
        """`amend` adds what the cameras see."""
        self._amend = amend
        self.profile = profile
        self._clock = clock
        self._link = link
        self._samples: dict[str, Sample] = {}
        self._listeners: list[Callable[[], None]] = []
        self._periodic = {name for name, device in profile.signals.items() if device.periodic}
        self._resumes = clock.resumes()
        self._epoch = 0
        self._offset: float | None = None
        self._offset_at = 0.0
        self._proved_at = -math.inf

    def listen(self, listener: Callable[[], None]) -> None:
        """The listener is called after each update, and when the link drops."""
        self._listeners.append(listener)

    @property
    def epoch(self) -> int:
        """Changes with every resume and reconnection. Nothing from another epoch counts."""
        self._notice_resume()
        return self._epoch

    @property
    def reachable(self) -> bool:
        self._notice_resume()
        return self._offset is not None

    @property
    def proved_at(self) -> float:
        """When the vehicle last proved that what we hold is current."""
        return self._proved_at

    @property
    def is_stale(self) -> bool:
        return self._clock.now() - self._proved_at > STALE_AFTER_S

    def vehicle_time(self, our_time: float) -> float:
        return our_time - (self._offset or 0.0)

    def sample(self, signal: str) -> Sample | None:
        """None when the signal is missing, impossible or stale."""
        self._notice_resume()
        sample = self._samples.get(signal)
        if sample is None or self._clock.now() - self._known_at(signal, sample) > STALE_AFTER_S:
            return None
        return sample

    def value(self, signal: str) -> Value | None:
        sample = self.sample(signal)
        reported = None if sample is None else sample.value
        return self._amend(signal, reported) if self._amend else reported

    def reported_after(self, time: float, signals: Iterable[str]) -> bool:
        """Whether each of these signals is either known to be missing or was vouched for after `time`."""
        held = ((signal, self._samples.get(signal)) for signal in signals)
        return all((self._known_at(s, sample) if sample else self._proved_at) > time for s, sample in held)

    def _known_at(self, signal: str, sample: Sample) -> float:
        return sample.source_time if signal in self._periodic else self._proved_at

    def connected(self, vehicle_time: float) -> None:
        self._void()
        self._resumes = self._clock.resumes()
        self._offset_at = self._clock.now()
        self._offset = self._offset_at - vehicle_time

    def disconnected(self) -> None:
        self._void()
        self._tell()

    def update(self, update: Update) -> None:
        self._notice_resume()
        if self._offset is None:
            return
        # The quickest update so far shows how the two clocks relate. A slower one sat in a
        # queue, and keeps its true age instead of looking new.
        now = self._clock.now()
        self._offset = min(self._offset + _CLOCK_DRIFT * (now - self._offset_at), now - update.sent_time)
        self._offset_at = now
        sent_at = update.sent_time + self._offset
        if now - sent_at > _RECONNECT_LAG_S:
            self._link.reconnect()
            self.disconnected()
            return
        self._proved_at = max(self._proved_at, sent_at)
        for signal, (value, source_time, motion) in update.samples.items():
            device = self.profile.signals.get(signal)
            value = device.by_name(value) if device else None
            if device is None or not device.holds(value) or source_time > update.sent_time:
                self._samples.pop(signal, None)
            else:
                value = tidy(value) if isinstance(value, float) and device.writable else value
                self._samples[signal] = Sample(value, source_time + self._offset, motion)
        self._tell()

    def _notice_resume(self) -> None:
        # Asked on every read, so that no decision can come between waking and noticing it.
        if (resumes := self._clock.resumes()) != self._resumes:
            self._resumes = resumes
            self._void()
            self._link.reconnect()

    def _void(self) -> None:
        self._samples.clear()
        self._offset = None
        self._proved_at = -math.inf
        self._epoch += 1

    def _tell(self) -> None:
        for listener in self._listeners:
            listener()
