"""A small form of `python -m benchmarks.faults fuzz`, and what the large one has found."""

import asyncio
import json
import shutil

import pytest
from typer.testing import CliRunner

from app.cli import cli
from benchmarks.faults import fuzz
from benchmarks.faults.trial import Trial
from curriculum.datafile import CurriculumError
from tests.release.make_home import HOMES


def test_damaged_streams_webhooks_and_files_are_taken_or_clearly_refused(tmp_path):
    trial = Trial(tmp_path, quick=True)
    asyncio.run(fuzz.run(trial))
    assert not trial.failures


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
