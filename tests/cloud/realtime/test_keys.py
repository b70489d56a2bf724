import asyncio
import contextlib
import json
import shutil
import ssl
import subprocess
import sys

import pytest
from websockets.asyncio.server import serve

from cockpit.cloud.faults import Fault, without_keys
from cockpit.cloud.keys import EnvironmentKey, FileKey, TokenEndpoint
from cockpit.cloud.realtime.service import Service
from cockpit.core.cloud import CloudDown, CloudUp
from cockpit.core.errors import BadInput
from cockpit.sim.cloud.server import ScriptedCloud
from tests.cloud.realtime.rig import KEY, VARIABLE, Rig, in_loop, service_at
from tests.public_data import ROOT


@contextlib.asynccontextmanager
async def http_server(status, body="", headers=""):
    requests = []

    async def answer(reader, writer):
        requests.append((await reader.readuntil(b"\r\n\r\n")).decode())
        writer.write(f"HTTP/1.1 {status} X\r\n{headers}Content-Length: {len(body)}\r\n\r\n{body}".encode())
        writer.close()

    async with await asyncio.start_server(answer, "127.0.0.1", 0) as server:
        yield f"127.0.0.1:{server.sockets[0].getsockname()[1]}", requests


@pytest.mark.parametrize(
    "url",
    [
        "ws://car.invalid/v1",
        "ws://127.0.0.1.car.invalid/v1",
        f"wss://user:{KEY}@car.invalid/",
        f"wss://car.invalid/?api-key={KEY}",
        "https://car.invalid/",
        "wss://car.invalid:port/",
        "wss://",
    ],
)
def test_an_unsafe_url_is_refused_before_any_connection(url):
    with pytest.raises(BadInput) as refusal:
        Service(url=url)
    assert KEY not in str(refusal.value)


def test_other_bad_settings():
    for make in (
        lambda: TokenEndpoint("http://car.invalid/token"),
        lambda: EnvironmentKey(KEY),
        lambda: Service("azure"),
        lambda: Service("qwen", turn_detection="server"),
    ):
        with pytest.raises(BadInput) as refusal:
            make()
        assert KEY not in str(refusal.value)


def test_the_model_joins_the_url_unless_it_names_one():
    assert Service().address == "wss://api.openai.com/v1/realtime?model=gpt-realtime-2.1"
    assert Service("flat", "wss://car.invalid/r?deployment=mine").address.endswith("?deployment=mine")


@pytest.mark.parametrize("tail", ["", "/openai/realtime?api-version=2025-04-01-preview&deployment=mine"])
def test_azures_preview_url_becomes_the_current_one(tail):
    address = Service("azure", f"wss://car.invalid{tail}", "mine").address
    assert address == "wss://car.invalid/openai/v1/realtime?model=mine"


def test_a_key_file(tmp_path):
    source = FileKey(tmp_path / "key")
    for text in (None, "", f"{KEY}\nX-Header: 1"):
        if text is not None:
            source.path.write_text(text)
        with pytest.raises(Fault) as fault:
            source.read()
        assert fault.value.cause == "bad_key" and KEY not in str(fault.value)
    source.path.write_text(f"{KEY}\n", encoding="utf-16")
    assert source.read() == KEY


@pytest.mark.parametrize("answer", [{"value": "brief"}, {"client_secret": {"value": "brief"}}])
@in_loop
async def test_a_token_is_fetched_for_each_connection(answer):
    async with http_server(200, json.dumps(answer)) as (host, requests), ScriptedCloud(key="brief") as cloud:
        source = TokenEndpoint(f"http://{host}/token", EnvironmentKey(VARIABLE))
        async with Rig(service_at(cloud.url, key=source)) as rig:
            await rig.got(CloudUp)
            cloud.go_down()
            cloud.come_back()
            await rig.got(CloudUp, 2)
    assert len(requests) == 2 and f"Bearer {KEY}" in requests[0]


@pytest.mark.parametrize(
    ("status", "body", "cause"),
    [
        (401, KEY, "bad_key"),
        (429, "insufficient_quota", "no_quota"),
        (429, "slow down", "network"),
        (404, "", "refused"),
        (503, "", "network"),
    ],
)
@in_loop
async def test_what_an_http_answer_means(status, body, cause):
    async with http_server(status, body) as (host, _):
        for key in (EnvironmentKey(VARIABLE), TokenEndpoint(f"http://{host}/", EnvironmentKey(VARIABLE))):
            async with Rig(service_at(f"ws://{host}/", key=key)) as rig:
                down = await rig.got(CloudDown)
                assert down.cause == cause and KEY not in down.detail


@in_loop
async def test_the_key_does_not_follow_a_redirect():
    async with (
        http_server(404) as (elsewhere, requests),
        http_server(307, headers=f"Location: ws://{elsewhere}/\r\n") as (host, _),
        Rig(service_at(f"ws://{host}/", "azure")) as rig,
    ):
        await rig.got(CloudDown)
    assert requests == []


def test_a_key_echoed_in_part_is_hidden_too():
    assert without_keys("Bad: sk-proj-ab****wxyz, made*****cret\x1b", KEY) == "Bad: [key], [key]\ufffd"


def test_the_client_never_imports_openai():
    code = "import sys, cockpit.cloud.realtime.check, cockpit.sim.cloud.server\n"
    code += "sys.exit('openai' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0


@pytest.mark.parametrize("trusted", [True, False])
@in_loop
async def test_the_key_goes_only_to_a_trusted_certificate(trusted, tmp_path, monkeypatch):
    if not shutil.which("openssl"):
        pytest.skip("openssl is absent, so no certificate can be made")
    certificate, private = tmp_path / "certificate", tmp_path / "private"
    command = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(
        [*command.split(), "-out", certificate, "-keyout", private], check=True, capture_output=True
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, private)
    if trusted:
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    seen = []

    async def handler(socket):
        seen.append(socket.request.headers["Authorization"])
        await socket.send('{"type": "session.updated"}')
        await socket.wait_closed()

    async with (
        serve(handler, "127.0.0.1", 0, ssl=context) as server,
        Rig(service_at(f"wss://127.0.0.1:{server.sockets[0].getsockname()[1]}")) as rig,
    ):
        await rig.got(CloudUp if trusted else CloudDown)
    assert seen == [f"Bearer {KEY}"] * trusted
