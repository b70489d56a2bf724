"""A real daemon and a scripted cloud, seen only from outside: through the API, and on the cloud's wire."""

import asyncio
import base64
import contextlib
import itertools
import json
import os
import threading
import time

import cv2
import httpx
import jsonschema
import numpy as np
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from cockpit.sim.cloud.server import ScriptedCloud
from tests.command import PATIENCE_S, running
from tests.voices import model_store, spoken

FILLERS = ("One moment.", "Working on it.")


def socket_of(url):
    return url.replace("http", "ws").replace("/?", "/v1/ws?")


def scene(colour, blur=0):
    """Sharp bars, on a ground whose blue tells one scene from another."""
    picture = np.full((360, 640, 3), (colour, 120, 120), np.uint8)
    picture[:, ::40], picture[::40] = 255, 0
    if blur:
        picture[:, 320:] = 0
    return cv2.GaussianBlur(picture, (0, 0), blur) if blur else picture


class Cab:
    def __init__(self, url, socket, cloud):
        self.url, self.cloud = url, cloud
        self.messages, self.latest, self.sound = [], {}, bytearray()
        self.picture, self._voice = None, None
        self._socket, self._ids = socket, itertools.count()
        for work in (self._read, self._pump):
            threading.Thread(target=work, daemon=True).start()
        self.until(lambda: "memory" in self.latest)

    def _read(self):
        with contextlib.suppress(ConnectionClosed):
            for message in self._socket:
                if isinstance(message, bytes):
                    self.sound += message[1:]
                else:
                    message = json.loads(message)
                    self.latest[message["type"]] = message
                    self.messages.append(message)

    def _pump(self):
        """Like a careless client, it goes on sending whatever the daemon says."""
        with contextlib.suppress(ConnectionClosed):
            start = time.monotonic()
            for tick in itertools.count():
                time.sleep(max(0, start + tick * 0.04 - time.monotonic()))
                if self._voice is not None:
                    piece = bytes(self._voice[:1280])
                    del self._voice[:1280]
                    self._socket.send(b"\x01" + piece.ljust(1280, b"\0"))
                if self.picture is not None and tick % 5 == 0:
                    self._socket.send(
                        b"\x02"
                        + cv2.imencode(".jpg", self.picture, (cv2.IMWRITE_JPEG_QUALITY, 80))[1].tobytes()
                    )

    @property
    def status(self):
        return self.latest["status"]

    @property
    def limits(self):
        return {limit["what"]: limit["why"] for limit in self.status["limits"]}

    def all(self, kind, key=None):
        return [message[key] if key else message for message in self.messages if message["type"] == kind]

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_S
        while not (value := condition()):
            assert time.monotonic() < deadline, [m for m in self.messages if m["type"] != "signals"][-12:]
            time.sleep(0.01)
        return value

    def refusal(self, kind, /, **fields):
        self._socket.send(json.dumps({"type": kind, "id": (number := next(self._ids)), **fields}))
        return self.until(lambda: [ack for ack in self.all("ack") if ack["id"] == number])[0]["error"]

    def ask(self, kind, /, **fields):
        assert self.refusal(kind, **fields) is None

    def permit(self, name, granted):
        self.ask("permission", name=name, granted=granted)

    def start(self, text, *responses):
        self.cloud.pending.clear()
        self.cloud.script(*responses)
        self.messages.clear()
        self.ask("text", text=text)

    def say(self, text, *responses):
        self.start(text, *responses)
        if question := self.status["question"] if "picture of" in str(self.status["question"]) else None:
            self.messages.clear()
            self.ask("consent", question=question["id"], yes=True)
        return self.said()

    def said(self):
        self.until(lambda: not self.status["busy"])
        return " ".join(text for text in self.all("said", "text") if text not in FILLERS)

    def lend_sound(self):
        self._voice = bytearray()
        for device in ("loudspeaker", "microphone"):
            self.ask("stand_in", device=device, on=True)
        self.until(lambda: self.status["microphone"] != "off")

    def speak(self, text):
        self._voice += (spoken(text, "en") * 32767).astype("<i2").tobytes()
        self.until(lambda: not self._voice)

    def show(self, picture, role="road", state="ok"):
        """Through darkness, so that no earlier picture is still the present."""
        for self.picture, awaited in ((picture * 0, "covered"), (picture, state)):
            self.ask("stand_in", device="camera", on=True, role=role)
            self.until(lambda: self.status["cameras"].get(role) == awaited)  # noqa: B023

    def model_saw(self):
        """The scenes that the model was sent, in order."""
        items = [
            event["item"] for event in self.cloud.received if event["type"] == "conversation.item.create"
        ]
        urls = [
            part["image_url"] for item in items for part in item.get("content", ()) if "image_url" in part
        ]
        jpegs = (np.frombuffer(base64.b64decode(url.split(",")[1]), np.uint8) for url in urls)
        return [round(np.median(cv2.imdecode(jpeg, cv2.IMREAD_COLOR)[:, :, 0]), -1) for jpeg in jpegs]

    def model_knows(self):
        return " ".join(item.text for item in self.cloud.history)

    def afresh(self):
        self.picture = None
        self.ask("session", action="end")
        self.ask("mute", on=False)
        self.ask("mode", vision="on_event", language="en")
        self.ask("bench", fault="none", network=True, set={"speed_kmh": 0, "gear": "P", "window.driver": 0})
        for name in ("microphone", "camera", "cloud"):
            self.permit(name, True)
        self.ask("session", action="start")
        self.until(lambda: self.status["cloud"] == "up" and "vehicle" not in self.limits)
        self.cloud.received.clear()
        self.messages.clear()
        self.sound.clear()
        return self

    def check_messages(self):
        schema = httpx.get(self.url.replace("/?", "/v1/schema.json?"), trust_env=False).json()
        events = jsonschema.Draft202012Validator({**schema, "anyOf": [{"$ref": "#/$defs/Event"}]})
        for message in self.latest.copy().values():
            events.validate(message)


@contextlib.contextmanager
def scripted_cloud():
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    cloud = asyncio.run_coroutine_threadsafe(ScriptedCloud().__aenter__(), loop).result()
    try:
        yield cloud
    finally:
        asyncio.run_coroutine_threadsafe(cloud.__aexit__(), loop).result()
        loop.call_soon_threadsafe(loop.stop)


@contextlib.contextmanager
def cab_in(folder, *flags, **config):
    model_store()
    (folder / "config.yaml").write_text(
        json.dumps({"state": ".", "audio": {"warm_replies": False}, **config})
    )
    with scripted_cloud() as cloud:
        flags = ("--config", folder / "config.yaml", "--realtime-url", cloud.url, "--language", "en", *flags)
        with running("run", "--sim", "--typed", *flags, env=os.environ | {"OPENAI_API_KEY": "key"}) as daemon:
            url = daemon.logged("console is at").split()[-1]
            with connect(socket_of(url), proxy=None, max_size=None) as socket:
                yield (cab := Cab(url, socket, cloud))
                cab.check_messages()
            daemon.process.terminate()
            assert daemon.finish() == 0
