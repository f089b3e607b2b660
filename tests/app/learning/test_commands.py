import json
import subprocess

import pytest
from typer.testing import CliRunner

from app.cli import cli
from harness.material import FARM
from harness.process import DIGAME, environment


@pytest.fixture
def digame(tmp_path, monkeypatch, courses):
    """In this process, which is quicker."""
    monkeypatch.setattr("app.services.load_courses", lambda _: courses)
    monkeypatch.setattr("os.environ", environment(tmp_path, tmp_path))
    monkeypatch.chdir(tmp_path)
    return lambda line, text: CliRunner().invoke(cli, line.split(), input=text)


def test_a_list_is_previewed_imported_and_then_taught_in_chat(digame):
    first = {"text": "la vaca", "meaning": "cow"}
    for options, tally in (("--dry-run", "3 new"), ("", "3 new"), ("", "3 already there")):
        result = digame(f"words import - --lesson farm-animals --json {options}", FARM)
        printed = json.loads(result.stdout)
        assert (printed["items"][0], printed["problems"]) == (first, [])
        assert tally in result.stderr
    assert digame("words import - --lesson food", "el churro,fritter").exit_code == 0
    said = digame("chat", "teach me farm animals\nhow do you say fritter?\n").stdout
    assert "la vaca" in said and "churro" in said


def test_a_bad_row_imports_nothing_and_is_named_in_one_line(tmp_path, digame):
    (tmp_path / "list.csv").write_text(FARM + "el pato\n")
    command = "words import list.csv --lesson farm --json"
    result = subprocess.run([DIGAME, *command.split()], capture_output=True, encoding="utf-8")
    assert result.returncode == 1 and json.loads(result.stdout)["problems"][0]["line"] == 5
    assert result.stderr.count("\n") == 1 and "line 5: “el pato” has no meaning" in result.stderr
    assert "3 new" in digame(f"{command} --skip-problems", "").stderr


def test_a_roster_takes_nobodys_number_unless_told_to_join(digame):
    assert digame("roster import -", "Ana,+12025550123").exit_code == 0
    roster = "Bo,+12025550123\nCy,+12025550124"
    refused = digame("roster import - --json", roster)
    assert [problem["line"] for problem in json.loads(refused.stdout)["problems"]] == [1]
    assert "belongs to Ana" in str(refused.exception) and "--join same-class" in refused.stdout
    assert "1 new, 0 moved here, 0 " in digame("roster import - --skip-problems", roster).stderr
    assert "1 new, 0 moved here, 1 " in digame("roster import - --join same-class", roster).stderr


def test_a_roster_is_imported_once(digame):
    for options, tally in (("--dry-run", "1 new"), ("", "1 new"), ("--class 1", "1 already")):
        result = digame(f"roster import - --country us --json {options}", "Ana,(202) 555-0123")
        assert json.loads(result.stdout)["items"] == [{"name": "Ana", "phone": "+12025550123"}]
        assert tally in result.stderr
    assert "does not name one class" in str(
        digame("roster import - --class 7B", "A,+12025550123").exception
    )


def test_a_doubt_names_the_options_that_settle_it_and_a_dry_run_shows_what_passes(digame):
    command, text = "words import - --lesson x --dry-run", "a,udder,ubre (f.)\nb,stubborn,terco/a"
    assert "give --text-column and --meaning-column" in str(digame(command, text).exception)
    shown = digame(f"{command} --text-column 3 --meaning-column 2", text).stdout
    assert shown == "la ubre\tudder\tubre\nterco\tstubborn\tterca\n"
    printed = digame(f"{command} --json --separator ##", "ubre (f.) ## udder").stdout
    assert json.loads(printed)["items"] == [{"text": "ubre", "meaning": "udder"}]
