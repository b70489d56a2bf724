"""cockpit sim"""

import asyncio
import logging
import signal
from pathlib import Path
from typing import Annotated

from typer import Option

from cockpit.cli import flags
from cockpit.core.errors import BadInput
from cockpit.core.signals import Value, tidy

log = logging.getLogger(__name__)


def sim(
    listen: Annotated[
        str, Option(metavar="HOST:PORT", help="Port 0 takes any free one.")
    ] = "127.0.0.1:50051",
    given: flags.Given = None,
    profile: flags.Profile = None,
    as_json: flags.Json = False,
) -> None:
    """Serve the reference vehicle over gRPC. Type SIGNAL=VALUE to change it."""
    asyncio.run(_simulate(listen, given or [], profile, as_json))


async def _simulate(listen: str, given: list[str], profile_file: Path | None, as_json: bool) -> None:
    from cockpit.core.loop_clock import LoopClock
    from cockpit.daemon.keyboard import typed_lines
    from cockpit.sim.server import serve, stop_serving
    from cockpit.sim.vehicle import SimulatedVehicle
    from cockpit.vehicle.link import Write
    from cockpit.vehicle.profile import load_profile
    from cockpit.vehicle.settings import parse_setting

    profile = load_profile(profile_file)
    vehicle = SimulatedVehicle(profile, LoopClock(), dict(parse_setting(profile, text) for text in given))

    def show(write: Write, before: Value | None) -> None:
        target = tidy(write.target) if isinstance(write.target, float) else write.target
        if as_json:
            flags.print_json({"type": "write", "key": write.key, "signal": write.signal, "value": target})
        else:
            print(f"{write.signal}: {before} → {'halted' if target is None else target}", flush=True)

    async def take_typed_lines() -> None:
        async for lines, _ in typed_lines():
            for line in filter(None, lines):
                try:
                    vehicle.set(dict([parse_setting(profile, line)]))
                except BadInput as error:
                    log.error("%s", error)

    vehicle.on_accept.append(show)
    stopped = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stopped.set)
    server, address = await serve(vehicle, listen, as_rig=True)
    log.info("The %s vehicle is listening on %s", profile.name, address)
    typing = asyncio.create_task(take_typed_lines())
    await stopped.wait()
    typing.cancel()
    await stop_serving(server, vehicle)
