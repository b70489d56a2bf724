"""Connects the cameras, a supplier's own DMS or OMS, and the alert service."""

import contextlib
from dataclasses import replace

import grpc

from cockpit.config.settings import Settings
from cockpit.core.services import Health
from cockpit.core.vision import Sights
from cockpit.models import ModelStore
from cockpit.services.contracts.alerts_pb2 import Alert
from cockpit.services.contracts.alerts_pb2_grpc import AlertsStub
from cockpit.skills.car import Car
from cockpit.skills.skill import Site
from cockpit.skills.vision.alerts import AlertService
from cockpit.skills.vision.cameras import Cameras
from cockpit.skills.vision.supplier import Supplier
from cockpit.vehicle.grpc_link import GrpcLink
from cockpit.vehicle.profile import load_profile


def with_cameras(car: Car, site: Site) -> Car:
    settings, supplier = site.settings.cameras, None
    if settings.supplier:
        site.stack.push_async_callback((link := GrpcLink(site.settings.endpoint(settings.supplier))).close)
        supplier = Supplier(link, site.clock)
    models = str(ModelStore(site.settings.models).folder)
    cameras = Cameras(settings, models, site.clock, site.post, supplier.sights if supplier else Sights)
    site.stack.push_async_callback(cameras.close)
    alerts = AlertService(site.channel_to(settings.alerts)) if settings.alerts else None
    return replace(car, cameras=cameras, raise_alert=alerts.child_left if alerts else None)


def check_cameras(settings: Settings) -> Health:
    if not settings.cameras.sources:
        return "limited", "none is configured, so the driver, the lights and the signs aren't seen."
    from cockpit.skills.vision.roles import looker
    from cockpit.skills.vision.sources import pictures_from

    states = {}
    for role, source in settings.cameras.sources.items():
        look = looker(role, settings.cameras, ModelStore(settings.models).folder)
        picture = next(pictures_from(source, 0), None)
        states[role] = "dead" if picture is None else look(0, picture).state
    listed = ", ".join(f"{role}: {state}" for role, state in states.items())
    if "dead" in states.values():
        return "broken", listed
    return "ok" if set(states.values()) == {"ok"} else "limited", listed


def check_child_alert(settings: Settings) -> Health:
    cameras = settings.cameras
    if not cameras.alerts:
        return "limited", "unavailable: there is no alert service. Set cameras.alerts."
    try:
        with contextlib.closing(settings.endpoint(cameras.alerts).channel()) as channel:
            AlertsStub(channel).Raise(Alert(), timeout=2)
    except grpc.RpcError as error:
        return "broken", f"unavailable: {cameras.alerts} does not answer ({error.code().name})."
    if not ("occupant" in load_profile(settings.profile).devices or cameras.supplier or cameras.classifier):
        return "limited", "unavailable: no sensor, supplier or classifier tells a child from an adult."
    return "ok", f"{cameras.alerts} answers"
