"""Why talking to Discord failed, in one sentence that says what to do."""

import aiohttp
import discord

from bot.chat.registration import is_refusal
from bot.cli.settings import WRONG_TOKEN

_AUTHENTICATION_FAILED = 4004
# OpenSSL's X509_V_ERR_CERT_NOT_YET_VALID and X509_V_ERR_CERT_HAS_EXPIRED.
_OUT_OF_DATE = (9, 10)
_NETWORK = (aiohttp.ClientError, ConnectionError, TimeoutError, discord.GatewayNotFound)


def is_wrong_token(error: Exception) -> bool:
    if isinstance(error, discord.ConnectionClosed):
        return error.code == _AUTHENTICATION_FAILED
    return isinstance(error, discord.LoginFailure)


def diagnose(error: Exception) -> str:
    kind = type(error).__name__
    if is_wrong_token(error):
        return WRONG_TOKEN
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return _untrusted(error.certificate_error)
    if isinstance(error, _NETWORK):
        return f"Cannot reach Discord ({kind}); check this machine's network."
    if isinstance(error, discord.ConnectionClosed):
        return f"Discord closed the connection (code {error.code}); that usually passes."
    if isinstance(error, discord.HTTPException):
        # Not its text, which can be a whole web page.
        answer = f"status {error.status}, code {error.code}"
        if is_refusal(error):
            return f"Discord refused a request ({answer}); check for a proxy, VPN or firewall."
        return f"Discord is busy or down ({answer}); see https://discordstatus.com."
    return f"The bot met an error of its own ({kind}); please report it."


def _untrusted(error: Exception) -> str:
    problem = f"Cannot verify Discord's certificate ({getattr(error, 'verify_message', error)})"
    if getattr(error, "verify_code", None) in _OUT_OF_DATE:
        return f"{problem}; check this machine's date and time."
    return (
        f"{problem}; install the root certificates and start again: on macOS run Install "
        "Certificates.command in Python's folder under Applications, on Linux install "
        "ca-certificates, and behind a proxy set SSL_CERT_FILE to its certificate."
    )
