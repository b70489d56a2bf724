"""TLS, client certificates and tokens, against a real gRPC server."""

import json
import subprocess

import grpc
import pytest

from cockpit.config.connections import Endpoint
from cockpit.config.settings import load_settings
from cockpit.core.errors import BadInput
from cockpit.core.loop_clock import LoopClock
from cockpit.sim.server import _Servicer
from cockpit.sim.vehicle import SimulatedVehicle
from cockpit.vehicle.grpc_link import GrpcLink
from cockpit.vehicle.profile import load_profile
from cockpit.vehicle.vehicle_pb2_grpc import add_VehicleServicer_to_server
from tests.cloud.rig import run


class WantsToken(_Servicer):
    async def Describe(self, request, context):
        if ("authorization", "Bearer sesame") not in context.invocation_metadata():
            await context.abort(grpc.StatusCode.UNAUTHENTICATED, "no")
        return await super().Describe(request, context)


def certificate(folder, name):
    files = "-keyout", folder / f"{name}.key", "-out", folder / f"{name}.pem"
    names = "-subj", f"/CN={name}", "-addext", f"subjectAltName=DNS:{name}"
    key = "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes"
    subprocess.run(["openssl", "req", "-x509", *key, *files, *names], check=True, capture_output=True)
    return files[1].read_bytes(), files[3].read_bytes()


@run
async def test_mutual_tls_and_a_token_that_is_rotated(tmp_path):
    gateway, agent, _ = (certificate(tmp_path, name) for name in ("gateway", "agent", "stranger"))
    server = grpc.aio.server()
    add_VehicleServicer_to_server(WantsToken(SimulatedVehicle(load_profile(), LoopClock())), server)
    credentials = grpc.ssl_server_credentials([gateway], agent[1], require_client_auth=True)
    address = f"127.0.0.1:{server.add_secure_port('127.0.0.1:0', credentials)}"
    await server.start()
    right = {
        "ca": "gateway.pem",
        "cert": "agent.pem",
        "key": "agent.key",
        "server_name": "gateway",
        "token_file": "token",
    }

    def link(**changes):
        (tmp_path / "c.json").write_text(json.dumps({"connections": {address: right | changes}}))
        return GrpcLink(load_settings(tmp_path / "c.json").endpoint(address))

    (tmp_path / "token").write_text("old\r\n")
    with pytest.raises(grpc.RpcError, match="UNAUTHENTICATED"):
        await (ours := link()).describe(20)
    (tmp_path / "token").write_text("sesame\n")
    assert (await ours.describe(20)).simulator
    for wrong in (
        {"ca": "stranger.pem"},
        {"server_name": "other"},
        {"cert": "stranger.pem", "key": "stranger.key"},
    ):
        with pytest.raises(grpc.RpcError, match="UNAVAILABLE"):
            await link(**wrong).describe(20)
    with pytest.raises(BadInput, match=r"agent\.pem: .*its key is another's"):
        link(key="stranger.key")
    await server.stop(None)


def test_plain_text_to_another_host_needs_the_setting(tmp_path):
    """Nothing is connected to."""
    for address in ("localhost:1", "[::1]:1", "127.0.0.2:1", "unix:/run/x"):
        Endpoint(address).check()
    for address in ("gateway.invalid:1", "192.0.2.1:1", "127.0.0.1.invalid:1"):
        with pytest.raises(BadInput, match="plain_text: true"):
            Endpoint(address).check()
    (tmp_path / "c.yaml").write_text("connections: {'192.0.2.1:1': {plain_text: true}}")
    load_settings(tmp_path / "c.yaml").endpoint("192.0.2.1:1").check()
