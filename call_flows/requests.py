"""Doing what the learner asks, however it was asked: by voice, by key or from a list."""

from dataclasses import replace
from functools import partial

from call_flows import (
    adapting,
    bookends,
    dialogs,
    drill,
    lesson,
    own_record,
    placement,
    questions,
    quiz,
    role_play,
    voices,
)
from call_flows.coach import mode as coach
from call_flows.contract import phrasing
from call_flows.contract.progress import Pace, Step
from call_flows.phone import daily, stopping, verification
from call_flows.phone import requests as phone
from call_flows.phone.asking import Confirmation
from call_flows.sounds import practice
from call_flows.state import Action, Request, RolePlay
from call_flows.talk import conversation, recap
from call_flows.talk.brief import has_model
from call_flows.turn import Turn

_WAIT_MS = 15000
_CONFIRMATIONS = {
    Action.GOODBYE: "confirm_goodbye",
    Action.TEACHER: "confirm_teacher",
    Action.LESSON: "confirm_lesson",
    Action.NEXT_LESSON: "confirm_lesson",
    Action.REVIEW: "confirm_review",
    Action.QUIZ: "confirm_quiz",
    Action.WEAK_QUIZ: "confirm_quiz",
    Action.RECENT_QUIZ: "confirm_quiz",
    Action.ROLE_PLAY: "confirm_role_play",
    Action.TALK: "talk_confirm",
    Action.PLACEMENT: "confirm_level",
    Action.SET_LEVEL: "confirm_level",
    Action.PROGRESS: "confirm_progress",
    Action.DISPUTE: "confirm_dispute",
    Action.SKIP: "confirm_skip",
    Action.DONT_KNOW: "confirm_answer",
    Action.MENU: "confirm_menu",
    Action.LEAVE: "confirm_leave",
    Action.COURSE: "confirm_course",
    Action.FASTER: "confirm_faster",
    Action.TOO_EASY: "confirm_faster",
    Action.QUESTION: "confirm_question",
    Action.MEANING: "confirm_question",
    Action.TRANSLATION: "confirm_question",
    **phone.CONFIRMATIONS,
}  # the others cost nothing, or ask a question of their own
_MODES = {
    Action.LESSON,
    Action.NEXT_LESSON,
    Action.REVIEW,
    Action.QUIZ,
    Action.WEAK_QUIZ,
    Action.RECENT_QUIZ,
    Action.PRACTICE_QUIZ,
    Action.ROLE_PLAY,
    Action.TALK,
    Action.PLACEMENT,
    Action.SET_LEVEL,
    Action.SOUNDS,
    Action.COACH,
}
_QUESTIONS = (Action.QUESTION, Action.MEANING, Action.TRANSLATION)


def confirm(turn: Turn, request: Request) -> None:
    """Ask first, since the request is doubtful."""
    if request.action is Action.STOP_CALLS:
        stopping.hold_and_ask(turn)
        return
    key = _CONFIRMATIONS.get(request.action)
    if key is None or (request.action in _QUESTIONS and questions.can_answer(turn, request)):
        perform(turn, request)
        return
    dialogs.confirm(turn, key, request)
    turn.log("confirm", f"it may have been a request for: {request.action}")


def perform(turn: Turn, request: Request) -> None:
    turn.state.failures = 0
    if phone.refuses(turn, request):
        return
    if verification.is_needed(turn, request):
        verification.require(turn, partial(perform, request=request), request.action)
        return
    if phone.perform(turn, request) or voices.perform(turn, request):
        return
    if request.action in _MODES:
        turn.state.dialogs = turn.state.interludes = ()
        turn.state.easy_win_owed = False  # what was asked for comes first
        turn.log(f"start {request.action}".replace("_", " "), "the learner asked")
        _change_mode(turn, request)
    elif not _at_any_moment(turn, request) and not _about_the_learner(turn, request):
        if turn.dialog:
            _in_dialog(turn, request)
        elif turn.interlude:
            _in_interlude(turn, request)
        elif isinstance(play := turn.state.activity, RolePlay):
            _in_scene(turn, play, request)
        elif step := turn.step:
            _at_step(turn, step, request)


