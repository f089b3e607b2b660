"""A small form of `python -m benchmarks.faults fuzz`, and what the large one has found."""

import json
import logging
import shutil
import subprocess
import sys

import pytest
from typer.testing import CliRunner
from websockets.asyncio.client import connect

from app.cli import cli
from app.core.logs import start_logging
from curriculum.datafile import CurriculumError
from tests.release.make_home import HOMES


@pytest.mark.skipif(sys.platform != "linux", reason="the harness needs Linux")
def test_damaged_streams_webhooks_and_files_are_taken_or_clearly_refused(pytestconfig):
    played = subprocess.run(
        [sys.executable, "-m", "benchmarks.faults", "--quick", "fuzz"],
        cwd=pytestconfig.rootpath,
        capture_output=True,
        encoding="utf-8",
        timeout=1500,
    )
    assert played.returncode == 0 and "clearly refused" in played.stdout, (
        played.stdout + played.stderr
    )


@pytest.mark.parametrize(
    ("language", "cause"),
    [
        ({"sounds": [["a{99999999999}", "a"]]}, "not a regular expression"),
        ({"sounds": [["[[:alpha:]]", "a"]]}, "not a regular expression"),
        ({"sounds": [[r"(\w+)+\d", "a"]]}, "repeats a repeat"),
        ({"pronouns": {"io": "(" * 600}}, "over 300 characters"),
        ({"intents": {"repeat": {"alone": "(" * 600}}}, "nested more than"),
        ({"intents": {"repeat": {"alone": "a)" * 6000}}}, "do not pair up"),
        ({"clock": {"whole_hour": "{hour:>999999999}"}}, "may hold only"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_language_that_would_crash_or_stall_is_refused_in_a_short_line(tmp_path, language, cause):
    course = shutil.copytree(HOMES / "0.1.0/course", tmp_path / "course")
    (course / "languages/it.yaml").write_text(json.dumps(language))
    error = CliRunner().invoke(cli, ["course", "check", str(course), "--no-audio"]).exception
    assert isinstance(error, CurriculumError) and cause in str(error) and len(str(error)) < 1500


async def test_a_text_frame_that_is_not_utf_8_is_refused_without_a_traceback(office, caplog):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(logging, "basicConfig", lambda **_: None)
        patch.setattr(logging.Logger, "setLevel", lambda *_: None)
        patch.setattr(logging.getLogger("uvicorn.error"), "filters", [])
        start_logging()
        async with connect(f"ws{office.url[4:]}/twilio/media", proxy=None) as socket:
            await socket.send(b"\x9c", text=True)
            await socket.wait_closed()
    assert socket.close_code == 1007
    assert "Invalid UTF-8" in caplog.text and "Traceback" not in caplog.text
