"""A web app in Chromium, which must have been started with --remote-debugging-port."""

import base64
import contextlib
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cockpit.core.errors import BadInput
from cockpit.skills.screen.displays.devtools import DevTools, Refused
from cockpit.skills.screen.displays.display import Key, Point, ScreenLost, ScreenMoved
from cockpit.skills.screen.displays.web_tree import STYLES, web_screen
from cockpit.skills.screen.model import Element, Screen

# These run in a world of their own, which the page's scripts can't reach.
_NEW_TOUCHES = """function () {
    if (globalThis.touches === undefined)
        for (const kind of ["pointerdown", "wheel", "keydown"])
            addEventListener(kind, event => { touches += event.isTrusted && !globalThis.ours }, true);
    const count = globalThis.touches ?? 0;
    globalThis.touches = 0;
    return document.hidden ? null : count;
}"""
_OURS = "function (ours) { globalThis.ours = ours }"
_IS_ON_TOP = """function (x, y) {
    const element = this.nodeType === Node.TEXT_NODE ? this.parentElement : this;
    const top = element?.isConnected ? element.getRootNode().elementFromPoint(x, y) : null;
    if (!top) return false;
    const seeThrough = getComputedStyle(element).pointerEvents === "none";
    return element.contains(top) || (seeThrough && top.contains(element));
}"""
_DRAWN = (
    "function () { return new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done))) }"
)


class ChromiumDisplay:
    def __init__(self, address: str) -> None:
        self._page = DevTools(address)
        self._touches = self._revision = 0
        self._dom_nodes: list[int] = []

    def look(self) -> Screen:
        # A page that is being replaced refuses for a moment.
        for _ in range(3):
            with contextlib.suppress(Refused):
                return self._look()
        return self._look()

    def picture(self) -> bytes:
        return base64.b64decode(self._page.call("Page.captureScreenshot")["data"])

    def tap(self, seen: Screen, point: Point, element: Element | None) -> None:
        x, y = point
        if seen.revision != self._revision or (element and not self._is_on_top(element, point)):
            raise ScreenMoved
        with self._our_own():
            for kind in ("mousePressed", "mouseReleased"):
                self._page.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def swipe(self, seen: Screen, start: Point, end: Point) -> None:
        (x, y), wheel = start, {"deltaX": start[0] - end[0], "deltaY": start[1] - end[1]}
        with self._our_own():
            self._page.call("Input.dispatchMouseEvent", type="mouseWheel", x=x, y=y, **wheel)
            self._run(_DRAWN)

    def write(self, seen: Screen, text: str) -> None:
        self._run("function () { document.execCommand('selectAll') }")
        self._page.call("Input.insertText", text=text)

    def press(self, seen: Screen, key: Key) -> None:
        history = self._page.call("Page.getNavigationHistory")
        before = [
            entry for entry in history["entries"][: history["currentIndex"]] if entry["url"] != "about:blank"
        ]
        if before:
            self._page.call("Page.navigateToHistoryEntry", entryId=before[-1 if key == "back" else 0]["id"])

    def close(self) -> None:
        self._page.close()

    def _look(self) -> Screen:
        page, touches = self._page, self._run(_NEW_TOUCHES)
        if touches is None:
            page.close()
            raise Refused("Chromium shows no page")
        self._touches += touches
        nodes = page.call("Accessibility.getFullAXTree")["nodes"]
        snapshot = page.call("DOMSnapshot.captureSnapshot", computedStyles=STYLES)
        try:
            screen, self._dom_nodes = web_screen(nodes, snapshot, page.call("Page.getLayoutMetrics"))
        except BadInput as error:
            raise ScreenLost(f"The page {error}") from None
        self._revision += 1
        return replace(screen, touches=self._touches, revision=self._revision)

    def _is_on_top(self, element: Element, point: Point) -> bool:
        """Asked of the live page, a millisecond before the touch. What OCR has read has no node."""
        if not 0 < element.number < len(self._dom_nodes):
            return True
        try:
            where = {"backendNodeId": self._dom_nodes[element.number], "executionContextId": self._world()}
            node = self._page.call("DOM.resolveNode", objectGroup="cockpit", **where)["object"]["objectId"]
            on_top = bool(self._run(_IS_ON_TOP, *point, on=node))
            self._page.call("Runtime.releaseObjectGroup", objectGroup="cockpit")
        except Refused:
            return False
        return on_top

    @contextlib.contextmanager
    def _our_own(self) -> Iterator[None]:
        self._run(_OURS, True)
        try:
            yield
        finally:
            with contextlib.suppress(Refused):
                self._run(_OURS, False)

    def _run(self, function: str, *values: object, on: str | None = None) -> Any:
        where = {"objectId": on} if on else {"executionContextId": self._world()}
        how = {
            "arguments": [{"value": value} for value in values],
            "returnByValue": True,
            "awaitPromise": True,
        }
        return self._page.call("Runtime.callFunctionOn", functionDeclaration=function, **where, **how)[
            "result"
        ].get("value")

    def _world(self) -> int:
        frame = self._page.call("Page.getFrameTree")["frameTree"]["frame"]["id"]
        return int(
            self._page.call("Page.createIsolatedWorld", frameId=frame, worldName="cockpit")[
                "executionContextId"
            ]
        )
