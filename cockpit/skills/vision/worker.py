"""One camera's process. Before its first picture it gives up every way out but its reports."""

import contextlib
import os
import resource
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from pydantic import TypeAdapter

from cockpit.config.cameras import CameraJob
from cockpit.core.errors import CockpitError
from cockpit.core.vision import InwardReport, OutwardReport, bare_report
from cockpit.skills.vision.roles import EVERY_S, Look, looker
from cockpit.skills.vision.sources import is_live, pictures_from

_RETRY_S = 2.0
_REPORT_EVERY_S = 0.5
_FROZEN_S = 3.0


def main() -> None:
    job = TypeAdapter(CameraJob).validate_json(sys.argv[1])
    # Whatever a library or a plug-in prints must not pass for a report.
    reports = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    try:
        look = looker(job.role, job.settings, Path(job.models))
    except CockpitError as error:
        sys.exit(f"The {job.role} camera can't start: {error}")
    _seal()
    _send(_reports(job, look), reports)


def _seal() -> None:
    """The kernel now refuses this process any write to a file, and any core dump. Speech goes first."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for stream in (1, 2):
        os.dup2(nowhere, stream)
    for limit in (resource.RLIMIT_FSIZE, resource.RLIMIT_CORE):
        resource.setrlimit(limit, (0, 0))
    os.nice(19)
    with contextlib.suppress(AttributeError, OSError):
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def _reports(job: CameraJob, look: Look) -> Iterator[InwardReport | OutwardReport]:
    while True:
        # A sensor has noise, so a picture that never changes is old. A cluster may be a display's feed.
        may_freeze, last, changed_at = is_live(job.source) and job.role != "cluster", b"", 0.0
        for picture in pictures_from(job.source, EVERY_S[job.role]):
            now, sample = time.monotonic(), picture[::16, ::16].tobytes()
            last, changed_at = sample, changed_at if may_freeze and sample == last else now
            report = look(now, picture)
            frozen = now - changed_at > _FROZEN_S and report.state != "covered"
            yield bare_report(job.role, "dead") if frozen else report
        yield bare_report(job.role, "dead")
        time.sleep(_RETRY_S)


def _send(reports: Iterator[InwardReport | OutwardReport], out: BinaryIO) -> None:
    adapter, last, sent_at = (
        TypeAdapter[InwardReport | OutwardReport](InwardReport | OutwardReport),
        None,
        0.0,
    )
    for report in reports:
        gist = (
            replace(report, driver=replace(report.driver, confidence=0))
            if isinstance(report, InwardReport)
            else report
        )
        if gist != last or time.monotonic() - sent_at >= _REPORT_EVERY_S:
            last, sent_at = gist, time.monotonic()
            out.write(adapter.dump_json(report) + b"\n")
            out.flush()


if __name__ == "__main__":
    main()
