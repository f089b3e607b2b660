"""Passing each event to the mode on top, and the usual handling of whatever that leaves."""

from dataclasses import replace

from call_flows.account import voices
from call_flows.contract.events import Event, Gist, OutOfTime, Pressed, Silent, Spoke
from call_flows.contract.replies import Awaiting, Failure
from call_flows.core import adapting, closing
from call_flows.core.commands import Request
from call_flows.core.turn import Interpretation, Layer, Turn
from call_flows.modes.sounds import tips
from call_flows.teaching import noise, telling
from call_flows.understanding import guessing, menus, reading
from curriculum.verdict import Verdict

_NOTES_KEY = "8"
_SILENCES_TO_HANG_UP = 3
_ON_HOLD_MS = 60_000


def react(turn: Turn, event: Event) -> None:
    if isinstance(event, Silent) or (not isinstance(event, OutOfTime) and event.question_heard):
        _last_turn_was_heard(turn)
    turn.state.tip, turn.state.notice_said = None, False
    noise.note(turn, event)
    stalls, turn.state.stalls = turn.state.stalls, 0
    if isinstance(event, Spoke) and event.deaf:
        turn.state.silences = 0
        turn.failure = Failure.HEARING
        turn.remark("cannot_hear")
    if not isinstance(event, OutOfTime) and turn.mode.react(turn, event):
        if not isinstance(event, Silent):
            turn.state.silences = 0
        return
    match event:
        case OutOfTime():
            turn.remark("out_of_time")
            closing.close(turn, "the call reached its maximum length")
        case Silent():
            _silent(turn)
        case Pressed():
            turn.state.silences = 0
            _pressed(turn, event.key)
        case Spoke():
            _spoke(turn, event, stalls)
            voices.suggest_housemate(turn, event)


def after_goodbye(turn: Turn, event: Event) -> None:
    """Hang up again, after honouring any request to stop or limit our calls."""
    request = interpret(turn, event).request if isinstance(event, Spoke) else None
    key = event.key if isinstance(event, Pressed) else ""
    command = request.command if request else turn.registry.by_key.get(key)
    if command in ("stop_calls", "limit_calls"):
        turn.perform(Request(command))
    closing.hang_up(turn, "the call was already ending")


def interpret(turn: Turn, spoke: Spoke) -> Interpretation:
    return guessing.reconsidered(turn, spoke, _as_put(turn, spoke))


def wants_guesses(turn: Turn, spoke: Spoke) -> bool:
    return guessing.is_open(turn, spoke, _as_put(turn, spoke))


def _as_put(turn: Turn, spoke: Spoke) -> Interpretation:
    heard = turn.mode.interpret(turn, spoke) or reading.command_or_nothing(turn, spoke)
    return telling.at_a_step(turn, spoke, heard)


def awaiting(turn: Turn) -> Awaiting:
    """What to listen for. The last wait for a silent learner is long enough for a call on hold."""
    wait = turn.mode.awaiting(turn)
    is_last = turn.state.silences == _SILENCES_TO_HANG_UP - 1 and not turn.state.is_gated
    may_be_on_hold = is_last and not noise.is_noisy(turn)
    think_ms = max(wait.think_ms + turn.extra_think_ms, _ON_HOLD_MS if may_be_on_hold else 0)
    return replace(wait, think_ms=think_ms, key_labels=turn.mode.key_labels(turn))


def _last_turn_was_heard(turn: Turn) -> None:
    state = turn.state
    tips = (*state.progress.habits.tips, state.tip) if state.tip else state.progress.habits.tips
    notice_heard = state.progress.habits.notice_heard or state.notice_said
    state.progress.habits = replace(state.progress.habits, tips=tips, notice_heard=notice_heard)
    turn.mode.note_heard(turn)


def _silent(turn: Turn) -> None:
    turn.state.silences += 1
    if turn.state.silences >= _SILENCES_TO_HANG_UP:
        turn.remark("noisy_goodbye" if noise.is_noisy(turn) else "silent_goodbye")
        closing.close(turn, "three silences in a row")
    elif noise.steps_in(turn):
        return
    elif turn.state.silences == 1:
        turn.remark(turn.mode.silence_line)
        turn.log("prompt gently", "silence, which is not a miss")
    else:
        turn.mode.prompt(turn)


def _pressed(turn: Turn, key: str) -> None:
    if command := turn.registry.by_key.get(key):
        turn.perform(Request(command, by_key=True))
    elif key == "#":
        turn.remark("nothing_said")
        turn.log("ask again", "the learner finished without saying anything")
    elif key == _NOTES_KEY and turn.context.notes:
        turn.perform(Request("notes", by_key=True))
    else:
        turn.remark("unused_key")
        turn.log("ask again", f"key {key} has no meaning here")


def _spoke(turn: Turn, spoke: Spoke, stalls: int) -> None:
    heard = interpret(turn, spoke)
    if turn.state.silences and spoke.thinking_ms is not None:
        # The thinking began before the tutor's prompt, which is how a slow thinker shows.
        spoke = replace(spoke, thinking_ms=spoke.thinking_ms + adapting.think_ms(turn.state))
    if heard.gist is not Gist.NOISE:
        turn.state.silences = 0
    if heard.request:
        if heard.is_choice:
            turn.drop(Layer.MENU)
        menus.confirm_or_perform(turn, heard)
    elif heard.verdict in (None, Verdict.UNHEARD) and noise.steps_in(turn):
        return
    elif spoke.faint:
        turn.remark("too_faint")
        turn.log("ask again", "the voice was far softer than the learner's, so it is not graded")
    elif not spoke.question_heard and heard.verdict is not Verdict.RIGHT:
        turn.remark("once_more")
        turn.log("ask again", "the question was cut off, so nothing is graded")
    elif heard.gist is Gist.BACKCHANNEL:
        _stalled(turn, stalls + 1)
    elif turn.mode is not turn.main:
        turn.mode.respond(turn, spoke, heard)
    elif heard.gist is Gist.NOISE or not voices.keeps_from_grading(turn, spoke):
        step = turn.step
        turn.main.respond(turn, spoke, heard)
        if step and turn.verdict is Verdict.RIGHT:
            tips.after_right_answer(turn, step, spoke)


def _stalled(turn: Turn, stalls: int) -> None:
    turn.state.stalls = stalls
    if stalls > 1:
        turn.perform(Request("hint"))
        return
    turn.remark("take_your_time")
    turn.log("ask again", "no answer yet")
