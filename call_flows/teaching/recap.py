"""Credit for words used in free speech, and the corrections that are held until its end."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from call_flows.contract.effects import Recap
from call_flows.contract.model import HistoryLine, Recapped
from call_flows.contract.profile import Opener
from call_flows.core.turn import Turn
from call_flows.teaching import credit, remembering, slips
from call_flows.teaching.brief import brief_for, has_model, personal_brief
from curriculum.facts import is_sensitive
from curriculum.lexicon import language_identifier
from curriculum.retrieval import items_in

_MOST_SENTENCES = 12
_OPENER_KEEPS_DAYS = 30


def take_in(turn: Turn, said: str, *, prompts: str) -> None:
    """Note a free turn of the learner's. Words that `prompts` holds are only echoes."""
    course = turn.course
    runs = language_identifier(course).runs(said, course.language)
    taught = [words for words, code in runs if code == course.language]
    if taught:
        turn.state.free_speech = (*turn.state.free_speech, said)[-_MOST_SENTENCES:]
    for words in taught:
        credit_words(turn, words, prompts=prompts)
        slips.note_in(turn, words)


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
        prepares = turn.state.phone.verified and not (turn.is_guest or opener_for(turn))
        brief = (personal_brief if prepares else brief_for)(turn, history)
        turn.run(Recap(brief, prepares), partial(_recapped, then))
        turn.log("recap", "corrections wait until the end of free speech, and are never graded")
    else:
        then(turn)


def opener_for(turn: Turn) -> str:
    """The question that is ready to open the next conversation, if there is one."""
    opener = remembering.profile(turn).opener
    is_fresh = opener and (turn.today - opener.day).days <= _OPENER_KEEPS_DAYS
    return opener.text if opener and is_fresh and opener.course_id == turn.course.id else ""


def _recapped(then: Callable[[Turn], None], turn: Turn, result: Recapped | None) -> None:
    for said, better in result.corrections if result else ():
        slips.note_corrected(turn, said, better)
    if result and result.opener and not is_sensitive(result.opener, turn.course):
        progress, opener = turn.state.progress, Opener(turn.course.id, result.opener, turn.today)
        progress.profile = replace(progress.profile, opener=opener)
    then(turn)


def _name_words_used(turn: Turn) -> None:
    used = [turn.item(item_id).text for item_id, work in turn.worked_on().items() if work.used]
    if len(used) > 1:
        turn.say("talk_used_two", first=used[-2], last=used[-1])
    elif used:
        turn.say("talk_used", first=used[0])
