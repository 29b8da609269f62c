"""Loads the host's settings, or says which one is wrong."""

from pydantic import ValidationError

from bot.cli.database_path import intended_path
from bot.cli.exits import Stop
from bot.config import Settings

_PORTAL = "the Bot page at https://discord.com/developers/applications"
NO_TOKEN = f"DISCORD_TOKEN is not set; copy the token from {_PORTAL} into .env or the environment."
WRONG_TOKEN = (
    f"Discord does not accept DISCORD_TOKEN; press Reset Token on {_PORTAL}, "
    "and put that in .env or the environment."
)


def load_settings() -> Settings:
    try:
        settings = Settings()
        settings.database_path = intended_path(settings.database_path)
        return settings
    except ValidationError as error:
        # The error's own text repeats the input, which could be the token.
        problem = error.errors(include_input=False)[0]
        raise Stop(f"{str(problem['loc'][0]).upper()} is not valid: {problem['msg']}.") from None
    except UnicodeDecodeError:
        raise Stop("The .env file is not UTF-8 text; save it again as UTF-8.") from None
    except OSError as error:
        raise Stop(f"Cannot read the .env file ({error.strerror}).") from None


def checked_token(settings: Settings) -> str:
    token = settings.token
    if not token:
        raise Stop(NO_TOKEN)
    if not (token.isascii() and token.isprintable()):
        raise Stop(WRONG_TOKEN)
    return token
