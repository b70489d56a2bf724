"""Every effect and signal that a policy can speak of."""

from collections.abc import Iterator
from dataclasses import replace

from cockpit.config import defaults
from cockpit.config.document import did_you_mean
from cockpit.config.settings import Settings
from cockpit.core.calls import Effect
from cockpit.core.outside import is_outside
from cockpit.core.signals import ZONES, Device, Profile
from cockpit.gate.effects import changes_of
from cockpit.gate.tools import Tool, Tools
from cockpit.vehicle.profile import load_profile

EMERGENCY_CALL = Device("emergency_call", "switch", writable=False)
"""A signal that the gate supplies itself: true while a call for help is being made or is under way."""


class Vocabulary:
    """This car's words and the reference vehicle's, so the shipped policy fits a car with no sunroof.

    A signal that the car lacks is always unknown.
    """

    def __init__(self, profile: Profile, tools: Tools) -> None:
        self.profile = profile
        self.tools = tools
        self.devices = dict(profile.devices)
        for name, ours in load_profile().devices.items():
            theirs = self.devices.get(name, ours)
            if not theirs.is_shaped_like(ours):
                continue
            choices = tuple(dict.fromkeys(theirs.choices + ours.choices))
            zones = tuple(zone for zone in ZONES if ours.zones and zone in (*ours.zones, *profile.seats))
            self.devices[name] = replace(
                theirs, zones=zones, choices=choices, writable=theirs.writable or ours.writable
            )
        self.devices[EMERGENCY_CALL.name] = EMERGENCY_CALL
        for tool in tools:
            self._check_signals(tool)
        self.effects = [*self._changes(), *dict(self._commands(tools)).values()]
        self.effect_names = {effect.name for effect in self.effects}

    def in_hazard(self, name: str) -> set[str]:
        """The effects of a class, such as `door`, or of one of its directions, such as `door.open`."""
        hazards = {e.name: self.devices[e.subject].hazard_of(e.change) for e in self.effects if e.signal}
        hazards |= {e.name: f"outside.{e.change}" for e in self.effects if is_outside(e.subject)}
        return {effect for effect, hazard in hazards.items() if name in (hazard, hazard.partition(".")[0])}

    def unclassed(self) -> list[str]:
        return [d.name for d in self.profile.devices.values() if d.writable and d.hazard == "unclassed"]

    def _check_signals(self, tool: Tool) -> None:
        for name, bound in tool.binding.devices.items():
            for signal in (bound.signal or name, *bound.signal_for.values()):
                if signal not in self.devices and signal not in _shipped_devices():
                    cause = f"{signal} is not in the profile{did_you_mean(signal, self.devices)}"
                    raise tool.document.error(("x-cockpit", "devices", name), cause)

    def _changes(self) -> Iterator[Effect]:
        for device in self.devices.values():
            for change in changes_of(device):
                for zone in device.zones or (None,):
                    yield Effect(device.name, change, zone, device.signal(zone))

    @staticmethod
    def _commands(tools: Tools) -> Iterator[tuple[str, Effect]]:
        for tool in (*Tools.shipped(), *tools):
            if service := tool.binding.service:
                for command in tool.commands():
                    yield f"{service}.{command}", Effect(service, command)


def _shipped_devices() -> set[str]:
    """Our tools also name what only some cars have, such as a front trunk."""
    return {
        name for tool in Tools.shipped() for name, bound in tool.binding.devices.items() if not bound.signal
    }


def load_vocabulary(settings: Settings) -> Vocabulary:
    own = settings.tools or settings.mcp
    tools = Tools(settings.tools or defaults.TOOLS, settings.mcp) if own else Tools.shipped()
    return Vocabulary(load_profile(settings.profile), tools)
