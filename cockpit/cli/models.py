"""cockpit models"""

from typing import TYPE_CHECKING, Annotated

import typer

from cockpit.cli import flags

if TYPE_CHECKING:
    from pathlib import Path

    from cockpit.models import ModelStore

app = typer.Typer(no_args_is_help=True, help="Fetch and list the models.")


def _store_and_needs(config: "Path | None", folder: "Path | None") -> tuple["ModelStore", list[str]]:
    from cockpit.config.settings import load_settings
    from cockpit.models import CATALOGUE, ModelStore, default_folder, default_models
    from cockpit.models.choice import recognisers_for

    settings = load_settings(config).overridden(models=folder)
    chosen = [
        name for name in recognisers_for(settings.recogniser, settings.second_opinion) if name in CATALOGUE
    ]
    others = [name for name in default_models() if CATALOGUE[name].job != "recognition"]
    return ModelStore(settings.models or default_folder()), list(dict.fromkeys([*others, *chosen]))


@app.command()
def fetch(
    names: Annotated[
        list[str] | None, typer.Argument(help="By default, those that the config needs.")
    ] = None,
    missing: Annotated[bool, typer.Option("--missing", help="Don't check installed ones again.")] = False,
    models: flags.Models = None,
    config: flags.Config = None,
) -> None:
    """Download, check and install models. Interrupt it at any time: it resumes."""
    from cockpit.models import progress_bar

    store, needed = _store_and_needs(config, models)
    wanted = [name for name in names or needed if not (missing and store.has(name))]
    if wanted:
        with progress_bar() as show:
            store.fetch(wanted, show)
        typer.echo(f"The models are in {store.folder}", err=True)


@app.command()
def warm(models: flags.Models = None, config: flags.Config = None) -> None:
    """Synthesise the usual replies now, as the daemon does in its first minutes on a machine."""
    from cockpit.agent.warm_phrases import warm_the_voice
    from cockpit.config.settings import load_settings, voice_cache_folder

    warm_the_voice(load_settings(config).overridden(models=models))
    typer.echo(f"The replies are in {voice_cache_folder()}", err=True)


@app.command("list")
def list_models(
    models: flags.Models = None, config: flags.Config = None, as_json: flags.Json = False
) -> None:
    """Each model's job, size and licence, and whether it is installed."""
    store, _ = _store_and_needs(config, models)
    for name, model in store.catalogue.items():
        if as_json:
            facts = {"job": model.job, "bytes": model.size, "licence": model.licence, "source": model.source}
            flags.print_json({"name": name, "installed": store.has(name), **facts})
        else:
            state = "installed" if store.has(name) else "-"
            print(f"{name:22} {state:10} {model.size / 1e6:5.0f} MB  {model.job:16} {model.licence}")
