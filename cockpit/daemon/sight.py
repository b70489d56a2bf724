"""Connects the cameras, a supplier's own system and the alert service."""

import contextlib
from collections.abc import AsyncIterator
from dataclasses import replace

from cockpit.config.settings import Settings
from cockpit.core.clock import Clock
from cockpit.daemon.agent import Car
from cockpit.daemon.cameras import Cameras
from cockpit.daemon.eyes import Eyes
from cockpit.daemon.recognition import model_store
from cockpit.daemon.supplier import Supplier
from cockpit.services.alerts import AlertService
from cockpit.vehicle.grpc_link import GrpcLink


@contextlib.asynccontextmanager
async def with_sight(car: Car, settings: Settings, clock: Clock) -> AsyncIterator[Car]:
    cameras = settings.cameras
    async with contextlib.AsyncExitStack() as stack:
        eyes = Eyes(clock, cameras.sources)
        stack.push_async_callback(Cameras(cameras, str(model_store(settings).folder), eyes).close)
        if cameras.supplier:
            stack.push_async_callback((link := GrpcLink(settings.endpoint(cameras.supplier))).close)
            eyes.supplied = Supplier(link, clock).sights
        if cameras.alerts:
            channel = settings.endpoint(cameras.alerts).aio_channel()
            stack.push_async_callback(channel.close, None)
            car = replace(car, raise_alert=AlertService(channel).child_left)
        yield replace(car, eyes=eyes)
