"""The record of what was installed. Converted files have no published checksum to compare with."""

from pathlib import Path

from pydantic import BaseModel, ValidationError

from cockpit.models.download import sha256_of

MANIFEST = "manifest.json"


class InstalledFile(BaseModel):
    size: int
    sha256: str


class Manifest(BaseModel):
    fingerprint: str
    files: dict[str, InstalledFile]


def write_manifest(folder: Path, fingerprint: str) -> None:
    files = {
        path.name: InstalledFile(size=path.stat().st_size, sha256=sha256_of(path))
        for path in sorted(folder.iterdir())
    }
    (folder / MANIFEST).write_text(Manifest(fingerprint=fingerprint, files=files).model_dump_json(indent=2))


def read_manifest(folder: Path) -> Manifest | None:
    try:
        return Manifest.model_validate_json((folder / MANIFEST).read_bytes())
    except (OSError, ValidationError):
        return None