def _change_mode(turn: Turn, request: Request) -> None:
    topic = turn.course.lesson(request.subject)
    unknown_topic = bool(request.words) and not request.subject
    match request.action:
        case Action.LESSON if unknown_topic:
            turn.remark("no_such_lesson")
            _list_lessons(turn, Action.LESSONS)
        case Action.LESSON:
            if not turn.phrases:
                turn.remark("okay")
            lesson.start(turn, topic or turn.lesson)
        case Action.NEXT_LESSON:
            turn.remark("okay")
            lessons = turn.course.lessons
            after = [each.id for each in lessons].index(turn.lesson.id) + turn.place.announced
            lesson.start(turn, lessons[after % len(lessons)])
        case Action.QUIZ | Action.REVIEW if topic:
            quiz.start_on_topic(turn, topic, by_keys=request.by_key)
        case Action.REVIEW:
            lesson.start_review(turn)
        case Action.QUIZ:
            if unknown_topic:
                turn.remark("quiz_no_topic")
            quiz.start_mixed(turn, by_keys=request.by_key)
        case Action.SOUNDS:
            practice.start(turn)
        case Action.COACH:
            coach.start(turn, request)
        case Action.WEAK_QUIZ:
            quiz.start_on_weak_words(turn, by_keys=request.by_key)
        case Action.RECENT_QUIZ:
            quiz.start_on_recent_words(turn, by_keys=request.by_key)
        case Action.PRACTICE_QUIZ:
            quiz.start_practice(turn, topic or turn.lesson, by_keys=request.by_key)
        case Action.TALK:
            conversation.start(turn, request.words)
        case Action.ROLE_PLAY if has_model(turn) and _names_free_talk(turn, request):
            conversation.start(turn, request.words)
        case Action.ROLE_PLAY if unknown_topic and has_model(turn):
            conversation.start_scene(turn, request.words)
        case Action.ROLE_PLAY:
            if scene := turn.course.scenes_by_id.get(request.subject):
                role_play.start(turn, scene)
                return
            if unknown_topic and turn.course.scenes:
                turn.remark("no_such_scene")
            role_play.offer_scenes(turn)
        case Action.SET_LEVEL if request.subject == "beginner":
            own_record.start_as_beginner(turn)
        case Action.SET_LEVEL | Action.PLACEMENT:
            placement.start(turn)


def _names_free_talk(turn: Turn, request: Request) -> bool:
    """ "A conversation" is a scene where there is no model, or where a scene is named."""
    said = request.said.casefold()
    return not request.subject and any(name in said for name in dialogs.words(turn, "talk"))


def _at_any_moment(turn: Turn, request: Request) -> bool:
    match request.action:
        case Action.REPEAT:
            _repeat(turn, request)
        case Action.SLOWER:
            _slower(turn)
        case Action.WAIT:
            turn.remark("take_your_time")
            turn.extra_think_ms = _WAIT_MS
            turn.log("wait", "the learner asked for a moment")
        case Action.RESUME:
            turn.remark("okay")
        case Action.GOODBYE:
            turn.remark("okay")
            recap.before(turn, _say_goodbye)
        case Action.MENU:
            dialogs.menu(turn)
        case Action.SETTINGS:
            dialogs.settings(turn)
        case Action.QUIZZES:
            dialogs.quizzes(turn)
        case Action.LESSONS | Action.QUIZ_TOPICS:
            _list_lessons(turn, request.action, int(request.subject or 0))
        case Action.SCENES:
            role_play.offer_scenes(turn, int(request.subject or 0))
        case Action.MEANING if not request.words and _that_is_the_scene_line(turn):
            assert isinstance(turn.state.activity, RolePlay)
            role_play.explain(turn, turn.state.activity)
            turn.log("answer", "the learner asked what the line means")
        case Action.QUESTION | Action.MEANING | Action.TRANSLATION:
            questions.answer(turn, request)
        case Action.WHO_ARE_YOU:
            turn.say("who_i_am", course=turn.course.title)
            turn.log("answer", "the learner asked who is speaking")
        case Action.DISPUTE:
            drill.dispute(turn)
        case _:
            return False
    return True


def _say_goodbye(turn: Turn) -> None:
    daily.offer_before(turn, lambda turn: bookends.close(turn, "the learner said goodbye"))


def _about_the_learner(turn: Turn, request: Request) -> bool:
    match request.action:
        case Action.PROGRESS:
            own_record.report(turn)
        case Action.PACE:
            own_record.set_pace(turn, request.subject)
        case Action.FASTER:
            own_record.speed_up(turn)
        case Action.TOO_EASY:
            own_record.speed_up(turn)
            if turn.is_teaching:
                dialogs.yes_or_no(turn, "offer_level_test", Request(Action.PLACEMENT))
        case Action.COURSE:
            own_record.switch_course(turn, request.subject)
        case Action.LEARNER | Action.NEW_LEARNER if turn.context.signed_in:
            turn.say("learner_signed_in")
        case Action.LEARNER:
            own_record.switch_learner(turn, request.words)
        case Action.HOUSEMATE:
            own_record.hand_over(turn, int(request.subject))
        case Action.NEW_LEARNER:
            own_record.add_learner(turn, request.words)
        case Action.NAME if not request.words:
            add = partial(own_record.hand_over, learner_id=None)
            turn.begin(Confirmation(line="confirm_no_name", then=add))
        case Action.NAME:
            own_record.hand_over(turn, None, request.words)
        case Action.START_OVER:
            turn.begin(Confirmation(line="confirm_start_over", then=own_record.start_over))
        case Action.MESSAGE:
            own_record.take_message(turn, request.words)
        case _:
            return False
    return True


