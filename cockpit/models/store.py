"""The folder of installed models. A model is either whole or absent."""

import contextlib
import errno
import os
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path

import filelock
import platformdirs

from cockpit.core.paths import expanded
from cockpit.models.catalogue import CATALOGUE, default_models
from cockpit.models.download import download, sha256_of
from cockpit.models.entry import Model
from cockpit.models.errors import DamagedModel, FetchFailed, MissingModel, UnknownModel
from cockpit.models.manifest import MANIFEST, Manifest, read_manifest, write_manifest
from cockpit.models.progress import Progress, ProgressCallback, Stage


def default_folder() -> Path:
    chosen = os.environ.get("COCKPIT_MODELS")
    return expanded(Path(chosen)) if chosen else platformdirs.user_cache_path("cockpit") / "models"


class ModelStore:
    def __init__(self, folder: Path | None = None, catalogue: Mapping[str, Model] = CATALOGUE) -> None:
        self.folder = folder or default_folder()
        self.catalogue = catalogue

    def has(self, name: str) -> bool:
        """Whether every file is there at its right size. `verify` also reads them."""
        return self._manifest(name) is not None

    def path(self, name: str) -> Path:
        """The model's file, or its folder if it has several."""
        if not self.has(name):
            raise self._missing(name)
        self._verify_if_touched(name)
        return self.folder / name / self._model(name).main_file

    def verify(self, name: str) -> None:
        """Raise MissingModel or DamagedModel unless every byte is as it was installed."""
        manifest = self._manifest(name)
        if manifest is None:
            raise self._missing(name)
        for file, installed in manifest.files.items():
            path = self.folder / name / file
            try:
                intact = sha256_of(path) == installed.sha256
            except OSError as error:
                raise DamagedModel(f"Can't read {path}: {error.strerror}.") from error
            if not intact:
                raise DamagedModel(f"{path} is damaged. Run `{_fetch_command(name)}` to replace it.")

    def fetch(self, names: Iterable[str], progress: ProgressCallback | None = None) -> None:
        """Install the models that are missing or damaged. Safe to interrupt, and to run twice at once."""
        for model in [self._model(name) for name in names]:
            try:
                self._fetch(model, progress or (lambda _: None))
            except OSError as error:
                raise self._disk_problem(model, error) from error

    def _fetch(self, model: Model, progress: ProgressCallback) -> None:
        def report(stage: Stage, done: int) -> None:
            progress(Progress(model.name, stage, done, model.size))

        # Checked before the lock as well, so that a full store may be read-only.
        if not self._intact(model.name):
            self.folder.mkdir(parents=True, exist_ok=True)
            lock = filelock.FileLock(self.folder / f".{model.name}.lock")
            try:
                lock.acquire(blocking=False)
            except filelock.Timeout:
                report("waiting", 0)
                lock.acquire()
            try:
                if not self._intact(model.name):
                    work = self.folder / f".{model.name}.partial"
                    files = self._download(model, work, progress)
                    report("installing", model.size)
                    self._install(model, files, work)
            finally:
                lock.release()
        report("ready", model.size)

    def _download(self, model: Model, work: Path, progress: ProgressCallback) -> dict[str, Path]:
        work.mkdir(exist_ok=True)
        files = {}
        before = 0

        def report(done: int) -> None:
            progress(Progress(model.name, "downloading", before + done, model.size))

        for file in model.downloads:
            report(0)
            files[file.name] = download(file, work, report)
            before += file.size
        return files

    def _install(self, model: Model, files: Mapping[str, Path], work: Path) -> None:
        staged, final = work / "staged", self.folder / model.name
        shutil.rmtree(staged, ignore_errors=True)
        staged.mkdir()
        model.install(files, staged)
        write_manifest(staged, model.fingerprint)
        # A car loses power without warning, and the rename must not reach the disk before the data.
        for path in staged.iterdir():
            with path.open("rb") as file:
                os.fsync(file.fileno())
        if final.exists():
            shutil.rmtree(final)
        staged.rename(final)
        shutil.rmtree(work)

    def _verify_if_touched(self, name: str) -> None:
        """Reading every model would slow each start, so only one changed since its install is read."""
        times = {path.name: path.stat().st_ctime_ns for path in (self.folder / name).iterdir()}
        if max(times.values()) > times[MANIFEST]:
            self.verify(name)
            with contextlib.suppress(OSError):
                os.utime(self.folder / name / MANIFEST)

    def _intact(self, name: str) -> bool:
        try:
            self.verify(name)
        except (MissingModel, DamagedModel):
            return False
        return True

    def _manifest(self, name: str) -> Manifest | None:
        fingerprint = self._model(name).fingerprint
        folder = self.folder / name
        manifest = read_manifest(folder)
        if manifest is None or manifest.fingerprint != fingerprint:
            return None
        try:
            whole = all((folder / file).stat().st_size == kept.size for file, kept in manifest.files.items())
        except OSError:
            return None
        return manifest if whole else None

    def _model(self, name: str) -> Model:
        if name not in self.catalogue:
            raise UnknownModel(f"There is no model named {name!r}. Choose from: {', '.join(self.catalogue)}.")
        return self.catalogue[name]

    def _missing(self, name: str) -> MissingModel:
        return MissingModel(
            f"The model {name} is missing from {self.folder}, or incomplete. Run `{_fetch_command(name)}`."
        )

    def _disk_problem(self, model: Model, error: OSError) -> FetchFailed:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            return FetchFailed(
                f"The disk that holds {self.folder} is full: {model.name} needs up to "
                f"{2 * model.size / 1e6:.0f} MB while it installs. "
                "Free some space, or set COCKPIT_MODELS to another folder."
            )
        return FetchFailed(
            f"Can't write to {self.folder}: {error.strerror or error}. Set COCKPIT_MODELS to another folder."
        )


def _fetch_command(name: str) -> str:
    return "cockpit models fetch" if name in default_models() else f"cockpit models fetch {name}"
