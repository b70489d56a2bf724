"""Flags and output that several commands share."""

import json
from pathlib import Path
from typing import Annotated

from typer import Option

Config = Annotated[
    Path | None,
    Option(
        metavar="FILE",
        envvar="COCKPIT_CONFIG",
        help="The config file, in place of ~/.config/cockpit/config.yaml.",
    ),
]
Json = Annotated[bool, Option("--json", help="Print only JSON Lines.")]
Guardrails = Annotated[Path | None, Option(metavar="DIR", help="A folder with policy.yaml.")]
Tools = Annotated[Path | None, Option(metavar="DIR", help="A folder of tool schemas.")]
Profile = Annotated[Path | None, Option(metavar="FILE", help="A vehicle profile.")]
Models = Annotated[Path | None, Option("--models", metavar="DIR", help="The folder that keeps the models.")]
Manual = Annotated[Path | None, Option(metavar="FILE", help="The owner's manual, or its index.")]
CarModel = Annotated[
    str | None, Option("--car-model", metavar="NAME", help="This car's model, as the manual names it.")
]
RealtimeUrl = Annotated[
    str | None, Option(metavar="URL", help="The Realtime service, as wss://… or a local ws://….")
]
ChatUrl = Annotated[
    str | None, Option(metavar="URL", help="A text model, as https://…/v1 or a local http://…/v1.")
]
Url = Annotated[
    str | None,
    Option("--url", envvar="COCKPIT_URL", help="The console's address. By default, the running daemon's."),
]
Given = Annotated[
    list[str] | None, Option("--set", metavar="SIGNAL=VALUE", help="A signal's value. Repeatable.")
]


def print_json(data: object) -> None:
    print(json.dumps(data, ensure_ascii=False, allow_nan=False), flush=True)
