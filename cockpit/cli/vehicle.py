"""cockpit vehicle"""

import asyncio
import logging
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Option

from cockpit.cli import flags
from cockpit.core.errors import BadInput

app = typer.Typer(no_args_is_help=True, help="Wire up a vehicle.", rich_markup_mode=None)


@app.command()
def init(
    address: Annotated[str, Option(metavar="HOST:PORT", help="Or unix:/PATH, or for adb a serial.")],
    backend: Annotated[
        Literal["cockpit", "grpc", "kuksa", "vhal", "adb"], Option(help="What serves there.")
    ] = "cockpit",
    descriptors: Annotated[Path | None, Option(metavar="FILE", help="For grpc with no reflection.")] = None,
    wheel: Literal["left", "right"] = "left",
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="DIR", help="Write it there, with a config and empty overlays."),
    ] = None,
    config: flags.Config = None,
) -> None:
    """Draft a profile from a back end's own metadata."""
    from cockpit.config.address import check_endpoint
    from cockpit.config.settings import load_settings
    from cockpit.gate.tools import OVERLAY
    from cockpit.vehicle.draft import draft_profile

    if descriptors and backend != "grpc":
        raise BadInput("--descriptors goes with --backend grpc.")
    if output and output.exists() and any(output.iterdir()):
        raise BadInput(f"{output}: is not empty, and nothing is overwritten")
    text = asyncio.run(
        draft_profile(
            backend,
            address if backend == "adb" else check_endpoint(address),
            descriptors,
            wheel,
            load_settings(config),
        )
    )
    if output is None:
        return print(text, end="")
    for name in ("tools", "guardrails", "phrases"):
        (output / name).mkdir(parents=True)
    overlay = "version: 1\nbased_on: shipped\nwithout: []\n"
    (output / "tools" / OVERLAY).write_text(overlay)
    (output / "guardrails" / "policy.yaml").write_text(overlay + "rules:\n")
    (output / "profile.yaml").write_text(text, encoding="utf-8")
    keys = [
        "version: 1",
        "profile: profile.yaml",
        *(f"{name}: {name}" for name in ("tools", "guardrails", "phrases")),
    ]
    (output / "config.yaml").write_text(
        "\n".join([*keys, *[f'vehicle: "{address}"'] * (backend == "cockpit"), ""])
    )
    for line in (line for line in text.splitlines() if line.startswith("  # ")):
        print(f"Left out: {line.removeprefix('  # ')}")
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
    from cockpit.config import defaults
    from cockpit.config.address import check_endpoint
    from cockpit.config.document import did_you_mean
    from cockpit.config.settings import load_settings
    from cockpit.gate.guardrails import load_policy
    from cockpit.gate.needs import lacking_signals
    from cockpit.gate.vocabulary import load_vocabulary

    settings = load_settings(config).overridden(profile=profile, vehicle=address and check_endpoint(address))
    vocabulary = load_vocabulary(settings)
    car, policy = vocabulary.profile, load_policy(settings.guardrails or defaults.GUARDRAILS, vocabulary)
    writable = [name for name, device in car.signals.items() if device.writable]
    if signal and not actuate:
        raise BadInput("--signal needs --actuate.")
    for name in set(signal or ()) - set(writable):
        raise BadInput(
            f"--signal: {name[:80]} is no signal that can be written{did_you_mean(name, writable)}"
        )
    # The findings say the same, once.
    logging.getLogger("cockpit.vehicle").setLevel(logging.ERROR)

    def tell(about: str, fault: str | None) -> bool:
        if as_json:
            flags.print_json({"about": about, "ok": fault is None, "fix": fault})
        else:
            print(f"FIX  {about}: {fault}." if fault else f"ok   {about} moved, and is back", flush=True)
        return fault is not None

    async def faults() -> int:
        count = sum(tell(*lack) for lack in lacking_signals(policy, vocabulary))
        async for finding in check_vehicle(settings, car, (signal or writable) * actuate):
            count += tell(*finding)
        return count

    count = asyncio.run(faults())
    tried = "" if actuate else " Nothing was moved: --actuate does that."
    if as_json:
        flags.print_json({"about": "vehicle", "ok": not count, "signals": len(car.signals), "faults": count})
    else:
        print(f"{count} to fix." if count else f"All {len(car.signals)} signals conform.{tried}")
    raise typer.Exit(1 if count else 0)
