"""A key in DIGAME_HOME that stands in for TWILIO_AUTH_TOKEN where only a public URL is set.

Such a service trusts no request for looking local, so `digame dial` signs with this key instead.
"""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from pydantic import SecretStr

_NAME = "dial.key"


def read(home: Path) -> SecretStr | None:
    try:
        key = (home / _NAME).read_text(encoding="ascii").strip()
    except (OSError, UnicodeDecodeError):
        return None
    return SecretStr(key) if key else None


def make(home: Path) -> SecretStr | None:
    """The key, which is made if there is none. None if this user may not have it."""
    with suppress(OSError):
        descriptor = os.open(home / _NAME, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
        with os.fdopen(descriptor, "w", encoding="ascii") as file:
            file.write(secrets.token_hex())
    return read(home)
