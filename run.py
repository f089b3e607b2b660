"""Installs Dígame into `.venv` if need be, then runs it. Needs nothing but Python 3.11 or later.

python3 run.py serve    or any other `digame` command
python3 run.py test     the tests; further arguments go to pytest
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOCK = ROOT / "requirements.lock"
PROJECT = ROOT / "pyproject.toml"


def install(extras: str) -> None:
    """Install the pinned versions, unless the same ones are there already."""
    wanted = hashlib.sha256(LOCK.read_bytes() + PROJECT.read_bytes()).hexdigest()
    stamp = VENV / f"installed{extras}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into {VENV}. This takes a few minutes, once.", file=sys.stderr)
    if not (PYTHON.parent / ("pip.exe" if os.name == "nt" else "pip")).exists():
        venv.create(VENV, with_pip=True)
    if extras:
        pip_install("-e", f".{extras}")
    else:
        install_without_torch()
    stamp.write_text(wanted)


def install_without_torch() -> None:
    """On Linux torch brings gigabytes of CUDA, and only voiceprints and refitting import it.

    silero-vad asks for it too, though only its model file is used.
    """
    import tomllib  # which an older Python lacks

    needed = tomllib.loads(PROJECT.read_text("utf-8"))["project"]["dependencies"]
    pip_install(*(each for each in needed if not each.startswith(("torch", "silero-vad"))))
    pip_install("--no-deps", "silero-vad", "-e", ".")


def pip_install(*arguments: str) -> None:
    pip = [str(PYTHON), "-m", "pip", "install", "-c", LOCK.name, *arguments]
    if subprocess.run(pip, cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit("The installation failed; pip says why above.")


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs on whatever Python is there)
        sys.exit("Dígame needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install("[dev]")
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", *arguments[1:]]
    else:
        install("")
        command = [str(PYTHON.with_stem("digame")), *arguments]
    if os.name == "nt":  # where exec returns to the shell at once
        sys.exit(subprocess.run(command).returncode)
    os.execv(command[0], command)


if __name__ == "__main__":
    main(sys.argv[1:])
