"""Reaches the vehicle's alert service."""

import asyncio
import logging
from collections.abc import Callable, Sequence

import grpc

from cockpit.core.signals import Zone
from cockpit.services.contracts import alerts_pb2 as proto
from cockpit.services.contracts.alerts_pb2_grpc import AlertsStub

log = logging.getLogger(__name__)

_PATIENCE_S = 10.0


class AlertService:
    def __init__(self, channel: grpc.aio.Channel) -> None:
        self._stub = AlertsStub(channel)
        self._calls: set[asyncio.Task[None]] = set()

    def child_left(
        self, alert: str, seats: Sequence[Zone], times: int, acknowledged: Callable[[], None]
    ) -> None:
        async def call() -> None:
            message = proto.Alert(
                id=alert, kind=proto.Alert.KIND_CHILD_LEFT_BEHIND, seats=seats, repeat=times
            )
            try:
                if (await self._stub.Raise(message, timeout=_PATIENCE_S, wait_for_ready=True)).acknowledged:
                    acknowledged()
            except grpc.aio.AioRpcError as error:
                log.error("The alert service did not take the alert (%s).", error.code().name)

        self._calls.add(task := asyncio.create_task(call()))
        task.add_done_callback(self._calls.discard)
