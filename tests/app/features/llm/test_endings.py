"""How long the line waits after free speech. Each text has a recogniser's full stop on it."""

import pytest

from call_flows.contract.events import Gist, Spoke
from curriculum.verdict import Verdict

FINISHED = [
    *("Me gusta el café.", "Ayer yo fui a la biblioteca.", "Sí.", "No, no me gusta.", "¿Y tú?"),
    *("Tengo dos hermanos.", "¿Qué te gusta?", "Hasta luego, amigo mío.", "Creo que sí."),
    *("I like pizza.", "Yes, I do.", "Where are you from?", "I went to la playa."),
]
BROKEN_OFF = [
    *("Ayer yo fui a la.", "Me gusta.", "Mi hermano es.", "Quiero un café con.", "Tengo dos."),
    *("Mi comida favorita.", "Cuando hace frío.", "Me gusta el pan, pero.", "¿Dónde está el?"),
    *("Vivo en una casa...", "I went to the.", "My favorite food is.", "Me gusta the."),
]


def gist(chat, text):
    return chat.tutor_session.tutor.gist(Spoke(text, Verdict.UNHEARD, "es"))


async def test_a_finished_sentence_is_answered_soon_and_a_broken_one_is_waited_for(chat):
    await chat.talk()
    assert [text for text in FINISHED if gist(chat, text) is not Gist.COMMAND] == []
    assert [text for text in BROKEN_OFF if gist(chat, text) is not Gist.UNFINISHED] == []
    assert gist(chat, "Un momento.") is Gist.WAIT and gist(chat, "Uh.") is Gist.BACKCHANNEL


@pytest.mark.parametrize(("engines", "expected"), [(["groq"], Gist.COMMAND), ([], Gist.UNFINISHED)])
async def test_a_scene_answers_an_unscripted_sentence_soon_if_a_model_can(chat, engines, expected):
    await chat.open(*engines)
    await chat.say("let's role-play the café")
    assert gist(chat, "Necesito una mesa grande.") is expected
    assert gist(chat, "Necesito una mesa para.") is Gist.UNFINISHED
