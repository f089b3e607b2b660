"""How a call opens and how it closes."""

from dataclasses import replace

from call_flows import dialogs, drill, drives, lesson, role_play
from call_flows.coach import mode as coach
from call_flows.contract import phrasing
from call_flows.contract.phone import Purpose, Rejoined
from call_flows.contract.progress import Place, Task
from call_flows.contract.replies import Failure
from call_flows.phone import announcements
from call_flows.state import Action, Request, RolePlay
from call_flows.turn import Turn
from curriculum.course import Course


def greet(turn: Turn, default_course: str, *, mid_step: bool) -> None:
    state = turn.state
    # What was overheard in an earlier call is private.
    may_coach = state.phone.verified or state.phone.rejoined
    if turn.context.coaching and may_coach and state.phone.rejoined is not Rejoined.TRANSFER_FAILED:
        _give_notices(turn, "reminder")
        coach.open_call(turn)
        return
    if state.phone.rejoined and not turn.context.handed_over:
        _rejoin(turn, state.phone.rejoined)
        return
    assigned = turn.courses[default_course].lesson(turn.learner.assigned_lesson or "")
    if assigned:
        state.course_id = default_course
    returning = bool(state.places)
    # A teacher who sets a newcomer's level gives them a place, but no day of a last call.
    has_called = returning and turn.learner.progress.get("day") is not None
    if has_called and turn.learner.name and state.phone.verified:
        turn.remark("welcome_back_name", name=turn.learner.name)
    elif has_called:
        turn.remark("welcome_back")
    _give_notices(turn, "reminder" if has_called else "hello")

    rang_for_review = state.phone.purpose is Purpose.REVIEW and any(drives.due_for_review(turn))
    if assigned:
        state.activity = None
        if turn.place.lesson_id != assigned.id or not turn.place.announced:
            lesson.start(turn, assigned)
        state.mixes_in_review = rang_for_review
        _pick_up(turn)
        turn.log("open", f"a teacher set the lesson “{assigned.title}”")
    elif rang_for_review:
        state.activity = None
        lesson.start_review(turn)
        turn.log("start review", "that is what we rang for")
    elif mid_step and (turn.step or state.activity):
        turn.remark("resuming")
        state.mixes_in_review = True
        _pick_up(turn)
        turn.log("resume", "the last call dropped in the middle of this step")
    elif any(drives.due_for_review(turn)):
        state.activity = None
        dialogs.yes_or_no(
            turn, dialogs.REVIEW_OFFER, Request(Action.REVIEW), Request(Action.LESSON)
        )
        turn.log("offer review", "words are due")
    elif returning:
        state.activity = None
        lesson.leave_if_finished(turn)
        if turn.place.announced:
            turn.remark("back_to_lesson", title=turn.lesson.title)
        _pick_up(turn)
        turn.log("open", "nothing is due, so the lesson goes on")
    else:
        turn.place = Place(turn.lesson.id)
        turn.remark("offer_placement")
        turn.log("open", "a new learner")


def _give_notices(turn: Turn, introduction: str) -> None:
    if not turn.state.habits.notice_heard:
        turn.remark(introduction, course=turn.course.title)
        turn.remark("notice")
        turn.state.notice_said = True
    announcements.make(turn)


def _rejoin(turn: Turn, why: Rejoined) -> None:
    has_failed = why is Rejoined.TRANSFER_FAILED
    turn.remark("transfer_failed" if has_failed else "reconnected")
    _give_notices(turn, "reminder")
    if has_failed:
        turn.failure = Failure.HAND_OFF
        dialogs.dictation(turn, "message_prompt", Action.MESSAGE)
        turn.log("take a message", "the teacher did not answer")
    else:
        _pick_up(turn)
        turn.log("resume", "the stream failed, and the call was reconnected")


def note_cut_off(turn: Turn, heard: phrasing.Phrases) -> None:
    """Only these phrases of the last turn were played. A "hello?" may have drowned the notice."""
    state = turn.state
    announcements.note_cut_off(turn, heard)
    if state.notice_said:
        was_heard = turn.line("notice")[-1].text in (phrase.text for phrase in heard)
        state.habits = replace(state.habits, notice_heard=was_heard)
        state.notice_missed = not was_heard


def repeat_missed_notice(turn: Turn) -> None:
    state = turn.state
    announcements.follow_up(turn)
    if state.notice_missed and not turn.hangs_up:
        after_verdict = 1 if turn.verdict else 0
        notice = (*turn.line("reminder", course=turn.course.title), *turn.line("notice"))
        turn.phrases[after_verdict:after_verdict] = notice
        state.notice_said, state.notice_missed = True, False


def _pick_up(turn: Turn) -> None:
    if isinstance(turn.state.activity, RolePlay):
        turn.say_prose(turn.course.scenes_by_id[turn.state.activity.scene_id].goal)
    elif step := turn.step:
        drill.begin(turn, step := replace(step, heard=False))
        if step.task is Task.TEACH:
            drill.present(turn, step, briefly=turn.state.notice_said)


def close(turn: Turn, why: str) -> None:
    """A short recap, then goodbye."""
    if isinstance(turn.state.activity, RolePlay):
        role_play.correct(turn, turn.state.activity)
    deck = turn.deck
    met = [
        item_id for item_id, work in turn.worked_on().items() if work.visits and deck.get(item_id)
    ]
    texts = [turn.item(item_id).text for item_id in met[-3:]]
    if len(texts) == 3:
        turn.say("recap_many", first=texts[0], second=texts[1], last=texts[2])
    elif len(texts) == 2:
        turn.say("recap_two", first=texts[0], last=texts[1])
    elif texts:
        turn.say("recap_one", first=texts[0])
    missed = [item_id for item_id in met if turn.work(item_id).missed]
    if missed and not turn.is_guest:
        turn.say("recap_weak", text=turn.item(missed[-1]).text)
    hang_up(turn, why)


def our_number(course: Course, e164: str) -> phrasing.Phrases:
    """Digit by digit, in the groups in which such a number is usually read."""
    digits = e164.lstrip("+")
    groups = (digits[:-10], digits[-10:-7], digits[-7:-4], digits[-4:])
    spelt = ", ".join(" ".join(group) for group in groups if group)
    return phrasing.line(course, "our_number", digits=spelt)


def hang_up(turn: Turn, why: str, farewell: str = "goodbye") -> None:
    phone = turn.context.phone
    if phone.purpose and phone.our_number and not turn.state.signed_off:
        turn.add(our_number(turn.course, phone.our_number))
    turn.say(farewell)
    turn.log("goodbye", why)
    turn.state.dialogs = ()
    turn.state.signed_off = turn.hangs_up = turn.posed = True
