"""cockpit memory"""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from cockpit.cli import flags
from cockpit.core.errors import BadInput

if TYPE_CHECKING:
    from cockpit.store.memory import Memory

app = typer.Typer(no_args_is_help=True, help="See, correct and erase what is remembered for each driver.")

_Kind = Literal["place", "contact", "preference"]
_Driver = Annotated[str, typer.Option(metavar="ID", help="The vehicle's driver_id.")]


@contextlib.contextmanager
def _memory(config: Path | None) -> Iterator["Memory"]:
    from cockpit.config.settings import load_settings
    from cockpit.store.memory import Memory

    memory = Memory(load_settings(config).memory_file)
    with contextlib.closing(memory.database):
        yield memory


@app.command()
def show(
    driver: Annotated[str | None, typer.Option(metavar="ID", help="Only this driver.")] = None,
    config: flags.Config = None,
    as_json: flags.Json = False,
) -> None:
    """Everything that is remembered."""
    with _memory(config) as memory:
        facts = [
            (who, *fact) for who in ([driver] if driver else memory.drivers()) for fact in memory.facts(who)
        ]
    for who, kind, name, value in facts:
        if as_json:
            flags.print_json({"driver": who, "kind": kind, "name": name, "value": value})
        else:
            print(f"{who}  {kind}  {name}: {value}")
    if not facts and not as_json:
        print("Nothing is remembered.")


@app.command("set")
def keep(kind: _Kind, name: str, value: str, driver: _Driver = "owner", config: flags.Config = None) -> None:
    """Keep or correct one fact: `place home ADDRESS`, `contact NAME NUMBER` or `preference ac_temp 23`."""
    from cockpit.config.settings import load_settings
    from cockpit.skills.memory.driver import GUESTS
    from cockpit.skills.memory.skill import checked_fact
    from cockpit.vehicle.profile import load_profile

    if driver in GUESTS:
        raise BadInput("Nothing is kept for a guest.")
    value = checked_fact(load_profile(load_settings(config).profile), kind, name, value)
    with _memory(config) as memory:
        memory.keep(driver, kind, name, value)


@app.command()
def erase(
    kind: Annotated[_Kind | None, typer.Argument()] = None,
    name: Annotated[str | None, typer.Argument()] = None,
    everything: Annotated[bool, typer.Option("--all", help="Everything of this driver's.")] = False,
    driver: _Driver = "owner",
    config: flags.Config = None,
) -> None:
    """Erase one fact, one kind of fact, or everything."""
    if everything == bool(kind):
        raise BadInput("Name what to erase, such as `place home`, or give --all.")
    with _memory(config) as memory:
        print(f"Erased: {memory.erase(driver, kind, name)}")
