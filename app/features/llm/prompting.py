"""Builds the prompts for a language model, and streams its replies."""

import json
import re
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress
from dataclasses import asdict
from functools import cache
from pathlib import Path
from string import Template
from typing import Any

from app.engines.llm.cutting import into_lines
from app.engines.llm.replies import LlmRequest, NoReplyError
from app.features.effects import Context
from app.features.llm.guard import Guard, Kind
from call_flows.contract.model import Audience, Brief, Level, Suggestion, ToolCall
from call_flows.contract.phrasing import Phrase
from call_flows.contract.replies import Failure
from curriculum.language import language
from curriculum.lexicon import lexicon

_PROMPTS = Path(__file__).parent / "prompts"
_MOST_WORDS_SHOWN = 80  # Groq's free tier allows 8,000 tokens a minute
_TEMPLATE_TOKEN = re.compile(r"<\|?/?\w*\|?>|\[/?INST\]")  # could end the caller's message early
_MANNERS = {
    Level.BEGINNER: "Use the present tense and at most two short sentences, 20 words in all. Ask "
    "what a few words can answer, and bring in at most one or two new words.",
    Level.ELEMENTARY: "Use at most two sentences, 28 words in all. Ask open questions about their "
    "days, plans and recent past, and bring in at most two or three new words.",
    Level.INTERMEDIATE: "Speak naturally, in any common tense, in at most three sentences and 40 "
    "words. Ask for stories, reasons and opinions, and use everyday words freely.",
}
_AUDIENCES = {
    Audience.ADULTS: "The learner is an adult. Ordinary medical, official and everyday subjects "
    "are welcome.",
    Audience.CHILDREN: "The learner is a child. Keep off alcohol, smoking, drugs, weapons, "
    "violence and dating, and ask for no surname or address even in a role-play.",
}

Message = dict[str, Any]


async def guarded_lines(
    context: Context, prompt: str, brief: Brief, *shapes: Sequence[Kind], **data: object
) -> AsyncGenerator[tuple[Phrase, ...]]:
    """Run `prompts/<prompt>.md`, and give each line of the reply as soon as it is complete.

    A line's fields stand between bars, and must pass the guard as the kinds of the shape that has
    as many; any other line is left out. The model gets the history and `data` as JSON. If no
    model answers, there are no lines.
    """
    request = LlmRequest((instructions(prompt, brief), as_data(brief, **data)), into_lines)
    with suppress(NoReplyError):
        async with aclosing(stream(context, request)) as lines:
            async for line in lines:
                fields = str(line).strip("| ").split("|")
                shape = next((each for each in shapes if len(each) == len(fields)), ())
                is_quoted = Kind.TRANSLATION in shape
                guards = [Guard(brief, kind, is_quoted=is_quoted) for kind in shape]
                model = context.call.services.sentence_model
                pairs = zip(guards, fields, strict=False)
                phrases = [await guard.screen(text, model) for guard, text in pairs]
                for guard in guards:
                    note_refusals(context, guard)
                if phrases and all(phrases):
                    yield tuple(filter(None, phrases))


async def new_replies(
    context: Context, prompt: str, brief: Brief, given: Sequence[str], **data: object
) -> AsyncGenerator[Suggestion]:
    """What the learner could say next, all in the taught language, other than those `given`."""
    sound = language(brief.course.language).sound
    taken = {*map(sound, given)}
    lines = guarded_lines(context, prompt, brief, (Kind.TAUGHT, Kind.OWN), **data, given=given)
    async with aclosing(lines):
        async for reply, meaning in lines:
            if sound(reply.text) not in taken and is_all_taught(reply, brief):
                taken.add(sound(reply.text))
                yield Suggestion(reply.text, meaning.text)


def is_all_taught(phrase: Phrase, brief: Brief) -> bool:
    return all(span.language == brief.course.language for span in phrase.spans)


def stream(context: Context, request: LlmRequest) -> AsyncGenerator[str | ToolCall]:
    """Stream a model's reply, unguarded. The request and its outcome are kept with the turn."""
    call = context.call
    tries: list[Message] = []
    context.trace.setdefault("model", []).append({"input": request.messages, "tries": tries})
    return call.services.llms.stream(
        request, call.usage, tries, may_spend=call.may_spend, insist=context.is_retry
    )


def note_refusals(context: Context, guard: Guard) -> None:
    if guard.refusals:
        context.trace.setdefault("refused", []).extend(map(asdict, guard.refusals))
        context.failure = Failure.GUARD


def instructions(prompt: str, brief: Brief) -> Message:
    """The system message. It holds the course's words, and never the caller's."""
    course = brief.course
    text = _template(prompt).substitute(
        taught=lexicon(course.language).name or course.title,
        own=lexicon(course.learner_language).name or f"the language {course.learner_language!r}",
        known="; ".join(brief.known[-_MOST_WORDS_SHOWN:]) or "almost none yet",
        count=len(brief.known),
        level=brief.level,
        manner=_MANNERS[brief.level],
        audience=_AUDIENCES[brief.audience],
        due="; ".join(brief.due) or "none",
        notes="\n".join(f"- {note}" for note in brief.notes),
    )
    return {"role": "system", "content": text}


def as_data(brief: Brief, **data: object) -> Message:
    said = [{"learner" if line.by_learner else "tutor": line.text} for line in brief.history]
    fields = {"scene": brief.scene, **about_learner(brief), "said": said, **data}
    return from_caller(json.dumps({k: v for k, v in fields.items() if v}, ensure_ascii=False))


def about_learner(brief: Brief) -> dict[str, list[str]]:
    """What is remembered. They are the caller's words, so they never go in the system message."""
    return (
        {"about": [f"{subject}: {words}" for subject, words in brief.about]} if brief.about else {}
    )


def from_caller(text: str) -> Message:
    return {"role": "user", "content": _TEMPLATE_TOKEN.sub(" ", text)}


@cache
def _template(prompt: str) -> Template:
    texts = ((_PROMPTS / f"{name}.md").read_text(encoding="utf-8") for name in (prompt, "always"))
    return Template("\n".join(texts))
