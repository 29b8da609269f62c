"""The host's settings, from the environment or a `.env` file."""

from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

ENV_FILE = Path(".env")
ENV_ENCODING = "utf-8-sig"

LogLevel = Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=ENV_FILE, env_file_encoding=ENV_ENCODING, env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr = SecretStr("")
    database_path: Path = Field(
        default_factory=lambda: user_data_path("battleship", appauthor=False) / "battleship.db"
    )
    daily_backups: bool = True
    log_level: Annotated[LogLevel, BeforeValidator(lambda text: text.strip().upper())] = "INFO"

    @property
    def token(self) -> str:
        """The token without what is often pasted along with it."""
        return self.discord_token.get_secret_value().strip(" \t\r\n\"'").removeprefix("Bot ")
