"""Answering the learner's questions from the course's notes. The open step stays as it is."""

from dataclasses import replace
from functools import partial

from call_flows.contract import phrasing
from call_flows.contract.changes import LeftForTeacher, MessageKind
from call_flows.contract.effects import Explain
from call_flows.contract.model import HistoryLine, ModelResult
from call_flows.contract.progress import Task
from call_flows.contract.replies import MODEL_ANSWER, Failure
from call_flows.core.commands import CALLER, Command, Request
from call_flows.core.turn import Turn
from call_flows.teaching.brief import brief_for, has_model, notes_for
from call_flows.understanding import menus
from call_flows.understanding.guessing import note_for
from curriculum import retrieval
from curriculum.amending import KEPT
from curriculum.language import language, plain


def answer(turn: Turn, request: Request) -> None:
    """Answer from a note. A model may put it in other words, or answer where there is none."""
    if not has_model(turn):
        answer_as_written(turn, request)
        return
    has_note, notes = _has_its_note(turn, request), notes_for(request.said, turn.course)
    if not has_note and (perhaps := note_for(request, turn.course)):
        notes = tuple(dict.fromkeys((perhaps.answer, *notes)))
    brief = brief_for(turn, (HistoryLine(True, request.said),))
    brief = replace(brief, notes=notes, withheld=_pending(turn))
    turn.run(Explain(brief, may_go_beyond=not has_note), partial(_explained, request))
    turn.log("consult the notes" if has_note else "ask a model", "the learner asked a question")


def _explained(request: Request, turn: Turn, result: ModelResult | None) -> None:
    said, has_note = turn.effect_said, _has_its_note(turn, request)
    is_whole = result is not None and result.whole and bool(said)
    notice_give_away(turn, said)
    if not has_note and (is_whole or (said and turn.was_cut_off)):
        copy_to_teacher(turn, request, said)
    if is_whole:
        turn.that = phrasing.last_taught_words(turn.course, said)
        if has_note:
            turn.log("answer", "a model answered from the notes")
        turn.remark("back_to_it")
    elif not turn.was_cut_off:
        answer_as_written(turn, request)


def copy_to_teacher(turn: Turn, request: Request, said: phrasing.Phrases) -> None:
    """Mark an answer as a model's own, which nothing has checked, and let the teacher see it."""
    turn.log(MODEL_ANSWER, "a language model wrote it, and nothing in the course bears it out")
    if not turn.is_guest:
        text = f"Asked “{request.said}”. The model answered: {phrasing.transcribed(said)}"
        turn.changes.append(LeftForTeacher(MessageKind.MODEL_ANSWER, text))
        turn.tip("model_answered")


def _pending(turn: Turn) -> tuple[tuple[str, str], ...]:
    step, course = turn.step, turn.course
    if step is None or step.is_repetition:
        return ()
    if step.sentence:
        return ((step.sentence, course.language),)
    item = turn.item(step.item_id)
    if step.answered_in_own_language:
        return tuple((meaning, course.learner_language) for meaning in item.meanings)
    return tuple((text, course.language) for text in item.answers)


def answer_as_written(turn: Turn, request: Request) -> None:
    if (note := note_for(request, turn.course)) is None:
        _leave_for_teacher(turn, request.said)
        return
    said = phrasing.prose(turn.course, note.answer)
    if note.id.startswith(KEPT):
        said = phrasing.personal(said)
    turn.that = phrasing.last_taught_words(turn.course, said)
    turn.log("answer", f"the note “{note.id}” matches")
    turn.add(said)
    notice_give_away(turn, said)
    if not (_has_its_note(turn, request) or turn.is_guest):
        turn.changes.append(LeftForTeacher(MessageKind.QUESTION, request.said))
        turn.remark("left_question_too")
    turn.remark("back_to_it")


def can_answer(turn: Turn, request: Request) -> bool:
    return note_for(request, turn.course) is not None


def _has_its_note(turn: Turn, request: Request) -> bool:
    """Whether a note surely answers it, so that the teacher need not see it."""
    return can_answer(turn, request) and not (request.command == "question" and request.subject)


def did_not_follow(turn: Turn, request: Request) -> bool:
    """Whether "repeat" was asked as "no entiendo", when the same words would be no help."""
    both = map(language, turn.course.codes)
    denies = any({*each.words(request.said)} & {*each.negations} for each in both)
    return request.command == "repeat" and denies


def _leave_for_teacher(turn: Turn, question: str) -> None:
    turn.say("no_answer")
    turn.failure = Failure.RETRIEVAL
    if not turn.is_guest:
        turn.changes.append(LeftForTeacher(MessageKind.QUESTION, question))
        turn.say("left_question")
    turn.log("no answer", "nothing in the course matches, and the tutor never invents")


def notice_give_away(turn: Turn, said: phrasing.Phrases) -> None:
    """Mark the step as helped if these phrases hold its answer."""
    step = turn.step
    if step is None or step.is_repetition or not said:
        return
    tongue = language(turn.course.language)
    spans = (span for phrase in said for span in phrase.spans)
    taught = " ".join(span.text for span in spans if span.language == turn.course.language)
    heard = {plain(word) for word in tongue.words(taught)}
    wanted = tongue.words(turn.asked(step).text)
    if step.task is Task.LISTEN or all(
        plain(word) in heard for word in wanted if not tongue.articles_like(word)
    ):
        turn.step = replace(step, given_away=True)
        turn.set_work(step.item_id, helped=True)
    elif step.sentence:
        given = (item.id for item in retrieval.items_in(taught, turn.course))
        turn.step = replace(step, given=(*step.given, *given))


def confirm(turn: Turn, request: Request) -> None:
    """Answer a doubtful question if it has an answer, and otherwise ask if it was one."""
    if can_answer(turn, request):
        turn.perform(request)
    else:
        menus.confirm(turn, "confirm_question", request)
        turn.log("confirm", f"it may have been a request for: {request.command}")


COMMANDS = (Command("question", answer, CALLER, rank=430, confirm=confirm),)
