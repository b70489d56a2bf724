"""Which Realtime service to call."""

from dataclasses import dataclass
from typing import ClassVar, Literal
from urllib.parse import parse_qsl, urlencode, urlsplit

from cockpit.cloud.keys import EnvironmentKey, KeySource, TokenEndpoint
from cockpit.cloud.realtime.dialects import Dialect, Flat, Options, Qwen
from cockpit.core.address import check_url
from cockpit.core.errors import BadInput

Provider = Literal["openai", "azure", "qwen", "azure_voice_live", "flat"]
TurnDetection = Literal["local", "server"]


@dataclass(frozen=True)
class _Defaults:
    dialect: Dialect
    variable: str
    url: str = ""
    model: str = ""
    voice: str = ""
    transcription_model: str = ""
    key_header: str = ""


PROVIDERS: dict[Provider, _Defaults] = {
    "openai": _Defaults(
        Dialect(),
        "OPENAI_API_KEY",
        url="wss://api.openai.com/v1/realtime",
        model="gpt-realtime-2.1",
        voice="marin",
        transcription_model="gpt-transcribe",
    ),
    # Azure's models are the user's own deployments, the transcriber included.
    "azure": _Defaults(
        Dialect(), "AZURE_OPENAI_API_KEY", model="gpt-realtime-2.1", voice="marin", key_header="api-key"
    ),
    "qwen": _Defaults(
        Qwen(),
        "DASHSCOPE_API_KEY",
        url="wss://dashscope.aliyuncs.com/api-ws/v1/realtime",
        model="qwen3.5-omni-flash-realtime",
        voice="Tina",
        transcription_model="qwen3-asr-flash-realtime",
    ),
    "azure_voice_live": _Defaults(
        Flat(),
        "AZURE_VOICELIVE_API_KEY",
        model="gpt-realtime-2.1",
        transcription_model="gpt-transcribe",
        key_header="api-key",
    ),
    "flat": _Defaults(Flat(), "REALTIME_API_KEY"),
}


@dataclass(frozen=True)
class Service:
    """What is left empty takes the provider's default. Raises BadInput."""

    provider: Provider = "openai"
    url: str = ""
    model: str = ""
    voice: str = ""
    turn_detection: TurnDetection = "local"
    key: KeySource | None = None
    transcription_model: str | None = None
    """An empty name turns the service's transcript of the user off."""

    in_sound: ClassVar[bool] = True

    def __post_init__(self) -> None:
        if self.provider not in PROVIDERS:
            raise BadInput(f"the provider should be one of {', '.join(PROVIDERS)}")
        defaults = PROVIDERS[self.provider]
        for name in ("url", "model", "voice"):
            object.__setattr__(self, name, getattr(self, name) or getattr(defaults, name))
        if self.transcription_model is None:
            object.__setattr__(self, "transcription_model", defaults.transcription_model)
        if not self.url:
            raise BadInput(f"the provider {self.provider} has no default URL: give your own")
        check_url(self.url, "the Realtime URL", secure="wss", plain="ws")
        if self.turn_detection == "server" and not self.dialect.edits_history:
            raise BadInput(
                f"{self.provider} can't take back a turn that the device answers: use local turn detection"
            )

    @property
    def dialect(self) -> Dialect:
        return PROVIDERS[self.provider].dialect

    @property
    def takes_pictures(self) -> bool:
        return self.dialect.takes_pictures

    @property
    def key_source(self) -> KeySource:
        return self.key or EnvironmentKey(PROVIDERS[self.provider].variable)

    @property
    def options(self) -> Options:
        return Options(self.voice, self.transcription_model or "", self.turn_detection == "server")

    @property
    def address(self) -> str:
        """The URL with the model in it, unless it names one itself."""
        parts = urlsplit(self.url)
        query = parse_qsl(parts.query)
        if self.provider == "azure" and parts.path.rstrip("/") in ("", "/openai/realtime"):
            # The portal still shows the preview endpoint, which refuses the current protocol.
            parts = parts._replace(path="/openai/v1/realtime")
            query = [(name, value) for name, value in query if name != "api-version"]
        if self.provider == "azure":
            query = [("model" if name == "deployment" else name, value) for name, value in query]
        if self.model and not {"model", "deployment"} & dict(query).keys():
            query.append(("model", self.model))
        return parts._replace(query=urlencode(query)).geturl()

    def headers(self, key: str) -> dict[str, str]:
        header = PROVIDERS[self.provider].key_header
        if header and not isinstance(self.key, TokenEndpoint):
            return {header: key}
        return {"Authorization": f"Bearer {key}"}
