"""The service's settings. Each is declared once here, and is both a flag of `serve` and a `TURNSTATE_` variable."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, SecretStr
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from turnstate.core.documents import Lower
from turnstate.core.limits import Limits
from turnstate.paths import default_store


def _split(value: Any) -> Any:
    return [part.strip() for part in value.split(",") if part.strip()] if isinstance(value, str) else value


Names = Annotated[list[str], NoDecode, BeforeValidator(_split)]
Keys = Annotated[list[SecretStr], NoDecode, BeforeValidator(_split)]
SECRETS = ("api_keys", "admin_keys")  # variables only: a flag would show in the process list


class Settings(BaseSettings, Limits):
    model_config = SettingsConfigDict(
        env_prefix="TURNSTATE_", env_ignore_empty=True, extra="ignore", populate_by_name=False
    )

    host: str = Field(default="127.0.0.1", description="Address to listen on.")
    port: int = Field(default=8000, ge=0, le=65535, description="Port to listen on.")
    store: str = Field(
        default_factory=default_store,
        description="sqlite:///path or redis://host. By default, SQLite in your data folder.",
    )
    device: Annotated[Literal["auto", "cpu", "cuda"], Lower] = Field(default="auto", description="auto, cpu or cuda.")
    precision: Annotated[Literal["fp32", "int8", "fp16"] | None, Lower] = Field(
        default=None, description="fp32, int8 or fp16. By default a bundle's own, or else int8 on CPU and fp16 on CUDA."
    )
    model: Names = Field(default=[], description="Shipped names or folders. The first is the default model.")
    schemas: Names = Field(
        default=[], validation_alias="TURNSTATE_SCHEMA", description="Schema files to register at start."
    )
    threads: int | None = Field(
        default=None, ge=1, description="Inference threads. By default, the CPU quota, up to 8."
    )
    max_queue: int = Field(default=128, ge=1, description="Turns accepted and not yet answered; past it, 429.")
    batch_tokens: int | None = Field(
        default=None, ge=1, description="Padded tokens in a batch. By default 1,024 on CPU and 32,768 on CUDA."
    )
    drain_seconds: float = Field(default=0, ge=0, description="After SIGTERM, how long to go on serving while unready.")
    sweep_seconds: float = Field(default=60, gt=0, description="How often expired sessions are freed.")
    log_level: Annotated[Literal["debug", "info", "warning", "error"], Lower] = Field(
        default="info", description="debug, info, warning or error."
    )
    api_keys: Keys = Field(default=[], description="Bearer keys, separated by commas.")
    admin_keys: Keys = Field(default=[], description="Keys that may also change the registry and export dialogues.")
