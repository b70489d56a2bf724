"""Where a key may be sent."""

import ipaddress
from urllib.parse import parse_qsl, urlsplit

from cockpit.core.errors import BadInput

_SECRET_PARAMETERS = {"api-key", "api_key", "apikey", "key", "token", "access_token", "authorization"}


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def check_url(url: str, what: str, *, secure: str, plain: str) -> None:
    """The message never repeats the URL, which may hold a secret."""
    try:
        parts = urlsplit(url)
        usable = parts.hostname and parts.hostname.encode("idna") and parts.port != 0 and not parts.fragment
    except ValueError:
        usable = False
    if not usable or parts.scheme not in (secure, plain) or not url.isprintable() or " " in url:
        raise BadInput(f"{what} should look like {secure}://HOST/PATH")
    if "@" in parts.netloc or any(name.lower() in _SECRET_PARAMETERS for name, _ in parse_qsl(parts.query)):
        raise BadInput(f"{what} holds a key or a password: give it in a variable or a file instead")
    if parts.scheme == plain and not is_loopback(url):
        raise BadInput(
            f"{what} would send the key unencrypted: use {secure}://, or {plain}:// to this machine"
        )
