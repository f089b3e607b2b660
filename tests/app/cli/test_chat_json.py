import json
import subprocess

from harness.process import DIGAME, environment


def test_each_turn_is_one_json_line_that_comes_before_the_next_line_is_read(tmp_path, cache_folder):
    with subprocess.Popen(
        [DIGAME, "chat", "--json"],
        env=environment(tmp_path, cache_folder),
        cwd=tmp_path,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as chat:

        def answer(line):
            print(line, file=chat.stdin, flush=True)
            return json.loads(chat.stdout.readline())

        first = json.loads(chat.stdout.readline())
        assert first.keys() == {"text", "spans", "move", "verdict", "awaiting"}
        assert first["verdict"] is None
        assert first["text"] == " ".join(span["text"] for span in first["spans"])
        assert {span["language"] for span in first["spans"]} == {"en", "es"}
        assert first["awaiting"].keys() == {"kind", "language", "answers"}
        assert (first["awaiting"]["kind"], first["awaiting"]["language"]) == ("repeat", "es")
        assert answer(first["awaiting"]["answers"][0])["verdict"] == "right"
        last = answer("I have to go, goodbye")
        assert (last["verdict"], last["awaiting"]) == (None, None)
        assert chat.stdout.read() == ""
    assert chat.returncode == 0
