"""Telling a learner what the call has covered, and how much of it is left."""

import math

from call_flows.core.commands import CALLER, Command, Request
from call_flows.core.turn import Turn
from call_flows.teaching import questions, sentences, talked, time_limit

_MOST_WORDS_NAMED = 6


def say_count(turn: Turn, key: str, count: int, **slots: object) -> None:
    """Say a line with a number in it, in its form for none or for one if it has those."""
    special = f"{key}_{'one' if count else 'none'}"
    is_special = count < 2 and special in turn.course.wording.lines
    turn.remark(special if is_special else key, count=count, **slots)


def _say_what_is_left(turn: Turn, _: Request) -> None:
    turn.log("say what is left", "the learner asked")
    if (seconds := time_limit.seconds_left(turn)) < math.inf:
        say_count(turn, "left_minutes", max(round(seconds / 60), 1))
    elif not any(mode.say_what_is_left(turn) for mode in reversed(turn.modes)):
        turn.remark("left_open")


def _sum_up(turn: Turn, _: Request) -> None:
    """Name the latest words with their meanings, but not those that are about to be asked for."""
    turn.log("sum up", "the learner asked")
    deck, course, step = turn.deck, turn.course, turn.step
    withheld = {*turn.main.items, step.item_id if step and not step.is_repetition else None}
    worked = (each for each, work in turn.worked_on().items() if work.visits)
    met = [each for each in worked if each in course.items and deck.get(each)]
    scenes = [scene for scene in course.scenes if talked.in_this_call(turn, scene.id)]
    opening = "so_far"
    if not (named := [each for each in met if each not in withheld]) and not scenes:
        opening, met = "so_far_earlier", _from_last_time(turn)
        named = [each for each in met if each not in withheld]
    if not (named or scenes):
        turn.remark("so_far_none")
        return
    if named := named[-_MOST_WORDS_NAMED:]:
        turn.say(opening)
    for item in map(turn.item, named):
        turn.say("so_far_word", text=item.text, meaning=item.meaning)
        if not turn.work(item.id).visits:
            turn.set_work(item.id, helped=True)
    if named and len(met) > len(named):
        turn.say("so_far_more", count=len(met) - len(named))
    if sentence := sentences.last_built(turn):
        turn.say("can_now_say", text=sentence.text)
    for scene in scenes:
        turn.say("so_far_scene", title=scene.title)
    questions.notice_give_away(turn, tuple(turn.repeatable))
    turn.remark("back_to_it")


def _from_last_time(turn: Turn) -> list[str]:
    """The words that were reviewed on the latest day on which any were."""
    days = {card.item_id: card.last_review for card in turn.deck if card.last_review}
    latest = max(days.values(), default=None)
    return [item_id for item_id, day in days.items() if day == latest]


COMMANDS = (
    Command("what_is_left", _say_what_is_left, CALLER, rank=265),
    Command("so_far", _sum_up, CALLER, rank=266),
)
