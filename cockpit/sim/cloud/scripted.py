"""What both kinds of scripted service offer a bench: a script, outages and records."""

import abc
from collections import deque
from collections.abc import Mapping

from cockpit.sim.cloud.records import Records
from cockpit.sim.cloud.script import Outage, Response


class Scripted(Records, abc.ABC):
    def __init__(self) -> None:
        super().__init__()
        self.url = ""
        self.pending: deque[Response] = deque()
        self.unscripted = 0
        """How often a response was asked for when the script had run out. `fallback` was given."""
        self.fallback = Response()

    def script(self, *responses: Response | Mapping[str, object]) -> None:
        self.pending.extend(map(Response.model_validate, responses))

    def next_response(self) -> Response:
        self.unscripted += not self.pending
        return self.pending.popleft() if self.pending else self.fallback

    @abc.abstractmethod
    def go_down(self, kind: Outage = "network") -> None: ...

    @abc.abstractmethod
    def come_back(self) -> None: ...
