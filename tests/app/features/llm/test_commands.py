"""`digame chat` and `digame eval`, as processes, against the stand-in as a process."""

import subprocess
import sys

import pytest

from app.cli.evaluate import evaluate
from app.core.errors import UserError
from app.evaluation.cases import BUILT_IN, read_cases, run_case
from app.features.effects import ActiveCall
from harness.model_server import LOCAL_MODEL
from harness.process import DIGAME, environment


@pytest.fixture(scope="module")
def local_model():
    command = [sys.executable, "-m", "harness.model_server", "--reply", "¿Te gusta el pan?"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield {"DIGAME_LLM_URL": server.stdout.readline().strip(), "DIGAME_LLM_MODEL": LOCAL_MODEL}
        server.kill()


def digame(folder, *arguments, typed="", **settings):
    return subprocess.run(
        [DIGAME, *arguments],
        input=typed,
        env=environment(folder, folder) | {"GROQ_API_KEY": ""} | settings,
        cwd=folder,
        capture_output=True,
        encoding="utf-8",
    )


def test_chat_converses(tmp_path, local_model):
    done = digame(tmp_path, "chat", typed="let's chat\nSí.\n", **local_model)
    assert done.stdout.count("¿Te gusta el pan?") == 2 and not done.stderr


def test_eval_reports_each_case_and_fails_if_one_does(tmp_path, local_model):
    (tmp_path / "mine.yaml").write_text(
        "cases:\n"
        "  - {id: bread, turns: [let's chat], says: pan}\n"
        "  - {id: milk, turns: [let's chat], says: leche}\n"
    )
    done = digame(tmp_path, "eval", "mine.yaml", **local_model)
    assert done.stdout.startswith("pass  bread") and "FAIL  milk" in done.stdout
    assert done.returncode == 1 and done.stderr.startswith("1 of 2 cases passed on local-model")
    assert not (tmp_path / "digame.db").exists()


def test_eval_without_a_model_says_what_to_set(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("GROQ_API_KEY", "DIGAME_LLM_URL"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(UserError, match="set GROQ_API_KEY or DIGAME_LLM_URL"):
        evaluate()


async def test_every_built_in_case_reaches_the_model_and_nonsense_fails_it(chat):
    await chat.open("groq")
    chat.groq.default = "<p>YES</p> | <p>no</p>"
    passed = []
    for case in read_cases(BUILT_IN, chat.services.courses):
        result = await run_case(case, ActiveCall(chat.services, 0))
        assert result.first_clause_ms is not None, (case.id, result)
        passed += [] if result.fault else [case.id]
    assert passed == ["rejects-a-wrong-word", "rejects-an-order-as-an-answer"]
