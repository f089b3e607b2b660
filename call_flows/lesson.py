"""Lessons and reviews: the two modes in which the drives choose each move."""

from dataclasses import replace
from datetime import timedelta

from call_flows import adapting, choices, dialogs, drill, drives, engagement
from call_flows.contract.progress import Pace, Place, Step, Task
from call_flows.phone import daily
from call_flows.state import Review
from call_flows.turn import Outcome, Turn
from curriculum.course import Lesson
from curriculum.rules import MAX_VISITS_PER_CALL, Act, Move

_OFFER_TO_STOP_AFTER = timedelta(minutes=3, seconds=30)  # once the items in hand are recalled
_OFFER_TO_STOP_BY = timedelta(minutes=4, seconds=30)
_ITEMS_BEFORE_MENU_TIP = 6


def start(turn: Turn, lesson: Lesson) -> None:
    """Go to a lesson: on from where the learner left it, or all over again if it was finished."""
    turn.state.activity = None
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


def start_review(turn: Turn) -> None:
    if isinstance(turn.state.activity, Review):
        return
    if not any(drives.due_for_review(turn)):
        turn.remark("review_done" if turn.state.reviews else "nothing_due")
        turn.log("no review", "nothing is due, or this call has had its share")
        dialogs.offer_lesson(turn)
        return
    turn.state.activity = Review()
    turn.remark("review_start")


def _following(turn: Turn) -> Lesson | None:
    """The next lesson with something new in it, coming round to earlier ones last."""
    lessons, deck = turn.course.lessons, turn.deck
    ids = [lesson.id for lesson in lessons]
    here = ids.index(turn.lesson.id)
    level = ids.index(turn.place.placed_at) if turn.place.placed_at in ids else 0
    return next(
        (
            lesson
            for lesson in (*lessons[here + 1 :], *lessons[level:here])
            if not all(deck.get(item.id) for item in lesson.items)
        ),
        None,
    )


def leave_if_finished(turn: Turn) -> None:
    """So as not to go back to a lesson only to say that it has ended."""
    place = turn.place
    finished = place.announced and not (place.step or place.shaky or drives.next_to_teach(turn))
    if finished and (lesson := _following(turn)):
        turn.place = Place(lesson.id, placed_at=place.placed_at)


def advance(turn: Turn) -> None:
    """Open the next step, or ask what to do now."""
    turn.shaky = tuple(item for item in turn.shaky if turn.work(item).visits < MAX_VISITS_PER_CALL)
    if turn.ended:
        engagement.respond(turn)
    if turn.dialog:
        return
    move = drives.choose(turn)
    if move is None:
        _finish(turn)
    elif _time_to_offer_a_stop(turn):
        turn.remark("good_stretch")
        dialogs.offer_to_stop(turn, "a call is meant to take three to five minutes")
    else:
        _play(turn, move)


def _time_to_offer_a_stop(turn: Turn) -> bool:
    limit = _OFFER_TO_STOP_BY if turn.shaky else _OFFER_TO_STOP_AFTER
    return turn.ended is not None and turn.now - turn.state.stretch_began >= limit


def _play(turn: Turn, move: Move) -> None:
    state = turn.state
    turn.log(f"{move.act} ({move.drive})", move.reason)
    if state.easy_win_owed:
        adapting.ease_off(turn)
        if move.drive == "engage":
            turn.remark("easy_one")
        state.easy_win_owed = False
    if move.drive == "review":
        if state.activity is None and not state.reviews:
            turn.remark("from_before")
        state.reviews += 1
    if move.act is Act.TEACH:
        _teach(turn, move)
    else:
        _ask(turn, move)


def _teach(turn: Turn, move: Move) -> None:
    if move.drive == "progress":
        if not turn.place.announced:
            turn.say_prose(turn.lesson.aim)
        turn.place = replace(turn.place, announced=True, last_taught=move.item_id)
    if adapting.is_flying(turn.state) and turn.state.habits.pace is not Pace.FAST:
        turn.tip("speed_up")
    card = turn.deck.get(move.item_id)
    if card and card.reviews:
        turn.set_work(move.item_id, replace(turn.work(move.item_id), helped=True))
    step = Step(move.item_id, Task.TEACH)
    drill.begin(turn, step)
    # The very first turn has the greeting to carry, and the learner should be speaking soon.
    drill.present(turn, step, briefly=turn.state.notice_said)


def _ask(turn: Turn, move: Move) -> None:
    if move.drive == "consolidate" and turn.ended and not turn.state.last_was_asked:
        turn.remark("from_memory")
    if turn.ended and not turn.state.eased_off:
        _teach_a_key(turn, move)
    step = Step(move.item_id, Task.RECALL)
    if turn.state.chooses_by_key:
        step = replace(step, options=choices.options(turn, step))
    drill.begin(turn, step)


def _teach_a_key(turn: Turn, move: Move) -> None:
    """Before a recall, since those turns are short and the ones that teach are long enough."""
    turn.tip("tip_hint")
    if not turn.state.last_was_asked:
        return
    if turn.work(move.item_id).missed:
        turn.tip("tip_skip")
    elif turn.ended and turn.ended[1] is Outcome.RIGHT:
        turn.tip("tip_repeat")
        if len(turn.state.work) >= _ITEMS_BEFORE_MENU_TIP:
            turn.tip("tip_menu")


def _finish(turn: Turn) -> None:
    if isinstance(turn.state.activity, Review):
        turn.remark("review_done")
        turn.state.results = ()  # knowing old words says little about how new ones will go
        turn.log("end review", "nothing more is due within this call's share")
        leave_if_finished(turn)
        dialogs.offer_lesson(turn)
        return
    place, lesson = turn.place, _following(turn)
    if place.announced:
        turn.remark("lesson_done", title=turn.lesson.title)
    turn.log("end lesson", "every item has been taught and asked")
    if lesson:
        turn.place = Place(lesson.id, placed_at=place.placed_at)
        daily.offer_before(turn, dialogs.offer_lesson)
    else:
        turn.place = replace(place, announced=False, again=False, last_taught=None, shaky=())
        turn.remark("course_done")
        daily.offer_before(turn, dialogs.menu)
