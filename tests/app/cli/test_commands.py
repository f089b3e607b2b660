"""The `digame` command, as a process."""

import re
import socket
import subprocess

import pytest

from harness.learner_voice import clip_path
from harness.ports import dead_port
from harness.process import API_TOKEN, DIGAME, environment
from media.audio import RATE, read_audio


@pytest.fixture
def digame(tmp_path, cache_folder):
    def run(*arguments, typed="", **settings):
        return subprocess.run(
            [DIGAME, *map(str, arguments)],
            input=typed,
            env=environment(tmp_path, cache_folder, **settings),
            cwd=tmp_path,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )

    return run


def refusal(result):
    assert result.returncode != 0 and result.stdout == ""
    [line] = result.stderr.splitlines()
    return line


def test_chat_reads_a_pipe_and_remembers_the_place(digame):
    first = digame("chat", typed="\ufeffhola\r\n1\n")
    assert first.returncode == 0
    assert [line.split(":")[0].strip() for line in first.stdout.splitlines()] == [
        *["tutor", "you"] * 2,
        "tutor",
    ]
    again = digame("chat", "--why", typed="goodbye\nnever read\n").stdout
    assert "Welcome back" in again and "gracias" in again and "never read" not in again
    assert "Welcome back" not in digame("chat", "--from", "anonymous").stdout


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"DIGAME_PUBLIC_URL": "tutor.example"}, "DIGAME_PUBLIC_URL"),
        ({"DIGAME_PUBLIC_URL": "https://tutor.example/twilio/voice"}, "origin alone"),
        ({"DIGAME_MAX_CALL_MINUTES": "long"}, "DIGAME_MAX_CALL_MINUTES"),
        ({"DIGAME_TIMEZONE": "Mars"}, "DIGAME_TIMEZONE"),
        ({"DIGAME_COURSE": "xx"}, "choose one of es"),
        ({"TWILIO_ACCOUNT_SID": "AC1", "DIGAME_API_TOKEN": "hush"}, "TWILIO_AUTH_TOKEN"),
    ],
)
def test_a_bad_setting_stops_start_up_in_one_line(digame, settings, named):
    line = refusal(digame("serve", **settings))
    assert named in line and "hush" not in line


def test_settings_are_read_from_a_dot_env_file_as_windows_saves_it(digame, tmp_path):
    (tmp_path / ".env").write_bytes(b"\xef\xbb\xbfDIGAME_COURSE=pt\r\nDIGAME_MODELS=\r\n")
    assert "Portuguese" in digame("chat").stdout


def test_a_bad_course_stops_start_up_naming_the_file(digame, tmp_path):
    (tmp_path / "course.yaml").write_text("id: mine\ntitel: Mine\n")
    assert re.search(r"course\.yaml\W+(line )?\d", refusal(digame("serve", DIGAME_COURSES=".")))


def test_a_port_in_use_and_a_service_that_is_not_there_are_named(digame):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert "--port" in refusal(digame("serve", "--port", port))
    with dead_port() as port:
        assert "digame serve" in refusal(digame("dial", "--url", f"http://127.0.0.1:{port}"))
    assert "no such file" in refusal(digame("dial", "missing.wav"))


def test_dial_takes_a_lesson_from_a_real_server_and_keeps_its_sound(digame, served, tmp_path):
    call = digame("dial", "--url", served.url, clip_path("hola"), DIGAME_API_TOKEN=API_TOKEN)
    greeting, answer, reply = call.stdout.splitlines()[:3]
    assert "hola" in greeting and answer == "learner: hola (right)" and "gracias" in reply
    assert len(read_audio(tmp_path / "call.wav")) > 3 * RATE
