"""The replies that a learner is likely to give, for the recogniser to listen for.

A free transcript often spells an accent as words of the other language, such as "Hero Kimura" for
"quiero comer". A text that is listened for is judged by its sound.
"""

import re
from collections.abc import Iterator

from call_flows.core.turn import Turn
from call_flows.teaching import sentences
from curriculum.course import AboutMe
from curriculum.grading import answer_forms
from curriculum.grammar import grammar_of
from curriculum.knowing import cards_needed
from curriculum.language import language

_MOST_VALUES = _MOST_SENTENCES = 30


def likely_replies(turn: Turn, about: AboutMe) -> tuple[str, ...]:
    """Each known word that answers, alone and in the examples, and sentences like them."""
    values = _values(turn, about)
    framed = (f"{start}{value}{end}" for start, end in _frames(turn, about) for value in values)
    return tuple(dict.fromkeys((*values, *framed, *_alike(turn, about))))


def _values(turn: Turn, about: AboutMe) -> list[str]:
    course, known, judge = turn.course, sentences.known(turn), grammar_of(turn.course).judge_reply
    items = [
        item
        for lesson in course.syllabus
        for item in lesson.items
        if item.id in known and (not about.among or {lesson.id, item.id} & {*about.among})
    ]
    texts = (answer_forms(item.text, course.language)[-1] for item in items[-2 * _MOST_VALUES :])
    return [text for text in texts if judge(text, about).item_id][-_MOST_VALUES:]


def _frames(turn: Turn, about: AboutMe) -> Iterator[tuple[str, str]]:
    """What stands before and after the answering word in each example, less its article."""
    tongue, judge = language(turn.course.language), grammar_of(turn.course).judge_reply
    for example in about.replies:
        reply = judge(example.text, about)
        if reply.item_id and (found := re.search(re.escape(reply.value), example.text, re.I)):
            before = example.text[: found.start()].split()
            if before and tongue.articles_like(before[-1].lower()):
                before.pop()
            yield "".join(f"{word} " for word in before), example.text[found.end() :]


def _alike(turn: Turn, about: AboutMe) -> list[str]:
    """The course's known sentences that share most with the question and its examples."""
    texts = (about.ask.text, *(reply.text for reply in about.replies))
    cards = {card for text in texts for card in cards_needed(turn.course, text) or ()}
    statements = [each for each in sentences.available(turn) if "?" not in each.sentence.text]
    statements.sort(key=lambda each: -len(each.needs & cards) / len(each.needs | cards))
    return [each.sentence.text for each in statements[:_MOST_SENTENCES]]
