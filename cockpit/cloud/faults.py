"""Why a link failed: a bad key, an empty quota, the network, or a refusal of something else."""

import re

from cockpit.core.cloud import DownCause
from cockpit.core.printable import printable

_BAD_KEY = re.compile(r"invalid.?api.?key|incorrect api key|authentication.?error|unauthori[sz]ed", re.I)
_NO_QUOTA = re.compile(
    r"insufficient.?quota|current quota|billing.?(hard.?limit|not.?active)|arrearage"
    r"|free.?tier|free allocated",
    re.I,
)
# Qwen's Throttling.AllocationQuota is a limit for each minute, though its message speaks of billing.
_RATE_LIMIT = re.compile(r"rate.?limit|throttling(?!.*free)", re.I)
IDLE = "response_idle_timeout"
"""Qwen ends a session in which nothing has been asked for three minutes."""
# Services echo a wrong key with its middle starred out.
_KEY_LIKE = re.compile(r"\b(sk-|ek_)[\w*.-]+|[\w-]{0,40}\*{3,}[\w-]*")
_DETAIL_CHARACTERS = 240


class Fault(Exception):
    def __init__(self, cause: DownCause, detail: str, *, renewable: bool = False) -> None:
        super().__init__(detail)
        self.cause = cause
        self.detail = detail
        self.renewable = renewable
        """Only this session is at an end. A new one should work at once."""


class Refusal(Exception):
    """This request has failed, and the next may well work."""


def is_rate_limit(text: str) -> bool:
    return _RATE_LIMIT.search(text) is not None


def account_fault(text: str) -> Fault | None:
    """What an error's code and message say about the key or the account, if anything."""
    if _NO_QUOTA.search(text) and not is_rate_limit(text):
        return Fault("no_quota", text)
    return Fault("bad_key", text) if _BAD_KEY.search(text) else None


def http_fault(status: int, body: str) -> Fault:
    detail = f"HTTP {status} {body}".strip()
    if fault := account_fault(detail):
        return fault
    if status in (401, 402):
        return Fault("bad_key" if status == 401 else "no_quota", detail)
    # A redirect is what a captive portal answers, and a plain 429 passes by itself.
    refused = 400 <= status < 500 and status not in (408, 429)
    return Fault("refused" if refused else "network", detail)


def close_fault(code: int | None, reason: str) -> Fault:
    if code is None:
        return Fault("network", "the connection was lost")
    detail = f"the service closed the connection: {code} {reason}".strip()
    refused = (code == 1008 or code >= 3000) and not is_rate_limit(reason)
    renewable = code == 1001 or IDLE in reason
    return account_fault(detail) or Fault("refused" if refused else "network", detail, renewable=renewable)


def without_keys(text: str, key: str) -> str:
    """The peer's words, fit for a log."""
    if key:
        text = text.replace(key, "[key]")
    return printable(_KEY_LIKE.sub("[key]", text[: 4 * _DETAIL_CHARACTERS]))[:_DETAIL_CHARACTERS]
