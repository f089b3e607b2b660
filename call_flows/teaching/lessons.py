"""Moving the learner's place from one lesson to another."""

from dataclasses import replace

from call_flows.contract.progress import Place
from call_flows.core.turn import Turn
from call_flows.teaching import drives
from curriculum.course import Lesson


def start(turn: Turn, lesson: Lesson) -> None:
    """Go to a lesson: on from where the learner left it, or all over again if it was finished."""
    turn.back_to_lesson()
    turn.state.mixes_in_review = False
    place = turn.place
    if lesson.id == place.lesson_id and place.announced:
        turn.remark("back_to_lesson", title=lesson.title)
        if place.step:
            turn.step = replace(place.step, heard=False)
        return
    deck = turn.deck
    again = all(deck.get(item.id) for item in lesson.items)
    turn.place = Place(lesson.id, again=again, placed_at=place.placed_at)


def following(turn: Turn) -> Lesson | None:
    """The next lesson with something new in it, coming round to earlier ones last."""
    lessons, deck = turn.course.lessons, turn.deck
    ids = [lesson.id for lesson in lessons]
    here = ids.index(turn.lesson.id)
    level = ids.index(turn.place.placed_at) if turn.place.placed_at in ids else 0
    order = (*lessons[here + 1 :], *lessons[level:here])
    return next((each for each in order if not all(deck.get(i.id) for i in each.items)), None)


def leave_if_finished(turn: Turn) -> None:
    """Move on from a finished lesson, so as not to return only to say that it has ended."""
    place = turn.place
    finished = place.announced and not (place.step or place.shaky or drives.next_to_teach(turn))
    if finished and (lesson := following(turn)):
        turn.place = Place(lesson.id, placed_at=place.placed_at)
