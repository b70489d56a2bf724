"""Downloads one pinned file, carrying on from wherever the last attempt stopped."""

import hashlib
import logging
import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from cockpit.models.entry import Download
from cockpit.models.errors import FetchFailed

_HOSTS = {
    "hub": ("HF_ENDPOINT", "https://huggingface.co"),
    "npm": ("NPM_CONFIG_REGISTRY", "https://registry.npmjs.org"),
    "pypi": ("COCKPIT_PYPI_FILES", "https://files.pythonhosted.org"),
}
_READ_SECONDS = 60


class _Busy(ValueError):
    """The server may do better in a moment. pooch tries again after a ValueError."""


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def download(file: Download, folder: Path, report: Callable[[int], None]) -> Path:
    """The checked file, in `folder`. `report` hears how many of its bytes are there."""
    _set_up_libraries()
    import httpx2
    import pooch
    from huggingface_hub.errors import HfHubHTTPError

    hosts = {key: (os.environ.get(name) or usual).rstrip("/") for key, (name, usual) in _HOSTS.items()}
    resume = partial(_resume, folder / f"{file.sha256}.part", file.size, report)
    problem = ""
    for template in file.urls:
        url = template.format(**hosts)
        failure = f"Can't download {re.sub('//[^/]*@', '//', url)}"
        pins = pooch.Pooch(folder, "", {file.sha256: file.sha256}, {file.sha256: url}, retry_if_failed=2)
        try:
            return Path(pins.fetch(file.sha256, downloader=resume))
        except HfHubHTTPError as error:
            problem = f"{failure}: the server answered {error.response.status_code}."
        except (_Busy, httpx2.HTTPError) as error:
            raise FetchFailed(
                f"{failure}: {str(error) or type(error).__name__}. Check the network and any proxy, "
                "then run `cockpit models fetch` again: it carries on where it stopped."
            ) from error
        except httpx2.InvalidURL as error:
            raise FetchFailed(f"The mirror's address is not valid: {error}.") from error
        except ValueError:
            problem = f"{failure}: its checksum is wrong, so it was discarded."
    mirrors = [name for key, (name, _) in _HOSTS.items() if f"{{{key}}}" in file.urls[-1]]
    raise FetchFailed(problem + "".join(f" {name} can name another mirror." for name in mirrors))


def _set_up_libraries() -> None:
    import httpx2
    import pooch

    try:
        # The import parses HF_ENDPOINT.
        from huggingface_hub import constants, get_session

        get_session()
    except (OSError, ValueError, ImportError, httpx2.InvalidURL) as error:
        raise FetchFailed(f"Can't use the mirror, proxy or certificates that are set: {error}") from error
    # Both log each address, and a mirror's may hold a password.
    pooch.get_logger().setLevel(logging.ERROR)
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    # A dropped link loses the chunk under way, and a poor one never finishes the usual 10 MB.
    constants.DOWNLOAD_CHUNK_SIZE = 64 * 1024
    if not os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT"):
        constants.HF_HUB_DOWNLOAD_TIMEOUT = _READ_SECONDS
    if constants.is_offline_mode():
        raise FetchFailed("Can't download while HF_HUB_OFFLINE is set.")


def _resume(part: Path, size: int, report: Callable[[int], None], url: str, target: str, _: object) -> None:
    """A downloader for pooch. Its own, like `hf_hub_download`, starts again after an interruption."""
    from huggingface_hub.errors import HfHubHTTPError
    from huggingface_hub.file_download import http_get

    with part.open("ab") as output:

        def update(_: int) -> None:
            if output.tell() > size:
                raise OSError("longer than its pin")
            report(output.tell())

        bar: Any = SimpleNamespace(update=update)
        # Byte ranges must count the file's own bytes.
        headers = {"Accept-Encoding": "identity"}
        try:
            http_get(
                url, output, resume_size=output.tell(), expected_size=size, headers=headers, _tqdm_bar=bar
            )
        except HfHubHTTPError as error:
            if error.response.is_server_error:
                raise _Busy(f"the server answered {error.response.status_code}") from error
            if error.response.status_code != 416:
                raise
        except OSError as error:
            # With no number it is a wrong length, which is left for the checksum to find.
            if error.errno:
                raise
    part.replace(target)
