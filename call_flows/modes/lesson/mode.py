"""The lesson: new items are taught, and asked for until they have been recalled."""

from dataclasses import replace

from call_flows.contract.progress import Place
from call_flows.core.commands import Request, starter
from call_flows.core.turn import Turn
from call_flows.teaching import lessons
from call_flows.teaching.planning import PlannedMode
from call_flows.understanding import menus


class LessonMode(PlannedMode):
    """The lesson. Its state is the learner's `Place`, which outlasts any other mode."""

    name = "lesson"

    def finish(self, turn: Turn) -> None:
        place, lesson = turn.place, lessons.following(turn)
        if place.announced:
            turn.remark("lesson_done", title=turn.lesson.title)
        turn.log("end lesson", "every item has been taught and asked")
        if lesson:
            turn.place = Place(lesson.id, placed_at=place.placed_at)
        else:
            turn.place = replace(place, announced=False, again=False, last_taught=None, shaky=())
            turn.remark("course_done")
        turn.delegate(Request("offer_calls", "offer_lesson" if lesson else "menu"))

    def describe(self, turn: Turn) -> str:
        return f"the lesson “{turn.lesson.title}”"


def _start(turn: Turn, request: Request) -> None:
    if request.names_unknown_topic:
        turn.remark("no_such_lesson")
        menus.list_lessons(turn, Request("lessons"))
        return
    if not turn.phrases:
        turn.remark("okay")
    lessons.start(turn, turn.course.lesson(request.subject) or turn.lesson)


def _start_next(turn: Turn, _: Request) -> None:
    turn.remark("okay")
    order = turn.course.lessons
    after = [each.id for each in order].index(turn.lesson.id) + turn.place.announced
    lessons.start(turn, order[after % len(order)])


MODES = (LessonMode,)
COMMANDS = (
    starter("lesson", _start, rank=360, confirm="confirm_lesson", argument="lesson"),
    starter("next_lesson", _start_next, rank=350, confirm="confirm_lesson"),
)
