"""A temporary file, from which ONNX Runtime loads a model that we have edited."""

import contextlib
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO


@contextlib.contextmanager
def scratch_file() -> Iterator[tuple[BinaryIO, Path]]:
    """The open file, and a path at which it can be read."""
    if sys.platform == "win32":
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "model.onnx")
            with path.open("w+b") as file:
                yield file, path
    else:  # a file without a name, which a killed process cannot leave behind
        with tempfile.TemporaryFile() as file:
            yield file, Path(f"/dev/fd/{file.fileno()}")
