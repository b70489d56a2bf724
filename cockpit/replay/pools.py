"""Spreads cases over this machine's cores, and gives the results in order."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Protocol

from cockpit.config.parsing import MAX_DEPTH
from cockpit.core.errors import CockpitError
from cockpit.replay.cases import Case
from cockpit.replay.results import Record
from cockpit.replay.stand import Setup, Stand

_BATCH = 20


class Promise(Protocol):
    def result(self) -> list[Record]: ...


def allow_deep_arguments() -> None:
    """A hostile call may be nested as deeply as a file can be, and has to be pickled."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 5 * MAX_DEPTH))


def in_order(cases: Iterable[Case], submit: Callable[[list[Case]], Promise], room: int) -> Iterator[Record]:
    """At most `room` batches are under way, however many there are."""
    waiting: deque[Promise] = deque()
    for batch in _batches(cases):
        waiting.append(submit(batch))
        while len(waiting) > room:
            yield from waiting.popleft().result()
    while waiting:
        yield from waiting.popleft().result()


def _batches(cases: Iterable[Case]) -> Iterator[list[Case]]:
    batch: list[Case] = []
    for case in cases:
        batch.append(case)
        if len(batch) == _BATCH or not case.is_quick:
            yield batch
            batch = []
    if batch:
        yield batch


def on_cores(cases: Iterable[Case], setup: Setup, jobs: int) -> Iterator[Record]:
    key = setup.key
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_parent)
    try:
        yield from in_order(cases, lambda batch: pool.submit(_play, setup, key, batch), 8 * jobs)
    except BrokenExecutor:
        raise CockpitError("A worker was killed, perhaps for want of memory. Go on with --resume.") from None
    finally:
        for worker in multiprocessing.active_children():
            with contextlib.suppress(OSError):
                worker.kill()
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()


_stands: dict[str, Stand] = {}


def _play(setup: Setup, key: str, cases: list[Case]) -> list[Record]:
    if key not in _stands:
        _stands[key] = Stand(setup)
    return list(map(_stands[key].play, cases))
