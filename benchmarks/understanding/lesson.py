"""A learner in the middle of a lesson, to whose tutor one thing after another is said afresh."""

from collections.abc import Mapping
from dataclasses import replace

from app.engines.meaning import Guesser
from benchmarks.teaching.school import School
from call_flows.contract.context import CallContext, Feature
from call_flows.contract.events import Spoke
from call_flows.contract.phone import Phone
from call_flows.contract.replies import AwaitingKind
from curriculum.course import Course

_CALL = CallContext(
    Phone(can_ring=True, our_number="+12025550100"), frozenset(Feature) - {Feature.TALK}
)


class MidLesson:
    """The third lesson has begun, and the tutor has just asked for a word from memory."""

    def __init__(
        self, courses: Mapping[str, Course], course_id: str, model: Guesser | None
    ) -> None:
        self.course, self._model = courses[course_id], model
        school = School(courses, course_id)
        awaiting = school.call(self.course.lessons[2].id, _CALL).awaiting
        while awaiting and awaiting.kind is not AwaitingKind.RECALL:
            awaiting = school.respond(Spoke(awaiting.answers[0])).awaiting
        self.tutor, self.now = school.tutor, school.tutor.snapshot()

    def with_guesses(self, spoke: Spoke) -> Spoke:
        if self._model is None or not self.now.wants_guesses(spoke):
            return spoke
        return replace(spoke, guesses=self._model.guess(spoke.text, self.course))
