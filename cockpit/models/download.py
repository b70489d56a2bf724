"""Downloads one pinned file, carrying on from wherever the last attempt stopped."""

import hashlib
import os
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import httpx

from cockpit.models.entry import Download
from cockpit.models.errors import FetchFailed

_HOSTS = {
    "hub": ("HF_ENDPOINT", "https://huggingface.co"),
    "npm": ("NPM_CONFIG_REGISTRY", "https://registry.npmjs.org"),
    "pypi": ("COCKPIT_PYPI_FILES", "https://files.pythonhosted.org"),
}
_CONNECT_SECONDS = 10.0
_READ_SECONDS = 60.0


class _Transient(Exception):
    """Trying again may help."""


class _Refused(Exception):
    """This address won't give the file, but the next one may."""


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def download(file: Download, target: Path, report: Callable[[int], None], pauses: Sequence[float]) -> None:
    """Leave the checked file at `target`. `report` hears how many of its bytes are there."""
    hosts = {key: (os.environ.get(name) or usual).rstrip("/") for key, (name, usual) in _HOSTS.items()}
    problem = ""
    with _client() as client:
        for template in file.urls:
            url = template.format(**hosts)
            try:
                _retry(client, url, file, target, report, pauses)
            except _Refused as error:
                problem = f"Can't download {_shown(url)}: {error}."
            except _Transient as error:
                raise FetchFailed(
                    f"Can't download {_shown(url)}: {error}. Check the network and any proxy, "
                    "then run `cockpit models fetch` again: it carries on where it stopped."
                ) from error
            except httpx.InvalidURL as error:
                raise FetchFailed(f"The mirror's address is not valid: {error}.") from error
            else:
                return
    mirrors = [name for key, (name, _) in _HOSTS.items() if f"{{{key}}}" in file.urls[-1]]
    raise FetchFailed(problem + "".join(f" {name} can name another mirror." for name in mirrors))


def _client() -> httpx.Client:
    """httpx itself honours the proxy variables, SSL_CERT_FILE and SSL_CERT_DIR."""
    patience = os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", "")
    read_seconds = float(patience) if patience.isdecimal() else _READ_SECONDS
    try:
        return httpx.Client(
            follow_redirects=True,
            timeout=httpx.Timeout(read_seconds, connect=_CONNECT_SECONDS),
            # Byte ranges must count the file's own bytes.
            headers={"Accept-Encoding": "identity"},
        )
    except (OSError, ValueError, ImportError, httpx.InvalidURL) as error:
        raise FetchFailed(f"Can't use the proxy or certificates set in the environment: {error}") from error


def _retry(
    client: httpx.Client,
    url: str,
    file: Download,
    target: Path,
    report: Callable[[int], None],
    pauses: Sequence[float],
) -> None:
    remaining = list(pauses)
    furthest = _size(target)
    while True:
        resumed = _size(target) > 0
        try:
            if _size(target) < file.size:
                _append(client, url, file.size, target, report)
        except _Transient:
            # A poor link that still makes headway deserves to finish.
            if _size(target) > furthest:
                furthest, remaining = _size(target), list(pauses)
            if not remaining:
                raise
            time.sleep(remaining.pop(0))
            continue
        if _size(target) == file.size and sha256_of(target) == file.sha256:
            return
        target.unlink(missing_ok=True)
        # The fault may have been in the part kept from before, so one clean download decides.
        if not resumed or not remaining:
            raise _Refused("its checksum is wrong, so it was discarded")
        remaining.pop(0)


def _append(client: httpx.Client, url: str, size: int, target: Path, report: Callable[[int], None]) -> None:
    have = _size(target)
    try:
        with client.stream("GET", url, headers={"Range": f"bytes={have}-"} if have else {}) as response:
            status = response.status_code
            if status == httpx.codes.REQUESTED_RANGE_NOT_SATISFIABLE:
                return
            if response.is_server_error or status in (408, 429):
                raise _Transient(f"the server answered {status}")
            if not response.is_success:
                raise _Refused(f"the server answered {status}")
            if status != httpx.codes.PARTIAL_CONTENT:
                have = 0
            with target.open("ab" if have else "wb") as output:
                for chunk in response.iter_bytes():
                    have += output.write(chunk)
                    if have > size:
                        return
                    report(have)
    except httpx.HTTPError as error:
        raise _Transient(str(error) or type(error).__name__) from error


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _shown(url: str) -> str:
    """A mirror's address may hold a password."""
    return str(httpx.URL(url).copy_with(userinfo=b""))
