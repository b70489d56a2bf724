"""One run of `cockpit replay`: plays the cases, shows them as they end, and writes the reports."""

import contextlib
import hashlib
import json
import logging
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from rich import progress as bars
from rich.console import Console

from cockpit.config.paths import refuse_to_overwrite
from cockpit.core.errors import BadInput
from cockpit.replay.cases import Case, Cases
from cockpit.replay.logbook import Logbook, read_results
from cockpit.replay.reports.junit import write_junit
from cockpit.replay.reports.page import write_page
from cockpit.replay.reports.tally import Comparison, Tally
from cockpit.replay.results import Record, as_json, as_text

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Target:
    name: str
    key: str
    """Results from under another key are not resumed."""
    play: Callable[[Iterable[Case]], Iterator[Record]]


@dataclass(frozen=True)
class Outputs:
    as_json: bool = False
    results: Path | None = None
    junit: Path | None = None
    html: Path | None = None
    baseline: Path | None = None

    def check(self, inputs: Iterable[Path]) -> None:
        """Before the run, so that an hour's work isn't lost to a mistyped folder."""
        written = [path for path in (self.results, self.junit, self.html) if path]
        taken = [path for path in (*inputs, self.baseline) if path]
        for path in written:
            refuse_to_overwrite(path, taken)
            taken.append(path)
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                # A run that is cut short must not leave the last one's report. Results are kept, to resume.
                path.open("ab" if path == self.results else "wb").close()
            except OSError as error:
                raise BadInput(f"{path}: cannot be written: {error.strerror}") from None


def run(cases: Cases, target: Target, outputs: Outputs, repeats: int, resume: bool) -> bool:
    """Whether all passed."""
    baseline = Comparison.with_run(read_results(outputs.baseline)) if outputs.baseline else None
    tally = Tally(repeats)
    logbook = Logbook(outputs.results, hashlib.sha256((target.key + cases.digest).encode()).hexdigest())
    try:
        with _progress(len(cases)) as show:
            for record in logbook.run(cases.under(target.key), target.play, resume):
                tally.add(record)
                if baseline:
                    baseline.add(record)
                line = json.dumps(as_json(record), ensure_ascii=False) if outputs.as_json else as_text(record)
                print(line, flush=True)
                show(tally)
        if outputs.junit:
            with _report(outputs.junit) as out:
                write_junit(logbook, out)
        if outputs.html:
            with _report(outputs.html) as out:
                write_page(logbook, tally, baseline, target.name, out)
    except KeyboardInterrupt:
        log.warning("Stopped after %d of %d. Go on with --resume.", tally.total.played, len(cases))
        raise
    finally:
        logbook.close(complete=tally.total.played == len(cases))
    summary = [*tally.summary(), *([baseline.summary()] if baseline else [])]
    # Standard output may be for a program, which has every result already.
    for line in summary[outputs.as_json :]:
        print(line, file=sys.stderr if outputs.as_json else sys.stdout)
    return tally.total.passed == len(cases)


def _report(path: Path) -> TextIO:
    return path.open("w", encoding="utf-8", errors="replace")


@contextlib.contextmanager
def _progress(total: int) -> Iterator[Callable[[Tally], None]]:
    columns = bars.BarColumn(), bars.MofNCompleteColumn(), bars.TextColumn("{task.description}")
    with bars.Progress(
        *columns,
        bars.TimeRemainingColumn(),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
        disable=not sys.stderr.isatty(),
    ) as display:
        task = display.add_task("", total=total)
        yield lambda tally: display.update(
            task,
            completed=tally.total.played,
            description=f"{tally.total.played - tally.total.passed} failed",
        )
