"""`digame doctor`, and `digame serve` with cloud engines alone."""

import subprocess

import psutil
import pytest

from app.engines.checks import SpeechChecks
from app.engines.health import EngineError
from benchmarks.common.stand_ins import stand_ins
from harness.process import DIGAME, Served, environment

pytestmark = pytest.mark.filterwarnings("ignore:ConnectionClosed:DeprecationWarning")  # the SDK's


@pytest.fixture(scope="module")
def cloud_only():
    with stand_ins(instant=True) as vendors:
        yield vendors.variables | {"DIGAME_LOCAL_LISTENER": "off"}


@pytest.mark.parametrize(
    ("name", "settings", "fix"),
    [
        ("assemblyai", {"ASSEMBLYAI_API_KEY": "a-secret"}, "ASSEMBLYAI_API_KEY"),
        ("assemblyai", {"assemblyai_model": "a-retired-one"}, "DIGAME_ASSEMBLYAI_MODEL"),
        ("assemblyai", {"assemblyai_url": "ws://127.0.0.1:port"}, "DIGAME_ASSEMBLYAI_URL"),
        ("groq-whisper", {"GROQ_API_KEY": "a-secret"}, "GROQ_API_KEY"),
        ("groq-whisper", {"groq_whisper_model": "a-retired-one"}, "DIGAME_GROQ_WHISPER_MODEL"),
        ("google", {"google_voice": "Neural2-A"}, "DIGAME_GOOGLE_VOICE"),
        (
            "google",
            {"google_tts_address": "tts.invalid:443", "GOOGLE_APPLICATION_CREDENTIALS": "a-secret"},
            "GOOGLE_APPLICATION_CREDENTIALS",
        ),
    ],
)
async def test_a_failing_engine_names_the_setting_to_mend(cloud, spanish, name, settings, fix):
    checks = SpeechChecks(cloud.settings_for(**settings), spanish)
    with pytest.raises(EngineError, match=fix) as failure:
        await checks.cloud()[name]()
    assert "a-secret" not in str(failure.value)
    await checks.engines.aclose()


def test_the_doctor_tries_every_part_and_fails_if_one_does(tmp_path, cloud_only):
    settings = cloud_only | {"DIGAME_GROQ_MODEL": "llama-3.3-70b-versatile"}
    env = environment(tmp_path, tmp_path, **settings)
    run = subprocess.run(
        [DIGAME, "doctor"], env=env, cwd=tmp_path, capture_output=True, encoding="utf-8"
    )
    assert [line.partition(":")[0].split() for line in run.stdout.splitlines()] == [
        ["ok", "database"],
        ["ok", "assemblyai"],
        ["ok", "groq-whisper"],
        ["ok", "google"],
        ["FAIL", "groq"],
        ["ok", "local-listener"],
        ["ok", "local-voices"],
        ["ok", "sentence-model"],
    ]
    assert "DIGAME_GROQ_MODEL" in run.stdout
    assert run.returncode == 1 and run.stderr.endswith("digame: not working: groq\n")


def test_a_cloud_only_worker_loads_no_local_model(tmp_path, cloud_only):
    served = Served(tmp_path, tmp_path / "cache", **cloud_only)
    try:
        worker = psutil.Process(served.process.pid)
        mapped = " ".join(each.path for each in worker.memory_maps())
        assert "onnxruntime" in mapped and "torch" not in mapped and "tokenizers" not in mapped
        assert not worker.children()
    finally:
        served.stop()
