"""cockpit say, status and watch"""

import contextlib
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cockpit.cli import flags

if TYPE_CHECKING:
    from cockpit.console.client import Console, Message


def reach(url: str | None, config: Path | None) -> contextlib.AbstractContextManager["Console"]:
    from cockpit.config.settings import load_settings
    from cockpit.console.client import address_in, connected

    return connected(url or address_in(load_settings(config).console_file))


def say(
    words: Annotated[list[str], typer.Argument(metavar="TEXT")],
    seat: Annotated[str, typer.Option(metavar="ZONE")] = "driver",
    url: flags.Url = None,
    config: flags.Config = None,
    as_json: flags.Json = False,
) -> None:
    """Say something to the running daemon, and print what comes of it."""
    with reach(url, config) as console:
        for message in console.ask("text", text=" ".join(words), seat=seat):
            _show(message, as_json)
        for message in console.until_idle():
            _show(message, as_json)


def status(url: flags.Url = None, config: flags.Config = None, as_json: flags.Json = False) -> None:
    """What the running daemon is doing, and what it captures."""
    with reach(url, config) as console:
        now = console.latest["status"]
    if as_json:
        return flags.print_json(now)
    rows = {
        "state": now["state"],
        "microphone": now["microphone"],
        "cameras": ", ".join(f"{role}: {state}" for role, state in now["cameras"].items()) or "none",
        "cloud": now["cloud"],
        "permissions": ", ".join(f"{name}: {answer}" for name, answer in now["permissions"].items()),
        "limits": ", ".join("{what}: {why}".format_map(limit) for limit in now["limits"]) or "none",
        "recording": now["recording"],
    }
    rows |= {"question": now["question"]["text"]} if now["question"] else {}
    rows |= {"shadow": "nothing is actuated"} if now["shadow"] else {}
    return print("\n".join(f"{name:12} {value}" for name, value in rows.items()))


def watch(url: flags.Url = None, config: flags.Config = None, as_json: flags.Json = False) -> None:
    """Follow the running daemon's events, until Ctrl-C."""
    with reach(url, config) as console, contextlib.suppress(KeyboardInterrupt):
        message, state = console.latest["status"], ""
        while True:
            if as_json:
                flags.print_json(message)
            elif message["type"] == "status" and message["state"] != state:
                print(f"[{(state := message['state'])}]", flush=True)
            else:
                _show(message, as_json=False)
            message = console.next()


def _show(message: "Message", as_json: bool) -> None:
    from cockpit.core.readable import for_people

    if as_json and "t" in message:
        flags.print_json(message)
    elif line := for_people(message["type"], message):
        print(line, flush=True)
