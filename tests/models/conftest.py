"""A file server on loopback that can misbehave, and a store whose one model comes from it."""

import hashlib
import random
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import huggingface_hub
import pytest

from cockpit.models import Download, Model, ModelStore
from cockpit.models.unpack import unpack


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        fault = server.faults.pop(0) if server.faults else None
        asked = self.headers.get("Range")
        server.requests.append((self.path, asked))
        if isinstance(fault, int):
            self.send_error(fault)
            return
        start = int(asked[len("bytes=") : -1]) if asked and fault != "ignore range" else 0
        body = server.content[start:]
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        server.may_answer.wait()
        self.wfile.write(body[: len(body) // 2] if fault == "drop" else body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.content = random.Random(0).randbytes(400_000)
        server.faults, server.requests = [], []
        server.may_answer = threading.Event()
        server.may_answer.set()
        server.url = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        # Its client reads the proxy variables once.
        huggingface_hub.close_session()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.may_answer.set()
        server.shutdown()


@pytest.fixture
def make_store(server, tmp_path):
    """Pins whatever the server holds at the time of the call."""

    def make(name="toy.bin", install=None, main_file="toy.bin", folder=tmp_path / "models"):
        urls = ("{hub}/commit/toy", "{hub}/main/toy")
        file = Download(name, urls, len(server.content), hashlib.sha256(server.content).hexdigest())
        model = Model("toy", "testing", "MIT", "here", (file,), install or unpack(), main_file)
        return ModelStore(folder, {"toy": model})

    return make
