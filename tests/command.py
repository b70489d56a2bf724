"""Runs `cockpit` as a user does."""

import contextlib
import json
import queue
import subprocess
import sys
import threading

COCKPIT = [sys.executable, "-m", "cockpit"]
PATIENCE_S = 120


def cockpit(*arguments, typed="", **options):
    result = subprocess.run(
        [*COCKPIT, *map(str, arguments)],
        input=typed,
        capture_output=True,
        text=True,
        timeout=PATIENCE_S,
        **options,
    )
    assert "Traceback" not in result.stderr, result.stderr
    return result


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def refused(*arguments, **options):
    """The one message with which a command turns bad input down."""
    result = cockpit(*arguments, **options)
    assert (result.returncode, result.stdout) == (2, ""), result
    return result.stderr


class Running:
    def __init__(self, process):
        self.process = process
        self.events = []
        self.log = []
        self._out, self._err = queue.Queue(), queue.Queue()
        self._readers = [
            threading.Thread(target=self._read, args=work, daemon=True)
            for work in (
                (process.stdout, self._out, self.events, json.loads),
                (process.stderr, self._err, self.log, str),
            )
        ]
        for reader in self._readers:
            reader.start()

    @staticmethod
    def _read(stream, waiting, kept, parse):
        for line in stream:
            kept.append(parse(line))
            waiting.put(kept[-1])
        waiting.put(None)

    def type(self, line):
        self.process.stdin.write(line + "\n")
        self.process.stdin.flush()

    def event(self, kind, patience=PATIENCE_S):
        while (event := self._out.get(timeout=patience)) and event["type"] != kind:
            pass
        assert event, f"no {kind} event came: {self.log}"
        return event

    def logged(self, words):
        while (line := self._err.get(timeout=PATIENCE_S)) and words not in line:
            pass
        assert line, f"{words!r} was never logged: {self.log}"
        return line

    def seen(self, kind):
        return [event for event in self.events if event["type"] == kind]

    def finish(self):
        code = self.process.wait(PATIENCE_S)
        for reader in self._readers:
            reader.join(PATIENCE_S)
        assert "Traceback" not in "".join(self.log), self.log
        return code


@contextlib.contextmanager
def running(*arguments, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    process = subprocess.Popen([*COCKPIT, *map(str, arguments), "--json"], text=True, **pipes, **options)
    try:
        yield Running(process)
    finally:
        process.kill()
        process.wait()
        with contextlib.suppress(OSError):
            process.stdin.close()
