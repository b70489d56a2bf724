"""Answers plain HTTP, and decides who may open the socket."""

import hmac
import json
from collections.abc import Collection
from http import HTTPStatus
from pathlib import Path
from urllib.parse import parse_qs

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from cockpit.console.schema import api_schema

_PAGE = Path(__file__).parent / "page"
_LOOPBACK = ("127.0.0.1", "localhost", "[::1]")
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_SAFETY = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none';"
    " base-uri 'none'; form-action 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
    "Connection": "close",
}


class Door:
    def __init__(self, token: str, hosts: Collection[str]) -> None:
        self._token = token
        self._hosts = {*_LOOPBACK, *(host.lower() for host in hosts)}

    def answer(self, request: Request) -> Response | None:
        """None lets the WebSocket open."""
        path, _, query = request.path.partition("?")
        host, origins = " ".join(request.headers.get_all("Host")).lower(), request.headers.get_all("Origin")
        name, _, port = host.rpartition(":")
        # A page elsewhere can make its own name point here, but can't change the name.
        if (name if port.isdecimal() else host) not in self._hosts:
            return refusal(HTTPStatus.FORBIDDEN, "This host name is not in console.hosts.")
        if any(origin.lower() not in (f"http://{host}", f"https://{host}") for origin in origins):
            return refusal(HTTPStatus.FORBIDDEN, "Only the console's own page may connect.")
        if file := {f"/{file.name}": file for file in _PAGE.iterdir() if file.suffix != ".html"}.get(path):
            return _response(HTTPStatus.OK, _TYPES[file.suffix], file.read_bytes())
        bearers = [value.removeprefix("Bearer ") for value in request.headers.get_all("Authorization")]
        given = (token.encode(errors="replace") for token in [*parse_qs(query).get("token", []), *bearers])
        if not any(hmac.compare_digest(token, self._token.encode()) for token in given):
            return refusal(
                HTTPStatus.UNAUTHORIZED, "Open the address that `cockpit run` printed, token and all."
            )
        if path == "/":
            return _response(HTTPStatus.OK, "text/html", (_PAGE / "index.html").read_bytes())
        if path == "/v1/schema.json":
            return _response(HTTPStatus.OK, "application/json", json.dumps(api_schema()).encode())
        return None if path == "/v1/ws" else refusal(HTTPStatus.NOT_FOUND, "There is no such page.")


def refusal(status: HTTPStatus, why: str) -> Response:
    return _response(status, "text/plain", f"{why}\n".encode())


def _response(status: HTTPStatus, kind: str, body: bytes) -> Response:
    headers = {"Content-Type": f"{kind}; charset=utf-8", "Content-Length": str(len(body)), **_SAFETY}
    return Response(status, status.phrase, Headers(headers), body)
