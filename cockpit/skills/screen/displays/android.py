"""An Android screen, through adb and uiautomator2."""

import contextlib
import threading
from collections.abc import Iterator
from dataclasses import replace
from importlib.util import find_spec
from typing import Any

from cockpit.core.errors import BadInput
from cockpit.skills.screen.displays.display import Key, Point, ScreenLost
from cockpit.skills.screen.dump import parse_dump
from cockpit.skills.screen.model import MAX_DEPTH, Element, Screen

_PATIENCE_S = 5
_SWIPE_MS = 500
"""Slow, so that the list doesn't fly on."""


class AndroidDisplay:
    def __init__(self, serial: str) -> None:
        if not find_spec("uiautomator2"):
            raise BadInput("An Android screen needs uiautomator2: pip install 'cockpit[android]'")
        self._serial = serial
        self._device: Any = None
        self._events: Any = None
        self._touches = 0

    def look(self) -> Screen:
        with self._connected() as device:
            return replace(parse_dump(device.dump_hierarchy(max_depth=MAX_DEPTH)), touches=self._touches)

    def picture(self) -> bytes | None:
        with self._connected() as device:
            return bytes(device.adb_device.shell("screencap -p", encoding=None, timeout=_PATIENCE_S)) or None

    def tap(self, seen: Screen, point: Point, element: Element | None) -> None:
        self._input("tap", *point)

    def swipe(self, seen: Screen, start: Point, end: Point) -> None:
        self._input("swipe", *start, *end, _SWIPE_MS)

    def write(self, seen: Screen, text: str) -> None:
        # It travels as JSON, so no shell ever reads it.
        with self._connected() as device:
            device.jsonrpc.setText(device(focused=True).selector, text)

    def press(self, seen: Screen, key: Key) -> None:
        self._input("keyevent", {"home": 3, "back": 4}[key])

    def close(self) -> None:
        self._device = None
        if events := self._events:
            self._events = None
            events.close()

    def _input(self, command: str, *numbers: int) -> None:
        # Not uiautomator2's own click, which is sent again if its reply is lost.
        with self._connected() as device:
            device.adb_device.shell(["input", command, *(str(int(n)) for n in numbers)], timeout=_PATIENCE_S)

    @contextlib.contextmanager
    def _connected(self) -> Iterator[Any]:
        import uiautomator2

        try:
            if self._device is None:
                self._device = uiautomator2.connect(self._serial)
                self._events = self._device.adb_device.shell("getevent -lq", stream=True, timeout=None)
                threading.Thread(target=self._count_touches, args=[self._events], daemon=True).start()
            yield self._device
        except Exception as error:  # adbutils and uiautomator2 share no narrower base.
            self.close()
            raise ScreenLost(f"adb device {self._serial}: {error}") from error

    def _count_touches(self, events: Any) -> None:
        """The kernel reports fingers, and never what `input` injects."""
        with contextlib.suppress(OSError, AttributeError, ValueError):
            for line in events.conn.makefile("rb"):
                self._touches += b"ABS_MT_POSITION" in line or b"BTN_TOUCH" in line
