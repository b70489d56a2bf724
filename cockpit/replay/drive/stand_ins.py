"""The vehicle, the services and the cloud of a recorded drive. Their answers are in the recording."""

from collections import Counter
from collections.abc import Callable, Mapping
from types import SimpleNamespace
from typing import Any

from cockpit.core.clock import Clock
from cockpit.core.screen import SCREEN, Glimpse
from cockpit.core.services import Order
from cockpit.core.vision import Sights
from cockpit.recording.drive_file import Start, Surroundings
from cockpit.skills.screen.operator import Operator
from cockpit.skills.vision.fusion import CameraFusion
from cockpit.vehicle.link import Feed, Reply, Write


def _nothing(*_: object) -> None:
    return None


class Answers:
    """Who waits for which answer. The nth request to a part gets the nth answer."""

    def __init__(self, now: Surroundings) -> None:
        self.now = now
        self._sent: Counter[str] = Counter()
        self._waiting: dict[tuple[str, int], Callable[[Any], None]] = {}

    def expect(self, part: str, tell: Callable[[Any], None]) -> None:
        self._sent[part] += 1
        self._waiting[part, self._sent[part]] = tell

    def give(self, part: str, number: int, answer: object) -> None:
        if tell := self._waiting.pop((part, number), None):
            tell(answer)

    def awaited_from(self, part: str) -> bool:
        return any(part == waiting for waiting, _ in self._waiting)


class RecordedLink:
    def __init__(self, answers: Answers) -> None:
        self._answers = answers

    def open(self, feed: Feed) -> None:
        """The playback feeds the agent's signals itself."""

    def reconnect(self) -> None:
        """If that came to anything, it is in the recording."""

    def send(self, write: Write, replied: Callable[[Reply], None]) -> None:
        self._answers.expect(write.signal, replied)


class RecordedService:
    def __init__(self, name: str, answers: Answers) -> None:
        self._name, self._answers = name, answers

    def perform(self, order: Order) -> None:
        self._answers.expect(self._name, order.report)


class RecordedScreen(RecordedService):
    patience_s = Operator.patience_s
    new_request = photograph = staticmethod(_nothing)

    @property
    def busy(self) -> bool:
        return self._answers.awaited_from(SCREEN)

    @property
    def allowed(self) -> bool:
        return self.glimpse() is not None

    def glimpse(self) -> Glimpse | None:
        return self._answers.now.glimpse

    def for_model(self, in_full: bool) -> Mapping[str, object] | None:
        return (
            None if (glimpse := self.glimpse()) is None or glimpse.hands_off else {"labels": glimpse.labels}
        )


class RecordedCameras(CameraFusion):
    def __init__(self, clock: Clock, answers: Answers) -> None:
        super().__init__(clock, (), _nothing)
        self._answers = answers

    def sights(self) -> Sights:
        return self._answers.now.sights

    def switch(self, on: bool) -> None:
        """What came of it is in the recording."""


def recorded_line(start: Start, answers: Answers) -> Any:
    return SimpleNamespace(
        mode=start.cloud,
        service=SimpleNamespace(takes_pictures=start.takes_pictures, in_sound=start.in_sound),
        client=SimpleNamespace(interrupt=_nothing),
        run_id="recorded",
        open=_nothing,
        follow=_nothing,
        take=_nothing,
        budget_used=lambda: answers.now.budget_used,
    )


def recorded_lookup() -> Any:
    return SimpleNamespace(is_awake=True, look_up=_nothing)
