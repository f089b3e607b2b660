"""Answering the learner's questions from the course alone. The open step stays as it is."""

from dataclasses import replace
from functools import partial

from call_flows.contract import phrasing
from call_flows.contract.changes import LeftForTeacher, MessageKind
from call_flows.contract.effects import Explain
from call_flows.contract.model import HistoryLine, ModelResult
from call_flows.contract.progress import Task
from call_flows.contract.replies import Failure
from call_flows.core.commands import CALLER, Command, Request
from call_flows.core.turn import Turn
from call_flows.teaching.brief import brief_for, has_model, notes_for
from call_flows.understanding import menus
from curriculum import retrieval
from curriculum.amending import KEPT
from curriculum.course import Note
from curriculum.language import language, plain
from curriculum.vocabulary import VocabularyEntry


def _explained(request: Request, turn: Turn, result: ModelResult | None) -> None:
    notice_give_away(turn, turn.effect_said)
    if result and result.whole and turn.effect_said:
        turn.that = phrasing.last_taught_words(turn.course, turn.effect_said)
        turn.log("answer", "a model answered from the notes")
        turn.remark("back_to_it")
    elif not turn.was_cut_off:
        _answer_as_written(turn, request)


def answer(turn: Turn, request: Request) -> None:
    found = _look_up(turn, request)
    is_open = isinstance(found, Note) or (found is None and request.command == "question")
    if is_open and has_model(turn) and (notes := notes_for(request.said, turn.course)):
        brief = brief_for(turn, (HistoryLine(True, request.said),))
        effect = Explain(replace(brief, notes=notes, withheld=_pending(turn)))
        turn.run(effect, partial(_explained, request))
        turn.log("consult the notes", "the learner asked a question")
    else:
        _answer_as_written(turn, request)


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


def _answer_as_written(turn: Turn, request: Request) -> None:
    match _look_up(turn, request):
        case VocabularyEntry() as entry:
            said = _entry(turn, entry, "means" if request.command == "meaning" else "teach")
            turn.log("answer", f"“{entry.text}” is in the course")
        case Note() as note:
            said = phrasing.prose(turn.course, note.answer)
            if note.id.startswith(KEPT):
                said = phrasing.personal(said)
            turn.that = phrasing.last_taught_words(turn.course, said)
            turn.log("answer", f"the note “{note.id}” matches")
        case None if request.command == "meaning" and not request.words:
            turn.say("which_word")
            turn.log("answer", "it is not clear which word is meant")
            return
        case None:
            _leave_for_teacher(turn, request.said)
            return
    turn.add(said)
    notice_give_away(turn, said)
    turn.remark("back_to_it")


def can_answer(turn: Turn, request: Request) -> bool:
    return _look_up(turn, request) is not None


def did_not_follow(turn: Turn, request: Request) -> bool:
    """Whether "repeat" was asked as "no entiendo", when the same words would be no help."""
    both = map(language, turn.course.codes)
    denies = any({*each.words(request.said)} & {*each.negations} for each in both)
    return request.command == "repeat" and denies


def _entry(turn: Turn, entry: VocabularyEntry, key: str) -> phrasing.Phrases:
    if entry.item_id is None and entry.text.endswith((".", "?", "!")):
        return phrasing.with_meaning(turn.course, "scene_line", entry.text, entry.meaning)
    return turn.line(key, text=entry.text, meaning=entry.meaning)


def _look_up(turn: Turn, request: Request) -> VocabularyEntry | Note | None:
    course, entry = turn.course, None
    if request.command == "meaning" and not request.words:
        that = turn.state.last_taught_words
        if sentence := course.sentences.get(that):
            return VocabularyEntry(sentence.text, sentence.meaning, None)
        return retrieval.meaning_of(that, course)
    if request.command == "meaning":
        entry = retrieval.meaning_of(request.words, course)
    elif request.command == "translation":
        entry = retrieval.translation_of(request.words, course)
    return entry or retrieval.find_note(request.said, course)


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


def _confirm(turn: Turn, request: Request) -> None:
    """Answer a doubtful question if it has an answer, and otherwise ask if it was one."""
    if can_answer(turn, request):
        turn.perform(request)
    else:
        menus.confirm(turn, "confirm_question", request)
        turn.log("confirm", f"it may have been a request for: {request.command}")


_asking = partial(Command, run=answer, access=CALLER, confirm=_confirm)
COMMANDS = (
    _asking("question", rank=430),
    _asking("meaning", rank={"meaning_of_that": 10, "meaning_of": 30}),
    _asking("translation", rank={"how_to_say": 20}),
)
