"""Where a key comes from. A source holds no secret: it is read anew for each connection."""

import json
import os
import re
from dataclasses import dataclass
from pathlib import Path

from cockpit.cloud.faults import Fault, http_fault, without_keys
from cockpit.config.text import read_text
from cockpit.core.address import check_url, is_loopback
from cockpit.core.errors import BadInput

_TIMEOUT_S = 5.0
_MAX_ANSWER_BYTES = 256 * 1024


@dataclass(frozen=True)
class EnvironmentKey:
    variable: str

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[A-Z_][A-Z0-9_]*", self.variable):
            raise BadInput("the key's variable should be a name in capitals, such as OPENAI_API_KEY")

    def read(self) -> str:
        return _checked(os.environ.get(self.variable, ""), f"the variable {self.variable}")


@dataclass(frozen=True)
class FileKey:
    """A file that holds the key and nothing else, such as a systemd credential."""

    path: Path

    def read(self) -> str:
        try:
            return _checked(read_text(self.path), str(self.path))
        except BadInput as error:
            raise Fault("bad_key", str(error)) from None


@dataclass(frozen=True)
class TokenEndpoint:
    """The car maker's own server, which answers a POST with a short-lived token."""

    url: str
    credential: EnvironmentKey | FileKey | None = None
    """Sent to the endpoint as a bearer token."""

    def __post_init__(self) -> None:
        check_url(self.url, "the token endpoint", secure="https", plain="http")

    def read(self) -> str:
        import httpx  # Slow to import, and this runs in a thread.

        secret = self.credential.read() if self.credential else ""
        headers = {"Authorization": f"Bearer {secret}"} if secret else {}
        body = b""
        try:
            with httpx.stream(
                "POST", self.url, headers=headers, timeout=_TIMEOUT_S, trust_env=not is_loopback(self.url)
            ) as answer:
                for piece in answer.iter_bytes():
                    body += piece
                    if len(body) > _MAX_ANSWER_BYTES:
                        raise Fault("refused", "the token endpoint's answer is too long")
        except httpx.HTTPError as error:
            raise Fault("network", f"the token endpoint can't be reached: {type(error).__name__}") from None
        if not answer.is_success:
            # The body stays out of the message: it may hold a token that we can't recognise.
            cause = http_fault(answer.status_code, without_keys(body.decode(errors="replace"), secret)).cause
            raise Fault(cause, f"the token endpoint answered HTTP {answer.status_code}")
        return _checked(_token(body), "the token endpoint's answer")


KeySource = EnvironmentKey | FileKey | TokenEndpoint
"""`read` blocks, and raises Fault."""


def _token(body: bytes) -> str:
    try:
        found = json.loads(body)
    except (ValueError, RecursionError):
        return ""
    for name in ("client_secret", "value", "token", "access_token"):
        if isinstance(found, dict) and name in found:
            found = found[name]
    return found if isinstance(found, str) else ""


def _checked(text: str, source: str) -> str:
    key = text.strip()
    if not key:
        raise Fault("bad_key", f"{source} holds no key")
    if not re.fullmatch(r"[!-~]{1,8000}", key):
        raise Fault("bad_key", f"{source} should hold one key, in ASCII and without spaces")
    return key
