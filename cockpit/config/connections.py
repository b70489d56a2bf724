"""How each gRPC address is reached: TLS, a client certificate, a token. docs/vehicle.md explains the keys."""

import contextlib
import functools
import ipaddress
import re
import ssl
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from pydantic import StrictBool, model_validator

from cockpit.config.document import Form, Text
from cockpit.config.paths import UserPath
from cockpit.config.text import read_bytes, read_text
from cockpit.core.errors import BadInput

if TYPE_CHECKING:
    import grpc

_Options = Sequence[tuple[str, int | str]]
_OPTIONS: _Options = (
    ("grpc.enable_retries", 0),
    ("grpc.enable_http_proxy", 0),
    # gRPC's own back-off grows to two minutes, and a vehicle that comes up late would wait for it.
    ("grpc.initial_reconnect_backoff_ms", 200),
    ("grpc.max_reconnect_backoff_ms", 500),
    ("grpc.use_local_subchannel_pool", 1),
    ("grpc.max_receive_message_length", 32 * 2**20),
)


class Connection(Form):
    tls: StrictBool = False
    ca: UserPath | None = None
    cert: UserPath | None = None
    key: UserPath | None = None
    server_name: Text | None = None
    token_file: UserPath | None = None
    plain_text: StrictBool = False

    @property
    def is_encrypted(self) -> bool:
        return bool(self.tls or self.ca or self.cert or self.server_name)

    @model_validator(mode="after")
    def _consistent(self) -> "Connection":
        if bool(self.cert) != bool(self.key):
            raise ValueError("needs cert and key together")
        if self.plain_text and self.is_encrypted:
            raise ValueError("is either plain_text or TLS")
        return self


@dataclass(frozen=True)
class Endpoint:
    address: str
    connection: Connection | None = None

    def check(self) -> None:
        self._credentials()
        if self.connection and self.connection.token_file:
            _token_in(self.connection.token_file)

    def channel(self) -> "grpc.Channel":
        import grpc

        return cast("grpc.Channel", self._open(grpc))

    def aio_channel(self) -> "grpc.aio.Channel":
        import grpc

        return cast("grpc.aio.Channel", self._open(grpc.aio))

    def _open(self, library: Any) -> object:
        connection, options = self.connection or Connection(), [*_OPTIONS]
        if connection.server_name:
            options.append(("grpc.ssl_target_name_override", connection.server_name))
        if credentials := self._credentials():
            channel = library.secure_channel(self.address, credentials, options)
        else:
            channel = library.insecure_channel(self.address, options)
        return _WithToken(channel, connection.token_file) if connection.token_file else channel

    def _credentials(self) -> "grpc.ChannelCredentials | None":
        import grpc

        connection = self.connection or Connection()
        if not connection.is_encrypted:
            if connection.plain_text or self._is_on_this_machine():
                return None
            raise BadInput(
                f"{self.address} is another host, and anyone on the way could command the car. "
                f'In the config, under connections, give "{self.address}" a ca, or plain_text: true.'
            )
        files = [
            read_bytes(path) if path else None for path in (connection.ca, connection.key, connection.cert)
        ]
        # gRPC would take a bad file in silence, and then never connect.
        context, tried = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT), connection.ca
        try:
            if connection.ca:
                context.load_verify_locations(connection.ca)
            if tried := connection.cert:
                context.load_cert_chain(tried, connection.key, password="")
        except ssl.SSLError:
            raise BadInput(
                f"{tried}: is not a PEM certificate, or its key is another's or has a password"
            ) from None
        return grpc.ssl_channel_credentials(*files)

    def _is_on_this_machine(self) -> bool:
        host = self.address.rpartition(":")[0].strip("[]")
        with contextlib.suppress(ValueError):
            return (number := ipaddress.ip_address(host)).is_loopback or number.is_unspecified
        return host.lower() == "localhost" or self.address.startswith("unix:/")


class _WithToken:
    """A channel whose calls carry a bearer token. gRPC's own way works only over TLS."""

    def __init__(self, channel: Any, file: Path) -> None:
        self._file, self._token, self.close = file, _token_in(file), channel.close
        for kind in ("unary_unary", "unary_stream", "stream_unary", "stream_stream"):
            setattr(self, kind, functools.partial(self._method, getattr(channel, kind)))

    def _method(self, make: Any, *how: Any, **more: Any) -> Any:
        method = make(*how, **more)

        def call(request: object, **options: Any) -> Any:
            # Read each time, so that it can be rotated.
            with contextlib.suppress(BadInput):
                self._token = _token_in(self._file)
            return method(request, metadata=[("authorization", f"Bearer {self._token}")], **options)

        return call


def _token_in(file: Path) -> str:
    if not re.fullmatch(r"[!-~]{1,8000}", token := read_text(file).strip()):
        raise BadInput(f"{file}: should hold one token, in ASCII with no spaces")
    return token
