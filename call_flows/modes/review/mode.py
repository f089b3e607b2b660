"""A review: the items that are due, the most at risk first."""

from dataclasses import replace
from itertools import islice

from call_flows.contract.progress import Step
from call_flows.core.commands import Request, starter
from call_flows.core.turn import Turn
from call_flows.teaching import drives, lessons, overview
from call_flows.teaching.planning import PlannedMode
from call_flows.understanding import menus


class Review(PlannedMode):
    name = "review"
    reviews = True
    step: Step | None = None
    shaky: tuple[str, ...] = ()

    def finish(self, turn: Turn) -> None:
        turn.remark("review_done")
        turn.state.results = ()  # knowing old words says little about how new ones will go
        turn.log("end review", "nothing more is due within this call's share")
        lessons.leave_if_finished(turn)
        menus.offer_lesson(turn)

    def say_what_is_left(self, turn: Turn) -> bool:
        share = max(drives.REVIEWS_PER_CALL - turn.state.reviews, 0)
        left = {*islice(drives.due_for_review(turn), share), *turn.shaky}
        overview.say_count(turn, "left_review", len(left - {turn.step and turn.step.item_id}))
        return True


def _start(turn: Turn, request: Request) -> None:
    if turn.course.lesson(request.subject):
        turn.delegate(replace(request, command="quiz"))
        return
    if turn.main.reviews:
        return
    if not any(drives.due_for_review(turn)):
        turn.remark("review_done" if turn.state.reviews else "nothing_due")
        turn.log("no review", "nothing is due, or this call has had its share")
        menus.offer_lesson(turn)
        return
    turn.update(Review())
    turn.remark("review_start")


MODES = (Review,)
COMMANDS = (starter("review", _start, rank=340, confirm="confirm_review", argument="lesson"),)
