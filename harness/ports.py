"""Ports that no other test can take between being chosen and being used."""

import os
import socket
from contextlib import contextmanager, suppress

# Below the range from which any system hands out ports by itself.
_UNASSIGNED = range(20_000, 32_000)


def quiet_port():
    """A free port for a program that must be told one. Each process searches from its own place."""
    start = os.getpid() * 10 % len(_UNASSIGNED)
    for port in [*_UNASSIGNED[start:], *_UNASSIGNED[:start]]:
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise OSError("no port is free")


@contextmanager
def dead_port():
    """A port that refuses connections, and is held so that it goes on refusing."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]
