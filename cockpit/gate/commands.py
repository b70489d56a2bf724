"""Gives a service its command once, and believes only its report."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import replace

from cockpit.core import outside
from cockpit.core.calls import Decision, Effect, Outcome, Status
from cockpit.core.clock import Clock
from cockpit.core.services import Order, Report, Service, SlowService
from cockpit.gate.writes import Tell

log = logging.getLogger(__name__)

REPORT_S = 3.0


class Commands:
    def __init__(self, services: Mapping[str, Service], clock: Clock) -> None:
        self._services = services
        self._slow = {name: service for name, service in services.items() if isinstance(service, SlowService)}
        self._clock = clock

    def halts(self) -> tuple[Effect, ...]:
        return tuple(
            Effect(name, "halt", verb="halt") for name, service in self._slow.items() if service.busy
        )

    def send(self, effect: Effect, tell: Tell, judge: Callable[[str], Decision]) -> None:
        service = self._services.get(effect.subject)
        if service is None:
            return tell(Outcome(effect, "failed", "unavailable"))
        patience_s = self._slow[effect.subject].patience_s if effect.subject in self._slow else REPORT_S
        patience_s += outside.PATIENCE_S * outside.is_outside(effect.subject)
        timer = self._clock.call_later(patience_s, lambda: tell(Outcome(effect, "unknown", "timeout")))

        def reported(report: Report) -> None:
            timer.cancel()
            status: Status = (
                "success" if report.done else "pending_confirmation" if report.choices else "failed"
            )
            outcome = Outcome(
                effect, "unknown" if report.unsure else status, report.cause, refusal=report.refusal
            )
            tell(replace(outcome, details=report.details, choices=report.choices))

        try:
            service.perform(Order(effect.change, effect.arguments, reported, judge))
        except Exception:
            # A service fails alone. It may have acted first, so the timer will call it unknown.
            log.exception("The %s service failed.", effect.subject)
        return None
