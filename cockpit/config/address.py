"""HOST:PORT, as users type it."""

import re
from typing import Annotated

from pydantic import AfterValidator

from cockpit.config.document import Text
from cockpit.core.errors import BadInput


def address_fault(address: str) -> str | None:
    match = re.fullmatch(r"(\[[0-9A-Fa-f:.]+\]|[A-Za-z0-9._-]+):([0-9]{1,5})", address)
    if match and int(match[2]) <= 65535:
        return None
    return f"{address[:80]!r} is not an address: write HOST:PORT, such as 127.0.0.1:50051"


def check_address(address: str) -> str:
    if fault := address_fault(address):
        raise BadInput(fault)
    return address


def endpoint_fault(address: str) -> str | None:
    """A gRPC service may also be on a Unix socket, whose path the kernel keeps short."""
    if re.fullmatch(r"unix:/[^\0]+", address):
        return (
            None
            if len(address.encode(errors="replace")) <= 112
            else f"{address[:80]!r} is too long for a socket"
        )
    return (fault := address_fault(address)) and f"{fault}, or unix:/PATH"


def check_endpoint(address: str) -> str:
    if fault := endpoint_fault(address):
        raise BadInput(fault)
    return address


def _endpoint(address: str) -> str:
    if fault := endpoint_fault(address):
        raise ValueError(fault)
    return address


def _address(address: str) -> str:
    if fault := address_fault(address):
        raise ValueError(fault)
    return address


Address = Annotated[Text, AfterValidator(_address)]
GrpcAddress = Annotated[Text, AfterValidator(_endpoint)]
