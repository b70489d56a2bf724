"""Connects the real media player, navigation and phone that the config names."""

import contextlib
from collections.abc import AsyncIterator, Mapping
from dataclasses import replace
from typing import Any

from cockpit.config.settings import Settings
from cockpit.core.services import Activity
from cockpit.daemon.agent import Car
from cockpit.services.navigation import Navigation
from cockpit.services.phone import Phone
from cockpit.services.remote import Remote


@contextlib.asynccontextmanager
async def real_services(settings: Settings) -> AsyncIterator[dict[str, Remote]]:
    async with contextlib.AsyncExitStack() as stack:
        services: list[Remote] = []
        for address, kind in ((settings.navigation, Navigation), (settings.phone, Phone)):
            if address:
                stack.push_async_callback((channel := settings.endpoint(address).aio_channel()).close, None)
                services.append(kind(channel))
        if settings.media.player:
            from cockpit.services.mpris import Mpris

            services.append(Mpris(settings.media, settings.playlist_file))
        for service in services:
            stack.push_async_callback(service.close)
        yield {service.name: service for service in services}


def with_services(car: Car, real: Mapping[str, Any]) -> Car:
    """They take the place of the simulated ones."""
    others = car.activity
    car = replace(car, duck_media=real["media"].duck) if "media" in real else car
    car = replace(car, phone_contacts=real["phone"].contacts) if "phone" in real else car

    def activity() -> Activity:
        return replace(others(), **{k: v for service in real.values() for k, v in service.activity().items()})

    return replace(car, services={**car.services, **real}, activity=activity) if real else car
