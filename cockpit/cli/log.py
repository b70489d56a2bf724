"""cockpit log"""

import dataclasses
import json
import sys
import time
from typing import TYPE_CHECKING, Annotated

from typer import Option

from cockpit.cli import flags

if TYPE_CHECKING:
    from cockpit.store.journal import Entry


def log(
    last: Annotated[int, Option("--last", "-n", min=1, max=10**9, help="How many entries to show.")] = 50,
    config: flags.Config = None,
    as_json: flags.Json = False,
) -> None:
    """Show the journal: each request, its verdict and its outcome, oldest first."""
    from cockpit.config.settings import load_settings
    from cockpit.store.journal import read_journal

    path = load_settings(config).journal_file
    entries = read_journal(path, last) if path.exists() else []
    if not entries:
        print(f"The journal at {path} has no entries yet.", file=sys.stderr)
    for entry in entries:
        if as_json:
            flags.print_json(dataclasses.asdict(entry))
        else:
            print(_for_people(entry))


def _for_people(entry: "Entry") -> str:
    from cockpit.gate.regions import show_state

    request, decision = entry.request, entry.decision
    when = time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(entry.time))
    arguments = json.dumps(request["arguments"], ensure_ascii=False)
    grounds = "; ".join(filter(None, [decision["rule"], show_state(decision["read"]), decision["reason"]]))
    lines = [
        f"{when}  {request['seat']}, {request['origin']}: {request['tool']} {arguments}",
        f"    {decision['verdict']} ({grounds}): {entry.status or 'unfinished'}",
    ]
    for outcome in entry.outcomes:
        before, target = json.dumps(outcome["before"]), json.dumps(outcome["target"])
        what = outcome["effect"] if outcome["target"] is None else f"{outcome['signal']} {before} → {target}"
        if "status" in outcome:
            lines.append(f"    {what}: {outcome['status']} {outcome['cause'].replace('_', ' ')}".rstrip())
    return "\n".join(lines)
