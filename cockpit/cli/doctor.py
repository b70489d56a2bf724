"""cockpit doctor"""

from typing import Annotated

import typer

from cockpit.cli import flags


def doctor(
    vehicle: Annotated[
        str | None, typer.Option(metavar="HOST:PORT", help="The vehicle's gRPC service.")
    ] = None,
    realtime: Annotated[
        bool, typer.Option("--model", "--realtime", help="Only try the language model, with a few turns.")
    ] = False,
    realtime_url: flags.RealtimeUrl = None,
    chat_url: flags.ChatUrl = None,
    models: flags.Models = None,
    config: flags.Config = None,
    as_json: flags.Json = False,
) -> None:
    """Say what works on this machine, and how to fix what doesn't."""
    from cockpit.cli.checkup import check_model, check_up
    from cockpit.config.address import check_endpoint
    from cockpit.config.settings import load_settings

    settings = load_settings(config).overridden(models=models, vehicle=vehicle and check_endpoint(vehicle))
    settings = settings.with_model_at(realtime_url, chat_url)
    broken = False
    for finding in check_model(settings) if realtime else check_up(settings):
        broken |= finding.state == "broken"
        if as_json:
            flags.print_json(finding._asdict())
        else:
            print(f"{finding.state:8}{finding.part:13} {finding.detail}", flush=True)
    raise typer.Exit(1 if broken else 0)
