"""Reads DATABASE_PATH as the host meant it: backslashes kept, and variables filled in."""

import os
import re
from io import StringIO
from pathlib import Path, PureWindowsPath

from dotenv import dotenv_values

from bot.cli.exits import Stop
from bot.config import ENV_ENCODING, ENV_FILE

_NAME = r"[A-Za-z_]\w*"
_VARIABLE = re.compile(
    rf"\$\$|\$({_NAME})|%({_NAME})%|\$\{{({_NAME})(?::-(?P<fallback>[^}}]*))?\}}"
)


def intended_path(plain: Path) -> Path:
    """`plain` is the setting as pydantic reads it, which is used only if nothing was written."""
    in_file = _as_written()
    written = os.environ.get("DATABASE_PATH") or in_file.pop("DATABASE_PATH", "")
    path = Path(_filled_in(written, in_file) or plain)
    if os.name != "nt" and re.fullmatch("[A-Za-z]:", PureWindowsPath(path).drive):
        raise Stop(f"DATABASE_PATH {path} is a Windows path; set it to a file on this system.")
    try:
        return path.expanduser()
    except RuntimeError:
        raise Stop(
            f"DATABASE_PATH starts with {path.parts[0]}, which is nobody's home folder; "
            "write the path in full."
        ) from None


def _as_written() -> dict[str, str]:
    text = ENV_FILE.read_text(ENV_ENCODING) if ENV_FILE.is_file() else ""
    # dotenv cannot be told to leave escapes alone, so it is shown no backslash.
    values = dotenv_values(stream=StringIO(text.replace("\\", "\0")), interpolate=False)
    return {name.upper(): value.replace("\0", "\\") for name, value in values.items() if value}


def _filled_in(text: str, in_file: dict[str, str]) -> str:
    def value_of(found: re.Match[str]) -> str:
        name = found[1] or found[2] or found[3]
        if not name:
            return "$"
        # Without itself, so that a variable that names itself cannot loop.
        others = dict(in_file)
        if written := others.pop(name.upper(), None):
            return _filled_in(written, others)
        if (value := os.environ.get(name) or found["fallback"]) is None:
            raise Stop(
                f"DATABASE_PATH uses the variable {name}, which is not set; "
                "set it, or write the path in full."
            )
        return value

    return _VARIABLE.sub(value_of, text)
