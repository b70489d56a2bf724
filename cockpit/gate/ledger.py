"""The gate's use of the journal: no key twice, no action unrecorded, and the clean-up after a crash."""

import logging
from collections import OrderedDict, deque
from collections.abc import Sequence

from cockpit.core.calls import Call, Decision, Effect, Receipt, Status
from cockpit.store.database import StoreUnavailable
from cockpit.store.journal import Entry, Journal
from cockpit.vehicle.signals import Signals

log = logging.getLogger(__name__)

_KEYS_KEPT = 4096
_UNWRITTEN_KEPT = 100


class Ledger:
    """Never raises: a journal that can't be written is an answer, not an accident."""

    def __init__(self, journal: Journal, signals: Signals) -> None:
        self._journal = journal
        self._signals = signals
        self._keys: OrderedDict[str, None] = OrderedDict()
        self._complained = False
        self._unwritten: deque[tuple[int | None, Receipt]] = deque(maxlen=_UNWRITTEN_KEPT)
        self._left_over: list[Entry] = []
        try:
            journal.database.check()
            self._left_over = journal.unfinished()
        except StoreUnavailable as error:
            self._complain(error)
        signals.listen(self._reconcile)

    @property
    def is_well(self) -> bool:
        return not self._complained

    def is_repeat(self, key: str) -> bool:
        """Notes the key."""
        if key in self._keys:
            return True
        self._keys[key] = None
        if len(self._keys) > _KEYS_KEPT:
            self._keys.popitem(last=False)
        try:
            return self._journal.knows(key)
        except StoreUnavailable:
            return False

    def enter(
        self, call: Call, decision: Decision, effects: Sequence[Effect], status: Status | None
    ) -> int | None:
        try:
            number = self._journal.enter(call, decision, effects, status, self._driver())
        except StoreUnavailable as error:
            self._complain(error)
            return None
        self._complained = False
        while self._unwritten and not self._complained:
            self.conclude(*self._unwritten.popleft())
        return number

    def conclude(self, number: int | None, receipt: Receipt) -> None:
        """Enters the call first, if it hasn't been. What can't be written now is kept for later."""
        try:
            if number is None:
                number = self._journal.enter(
                    receipt.call, receipt.decision, receipt.effects, receipt.status, self._driver()
                )
                if not receipt.outcomes:
                    return
            self._journal.conclude(number, receipt.decision, receipt.status, receipt.outcomes)
        except StoreUnavailable as error:
            self._complain(error)
            if receipt.outcomes:
                self._unwritten.append((number, receipt))

    def _driver(self) -> str:
        return str(self._signals.value("driver_id") or "")

    def _reconcile(self) -> None:
        """Compares what a crash cut short with the car as it is now. Nothing is sent."""
        if not self._left_over or not self._signals.reachable:
            return
        for entry in list(self._left_over):
            samples = [self._signals.sample(planned["signal"] or "") for planned in entry.outcomes]
            if any(sample and sample.motion != "still" for sample in samples):
                continue
            outcomes = []
            for planned, sample in zip(entry.outcomes, samples, strict=True):
                value = sample.value if sample else None
                arrived = value is not None and value == planned["target"]
                outcomes.append(
                    {
                        **planned,
                        "status": "success" if arrived else "unknown",
                        "cause": "restart",
                        "value": value,
                    }
                )
            status: Status = (
                "success" if all(outcome["status"] == "success" for outcome in outcomes) else "unknown"
            )
            self._left_over.remove(entry)
            log.info(
                "Journal entry %d was unfinished at the last exit. It is not repeated; its outcome: %s.",
                entry.id,
                status,
            )
            try:
                self._journal.amend(entry.id, status, outcomes)
            except StoreUnavailable as error:
                self._complain(error)

    def _complain(self, error: StoreUnavailable) -> None:
        if not self._complained:
            self._complained = True
            log.error("%s. Until it can, only actions that protect someone are taken.", error)
