"""A connection to one page of a running Chromium, by its DevTools protocol."""

import contextlib
import itertools
import json
from typing import Any

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from cockpit.skills.screen.displays.display import ScreenLost

_PATIENCE_S = 5
_MAX_MESSAGE = 64 * 2**20


class Refused(ScreenLost):
    """The page is there, but has moved on from what the command names."""


class DevTools:
    def __init__(self, address: str) -> None:
        self._address = address
        self._socket: ClientConnection | None = None
        self._opened = contextlib.ExitStack()
        self._ids = itertools.count(1)

    def call(self, method: str, **parameters: object) -> Any:
        try:
            socket, number = self._socket or self._open(), next(self._ids)
            socket.send(json.dumps({"id": number, "method": method, "params": parameters}))
            while (reply := json.loads(socket.recv(_PATIENCE_S))).get("id") != number:
                pass
        except (OSError, ValueError, LookupError, httpx.HTTPError, WebSocketException) as error:
            self.close()
            raise ScreenLost(f"Chromium at {self._address}: {error or 'no answer'}") from error
        if "error" in reply:
            raise Refused(f"Chromium at {self._address}: {method}: {reply['error'].get('message')}")
        return reply["result"]

    def close(self) -> None:
        self._socket = None
        self._opened.close()

    def _open(self) -> ClientConnection:
        targets = httpx.get(f"http://{self._address}/json/list", timeout=_PATIENCE_S, trust_env=False).json()
        # The page that was last in front comes first.
        page = [target for target in targets if target["type"] == "page"][0]  # noqa: RUF015
        url = f"ws://{self._address}/devtools/page/{page['id']}"
        connecting = connect(
            url,
            max_size=_MAX_MESSAGE,
            proxy=None,
            compression=None,
            open_timeout=_PATIENCE_S,
            close_timeout=1,
        )
        self._socket = self._opened.enter_context(connecting)
        return self._socket
