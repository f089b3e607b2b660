"""Moving the learner's place from one lesson to another."""

from dataclasses import replace

from call_flows.contract.progress import Place
from call_flows.core.agenda import Agenda
from call_flows.core.turn import Turn
from call_flows.teaching import drives, goals
from curriculum.course import Lesson


def choose(turn: Turn, lesson: Lesson) -> None:
    """Teach a lesson that was asked for by name to its end, all over again if it was finished."""
    set_plan_aside(turn)
    start(turn, lesson)
    if not turn.place.announced:
        again = all(turn.deck.get(item.id) for item in lesson.items)
        turn.place = replace(turn.place, again=again)


def set_plan_aside(turn: Turn) -> None:
    """Let the present lesson run to its end, with no limit on its new words."""
    turn.keep(replace(turn.memo(Agenda), is_followed=False, has_handed_over=False))


def drop_open_step(turn: Turn) -> None:
    """Forget what an earlier call left open, so that reviews come first. Its words come due."""
    place = turn.place
    is_untaught = place.step and not turn.deck.get(place.step.item_id)
    last_taught = None if is_untaught else place.last_taught
    turn.place = replace(place, step=None, shaky=(), last_taught=last_taught)


def start(turn: Turn, lesson: Lesson) -> None:
    """Go to a lesson, and on from where the learner left it."""
    turn.back_to_lesson()
    turn.state.mixes_in_review = False
    place = turn.place
    if lesson.id == place.lesson_id and place.announced:
        turn.remark("back_to_lesson", title=lesson.title)
        if place.step:
            turn.step = replace(place.step, heard=False)
        return
    turn.place = Place(lesson.id, placed_at=place.placed_at)


def following(turn: Turn) -> Lesson | None:
    """The next lesson with something new in it, coming round to earlier ones last.

    A lesson on the track of the learner's goal goes first, once they are ready for it.
    """
    course, track, deck = turn.course, goals.track_of(turn), turn.deck
    lessons = (*course.order(track), *course.lessons[len(course.syllabus) :])
    placed = {*turn.placed_past()}
    left = {
        each.id
        for each in lessons
        if each.id != turn.lesson.id
        and not all(i.id in placed or deck.get(i.id) for i in each.items)
    }
    here = [each.id for each in lessons].index(turn.lesson.id)
    ready = (
        each for each in lessons if track and each.id in track.lessons and each.after not in left
    )
    order = (*ready, *lessons[here + 1 :], *lessons[:here])
    return next((each for each in order if each.id in left), None)


def is_course_finished(turn: Turn) -> bool:
    return drives.next_to_teach(turn) is None and following(turn) is None


def leave_if_finished(turn: Turn) -> None:
    """Move on from a finished lesson, so as not to return only to say that it has ended."""
    place = turn.place
    finished = place.announced and not (place.step or place.shaky or drives.next_to_teach(turn))
    if finished and (lesson := following(turn)):
        turn.place = Place(lesson.id, placed_at=place.placed_at)
