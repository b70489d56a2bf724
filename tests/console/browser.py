"""The console's page in a real Chromium, used with a mouse and a keyboard."""

import base64
import contextlib
import json
import time

import pytest

from benchmarks.stand_ins.browser import chromium, chromium_program
from cockpit.skills.screen.displays.devtools import DevTools

# Keeps each stream that the page opens, so that a test can see it end.
WATCH = """
window.streams = []; window.errors = []; addEventListener("error", (e) => errors.push(e.message));
const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = async (wanted) => (streams.push(await open(wanted)), streams.at(-1));
"""


class Page:
    def __init__(self, tools):
        self.tools = tools

    def open(self, url, width=1920, height=720):
        self.tools.call("Page.enable")
        self.tools.call("Page.addScriptToEvaluateOnNewDocument", source=WATCH)
        self.resize(width, height)
        self.tools.call("Page.navigate", url=url)
        self.until("document.body?.dataset.state && document.body.dataset.state !== 'disconnected'")

    def resize(self, width, height):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 600}
        self.tools.call("Emulation.setDeviceMetricsOverride", **size)

    def value(self, script):
        return self.tools.call("Runtime.evaluate", expression=script, returnByValue=True)["result"].get(
            "value"
        )

    def until(self, script):
        deadline = time.monotonic() + 120
        while not (value := self.value(script)):
            assert time.monotonic() < deadline, f"{script}\n{self.value('[errors, document.body.innerText]')}"
            time.sleep(0.05)
        return value

    def shows(self, selector, words):
        self.until(f"document.querySelector({selector!r})?.innerText.includes({json.dumps(words)})")

    def click(self, selector):
        element = f"document.querySelector({selector!r})"
        self.until(f"{element}?.checkVisibility()")
        box = self.value(
            f"{element}.scrollIntoView({{block: 'center'}}), {element}.getBoundingClientRect().toJSON()"
        )
        place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for kind in ("mousePressed", "mouseReleased"):
            self.tools.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **place)

    def press(self, key):
        code = {"Enter": 13, "Tab": 9, "Escape": 27, "End": 35, "ArrowLeft": 37, "ArrowRight": 39}[key]
        for kind in ("keyDown", "keyUp"):
            text = "\r" * (key == "Enter")
            self.tools.call(
                "Input.dispatchKeyEvent", type=kind, key=key, text=text, windowsVirtualKeyCode=code
            )

    def type(self, text):
        self.click("#text")
        self.tools.call("Input.insertText", text=text)
        self.press("Enter")
        self.until("!document.querySelector('#text').value")

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self.tools.call("Page.captureScreenshot")["data"]))


@contextlib.contextmanager
def page_at(url, *flags):
    if not chromium_program():
        pytest.skip("Chromium is missing")
    with chromium("about:blank", *flags) as address, contextlib.closing(DevTools(address)) as tools:
        (page := Page(tools)).open(url)
        yield page
        assert page.value("errors") == []
