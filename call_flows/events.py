"""The tutor's reaction to speech, a key or a silence, and the question that always follows it."""

from dataclasses import replace

from call_flows import (
    adapting,
    bookends,
    dialogs,
    drill,
    engagement,
    lesson,
    placement,
    quiz,
    reading,
    requests,
    role_play,
    voices,
)
from call_flows.contract.events import Event, Gist, OutOfTime, Pressed, Silent, Spoke
from call_flows.contract.progress import Step
from call_flows.contract.replies import Failure
from call_flows.reading import Reading
from call_flows.sounds import tips
from call_flows.state import Action, Placement, Quiz, Request, RolePlay
from call_flows.talk import conversation, second_opinion
from call_flows.turn import Turn
from curriculum.grading import Grade
from curriculum.lexicon import tongues
from curriculum.verdict import Verdict

_KEYS = {
    "1": Action.REPEAT,
    "2": Action.SLOWER,
    "3": Action.HINT,
    "4": Action.SKIP,
    "5": Action.YES,
    "9": Action.STOP_CALLS,
    "0": Action.TEACHER,
    "*": Action.MENU,
}
_NOTES_KEY = "8"
_SILENCES_TO_HANG_UP = 3
_FEWEST_WORDS_OF_A_SPOKEN_REMARK = 3


def react(turn: Turn, event: Event) -> None:
    if isinstance(event, Silent) or (not isinstance(event, OutOfTime) and event.question_heard):
        _last_turn_was_heard(turn)
    turn.state.tip, turn.state.notice_said = None, False
    stalls, turn.state.stalls = turn.state.stalls, 0
    if isinstance(event, Spoke) and event.deaf:
        turn.state.silences = 0
        turn.failure = Failure.HEARING
        turn.remark("cannot_hear")
    if turn.interlude and not isinstance(event, OutOfTime) and turn.interlude.react(turn, event):
        if not isinstance(event, Silent):
            turn.state.silences = 0
        return
    match event:
        case OutOfTime():
            turn.remark("out_of_time")
            bookends.close(turn, "the call reached its maximum length")
        case Silent():
            _silent(turn)
        case Pressed():
            turn.state.silences = 0
            _pressed(turn, event.key)
        case Spoke():
            _spoke(turn, event, stalls)
            voices.suggest_housemate(turn, event)


def after_goodbye(turn: Turn, event: Event) -> None:
    """The line is about to close, but a request never to be rung must still be honoured."""
    request = reading.read(turn, event).request if isinstance(event, Spoke) else None
    key = event.key if isinstance(event, Pressed) else ""
    action = request.action if request else _KEYS.get(key)
    if action in (Action.STOP_CALLS, Action.LIMIT_CALLS):
        requests.perform(turn, Request(action))
    bookends.hang_up(turn, "the call was already ending")


def ask(turn: Turn) -> None:
    """End the turn with whatever is open: a dialog, a step, or the next one."""
    if turn.posed:
        return
    if not turn.dialog and not turn.interlude and not turn.step:
        match turn.state.activity:
            case Quiz() as activity:
                quiz.advance(turn, activity)
            case Placement() as activity:
                placement.advance(turn, activity)
            case RolePlay():
                pass
            case _:
                lesson.advance(turn)
    if dialog := turn.dialog:
        turn.add(dialog.question)
    elif interlude := turn.interlude:
        interlude.ask(turn)
    elif isinstance(turn.state.activity, RolePlay):
        role_play.pose(turn, turn.state.activity)
    elif turn.step and not turn.posed:
        drill.pose(turn, turn.step)


def _last_turn_was_heard(turn: Turn) -> None:
    state = turn.state
    tips = (*state.habits.tips, state.tip) if state.tip else state.habits.tips
    notice_heard = state.habits.notice_heard or state.notice_said
    state.habits = replace(state.habits, tips=tips, notice_heard=notice_heard)
    if not turn.dialog and not turn.interlude and (step := turn.step) and not step.heard:
        drill.mark_heard(turn, step)


def _silent(turn: Turn) -> None:
    turn.state.silences += 1
    dialog = turn.dialog
    if turn.state.silences >= _SILENCES_TO_HANG_UP:
        turn.remark("silent_goodbye")
        bookends.close(turn, "three silences in a row")
    elif turn.state.silences == 1:
        turn.remark("still_there" if dialog else "take_your_time")
        turn.log("prompt gently", "silence, which is not a miss")
    elif dialog and dialog.dictation:
        dialogs.close(turn)
        turn.remark("okay")
    elif dialog:
        turn.phrases += dialog.keys_help or turn.line("still_there")
        turn.log("offer keys", "a second silence")
    else:
        requests.perform(turn, Request(Action.HINT))


