"""cockpit erase"""

import contextlib
import os
from typing import Annotated

import typer

from cockpit.cli import flags
from cockpit.core.errors import BadInput, CockpitError


def erase(
    driver: Annotated[str | None, typer.Option(metavar="ID", help="The vehicle's driver_id.")] = None,
    everyone: Annotated[bool, typer.Option("--all", help="Every driver's, as when the car is sold.")] = False,
    config: flags.Config = None,
) -> None:
    """Erase a driver's memory and journal entries, and what the running daemon holds of them."""
    from cockpit.cli.console import reach
    from cockpit.config.settings import load_settings
    from cockpit.store.journal import Journal
    from cockpit.store.memory import Memory

    if everyone == bool(driver):
        raise BadInput("Give --driver ID, or --all.")
    settings = load_settings(config)
    if os.path.exists(settings.console_file):  # noqa: PTH110 (never raises)
        # Its conversation, its pictures and the model's history go with the session.
        with contextlib.suppress(CockpitError), reach(None, config) as console:
            was_open = console.latest["status"]["state"] not in ("not_entered", "ended")
            for action in ("end", "start")[: 1 + was_open]:
                console.ask("session", action=action)
    memory, journal = Memory(settings.memory_file), Journal(settings.journal_file)
    with contextlib.closing(memory.database), contextlib.closing(journal.database):
        facts = sum(map(memory.erase, [driver] if driver else memory.drivers()))
        entries = journal.erase(driver)
    # Nobody can tell whose data a damaged file holds.
    leftovers = [*settings.state_folder.glob("*.sqlite.damaged-*"), settings.playlist_file]
    for file in leftovers:
        file.unlink(missing_ok=True)
    print(f"Erased: {facts} remembered facts, and {entries} journal entries.")
