"""An adb server with one phone behind it, and a car maker's screen service. Both note what they are sent."""

import contextlib
import hashlib
import json
import socketserver
import threading
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from xml.sax.saxutils import quoteattr

import grpc

from cockpit.services.contracts import screen_pb2 as proto
from cockpit.services.contracts import screen_pb2_grpc


class Phone(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Adb)
        self.commands, self.note, self.focused = [], "", False
        self.finger, self.over = threading.Event(), threading.Event()

    def dump(self):
        field = f'text={quoteattr(self.note)} hint="Note" focused="{str(self.focused).lower()}"'
        return f"""<?xml version='1.0' encoding='UTF-8' standalone='yes' ?><hierarchy rotation="0">
        <node package="com.food.app" bounds="[0,0][1000,600]">
        <node package="com.food.app" class="android.widget.EditText" {field} bounds="[100,100][500,200]"/>
        </node></hierarchy>"""


class _Adb(socketserver.StreamRequestHandler):
    def handle(self):
        while length := self.rfile.read(4):
            request = self.rfile.read(int(length, 16)).decode()
            self.wfile.write(b"OKAY")
            if request.startswith("host:tport"):
                self.wfile.write(bytes(8))
            elif answer := {"host:version": "0029", "host:devices": "car\tdevice\n"}.get(request):
                return self.wfile.write(b"%04x%s" % (len(answer), answer.encode()))
            elif request.startswith("shell:"):
                return self._shell(request.removeprefix("shell:"))
            elif request.startswith("tcp:"):
                return self._uiautomator()
        return None

    def _shell(self, command):
        phone = self.server
        phone.commands.append(command)
        phone.focused |= command.startswith("input tap")
        if "md5sum" in command:
            self.wfile.write(
                hashlib.md5((files("uiautomator2") / "assets/u2.jar").read_bytes()).hexdigest().encode()
            )
        while command.startswith("getevent") and not phone.over.is_set():
            if phone.finger.wait(0.05):
                phone.finger.clear()
                self.wfile.write(b"/dev/input/event2: EV_KEY BTN_TOUCH DOWN\n")

    def _uiautomator(self):
        headers = [line.decode().lower() for line in iter(self.rfile.readline, b"\r\n")]
        size = next((int(line.split(":")[1]) for line in headers if line.startswith("content-length")), 0)
        body = b"pong"
        if size:
            call = json.loads(self.rfile.read(size))
            if call["method"] == "setText":
                self.server.note = call["params"][1]
            body = json.dumps(
                {"result": self.server.dump() if call["method"] == "dumpWindowHierarchy" else True}
            ).encode()
        self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body))


@contextlib.contextmanager
def adb_phone():
    with Phone() as phone:
        threading.Thread(target=phone.serve_forever, daemon=True).start()
        try:
            yield phone
        finally:
            phone.over.set()
            phone.shutdown()


class AccessibilityService(screen_pb2_grpc.ScreenServicer):
    def __init__(self):
        self.label, self.revision, self.actions = "Next", 1, []
        self.before_act = None

    def Look(self, request, context):
        button = proto.Node(
            parent=0, left=100, top=100, right=300, bottom=200, text=self.label, clickable=True
        )
        return proto.Tree(
            width=800, height=480, revision=self.revision, nodes=[proto.Node(right=800, bottom=480), button]
        )

    def Act(self, action, context):
        if self.before_act:
            self.label, self.revision, self.before_act = self.before_act, self.revision + 1, None
        if action.revision != self.revision:
            context.abort(grpc.StatusCode.FAILED_PRECONDITION, "the screen has changed")
        self.actions.append(action)
        self.label, self.revision = "More", self.revision + 1
        return proto.Done()


@contextlib.contextmanager
def screen_service():
    server, service = grpc.server(ThreadPoolExecutor(2)), AccessibilityService()
    screen_pb2_grpc.add_ScreenServicer_to_server(service, server)
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    try:
        yield service, f"127.0.0.1:{port}"
    finally:
        server.stop(None)
