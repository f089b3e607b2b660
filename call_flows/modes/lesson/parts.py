"""The parts of the plan that make one move, such as opening a story. Each may find none."""

from dataclasses import replace

from call_flows.contract.progress import Step, Task
from call_flows.contract.value import Value
from call_flows.core.agenda import Agenda, Part
from call_flows.core.commands import Request
from call_flows.core.turn import Layer, Turn
from call_flows.modes.lesson import pace
from call_flows.teaching import checks, drill, goals, lessons, sentences, talked
from curriculum.course import Scene

_WORDS_BEFORE_ASIDES = 6  # so that nothing comes between a first caller and their first sentences
_DAYS_BETWEEN_PLAYS = 21  # of one scene
_DAYS_BETWEEN_SCENES = 4  # that are played again
_ANY_SCENE = "a scene"


class _Shown(Value):
    """What the learner was last told that they can now say."""

    text: str = ""


def has_asked(turn: Turn) -> bool:
    """Whether the reply now has its question."""
    return bool(turn.step or not turn.in_lesson or turn.mode.layer is not Layer.MAIN)


def ask_about_learner(turn: Turn) -> None:
    turn.delegate(Request("about_me", "change" if turn.ended else ""))


def ask_goal(turn: Turn) -> None:
    is_early = pace.words_met(turn) < _WORDS_BEFORE_ASIDES
    if goals.is_unasked(turn) and not (is_early or turn.is_guest):
        turn.delegate(Request("goal"))


def teach_classroom_phrase(turn: Turn) -> None:
    """Teach the next of the words that the tutor needs for its own instructions."""
    known = sentences.known(turn)
    item_id = next((each for each in turn.course.classroom if each not in known), None)
    if item_id and len(known) >= _WORDS_BEFORE_ASIDES and not turn.work(item_id).visits:
        drill.begin(turn, step := Step(item_id, Task.TEACH))
        drill.present(turn, step, briefly=True)
        turn.log("teach (classroom)", "the tutor's instructions will use it")


def converse(turn: Turn) -> None:
    """Open a scene, or else a story and then questions about the learner."""
    if scene := _scene_to_play(turn):
        talked.note(turn, _ANY_SCENE)
        turn.keep(replace(turn.memo(Agenda), has_handed_over=True))
        turn.delegate(Request("role_play", scene.id))
        return
    turn.delegate(Request("story"))
    questions = (Part.QUESTION,) * (1 if has_asked(turn) else 2)
    agenda = turn.memo(Agenda)
    turn.keep(replace(agenda, parts=(*questions, *agenda.parts)))


def _scene_to_play(turn: Turn) -> Scene | None:
    """The scene that a finished lesson leads into, and now and then one that has rested.

    The later lessons' scenes, which are harder, come first.
    """
    course, known = turn.course, sentences.known(turn)
    if talked.in_this_call(turn, _ANY_SCENE) and turn.memo(Agenda).rounds % 2:
        return None
    scenes = [
        course.scenes_by_id[lesson.scene]
        for lesson in reversed(course.syllabus)
        if lesson.scene in course.scenes_by_id and all(item.id in known for item in lesson.items)
    ]
    if is_finished := lessons.is_course_finished(turn):
        scenes += reversed(course.scenes)
    scene = max(scenes, key=lambda each: talked.days_ago(turn, each.id), default=None)
    if scene is None or (days := talked.days_ago(turn, scene.id)) == talked.NEVER:
        return scene
    between_plays, between_scenes = (
        (2, 2) if is_finished else (_DAYS_BETWEEN_PLAYS, _DAYS_BETWEEN_SCENES)
    )
    has_rested = days >= between_plays and talked.days_ago(turn, _ANY_SCENE) >= between_scenes
    return scene if has_rested else None


def close_round(turn: Turn) -> None:
    """Say what the learner can now say. Once in a call, and never to a driver, offer to stop."""
    agenda = turn.memo(Agenda)
    turn.keep(replace(agenda, rounds=agenda.rounds + 1))
    show_progress(turn)
    if checks.is_due(turn) and not turn.context.phone.purpose:
        turn.keep(replace(turn.memo(Agenda), has_handed_over=True))
        turn.delegate(Request("offer_check"))
    elif not (agenda.has_offered_to_stop or turn.state.is_driving):
        turn.delegate(Request("offer_calls", "offer_to_stop"))


def show_progress(turn: Turn) -> None:
    """Name one sentence that the learner has put together in this call."""
    sentence = sentences.last_built(turn)
    if sentence and sentence.text != turn.memo(_Shown).text:
        turn.keep(_Shown(sentence.text))
        turn.remark("can_now_say", text=sentence.text)