def _pressed(turn: Turn, key: str) -> None:
    dialog = turn.dialog
    step, activity = (None, None) if turn.interlude else (turn.step, turn.state.activity)
    option = next((o for o in dialog.options if o.key == key), None) if dialog else None
    choices = {} if dialog or not step else {str(n): o for n, o in enumerate(step.options, 1)}
    if option and key:
        dialogs.close(turn)
        # A practice quiz is by keys only if the quiz that it stands in for was.
        by_key = option.request.by_key or option.request.action is not Action.PRACTICE_QUIZ
        requests.perform(turn, replace(option.request, by_key=by_key))
    elif step and key in choices:
        turn.state.chooses_by_key = not turn.state.has_spoken
        if choices[key] == step.item_id:
            drill.right(turn, step, by_key=True)
        else:
            drill.missed(turn, step, Verdict.WRONG)
    elif key in _KEYS:
        requests.perform(turn, Request(_KEYS[key], by_key=True))
    elif key == "#" and dialog and dialog.dictation:
        requests.perform(turn, Request(Action.YES, by_key=True))
    elif key == "#":
        turn.remark("nothing_said")
        turn.log("ask again", "the learner finished without saying anything")
    elif not dialog and isinstance(activity, RolePlay) and role_play.choose(turn, activity, key):
        pass
    elif key == _NOTES_KEY and turn.context.notes:
        requests.perform(turn, Request(Action.NOTES, by_key=True))
    else:
        turn.remark("unused_key")
        turn.log("ask again", f"key {key} has no meaning here")


def _spoke(turn: Turn, spoke: Spoke, stalls: int) -> None:
    heard = reading.read(turn, spoke)
    if turn.state.silences and spoke.thinking_ms is not None:
        # The thinking began before the tutor's prompt, which is how a slow thinker shows.
        spoke = replace(spoke, thinking_ms=spoke.thinking_ms + adapting.think_ms(turn.state))
    if heard.gist is not Gist.NOISE:
        turn.state.silences = 0
    if heard.request:
        if heard.from_dialog:
            dialogs.close(turn)
        (requests.confirm if heard.doubtful else requests.perform)(turn, heard.request)
    elif not spoke.question_heard and heard.verdict is not Verdict.RIGHT:
        turn.remark("once_more")
        turn.log("ask again", "the question was cut off, so nothing is graded")
    elif heard.gist is Gist.BACKCHANNEL:
        _stalled(turn, stalls + 1)
    elif turn.dialog:
        _not_a_choice(turn, heard)
    elif turn.interlude:
        _not_understood(turn, heard)
        turn.log("ask again", "nothing was understood")
    elif heard.gist is not Gist.NOISE and voices.keeps_from_grading(turn, spoke):
        pass
    elif isinstance(play := turn.state.activity, RolePlay):
        if heard.branch:
            said = heard.grade.attempt if heard.grade else ""
            role_play.reply(turn, play, heard.branch, heard.verdict, said)
        else:
            conversation.leave_script(turn, play, spoke)
    elif step := turn.step:
        _answered(turn, step, heard, spoke)


def _stalled(turn: Turn, stalls: int) -> None:
    turn.state.stalls = stalls
    if stalls > 1:
        requests.perform(turn, Request(Action.HINT))
        return
    turn.remark("take_your_time")
    turn.log("ask again", "no answer yet")


def _answered(turn: Turn, step: Step, heard: Reading, spoke: Spoke) -> None:
    if heard.verdict is None:
        turn.remark("okay")
        turn.log("ask again", "no answer yet")
        return
    is_remark = heard.grade is not None and _is_a_remark(turn, step, spoke, heard.grade)
    if heard.verdict is Verdict.UNHEARD or is_remark:
        is_typed = spoke.verdict is None and bool(spoke.text)
        drill.unheard(turn, step, heard.grade, words_were_clear=is_typed or is_remark)
        return
    turn.state.has_spoken, turn.state.chooses_by_key = True, False
    engagement.note_answer(turn, step, spoke)
    if heard.verdict is Verdict.RIGHT:
        drill.right(turn, step, thinking_ms=spoke.thinking_ms)
        tips.after_right_answer(turn, step, spoke)
    else:
        second_opinion.missed(turn, step, heard.verdict, heard.grade)


def _is_a_remark(turn: Turn, step: Step, spoke: Spoke, grade: Grade) -> bool:
    """Talk in the learner's own language is no try at the taught one, so it is no miss."""
    if step.answered_in_own_language or grade.fault:
        return False
    codes = [*map(tongues(turn.course).language_of, grade.attempt.split())]
    own = codes.count(turn.course.learner_language)
    # A recogniser writes a badly said word as one or two short ones of the learner's language.
    fewest = 1 if spoke.verdict is None else _FEWEST_WORDS_OF_A_SPOKEN_REMARK
    return own >= fewest and 2 * own > len(codes) and turn.course.language not in codes


def _not_understood(turn: Turn, heard: Reading) -> None:
    turn.state.failures += 1
    turn.failure = Failure.HEARING if heard.gist is Gist.NOISE else Failure.INTENT
    turn.remark("unheard" if heard.gist is Gist.NOISE else "not_understood")


def _not_a_choice(turn: Turn, heard: Reading) -> None:
    dialog = turn.dialog
    assert dialog
    _not_understood(turn, heard)
    if turn.state.failures < 2:
        turn.log("ask again", "no choice was understood")
    elif dialog.dictation or dialog.is_guess or turn.state.failures > 2:
        dialogs.close(turn)
        turn.state.failures = 0
        turn.remark("back_to_it")
        turn.log("carry on", "no choice was understood, and nobody is kept in a menu")
    else:
        turn.remark("use_keys")
        turn.phrases += dialog.keys_help
        turn.log("offer keys", "two choices in a row were not understood")
