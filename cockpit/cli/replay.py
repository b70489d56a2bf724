"""cockpit replay"""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from cockpit.cli import flags


def replay(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="PATH...", help="Scenario files or folders. By default, the shipped golden sets."
        ),
    ] = None,
    grpc: Annotated[
        bool, typer.Option("--grpc", help="Reach the simulator over gRPC, in real time.")
    ] = False,
    guardrails: flags.Guardrails = None,
    tools: flags.Tools = None,
    profile: flags.Profile = None,
    manual: flags.Manual = None,
    models: flags.Models = None,
    config: flags.Config = None,
    as_json: flags.Json = False,
) -> None:
    """Play conversations against the simulator, and check what they expect."""
    from cockpit.config import defaults
    from cockpit.config.settings import load_settings
    from cockpit.daemon.librarian import opened
    from cockpit.daemon.recognition import Recognition
    from cockpit.daemon.rulebook import load_rulebook
    from cockpit.replay.player import play
    from cockpit.replay.scenario import load_scenarios

    settings = (
        load_settings(config)
        .overridden(guardrails=guardrails, tools=tools, profile=profile, models=models)
        .with_manual(manual)
    )
    rulebook = load_rulebook(settings)
    scenarios = load_scenarios(paths or [defaults.GOLDEN_SETS], rulebook.profile)
    if settings.manual.file:
        opened(rulebook.manual)
    has_audio = any(step.audio for scenario in scenarios for step in scenario.steps)
    recognition = Recognition(settings) if has_audio else None

    async def play_all() -> int:
        passed = 0
        for scenario in scenarios:
            result = await play(scenario, rulebook, recognition, grpc)
            passed += result.passed
            if as_json:
                flags.print_json(result.as_json())
            else:
                print(result.as_text(), flush=True)
            # On the virtual clock nothing else yields, and Ctrl-C would have to wait for the end.
            await asyncio.sleep(0)
        return passed

    passed = asyncio.run(play_all())
    if not as_json:
        print(f"{passed} of {len(scenarios)} scenarios passed")
    raise typer.Exit(0 if passed == len(scenarios) else 1)
