"""The quick versions of the scenarios that need a real server, played together by the command."""

import subprocess
import sys
from pathlib import Path

import pytest

from harness.postgres import find_programs
from harness.process import environment

PROMISES = {
    "churn": "callers who leave at any point leave nothing behind",
    "kills": "a kill loses no answer and the next call resumes there",
    "database": "a call outlasts a restart of postgresql and an outage is explained",
    "disk": "a full disk is explained and service returns",
    "voices": "speech outlasts its cache and its process",
    "hearing": "a recogniser that raises or hangs blames nobody and recovers",
}

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the harness needs Linux")


@pytest.fixture(scope="module")
def played(tmp_path_factory, cache_folder):
    names = [name for name in PROMISES if name != "database" or find_programs()]
    return subprocess.run(
        [sys.executable, "-m", "benchmarks.faults", "--quick", *names],
        cwd=Path(__file__).parents[3],
        env=environment(tmp_path_factory.mktemp("home"), cache_folder),
        capture_output=True,
        encoding="utf-8",
        timeout=1500,
    )


@pytest.mark.parametrize("name", PROMISES, ids=PROMISES.values())
def test_the_promise_is_kept(played, name):
    if name == "database" and not find_programs():
        pytest.skip("PostgreSQL's server is not installed")
    tables = [table for table in played.stdout.split("\n\n") if table.startswith(f"{name}:")]
    assert tables and "  ok  " in tables[0] and "FAILED" not in tables[0], (
        played.stdout + played.stderr
    )
