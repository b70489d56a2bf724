"""The `cockpit` command. Exit status: 0 all well, 1 a check failed, 2 bad input."""

import gc
import io
import logging
import os
import sys
from importlib import metadata
from typing import Annotated

import typer

from cockpit.cli import (
    console,
    cost,
    doctor,
    erase,
    log,
    manual,
    memory,
    models,
    policy,
    replay,
    run,
    scenario,
    see,
    sim,
    vehicle,
)
from cockpit.core.errors import CockpitError

app = typer.Typer(
    no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)
for command in (
    run.run,
    console.say,
    console.status,
    console.watch,
    replay.replay,
    sim.sim,
    log.log,
    cost.cost,
    erase.erase,
    doctor.doctor,
):
    app.command()(command)
for name, group in (
    ("vehicle", vehicle.app),
    ("policy", policy.app),
    ("scenario", scenario.app),
    ("models", models.app),
    ("memory", memory.app),
    ("manual", manual.app),
    ("see", see.app),
):
    app.add_typer(group, name=name)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"cockpit {metadata.version('cockpit')}")
        raise typer.Exit


@app.callback()
def cockpit(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """An in-car voice agent, in Mandarin and English."""


def main() -> None:
    run_app(app, "cockpit")


def run_app(commands: typer.Typer, name: str) -> None:
    # At the default of 700, a tenth of the start goes on collecting while nothing is garbage yet.
    gc.set_threshold(10_000)
    # gRPC's core would otherwise print its own lines beside our one clear message.
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    logging.basicConfig(format="%(message)s")
    logging.getLogger("cockpit").setLevel(logging.INFO)
    try:
        commands(prog_name=name)
    except ModuleNotFoundError as error:
        print(
            f"{name}: this needs the full installation: {error.name} is missing.",
            file=sys.stderr,
        )
        sys.exit(2)
    except (CockpitError, OSError) as error:
        print(f"{name}: {error}", file=sys.stderr)
        sys.exit(2)
