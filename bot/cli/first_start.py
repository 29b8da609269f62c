"""At a terminal with no token: asking for it, saving it, and setting the application up."""

import asyncio
import sys
from getpass import getpass

import discord
import dotenv
from pydantic import SecretStr

from bot.chat.permissions import INVITE, invite_link, own_install_link
from bot.chat.registration import is_refusal
from bot.chat.replies import SEND_FAILURES
from bot.cli.diagnosis import diagnose, is_wrong_token
from bot.cli.exits import Stop
from bot.cli.logs import start_logging
from bot.cli.settings import WRONG_TOKEN, load_settings
from bot.config import ENV_FILE, Settings

_TRIES = 3
_STEPS = """\
The bot needs a token, which takes a minute:
  1. At https://discord.com/developers/applications, press New Application.
  2. On its Bot page, press Reset Token, and copy it."""
_OFFER = (
    "Set the application up, so that Add App adds the bot to a server with its permissions, "
    "and people can add it to their own account? [Y/n] "
)


def settings_with_token() -> Settings:
    settings = load_settings()
    if settings.token or not (sys.stdin and sys.stdin.isatty()):
        return settings
    print(_STEPS)
    try:
        application = _ask_until_accepted(settings)
        _save(settings.token)
        if input(_OFFER).strip().lower() in ("", "y", "yes"):
            application = asyncio.run(_application(settings.token, set_up=True)) or application
    except EOFError:
        print()
        raise Stop("Stopped. Start it again to go on.") from None
    print(f"Add the bot to a server: {invite_link(application.id)}")
    if application.user_integration_config:
        print(f"Or to your account, for DMs: {own_install_link(application.id)}")
    return settings


def _ask_until_accepted(settings: Settings) -> discord.AppInfo:
    for _ in range(_TRIES):
        settings.discord_token = SecretStr(getpass("Paste the token (it will not show): "))
        token = settings.token
        if token and token.isascii() and token.isprintable():
            start_logging("ERROR", token)
            if application := asyncio.run(_application(token, set_up=False)):
                return application
        print("Discord does not accept that token." if token else "Nothing was pasted.")
    raise Stop(WRONG_TOKEN)


async def _application(token: str, *, set_up: bool) -> discord.AppInfo | None:
    """None if the token is refused. It spends none of the day's logins."""
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        try:
            await client.login(token)
        except Exception as error:
            if is_wrong_token(error):
                return None
            raise Stop(diagnose(error)) from None
        assert client.application
        return await _set_up(client.application) if set_up else client.application


async def _set_up(application: discord.AppInfo) -> discord.AppInfo:
    """Both kinds of install are sent, since Discord may replace one with the other."""
    try:
        return await application.edit(
            guild_install_scopes=["bot", "applications.commands"],
            guild_install_permissions=INVITE,
            user_install_scopes=["applications.commands"],
        )
    except SEND_FAILURES as error:
        why = "Discord refused." if is_refusal(error) else diagnose(error)
        print(f"{why} The link below works anyway, and `doctor` says what is unset.")
        return application


def _save(token: str) -> None:
    try:
        ENV_FILE.touch(0o600)
        ENV_FILE.chmod(0o600)
        dotenv.set_key(ENV_FILE, "DISCORD_TOKEN", token, quote_mode="never")
    except OSError as error:
        raise Stop(
            f"Cannot write {ENV_FILE.absolute()} ({error.strerror}); "
            "start it in another folder, or set DISCORD_TOKEN in the environment."
        ) from None
    print(f"Saved it in {ENV_FILE.absolute()}, which only you can read.")
