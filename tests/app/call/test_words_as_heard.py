"""A learner's free speech is kept as it was said, and nobody judges its sound from its text."""

import pytest

from app.storage.tables import TurnRow
from benchmarks.errors_kept.__main__ import PLANTED, fate
from harness.console import Chat
from harness.learner_voice import clip
from harness.model_server import LOCAL_MODEL, ModelServer


@pytest.fixture
def model(runner, office):
    server = runner.run(ModelServer().start())
    runner.run(office.start(llm_url=server.url, llm_model=LOCAL_MODEL))
    yield server
    runner.run(server.stop())


def test_most_planted_mistakes_survive_in_the_local_transcript(listener):
    fates = [fate(listener, each, clip(each.sentence)) for each in PLANTED[:4]]
    assert sum(name == "kept" for name, _ in fates) >= 3, fates


async def test_mistakes_reach_the_record_and_the_model_as_they_were_said(office, model):
    said = "la problema es que yo sabo"
    async with Chat(office) as chat:
        await chat.say("let's just chat")
        await chat.say(said)
    assert said in [turn.text for turn in await office.rows(TurnRow)]
    assert said in model.requests[-1]["messages"][-1]["content"]


async def test_a_model_that_has_only_read_the_words_may_not_judge_their_sound(office, model):
    claims = ["Tu pronunciación es muy buena.", "Pronuncias muy bien.", "Your accent is great."]
    for number, claim in enumerate(claims):
        async with Chat(office, f"+1202555011{number}") as chat:
            await chat.say("let's just chat")
            model.default = f"Muy bien. {claim}"
            await chat.say("I like the coffee here")
            assert "Muy bien." in chat.heard and claim not in chat.heard
            model.default = "Hola."
