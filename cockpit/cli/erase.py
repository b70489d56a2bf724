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
    """Erase a driver's memory and journal entries, the cached replies, and what the daemon holds."""
    from cockpit.cli.console import reach
    from cockpit.config.settings import load_settings
    from cockpit.daemon.lock import is_in_use
    from cockpit.skills.memory.files import erase_files
    from cockpit.store.journal import Journal
    from cockpit.store.memory import Memory

    if everyone == bool(driver):
        raise BadInput("Give --driver ID, or --all.")
    settings = load_settings(config)
    console = None
    with contextlib.ExitStack() as stack:
        if os.path.exists(settings.console_file):  # noqa: PTH110 (never raises)
            # Its conversation, its pictures and the model's history go with the session.
            with contextlib.suppress(CockpitError):
                console = stack.enter_context(reach(None, config))
                was_open = console.latest["status"]["state"] not in ("not_entered", "ended")
                console.ask("session", action="end")
                if was_open:
                    stack.callback(console.ask, "session", action="start")
        memory, journal = Memory(settings.memory_file), Journal(settings.journal_file)
        with contextlib.closing(memory.database), contextlib.closing(journal.database):
            facts = sum(map(memory.erase, [driver] if driver else memory.drivers()))
            entries = journal.erase(driver)
        erase_files(settings)
    print(f"Erased: {facts} remembered facts, and {entries} journal entries. No reply is cached any more.")
    print(
        "Out of reach: recorded drives, events files, the system's log, and whatever the cloud,"
        " outside tools, the navigation and the phone keep."
    )
    if console is None and is_in_use(settings.state_folder):
        print("The daemon's console did not answer. Restart the daemon to erase its conversation too.")
