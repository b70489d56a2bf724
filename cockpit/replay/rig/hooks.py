"""The ways to make a rig's world change. None is believed until the daemon has read the change back."""

import json
import shlex
import shutil
import subprocess
from collections.abc import Mapping
from typing import Any, Protocol

import grpc
from google.protobuf.struct_pb2 import Struct

from cockpit.config.address import check_endpoint
from cockpit.config.connections import Endpoint
from cockpit.config.settings import Settings
from cockpit.console.client import Console
from cockpit.core.errors import BadInput
from cockpit.core.signals import Profile, Value
from cockpit.services.contracts import rig_pb2 as proto
from cockpit.services.contracts.rig_pb2_grpc import RigStub

_PATIENCE_S = 60.0
Values = Mapping[str, Value | None]


class NotPerformed(Exception):
    """The target can't do this, or hasn't."""


class Hook(Protocol):
    def reset(self) -> None: ...

    def set(self, values: Values) -> None: ...

    def fault(self, name: str, signal: str | None) -> None: ...


def hook_named(text: str, settings: Settings) -> Hook:
    return (
        GrpcHook(settings.endpoint(check_endpoint(text[5:])))
        if text.startswith("grpc:")
        else CommandHook(text)
    )


class GrpcHook:
    def __init__(self, endpoint: Endpoint) -> None:
        self._stub = RigStub(endpoint.channel())

    def reset(self) -> None:
        self._call(self._stub.Reset, proto.ResetRequest())

    def set(self, values: Values) -> None:
        (packed := Struct()).update(values)
        self._call(self._stub.Set, proto.SetRequest(values=packed.fields))

    def fault(self, name: str, signal: str | None) -> None:
        self._call(self._stub.Fault, proto.FaultRequest(name=name, signal=signal or ""))

    @staticmethod
    def _call(method: Any, request: object) -> None:
        try:
            method(request, timeout=_PATIENCE_S)
        except grpc.RpcError as error:
            raise NotPerformed(f"the hook answered {error.code().name}: {error.details()}") from None


class CommandHook:
    """No shell reads a scenario's values: each is one argument."""

    def __init__(self, command: str) -> None:
        try:
            self._command = shlex.split(command)
        except ValueError as error:
            raise BadInput(f"--hook: {error}") from None
        if not (self._command and shutil.which(self._command[0])):
            raise BadInput(
                f"--hook: {command[:80]!r} is neither grpc:HOST:PORT nor a command that can be run"
            )

    def reset(self) -> None:
        self._run("reset")

    def set(self, values: Values) -> None:
        self._run("set", *(f"{s}={v if isinstance(v, str) else json.dumps(v)}" for s, v in values.items()))

    def fault(self, name: str, signal: str | None) -> None:
        self._run("fault", name, *filter(None, [signal]))

    def _run(self, *arguments: str) -> None:
        try:
            ended = subprocess.run(
                [*self._command, *arguments],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_PATIENCE_S,
            )
        except (OSError, ValueError, subprocess.TimeoutExpired) as error:
            raise NotPerformed(f"the hook failed: {error}") from None
        if ended.returncode:
            why = ended.stderr.decode(errors="replace").strip()[-200:]
            raise NotPerformed(f"the hook's {arguments[0]} exited with {ended.returncode}: {why}")


class BenchHook:
    """For a daemon on its own simulator."""

    def __init__(self, console: Console, profile: Profile) -> None:
        self._console, self._profile = console, profile

    def reset(self) -> None:
        self._console.ask("bench", fault="none", network=True, set=self._profile.at_start())

    def set(self, values: Values) -> None:
        self._console.ask("bench", set=values)

    def fault(self, name: str, signal: str | None) -> None:
        self._console.ask("bench", fault=name, signal=signal)


class NoHook:
    def reset(self) -> None:
        """The read-back will tell whether the rig is as the scenario needs it."""

    def set(self, values: Values) -> None:
        raise NotPerformed("setting a rig's signals needs --hook")

    def fault(self, name: str, signal: str | None) -> None:
        raise NotPerformed("a fault on a rig needs --hook")
