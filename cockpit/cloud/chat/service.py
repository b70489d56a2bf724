"""Which chat-completions endpoint to call."""

from dataclasses import dataclass
from typing import ClassVar
from urllib.parse import urlsplit

from cockpit.cloud.keys import KeySource
from cockpit.core.address import check_url
from cockpit.core.errors import BadInput

KEY_VARIABLE = "OPENAI_API_KEY"
ONLY_MODEL = "default"
"""A server with one model, such as llama.cpp's, takes any name."""


@dataclass(frozen=True)
class ChatService:
    """Raises BadInput."""

    url: str
    model: str = ONLY_MODEL
    key: KeySource | None = None
    """A server on this machine may need none."""

    in_sound: ClassVar[bool] = False
    takes_pictures: ClassVar[bool] = False
    turn_detection: ClassVar[str] = "local"

    def __post_init__(self) -> None:
        if not self.url:
            raise BadInput("A text model needs its address: give --chat-url, or cloud.url in the config.")
        check_url(self.url, "the chat URL", secure="https", plain="http")

    @property
    def base_url(self) -> str:
        """Some providers' docs give the whole endpoint."""
        parts = urlsplit(self.url)
        return parts._replace(
            path=parts.path.rstrip("/").removesuffix("/chat/completions"), query=""
        ).geturl()
