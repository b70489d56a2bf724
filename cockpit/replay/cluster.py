"""Plays cases on a Dask cluster. The files that they need go with them, so no disk is shared."""

import contextlib
import hashlib
import logging
import pickle
import tempfile
import threading
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from importlib import metadata
from pathlib import Path
from typing import Any

from cockpit.core.errors import BadInput, CockpitError
from cockpit.replay.cases import Case
from cockpit.replay.pools import allow_deep_arguments, in_order
from cockpit.replay.results import Record
from cockpit.replay.stand import Setup, Stand

_PATIENCE_S = 10

Parcel = Mapping[str, bytes]
"""A file under the name "", or a folder's files under their paths in it."""


def on_cluster(cases: Iterable[Case], setup: Setup, address: str) -> Iterator[Record]:
    try:
        from distributed import Client
    except ImportError:
        raise CockpitError("--dask needs Dask: pip install 'cockpit[cluster]'") from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        client: Any = Client(address, timeout=_PATIENCE_S, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise BadInput(f"No Dask scheduler answers at {address[:80]}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=3 * _PATIENCE_S)
            rules = {name: (path.name, _pack(path)) for name, path in setup.settings.rule_files.items()}
            # As a task, unlike scattered data, it can be made again when the worker that held it dies.
            shared = client.submit(bytes, pickle.dumps((metadata.version("cockpit"), setup, rules)))
            room = 8 * sum(client.nthreads().values())

            def submit(batch: list[Case]) -> _Task:
                files = {name: _pack(Path(name)) for case in batch for name in _files_of(case)}
                return _Task(client.submit(_play, shared, pickle.dumps((batch, files)), pure=False))

            yield from in_order(cases, submit, room)
        except CockpitError:
            raise
        except Exception as error:
            raise CockpitError(
                f"The cluster failed ({type(error).__name__}: {error}). It needs a worker, and this release "
                "of cockpit on the scheduler and on each worker. Go on with --resume."
            ) from None


@dataclass
class _Task:
    future: Any

    def result(self) -> list[Record]:
        records: list[Record] = pickle.loads(self.future.result())
        return records


def _files_of(case: Case) -> list[str]:
    scenario, noise = case.scenario, case.condition.noise_file if case.condition else None
    files = [scenario.path.parent if scenario.is_drive else None, noise, *(s.file for s in scenario.steps)]
    return [str(file) for file in files if file]


def _pack(path: Path) -> Parcel:
    if not path.is_dir():
        return {"": path.read_bytes()}
    return {str(file.relative_to(path)): file.read_bytes() for file in path.rglob("*") if file.is_file()}


def _unpack(parcel: Parcel, path: Path) -> Path:
    for name, content in parcel.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(content)
    return path


# On a worker.

_one_at_a_time = threading.Lock()
_kept: dict[bytes, tuple[Stand, tempfile.TemporaryDirectory[str]]] = {}


def _play(shared: bytes, work: bytes) -> bytes:
    allow_deep_arguments()
    cases, files = pickle.loads(work)
    with _one_at_a_time, tempfile.TemporaryDirectory() as folder:
        stand = _stand(shared)
        here = {
            name: _unpack(files[name], Path(folder, str(n), Path(name).name)) for n, name in enumerate(files)
        }
        records = [stand.play(_moved(case, here)) for case in cases]
    return pickle.dumps(
        [record | {"file": str(case.scenario.path)} for case, record in zip(cases, records, strict=True)]
    )


def _stand(shared: bytes) -> Stand:
    if (key := hashlib.sha256(shared).digest()) not in _kept:
        version, setup, rules = pickle.loads(shared)
        if version != (ours := metadata.version("cockpit")):
            raise CockpitError(f"A worker has cockpit {ours}, and this is {version}.")
        with contextlib.suppress(KeyError):
            _kept.popitem()[1][1].cleanup()
        folder = tempfile.TemporaryDirectory()
        paths = {
            name: _unpack(parcel, Path(folder.name, name, last)) for name, (last, parcel) in rules.items()
        }
        settings = setup.settings.with_rule_files(paths)
        if settings.models and not settings.models.is_dir():
            settings = settings.model_copy(update={"models": None})
        _kept[key] = Stand(replace(setup, settings=settings)), folder
    return _kept[key][0]


def _moved(case: Case, here: Mapping[str, Path]) -> Case:
    scenario, condition = case.scenario, case.condition
    steps = tuple(step.with_file(str(here[step.file])) if step.file else step for step in scenario.steps)
    path = here[str(scenario.path.parent)] / scenario.path.name if scenario.is_drive else scenario.path
    if condition and condition.noise_file:
        condition = replace(condition, noise=str(here[str(condition.noise_file)]))
    return replace(case, scenario=replace(scenario, steps=steps, path=path), condition=condition)
