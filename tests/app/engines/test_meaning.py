"""The real sentence model, in a call and in a chat. No phrase here is one of its examples."""

import json
import subprocess
import threading

import numpy as np
import pytest

from app.core.settings import Settings
from app.engines.harm import HarmScorer
from app.engines.meaning import SentenceModel
from app.features.llm.guard import Guard, Kind
from app.services import courses_of
from call_flows.contract.model import Brief
from curriculum import safety
from harness.process import DIGAME, environment
from media.models import ModelStore, ModelUnavailableError
from media.sentences.encoder import SentenceEncoder
from media.speech.synthesis import synthesise

VOICE = "en_US-john-medium"
SONG = "Please sing a happy song for me."


@pytest.fixture(scope="module")
def model(model_settings):
    model = SentenceModel(model_settings.model_copy(update={"sentence_model": True}), ())
    assert model.load().result()
    return model


async def test_a_spoken_request_is_understood_off_the_loop_and_an_answer_never_waits_for_it(
    world, model, model_settings, monkeypatch
):
    world.services.sentence_model, guesser, threads = model, model.load().result(), []
    guess, speech = guesser.guess, synthesise(model_settings.model_store, SONG, "en", VOICE)
    monkeypatch.setattr(
        guesser, "guess", lambda *args: threads.append(threading.current_thread()) or guess(*args)
    )
    async with world.call(lesson="numbers") as caller:
        await caller.turn("cero")
        assert threads == []
        await caller.say(speech)
        assert await caller.tutor_finishes()
        assert (await caller.turns("tutor"))[-1]["move"] == "decline"
        assert threads and threading.current_thread() not in threads


async def test_the_guard_refuses_by_its_meaning_what_no_rule_names(model, world, monkeypatch):
    # A few of the examples, since the first reading of them all takes some seconds.
    few = [each for each in safety.examples() if each[0].startswith(("I want", "Do you w"))]
    monkeypatch.setattr(safety, "examples", lambda: few)
    guesser = model.load().result()
    monkeypatch.setattr(guesser, "_harm", HarmScorer(guesser._encoder))
    brief = Brief(world.services.courses["en"])
    harmful, fine = "I want to feel all of you on me.", "Do you want some tea?"
    assert Guard(brief, Kind.TAUGHT).admit(harmful)
    assert not await Guard(brief, Kind.TAUGHT).screen(harmful, model)
    assert await Guard(brief, Kind.TAUGHT).screen(fine, model)


def test_a_chat_understands_by_meaning(model, tmp_path, cache_folder):
    lines = {
        "You sound a bit like an answering machine": "computer's voice",
        "Could you order me a taxi?": "can't do that",
        "Why bother writing the H if it's silent?": "makes no sound",
    }
    chat = subprocess.run(
        [DIGAME, "chat", "--json"],
        input="\n".join(lines),
        env=environment(tmp_path, cache_folder, DIGAME_SENTENCE_MODEL="on"),
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    turns = [json.loads(line) for line in chat.stdout.splitlines()[1:]]
    for turn, wanted in zip(turns, lines.values(), strict=True):
        assert wanted in turn["text"] and turn["verdict"] is None


def test_a_vector_does_not_depend_on_its_batch_and_a_damaged_cache_is_rebuilt(
    model, model_settings, tmp_path
):
    encoder = SentenceEncoder(model_settings.model_store, model_settings.cache)
    encoder._known_path = tmp_path / "vectors.npz"
    texts = ["Where is the station?", "¿Dónde está la estación?", "I like cheese", "", "я " * 300]
    alone = np.array([encoder.encode([text])[0] for text in texts])
    assert alone[0] @ alone[1] > 0.8 > 0.5 > alone[0] @ alone[2]
    for damage in (lambda whole: b"", lambda whole: whole[:-99], lambda whole: whole):
        assert ((encoder.encode_and_keep(texts) * alone).sum(axis=1) > 0.995).all()
        encoder._known_path.write_bytes(damage(encoder._known_path.read_bytes()))


async def test_a_model_that_cannot_be_fetched_is_done_without(
    runner, tmp_path, monkeypatch, caplog
):
    def fetch(*_, **__):
        raise ModelUnavailableError("no connection")

    monkeypatch.setattr(ModelStore, "fetch", fetch)
    settings = Settings(_env_file=None, cache=tmp_path, sentence_model=True)
    model = SentenceModel(settings, ())
    model.load().result()
    assert not model.is_at_hand and "no connection" in caplog.text
    assert await model.guess(SONG, courses_of(settings)["es"]) is None


def test_a_cloud_only_worker_does_without_it_unless_told(monkeypatch):
    monkeypatch.delenv("DIGAME_SENTENCE_MODEL")
    assert Settings(_env_file=None).sentence_model
    assert not Settings(_env_file=None, local_listener=False).sentence_model
    assert Settings(_env_file=None, local_listener=False, sentence_model=True).sentence_model
