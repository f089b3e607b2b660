"""A language model gets what nothing else understood, and may only choose or say a safe line."""

import json

import pytest

from harness.model_server import Answer

TALK = "the kettle has just boiled over there"


@pytest.mark.parametrize(
    ("reply", "heard"),
    [
        ("progress", "Do you want to hear how you're doing?"),
        ("`skip`", "Do you want to skip this one?"),
        ("cannot", "I can't do that"),
        ("Oh dear, mind your hands.", "Oh dear, mind your hands."),
        *(
            (refused, "Sorry, I didn't understand.")
            for refused in (
                "start_over",
                "stop_calling",
                "fly",
                "NO_ANSWER",
                "See www.example.com for more.",
                "What is your home address?",
                Answer(status=500),
            )
        ),
    ],
)
async def test_a_model_chooses_a_command_or_says_one_guarded_line(chat, reply, heard):
    await chat.open("groq")
    chat.groq.default = lambda _: reply
    assert heard in await chat.say(TALK)
    assert chat.reply.verdict is None
    asked = json.loads(chat.groq.requests[0]["messages"][-1]["content"])
    assert asked["said"] == [{"learner": TALK}] and "start_over" not in asked["commands"]


async def test_a_model_is_not_asked_about_what_is_understood(chat):
    await chat.open("groq")
    await chat.say("hola", "say that again", "Sing me a song")
    assert chat.groq.requests == []
