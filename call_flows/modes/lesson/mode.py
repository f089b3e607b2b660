"""The lesson: it follows the plan of the call, or teaches one chosen lesson to its end."""

from dataclasses import replace

from call_flows.contract.progress import Place
from call_flows.core.agenda import Agenda
from call_flows.core.commands import CALLER, Command, Request, starter
from call_flows.core.turn import Layer, Turn
from call_flows.modes.lesson import parts, plan
from call_flows.teaching import drives, goals, lessons, overview, sentences
from call_flows.teaching.planning import PlannedMode
from call_flows.understanding import menus


class LessonMode(PlannedMode):
    """The lesson. Its state is the learner's `Place`, which outlasts any other mode."""

    name = "lesson"

    def next_step(self, turn: Turn) -> None:
        if turn.memo(Agenda).is_followed:
            plan.follow(turn, super().next_step)
        else:
            super().next_step(turn)

    def finish(self, turn: Turn) -> None:
        place, lesson = turn.place, lessons.following(turn)
        is_planned = turn.memo(Agenda).is_followed
        if is_planned and (drives.next_to_teach(turn) or not (lesson or place.announced)):
            return  # nothing more can be asked just now, or the course was finished long ago
        if place.announced:
            turn.remark("lesson_done", title=turn.lesson.title)
        turn.log("end lesson", "every item has been taught and asked")
        if lesson:
            turn.place = Place(lesson.id, placed_at=place.placed_at)
        else:
            turn.place = replace(place, announced=False, again=False, last_taught=None, shaky=())
            turn.remark("course_done")
            turn.remark("course_goes_on")
        if not is_planned:
            plan.go_to_new_words(turn)
            turn.delegate(Request("offer_calls", "offer_lesson" if lesson else "offer_to_stop"))

    def say_what_is_left(self, turn: Turn) -> bool:
        asked = turn.step and turn.step.item_id
        left = sum(item.id != asked for item in drives.left_to_teach(turn))
        overview.say_count(turn, "left_words", left, title=turn.lesson.title)
        agenda = turn.memo(Agenda)
        if agenda.is_followed and not agenda.has_offered_to_stop:
            overview.say_count(turn, "left_minutes", plan.minutes_left(turn))
        else:
            turn.remark("left_stop_any_time")
        return True

    def sign_off(self, turn: Turn) -> None:
        parts.show_progress(turn)

    def describe(self, turn: Turn) -> str:
        return f"the lesson “{turn.lesson.title}”"


def _start(turn: Turn, request: Request) -> None:
    if request.names_unknown_topic:
        turn.remark("no_such_lesson")
        menus.list_lessons(turn, Request("lessons"))
        return
    if not turn.phrases:
        turn.remark("okay")
    if named := turn.course.lesson(request.subject):
        lessons.choose(turn, named)
        return
    lessons.start(turn, turn.lesson)
    if turn.memo(Agenda).is_followed:
        plan.go_to_new_words(turn)


def _start_next(turn: Turn, _: Request) -> None:
    turn.remark("okay")
    if turn.place.announced and goals.track_of(turn) and (lesson := lessons.following(turn)):
        lessons.choose(turn, lesson)
        return
    order = turn.course.lessons
    after = [each.id for each in order].index(turn.lesson.id) + turn.place.announced
    lessons.choose(turn, order[after % len(order)])


def _start_sentences(turn: Turn, _: Request) -> None:
    if sentences.choose(turn) is None:
        turn.remark("sentences_none")
        return
    turn.close_above(Layer.MAIN)
    turn.back_to_lesson()
    if turn.step and not turn.step.sentence:
        lessons.drop_open_step(turn)
    turn.remark("sentences_start")
    turn.log("practise sentences", "the learner asked")
    plan.go_to_sentences(turn)


def _offer_to_stop(turn: Turn, _: Request) -> None:
    menus.offer_to_stop(turn, "the call has had its five minutes")


MODES = (LessonMode,)
COMMANDS = (
    Command("offer_to_stop", _offer_to_stop),
    Command("sentences", _start_sentences, CALLER, rank=355),
    starter("lesson", _start, rank=360, confirm="confirm_lesson", argument="lesson"),
    starter("next_lesson", _start_next, rank=350, confirm="confirm_lesson"),
)
