"""Credit for words used in free speech, and the corrections that are held until its end."""

from collections.abc import Callable

from call_flows.contract.effects import Recap
from call_flows.contract.model import HistoryLine
from call_flows.core.turn import Turn
from call_flows.teaching import credit
from call_flows.teaching.brief import brief_for, has_model
from curriculum.lexicon import language_identifier
from curriculum.retrieval import items_in

_MOST_SENTENCES = 12


def take_in(turn: Turn, said: str, *, prompts: str) -> None:
    """Note a free turn of the learner's. Words that `prompts` holds are only echoes."""
    course = turn.course
    runs = language_identifier(course).runs(said, course.language)
    taught = [words for words, code in runs if code == course.language]
    if taught:
        turn.state.free_speech = (*turn.state.free_speech, said)[-_MOST_SENTENCES:]
    for words in taught:
        credit_words(turn, words, prompts=prompts)


def credit_words(turn: Turn, said: str, *, prompts: str) -> None:
    echoed = {item.id for line in prompts.splitlines() for item in items_in(line, turn.course)}
    for item in items_in(said, turn.course):
        if item.id not in echoed:
            credit.used_unprompted(turn, item.id)


def before(turn: Turn, then: Callable[[Turn], None]) -> None:
    """Go over whatever has been said freely since the last recap, and `then` carry on."""
    sentences, turn.state.free_speech = turn.state.free_speech, ()
    if sentences:
        _name_words_used(turn)
    if sentences and has_model(turn):
        history = tuple(HistoryLine(True, text) for text in sentences)
        turn.run(Recap(brief_for(turn, history)), lambda turn, _: then(turn))
        turn.log("recap", "corrections wait until the end of free speech, and are never graded")
    else:
        then(turn)


def _name_words_used(turn: Turn) -> None:
    used = [turn.item(item_id).text for item_id, work in turn.worked_on().items() if work.used]
    if len(used) > 1:
        turn.say("talk_used_two", first=used[-2], last=used[-1])
    elif used:
        turn.say("talk_used", first=used[0])
