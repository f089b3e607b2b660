"""A wording that the course does not list may still be right.

A model's opinion can only spare the learner the blame. It never earns praise or a rating.
"""

from functools import partial

from call_flows.contract.changes import LeftForTeacher, MessageKind
from call_flows.contract.effects import SecondOpinion
from call_flows.contract.model import Brief
from call_flows.contract.progress import Step
from call_flows.core.turn import Turn
from call_flows.teaching import feedback
from call_flows.teaching.brief import has_model
from curriculum.grading import Fault, Grade
from curriculum.language import language
from curriculum.lexicon import language_identifier
from curriculum.verdict import Verdict


def _judged(step: Step, verdict: Verdict, grade: Grade, turn: Turn, result: bool | None) -> None:
    if turn.was_cut_off:
        turn.log("ask again", "the learner went on before the verdict, so nothing is graded")
    elif result:
        _let_it_pass(turn, step, grade)
    else:
        feedback.missed(turn, step, verdict, grade)


def missed(turn: Turn, step: Step, verdict: Verdict, grade: Grade | None) -> None:
    """Answer an attempt that the course does not accept."""
    if grade and has_model(turn) and _is_in_doubt(turn, step, grade):
        effect = SecondOpinion(Brief(turn.course), step.item_id, grade.attempt)
        turn.run(effect, partial(_judged, step, verdict, grade))
        turn.log("ask for a second opinion", "the course does not list this wording")
    else:
        feedback.missed(turn, step, verdict, grade)


def _is_in_doubt(turn: Turn, step: Step, grade: Grade) -> bool:
    """Whether to ask a model: not if the fault has a name, or there is only one wording."""
    if step.is_repetition or step.is_recognition or step.misses or step.sentence:
        return False
    if turn.main.one_try:
        return False
    if grade.other or grade.fault not in (None, Fault.WORDING) or not grade.attempt:
        return False
    course = turn.course
    if turn.item(step.item_id).text in language(course.language).numbers.values():
        return False
    runs = language_identifier(course).runs(grade.attempt, course.language)
    return all(code == course.language for _, code in runs)


def _let_it_pass(turn: Turn, step: Step, grade: Grade) -> None:
    item = turn.item(step.item_id)
    turn.item_id = item.id
    turn.remark("talk_other_wording")
    turn.log("move on", "a model thinks that this wording may be right, so nothing is graded")
    if not turn.is_guest:
        question = f"Is “{grade.attempt}” also right for “{item.meaning}” ({item.text})?"
        turn.changes.append(LeftForTeacher(MessageKind.QUESTION, question))
    feedback.give_up(turn, step)
