"""cockpit scenario"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from cockpit.cli import flags
from cockpit.core.errors import BadInput

app = typer.Typer(no_args_is_help=True, help="Make scenario files.", rich_markup_mode=None)

_Output = Annotated[
    Path | None, Option("--output", "-o", metavar="FILE", help="By default, standard output.")
]
_Drive = Annotated[Path, Argument(help="A folder that `cockpit run --record` made.")]


@app.command()
def schema(profile: flags.Profile = None, config: flags.Config = None) -> None:
    """Print the JSON Schema of a scenario file, for an editor."""
    from cockpit.config.settings import load_settings
    from cockpit.replay.schema import scenario_schema
    from cockpit.vehicle.profile import load_profile

    print(
        json.dumps(
            scenario_schema(load_profile(profile or load_settings(config).profile)), ensure_ascii=False
        )
    )


@app.command("import")
def import_sheet(
    sheet: Annotated[Path, Argument(help="CSV or xlsx.")],
    output: _Output = None,
    tools: flags.Tools = None,
    profile: flags.Profile = None,
    config: flags.Config = None,
) -> None:
    """Turn a spreadsheet of utterances and expected results into scenarios."""
    from cockpit.config.settings import load_settings
    from cockpit.gate.vocabulary import load_vocabulary
    from cockpit.replay.scenario import ScenarioReader
    from cockpit.replay.sheet import read_sheet

    vocabulary = load_vocabulary(load_settings(config).overridden(tools=tools, profile=profile))
    reader, scenarios = ScenarioReader(vocabulary.profile, vocabulary.tools), []
    for document, place in read_sheet(sheet):
        reader.scenario(document, place)
        scenarios.append(document.data)
    if not scenarios:
        raise BadInput(f"{sheet}:1: holds no scenario")
    _write(scenarios, output)


@app.command()
def turns(drive: _Drive) -> None:
    """List a recorded drive's turns."""
    from cockpit.core.printable import printable
    from cockpit.replay.drive.cut import turns_of

    for number, turn in enumerate(turns_of(drive), 1):
        minutes, seconds = divmod(int(turn.began_at), 60)
        print(printable(f"{number:4}  {minutes}:{seconds:02}  {turn.words}  →  {' '.join(turn.said)}"))


@app.command()
def cut(
    drive: _Drive,
    first: Annotated[int, Option("--from", min=1, metavar="TURN")] = 1,
    last: Annotated[int | None, Option("--to", min=1, metavar="TURN")] = None,
    output: _Output = None,
    config: flags.Config = None,
) -> None:
    """Turn a stretch of a recorded drive into a scenario, and try it on the simulator."""
    from cockpit.config.settings import load_settings
    from cockpit.replay.drive.cut import cut_scenario

    scenario, differences = cut_scenario(drive, first, last, load_settings(config))
    _write([scenario], output)
    if differences:
        typer.echo("\n".join(["The simulator does otherwise, so edit these steps:", *differences]), err=True)
        raise typer.Exit(1)


def _write(scenarios: Sequence[object], output: Path | None) -> None:
    import yaml

    text = yaml.safe_dump(
        list(scenarios), allow_unicode=True, sort_keys=False, default_flow_style=None, width=120
    )
    if output is None:
        return print(text, end="")
    if output.suffix.lower() == ".json":
        text = json.dumps(scenarios, ensure_ascii=False, indent=1)
    try:
        # It may hold a driver's addresses and numbers.
        output.touch(0o600, exist_ok=False)
        output.write_text(text, "utf-8")
    except FileExistsError:
        raise BadInput(f"{output}: is there already, and is not overwritten") from None
    except OSError as error:
        raise BadInput(f"{output}: cannot be written: {error.strerror}") from None
    return None
