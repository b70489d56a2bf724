"""cockpit manual"""

import contextlib
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from cockpit.cli import flags
from cockpit.core.errors import BadInput

app = typer.Typer(no_args_is_help=True, help="Index the owner's manual, and ask it questions.")


@app.command()
def index(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="PDF, Markdown, chunks, or folders of them.")
    ],
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="By default, where the daemon looks for it.")
    ] = None,
    for_models: Annotated[
        list[str] | None,
        typer.Option("--applies-to", metavar="MODEL", help="For text that names no car model. Repeatable."),
    ] = None,
    models: flags.Models = None,
    config: flags.Config = None,
    as_json: flags.Json = False,
) -> None:
    """Read a manual, and replace the index in one step."""
    from cockpit.config.settings import load_settings
    from cockpit.models import ModelStore
    from cockpit.skills.manual.index import is_index, save_index
    from cockpit.skills.manual.minilm import MiniLM
    from cockpit.skills.manual.shelf import files_in, index_files

    settings = load_settings(config).overridden(models=models)
    output, sources = output or settings.manual_index, files_in(files)
    if output.exists() and not (output.is_file() and is_index(output)):
        raise BadInput(f"{output}: is not an index, so it will not be replaced")
    with _progress_bar() as show:
        made = index_files(sources, MiniLM(ModelStore(settings.models)), show, for_models or ())
    save_index(made, output)
    if as_json:
        flags.print_json({"index": str(output), "chunks": len(made.chunks)})
    else:
        print(f"{len(made.chunks):,} chunks are indexed in {output}")


@app.command()
def ask(
    question: Annotated[str | None, typer.Argument(help="By default, each line of standard input.")] = None,
    manual: flags.Manual = None,
    car_model: flags.CarModel = None,
    models: flags.Models = None,
    config: flags.Config = None,
    as_json: flags.Json = False,
) -> None:
    """Answer as the car does when it is offline."""
    from cockpit.agent.replies import load_phrasebook
    from cockpit.config.settings import load_settings
    from cockpit.config.text import decode
    from cockpit.core.language import LANGUAGES, has_han
    from cockpit.core.printable import printable
    from cockpit.skills.manual.shelf import open_manual
    from cockpit.skills.manual.skill import reply_to
    from cockpit.vehicle.profile import load_profile

    settings = load_settings(config).overridden(models=models).with_manual(manual, car_model)
    profile = load_profile(settings.profile)
    books = {language: load_phrasebook(language, profile, settings.phrases) for language in LANGUAGES}
    with _progress_bar() as show:
        book = open_manual(settings.manual_place() or settings.reference_manual, show)
    lines = (decode(line) or line.decode(errors="replace") for line in sys.stdin.buffer)
    for asked in filter(None, map(str.strip, lines if question is None else [question])):
        finding = book.search(asked.encode(errors="replace").decode())
        answer = reply_to(finding, books, "zh" if has_han(asked) else "en").text
        if as_json:
            flags.print_json({"answer": answer, **finding.as_json()})
        else:
            print(printable(answer), flush=True)


@contextlib.contextmanager
def _progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    from rich import progress
    from rich.console import Console

    columns = (progress.TextColumn("{task.description}"), progress.BarColumn(), progress.MofNCompleteColumn())
    bars = progress.Progress(*columns, console=Console(stderr=True), redirect_stdout=False)
    tasks: dict[str, progress.TaskID] = {}

    def show(stage: str, done: int, total: int) -> None:
        bars.start()
        tasks[stage] = tasks[stage] if stage in tasks else bars.add_task(stage)
        bars.update(tasks[stage], completed=done, total=total)

    try:
        yield show
    finally:
        if tasks:
            bars.stop()
