"""What learners can ask about their learning: their progress, their pace and their course."""

from dataclasses import replace

from call_flows.contract.phrasing import Phrases
from call_flows.contract.progress import Pace
from call_flows.core.commands import CALLER, Command, Request
from call_flows.core.turn import Layer, Turn
from call_flows.teaching import checks
from call_flows.understanding import menus
from curriculum.grading import Fault

_WEAKNESS_LINES: dict[str, str] = {
    Fault.GENDER: "weak_gender",
    Fault.ENDING: "weak_ending",
    Fault.WORD_ORDER: "weak_order",
}


def _report(turn: Turn, _: Request) -> None:
    turn.log("report progress", "the learner asked")
    cards = list(turn.deck)
    was_checked = checks.report(turn)
    if not cards:
        turn.say("back_to_it" if was_checked else "progress_none")
        return
    turn.say("progress_met", count=len(cards))
    if recalled := sum(card.cued_recalls > 0 for card in cards):
        turn.say("progress_recalled", count=recalled)
    if used := sum(card.unprompted_uses > 0 for card in cards):
        turn.say("progress_used", count=used)
    asked = turn.step.item_id if turn.step else None
    weak = [card.item_id for card in turn.deck.weakest(2) if card.item_id != asked]
    if weak:
        turn.say("quiz_work_on", first=turn.item(weak[0]).text)
    turn.add(weakness(turn))
    turn.remark("back_to_it")


def weakness(turn: Turn) -> Phrases:
    """The line on the learner's commonest kind of fault, if one recurs. It is private."""
    kinds = turn.state.progress.habits.recurring_faults if turn.state.phone.verified else []
    return next((turn.line(_WEAKNESS_LINES[kind]) for kind in kinds if kind in _WEAKNESS_LINES), ())


def set_pace(turn: Turn, name: str) -> None:
    if not name:
        choices = [
            (str(key), pace.value, Request("pace", pace)) for key, pace in enumerate(Pace, start=1)
        ]
        menus.fixed(turn, "pace_list", *choices)
        return
    turn.state.progress.habits = replace(turn.state.progress.habits, pace=Pace(name))
    turn.state.eased_off = False
    turn.state.slower_requests = 0
    turn.remark(f"pace_{name}")
    turn.log("set pace", f"the learner asked for a {name} pace")


def _speed_up(turn: Turn, request: Request) -> None:
    slow = turn.state.progress.habits.pace is Pace.SLOW or turn.state.eased_off
    set_pace(turn, Pace.NORMAL if slow else Pace.FAST)
    if request.command == "too_easy" and turn.main.teaches:
        menus.yes_or_no(turn, "offer_level_test", Request("placement"))


def _switch_course(turn: Turn, request: Request) -> None:
    course_id = request.subject
    if course_id not in turn.courses:
        entries = [
            ((course.title, *course.topics), Request("course", course.id))
            for course in turn.courses.values()
        ]
        if len(entries) == 1:
            turn.say("only_course")
        else:
            menus.listing(turn, entries)
        return
    drop_what_is_open(turn)
    turn.state.progress.course_id = course_id
    turn.remark("course_switched", title=turn.course.title)
    if turn.course.sample:
        turn.remark("sample_course")
    if turn.step:
        turn.step = replace(turn.step, heard=False)
    turn.log("switch course", "the learner asked; each course keeps its own place")


def drop_what_is_open(turn: Turn) -> None:
    state = turn.state
    turn.close_above(Layer.MAIN)
    turn.back_to_lesson()
    state.last_visited, state.last_miss = None, None
    state.last_taught_words, state.free_speech = "", ()


COMMANDS = (
    Command("progress", _report, CALLER, rank=390, confirm="confirm_progress"),
    Command("pace", lambda turn, request: set_pace(turn, request.subject), CALLER),
    Command("faster", _speed_up, CALLER, rank=410, confirm="confirm_faster"),
    Command("too_easy", _speed_up, CALLER, rank=520, confirm="confirm_faster"),
    Command(
        "course",
        _switch_course,
        CALLER,
        rank={"switch_course": 310},
        confirm="confirm_course",
        argument="course",
    ),
)
