"""A level test of about a minute: up a ladder of lessons until two answers in a row are missed."""

from dataclasses import replace

from call_flows import choices, dialogs, drill
from call_flows.contract.progress import Place, Step, Task
from call_flows.state import Placement
from call_flows.turn import Outcome, Turn
from curriculum.rules import MAX_VISITS_PER_CALL

_RUNGS = 7
_MAX_QUESTIONS = 9


def start(turn: Turn) -> None:
    turn.state.activity = Placement()
    turn.say("placement_start")


def advance(turn: Turn, test: Placement) -> None:
    ladder = _ladder(len(turn.course.syllabus))
    failed = False
    if turn.ended and turn.ended[1] is Outcome.RIGHT:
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
    turn.state.activity = replace(test, asked=test.asked + 1)
    step = Step(item_id, Task.RECALL)
    if turn.state.chooses_by_key:
        step = replace(step, options=choices.options(turn, step))
    drill.begin(turn, step)
    turn.log("placement", f"trying lesson {ladder[test.rung] + 1}; nothing is rated")


def _ladder(lessons: int) -> list[int]:
    """Lessons to try, closer together at the start, where most callers are."""
    return sorted({round((lessons - 1) * (rung / (_RUNGS - 1)) ** 1.5) for rung in range(_RUNGS)})


def _probe(turn: Turn, lesson_index: int) -> str | None:
    """From the later half of a lesson, since everyone knows the first few words."""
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
    dialogs.offer_lesson(turn)
