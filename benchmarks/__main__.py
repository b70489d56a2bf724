"""`make bench ARGS="NAME..."`"""

import importlib
import os
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.figures import Figure, Skipped, Trial
from cockpit.cli import flags
from cockpit.cli.main import run_app
from cockpit.config import defaults
from cockpit.core.errors import BadInput

NAMES = (
    "gate",
    "decision",
    "hazards",
    "crash",
    "start",
    "understanding",
    "days",
    "voices",
    "decoder",
    "cloud",
    "claims",
    "small_model",
    "latency",
    "audio",
    "cycles",
    "manual",
    "specifications",
    "screen",
    "vision",
    "replay",
    "soak",
)


app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


@app.command()
def bench(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="NAME...", help=f"Of {', '.join(NAMES)}.")
    ] = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="A short run, whose figures are not the docs'.")
    ] = False,
    seed: int = 1,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The public data sets. By default, $COCKPIT_DATA.")
    ] = None,
    recordings: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Clones of the real recordings, and your own music/ and talk/."),
    ] = None,
    manuals: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The real manuals, for `manual`.")
    ] = None,
    as_json: flags.Json = False,
) -> None:
    """Run the benchmarks behind the figures in the docs. Exits 1 if a target is missed."""
    if unknown := [name for name in names or () if name not in NAMES]:
        raise BadInput(f"There is no benchmark {unknown[0][:80]!r}. There are: {', '.join(NAMES)}.")
    beside_checkout = defaults.PACKAGE.parent.parent / "shared" / "data"
    trial = Trial(
        data or Path(os.environ.get("COCKPIT_DATA", beside_checkout)), seed, quick, recordings, manuals
    )
    missed = False
    for name in names or NAMES:
        try:
            figure: Figure
            for figure in importlib.import_module(f"benchmarks.{name}").measure(trial):
                missed |= figure.met is False
                if as_json:
                    flags.print_json({"bench": name, **figure._asdict()})
                else:
                    print(f"{name}: {figure}", flush=True)
        except Skipped as reason:
            # Asked for by name, a benchmark that can't run is an error.
            if names:
                raise
            typer.echo(f"{name}: skipped: {reason}", err=True)
    raise typer.Exit(1 if missed else 0)


if __name__ == "__main__":
    run_app(app, "make bench")
