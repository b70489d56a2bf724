"""A Wyoming server on loopback, built on the protocol's own library."""

import socketserver
import threading
from contextlib import contextmanager

from wyoming.event import read_event, write_event


@contextmanager
def wyoming_server(answer):
    """`answer` takes an event, and gives the events to send, or None to hang up."""

    class Handler(socketserver.StreamRequestHandler):
        def handle(self):
            while (event := read_event(self.rfile)) and (replies := answer(event)) is not None:
                for reply in replies:
                    write_event(reply.event(), self.wfile)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"tcp://127.0.0.1:{server.server_address[1]}"
        finally:
            server.shutdown()
