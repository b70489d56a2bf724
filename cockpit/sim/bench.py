"""A tester's hands on the simulated vehicle, from the console or the keyboard."""

from collections.abc import Mapping, Sequence
from typing import get_args

from cockpit.core.bus import Listener, Logged
from cockpit.core.errors import BadInput
from cockpit.core.signals import Value, tidy
from cockpit.sim.vehicle import Fault, SimulatedVehicle
from cockpit.vehicle.link import Write
from cockpit.vehicle.settings import checked_value, parse_setting


class SimulatorBench:
    faults: Sequence[str] = get_args(Fault)

    def __init__(self, vehicle: SimulatedVehicle, report: Listener) -> None:
        self.values = vehicle.values
        self._vehicle, self._report = vehicle, report
        vehicle.on_accept.append(self._accepted)

    @property
    def fault(self) -> str:
        return self._vehicle.fault

    def is_moving(self, signal: str) -> bool:
        return self._vehicle.is_moving(signal)

    def change(self, values: Mapping[str, object], fault: str | None, signal: str | None) -> None:
        checked = {}
        for name, value in values.items():
            try:
                checked[name] = checked_value(self._vehicle.profile, name, value)
            except ValueError as error:
                raise BadInput(f"{name[:80]} {error}") from None
        known = next((one for one in get_args(Fault) if one == fault), None)
        if fault and not known:
            raise BadInput(f"A fault is one of {', '.join(self.faults)}.")
        self._vehicle.set(checked)
        if known:
            self._vehicle.set_fault(known, signal)

    def set_typed(self, setting: str) -> None:
        self._vehicle.set(dict([parse_setting(self._vehicle.profile, setting)]))

    def _accepted(self, write: Write, before: Value | None) -> None:
        if write.target is None:
            self._report(Logged("halted", {"signal": write.signal}))
        elif write.target != before:
            value = tidy(write.target) if isinstance(write.target, float) else write.target
            self._report(Logged("changed", {"signal": write.signal, "value": value}))
