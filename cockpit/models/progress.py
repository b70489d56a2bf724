"""How far a fetch has come, and a bar that shows it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from rich import progress as bars
from rich.console import Console

Stage = Literal["waiting", "downloading", "installing", "ready"]
"""`waiting` means that another process is fetching the same model."""


@dataclass(frozen=True)
class Progress:
    model: str
    stage: Stage
    done: int
    total: int
    """Bytes, like `done`."""


ProgressCallback = Callable[[Progress], None]


@contextmanager
def progress_bar(console: Console | None = None) -> Iterator[ProgressCallback]:
    """One bar per model, on stderr: `with progress_bar() as show: store.fetch(names, show)`."""
    tasks: dict[str, bars.TaskID] = {}
    with bars.Progress(
        bars.TextColumn("{task.description}"),
        bars.BarColumn(),
        bars.DownloadColumn(),
        bars.TextColumn("{task.fields[stage]}"),
        console=console or Console(stderr=True),
    ) as display:

        def show(step: Progress) -> None:
            if step.model not in tasks:
                tasks[step.model] = display.add_task(step.model, total=step.total, stage=step.stage)
            display.update(tasks[step.model], completed=step.done, stage=step.stage)

        yield show
