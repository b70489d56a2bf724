"""Reaches a vehicle that serves vehicle.proto."""

import asyncio
import contextlib
import logging
from collections.abc import Callable

import grpc

from cockpit.config.connections import Endpoint
from cockpit.vehicle import vehicle_pb2 as proto
from cockpit.vehicle import wire
from cockpit.vehicle.link import Feed, Reply, Write
from cockpit.vehicle.vehicle_pb2_grpc import VehicleStub

log = logging.getLogger(__name__)

DESCRIBE_TIMEOUT_S = 0.5
"""Bounds the error in our idea of the vehicle's clock."""
_SILENCE_S = 3.0
_RETRY_S = 0.25
_ACTUATE_TIMEOUT_S = 2.0


class GrpcLink:
    def __init__(self, endpoint: Endpoint) -> None:
        self.address = endpoint.address
        self.description: proto.Description | None = None
        self._channel = endpoint.aio_channel()
        self._stub = VehicleStub(self._channel)
        self._feed: Feed | None = None
        self._subscription: asyncio.Task[None] | None = None
        self._writes: set[asyncio.Task[None]] = set()
        self._complained = False

    async def describe(self, patience_s: float = DESCRIBE_TIMEOUT_S) -> proto.Description:
        description = self.description = await self._stub.Describe(
            proto.DescribeRequest(), timeout=patience_s
        )
        return description

    def open(self, feed: Feed) -> None:
        self._feed = feed
        self.reconnect()

    def reconnect(self) -> None:
        if self._subscription:
            self._subscription.cancel()
        if self._feed:
            self._subscription = asyncio.create_task(self._keep_subscribed(self._feed))

    def send(self, write: Write, replied: Callable[[Reply], None]) -> None:
        task = asyncio.create_task(self._actuate(write, replied))
        self._writes.add(task)
        task.add_done_callback(self._writes.discard)

    async def close(self) -> None:
        self._feed = None
        for task in [*self._writes, *filter(None, [self._subscription])]:
            task.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await task
        await self._channel.close()

    async def _keep_subscribed(self, feed: Feed) -> None:
        while True:
            try:
                await self._subscribe(feed)
                cause = "it ended the subscription"
            except grpc.aio.AioRpcError as error:
                unimplemented = error.code() == grpc.StatusCode.UNIMPLEMENTED
                cause = "it doesn't serve vehicle.proto" if unimplemented else error.code().name
            except TimeoutError:
                cause = f"no update for {_SILENCE_S:g} s"
            feed.disconnected()
            if not self._complained:
                self._complained = True
                log.warning(
                    "The vehicle at %s cannot be reached (%s). It will be picked up when it answers.",
                    self.address,
                    cause,
                )
            await asyncio.sleep(_RETRY_S)

    async def _subscribe(self, feed: Feed) -> None:
        feed.connected((await self.describe()).time_us / 1e6)
        stream = self._stub.Subscribe(proto.SubscribeRequest())
        try:
            while True:
                async with asyncio.timeout(_SILENCE_S):
                    message = await stream.read()
                if not isinstance(message, proto.Update):
                    return
                feed.update(wire.unpack_update(message))
                if self._complained:
                    self._complained = False
                    log.info("The vehicle at %s is connected.", self.address)
        finally:
            stream.cancel()

    async def _actuate(self, write: Write, replied: Callable[[Reply], None]) -> None:
        try:
            await self._stub.Actuate(wire.pack_write(write), timeout=_ACTUATE_TIMEOUT_S)
        except grpc.aio.AioRpcError as error:
            # UNAVAILABLE can also mean that the line broke after the write arrived.
            replied("rejected" if error.code() in wire.REFUSING else "lost")
        else:
            replied("accepted")
