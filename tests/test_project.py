"""The shape of the project: what its docs name, and what an installed copy holds."""

import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from app.core.settings import Settings

ROOT = Path(__file__).parent.parent
PACKAGES = ("app", "call_flows", "curriculum", "media")


def test_every_setting_is_described():
    example = (ROOT / ".env.example").read_text()
    for name, field in Settings.model_fields.items():
        assert f"# {field.validation_alias or f'DIGAME_{name.upper()}'}=" in example


def test_every_test_that_the_table_of_behaviours_names_exists():
    sources = " ".join(path.read_text("utf-8") for path in (ROOT / "tests").rglob("test_*.py"))
    rows = re.findall(r"(?m)^\|.*\| (`.*`) \|$", (ROOT / "tests/README.md").read_text("utf-8"))
    named = set(" ".join(rows).replace("`", "").split())
    assert rows and named - set(re.findall(r"def test_(\w+)", sources)) == set()


def test_a_wheel_holds_every_file_and_teaches_outside_the_checkout(tmp_path):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    for package in PACKAGES:
        for path in (ROOT / package).rglob("*"):
            if "__pycache__" not in path.parts and not path.name.startswith("."):
                assert (tmp_path / "site" / path.relative_to(ROOT)).exists()

    program = "import app.cli; print(app.cli.__file__); app.cli.main()"
    chat = subprocess.run(
        [sys.executable, "-c", program, "chat"],
        input="hola\n",
        env=os.environ | {"DIGAME_HOME": str(tmp_path / "home")},
        cwd=tmp_path / "site",
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert chat.stdout.startswith(str(tmp_path)) and chat.stdout.count("tutor:") == 2
