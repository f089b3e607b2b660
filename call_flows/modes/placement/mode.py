"""A level test of about a minute: up a ladder of lessons until two answers in a row are missed."""

from dataclasses import replace

from call_flows.contract.progress import Place, Step, Task
from call_flows.core.commands import Request, starter
from call_flows.core.draft import StepResult
from call_flows.core.turn import Turn
from call_flows.teaching import drill
from call_flows.teaching.steps import StepMode
from call_flows.understanding import menus
from curriculum.rules import MAX_VISITS_PER_CALL

_RUNGS = 7
_MAX_QUESTIONS = 9


class Placement(StepMode):
    name = "placement"
    one_try = True
    counts = False
    step: Step | None = None
    rung: int = 0
    asked: int = 0
    missed_on_rung: bool = False

    def next_step(self, turn: Turn) -> None:
        ladder = _ladder(len(turn.course.syllabus))
        test, failed = self, False
        if turn.ended and turn.ended[1] is StepResult.RIGHT:
            test = replace(test, rung=test.rung + 1, missed_on_rung=False)
        elif turn.ended:
            failed = test.missed_on_rung
            test = replace(test, missed_on_rung=True)
        finished = failed or test.rung >= len(ladder) or test.asked >= _MAX_QUESTIONS
        item_id = None if finished else _probe(turn, ladder[test.rung])
        if item_id is None:
            passed = ladder[: test.rung]
            _finish(turn, passed[-1] + 1 if passed else 0)
            return
        turn.update(replace(test, asked=test.asked + 1))
        drill.ask(turn, Step(item_id, Task.RECALL))
        turn.log("placement", f"trying lesson {ladder[test.rung] + 1}; nothing is rated")


def _start(turn: Turn, request: Request) -> None:
    if request.subject == "beginner":
        turn.back_to_lesson()
        turn.place = Place(turn.course.lessons[0].id, again=True)
        turn.remark("level_beginner")
    else:
        turn.update(Placement())
        turn.say("placement_start")


def _ladder(lessons: int) -> list[int]:
    """Lessons to try, closer together at the start, where most callers are."""
    return sorted({round((lessons - 1) * (rung / (_RUNGS - 1)) ** 1.5) for rung in range(_RUNGS)})


def _probe(turn: Turn, lesson_index: int) -> str | None:
    """An item to test, from the later half of a lesson: everyone knows the first few."""
    items = turn.course.lessons[lesson_index].items
    candidates = [
        item.id
        for item in items[len(items) // 2 :]
        if item.id != turn.state.last_visited and turn.work(item.id).visits < MAX_VISITS_PER_CALL
    ]
    turn.random().shuffle(candidates)
    return min(candidates, key=lambda item_id: turn.work(item_id).visits, default=None)


def _finish(turn: Turn, lesson_index: int) -> None:
    lesson = turn.course.syllabus[min(lesson_index, len(turn.course.syllabus) - 1)]
    if lesson.id != turn.place.lesson_id:
        turn.place = Place(lesson.id)
    turn.place = replace(turn.place, placed_at=lesson.id)
    turn.say("placement_done")
    turn.log("place", f"the level test points to “{lesson.title}”")
    menus.offer_lesson(turn)


MODES = (Placement,)
COMMANDS = (
    starter("placement", _start, rank=230, confirm="confirm_level"),
    starter("set_level", _start, rank=420, confirm="confirm_level"),
)
