"""cockpit vehicle"""

import asyncio
import logging
import shutil
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Option

from cockpit.cli import flags
from cockpit.core.errors import BadInput

app = typer.Typer(no_args_is_help=True, help="Wire up a vehicle.", rich_markup_mode=None)


@app.command()
def init(
    address: Annotated[str, Option(metavar="HOST:PORT", help="Or unix:/PATH.")],
    backend: Annotated[
        Literal["cockpit", "grpc", "kuksa", "vhal"], Option(help="What serves there.")
    ] = "cockpit",
    descriptors: Annotated[Path | None, Option(metavar="FILE", help="For grpc with no reflection.")] = None,
    wheel: Literal["left", "right"] = "left",
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="DIR", help="Also copy the tools and the policy there.")
    ] = None,
    config: flags.Config = None,
) -> None:
    """Draft a profile from a back end's own metadata."""
    from cockpit.config import defaults
    from cockpit.config.address import check_endpoint
    from cockpit.config.settings import load_settings
    from cockpit.vehicle.draft import draft_profile

    if descriptors and backend != "grpc":
        raise BadInput("--descriptors goes with --backend grpc.")
    if output and output.exists() and any(output.iterdir()):
        raise BadInput(f"{output}: is not empty, and nothing is overwritten")
    text = asyncio.run(
        draft_profile(backend, check_endpoint(address), descriptors, wheel, load_settings(config))
    )
    if output is None:
        return print(text, end="")
    shutil.copytree(defaults.TOOLS, output / "tools")
    shutil.copytree(defaults.GUARDRAILS, output / "guardrails")
    (output / "phrases").mkdir()
    (output / "profile.yaml").write_text(text, encoding="utf-8")
    keys = [
        "version: 1",
        "profile: profile.yaml",
        *(f"{name}: {name}" for name in ("tools", "guardrails", "phrases")),
    ]
    (output / "config.yaml").write_text(
        "\n".join([*keys, *[f'vehicle: "{address}"'] * (backend == "cockpit"), ""])
    )
    return print(
        f"Read {output / 'profile.yaml'}, and run: cockpit vehicle check --config {output / 'config.yaml'}"
    )


@app.command()
def check(
    address: Annotated[str | None, Option(metavar="HOST:PORT", help="By default, the config's.")] = None,
    actuate: Annotated[
        bool,
        Option("--actuate", help="When parked, move every part and put it back. Doors open: stand clear."),
    ] = False,
    signal: Annotated[list[str] | None, Option(help="With --actuate, only this one. Repeatable.")] = None,
    profile: flags.Profile = None,
    config: flags.Config = None,
    as_json: flags.Json = False,
) -> None:
    """Test a vehicle's service against the profile, and say what to fix."""
    from cockpit.cli.road_test import check_vehicle
    from cockpit.config.address import check_endpoint
    from cockpit.config.document import did_you_mean
    from cockpit.config.settings import load_settings
    from cockpit.vehicle.profile import load_profile

    settings = load_settings(config).overridden(profile=profile, vehicle=address and check_endpoint(address))
    car = load_profile(settings.profile)
    writable = [name for name, device in car.signals.items() if device.writable]
    if signal and not actuate:
        raise BadInput("--signal needs --actuate.")
    for name in set(signal or ()) - set(writable):
        raise BadInput(
            f"--signal: {name[:80]} is no signal that can be written{did_you_mean(name, writable)}"
        )
    # The findings say the same, once.
    logging.getLogger("cockpit.vehicle").setLevel(logging.ERROR)

    async def faults() -> int:
        count = 0
        async for about, fault in check_vehicle(settings, car, (signal or writable) * actuate):
            count += fault is not None
            if as_json:
                flags.print_json({"about": about, "ok": fault is None, "fix": fault})
            else:
                print(f"FIX  {about}: {fault}." if fault else f"ok   {about} moved, and is back", flush=True)
        return count

    count = asyncio.run(faults())
    tried = "" if actuate else " Nothing was moved: --actuate does that."
    if as_json:
        flags.print_json({"about": "vehicle", "ok": not count, "signals": len(car.signals), "faults": count})
    else:
        print(f"{count} to fix." if count else f"All {len(car.signals)} signals conform.{tried}")
    raise typer.Exit(1 if count else 0)