def _in_dialog(turn: Turn, request: Request) -> None:
    dialog = turn.dialog
    assert dialog
    more = [option for option in dialog.options if option.words == dialogs.words(turn, "more")]
    if request.action is Action.MORE and more:
        perform(turn, more[0].request)
    elif request.action is Action.YES and dialog.dictation:
        dialogs.close(turn)
        perform(turn, Request(dialog.dictation))
    elif request.action is Action.YES and dialog.yes:
        dialogs.close(turn)
        perform(turn, replace(dialog.yes, by_key=request.by_key))
    elif request.action in (Action.YES, Action.NO, Action.SKIP, Action.LEAVE):
        dialogs.close(turn)
        perform(turn, dialog.no or Request(Action.RESUME))
    else:
        turn.phrases += dialog.keys_help or turn.line("no_problem")
        turn.log("offer keys", "the learner is unsure what to choose")


def _in_interlude(turn: Turn, request: Request) -> None:
    if request.action in (Action.NO, Action.SKIP, Action.LEAVE):
        turn.end_interlude()
        turn.remark("okay")
        turn.log("go back", "the learner asked")


def _in_scene(turn: Turn, play: RolePlay, request: Request) -> None:
    match request.action:
        case Action.LEAVE:
            turn.remark("okay")
            role_play.finish(turn, play, early=True)
            turn.log("leave role-play", "the learner asked")
        case Action.SKIP | Action.YES:
            role_play.skip(turn, play)
        case Action.FRUSTRATED:
            adapting.ease_off(turn)
            role_play.suggest(turn, replace(play, pages_suggested=0))
        case _:
            if request.by_key and not play.pages_suggested:
                role_play.explain(turn, play)  # keys have no way to ask what the line means
            role_play.suggest(turn, play)


def _at_step(turn: Turn, step: Step, request: Request) -> None:
    match request.action:
        case Action.HINT | Action.SUGGEST | Action.MORE:
            drill.hint(turn, step)
        case Action.SKIP:
            drill.skip(turn, step)
        case Action.YES:
            drill.go_on(turn, step)
        case Action.DONT_KNOW:
            drill.does_not_know(turn, step)
        case Action.FRUSTRATED:
            turn.remark("no_problem")
            adapting.ease_off(turn)
            drill.set_aside(turn, step)
        case Action.LEAVE if turn.state.activity:
            turn.log(f"leave {turn.state.activity.mode}", "the learner asked")
            turn.remark("okay")
            lesson.start(turn, turn.lesson)
        case Action.LEAVE:
            dialogs.menu(turn)


def _repeat(turn: Turn, request: Request) -> None:
    """When the same words again would not help, their meaning comes too."""
    turn.log("repeat", "the learner asked")
    step, play = turn.step, turn.state.activity
    is_uncovered = not turn.dialog and not turn.interlude
    bare_question = is_uncovered and len(turn.state.repeatable) == 1
    if bare_question and step and step.is_repetition:
        drill.present(turn, step, briefly=True)
    elif (
        is_uncovered
        and isinstance(play, RolePlay)
        and (play.repeated if bare_question else questions.did_not_follow(turn, request))
    ):
        role_play.explain(turn, play)
    else:
        if isinstance(play, RolePlay):
            turn.state.activity = replace(play, repeated=True)
        _replay(turn)


def _replay(turn: Turn, *, slowly: bool = False) -> None:
    again = turn.state.repeatable
    turn.phrases += phrasing.slowed(again) if slowly else again
    turn.repeatable += again
    turn.posed = bool(again)


def _slower(turn: Turn) -> None:
    turn.state.slower_requests += 1
    if turn.state.slower_requests >= 3 and turn.state.habits.pace is not Pace.SLOW:
        own_record.set_pace(turn, Pace.SLOW)
    _replay(turn, slowly=True)
    turn.log("repeat slowly", "the learner asked")


def _list_lessons(turn: Turn, listing: Action, page: int = 0) -> None:
    action = Action.LESSON if listing is Action.LESSONS else Action.QUIZ
    dialogs.listing(turn, dialogs.lessons(turn, action), listing, page)


def _that_is_the_scene_line(turn: Turn) -> bool:
    play = turn.state.activity
    return isinstance(play, RolePlay) and turn.state.last_taught_words.startswith(
        role_play.beat_of(turn, play).text
    )
