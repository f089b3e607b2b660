"""A wording that the course does not list may still be right.

A model's opinion can only spare the learner the blame. It never earns praise or a rating.
"""

from dataclasses import dataclass
from typing import ClassVar

from call_flows import drill
from call_flows.record import LeftForTeacher, MessageKind
from call_flows.state import Placement, Step
from call_flows.talk.brief import Brief, ModelErrand, has_model
from call_flows.turn import Turn
from curriculum.grading import Fault, Grade
from curriculum.language import language
from curriculum.lexicon import tongues
from curriculum.verdict import Verdict


@dataclass(frozen=True, slots=True)
class SecondOpinion(ModelErrand):
    """The result is True if the model takes the attempt for another way to say the item."""

    deadline_s: ClassVar[float] = 1.5  # a verdict is not worth a longer silence

    step: Step
    verdict: Verdict
    grade: Grade

    def carry_on(self, turn: Turn, result: bool | None) -> None:
        if turn.was_cut_off:
            turn.log("ask again", "the learner went on before the verdict, so nothing is graded")
        elif result:
            self._let_it_pass(turn)
        else:
            drill.missed(turn, self.step, self.verdict, self.grade)

    def _let_it_pass(self, turn: Turn) -> None:
        item = turn.item(self.step.item_id)
        turn.item_id = item.id
        turn.remark("talk_other_wording")
        turn.log("move on", "a model thinks that this wording may be right, so nothing is graded")
        if not turn.is_guest:
            question = f"Is “{self.grade.attempt}” also right for “{item.meaning}” ({item.text})?"
            turn.changes.append(LeftForTeacher(MessageKind.QUESTION, question))
        drill.give_up(turn, self.step)


def missed(turn: Turn, step: Step, verdict: Verdict, grade: Grade | None) -> None:
    """Answer an attempt that the course does not accept."""
    if grade and has_model(turn) and _is_in_doubt(turn, step, grade):
        turn.errand = SecondOpinion(Brief(turn.course), step, verdict, grade)
        turn.log("ask for a second opinion", "the course does not list this wording")
    else:
        drill.missed(turn, step, verdict, grade)


def _is_in_doubt(turn: Turn, step: Step, grade: Grade) -> bool:
    """Not when the code can name the fault, or there is only one way to say it."""
    if step.is_repetition or step.is_recognition or step.misses:
        return False
    if isinstance(turn.state.activity, Placement):
        return False
    if grade.other or grade.fault not in (None, Fault.WORDING) or not grade.attempt:
        return False
    course = turn.course
    if turn.item(step.item_id).text in language(course.language).numbers.values():
        return False
    runs = tongues(course).runs(grade.attempt, course.language)
    return all(code == course.language for _, code in runs)
