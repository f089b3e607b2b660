"""Noticing that a learner's answers are flagging, and doing something about it.

The latest answers are held against the learner's own first ones in the same call, since another
day may be another phone. It is a cue to try something else, and no reading of how they feel.
"""

from dataclasses import replace
from statistics import median

from call_flows.contract.events import Spoke
from call_flows.contract.progress import Step
from call_flows.contract.value import Value
from call_flows.core.commands import Request
from call_flows.core.turn import Turn
from call_flows.understanding import menus

_BASELINE = 6  # answers
_RECENT = 3
_ANSWERS_BETWEEN_CUES = 6
_SIGNS_NEEDED = 2  # any one alone may be the line, or a hard word

_QUIETER_DB = 5
_SLOWER = 1.3
_LONGER_PAUSES_MS = 400
_LONGER_THINKING_MS = 1500
_LEAST_LETTERS = 4  # a shorter word takes about as long to say


class _Delivery(Value):
    """How one answer was spoken."""

    loudness_db: float
    ms_a_letter: float
    pause_ms: int
    thinking_ms: int
    repeats: bool


class _Answers(Value):
    first: tuple[_Delivery, ...] = ()
    latest: tuple[_Delivery, ...] = ()  # since the last cue
    cues_taken: int = 0


def note_answer(turn: Turn, step: Step, spoke: Spoke) -> None:
    if spoke.manner is None:
        return
    letters = max(sum(map(str.isalpha, spoke.text)), _LEAST_LETTERS)
    manner, seen = spoke.manner, turn.memo(_Answers)
    answer = _Delivery(
        manner.loudness_db,
        manner.speech_ms / letters,
        manner.pause_ms,
        spoke.thinking_ms or 0,
        step.is_repetition,
    )
    if len(seen.first) < _BASELINE:
        turn.keep(replace(seen, first=(*seen.first, answer)))
    else:
        turn.keep(replace(seen, latest=(*seen.latest, answer)[-_ANSWERS_BETWEEN_CUES:]))


def respond(turn: Turn) -> None:
    """Respond to flagging: first an easier item, then another mode, then an offer to stop."""
    seen = turn.memo(_Answers)
    needed = _ANSWERS_BETWEEN_CUES if seen.cues_taken else _RECENT
    if len(seen.latest) < needed or len(signs := _signs(seen)) < _SIGNS_NEEDED:
        return
    turn.keep(seen := _Answers(seen.first, (), seen.cues_taken + 1))
    why = f"a cue: the last answers were {' and '.join(signs)} than the first ones"
    if seen.cues_taken == 1:
        turn.state.easy_win_owed = True
        turn.log("ease off", why)
    elif seen.cues_taken == 2 and turn.course.scenes:
        menus.yes_or_no(turn, "offer_change", Request("scenes"))
        turn.log("offer a change", why)
    else:
        menus.offer_to_stop(turn, why)


def _signs(seen: _Answers) -> list[str]:
    first, latest = seen.first, seen.latest[-_RECENT:]

    def then_and_now(measure: str) -> tuple[float, float]:
        then, now = (
            median(getattr(answer, measure) for answer in answers) for answers in (first, latest)
        )
        return then, now

    def usual_thinking_ms(answer: _Delivery) -> float:
        """Recalling takes longer than repeating, so like is held against like."""
        alike = [each.thinking_ms for each in first if each.repeats == answer.repeats]
        return median(alike) if alike else answer.thinking_ms

    loud_then, loud_now = then_and_now("loudness_db")
    pace_then, pace_now = then_and_now("ms_a_letter")
    pauses_then, pauses_now = then_and_now("pause_ms")
    later_ms = median(answer.thinking_ms - usual_thinking_ms(answer) for answer in latest)
    signs = {
        "quieter": loud_now <= loud_then - _QUIETER_DB,
        "slower": pace_now >= pace_then * _SLOWER,
        "more halting": pauses_now >= pauses_then + _LONGER_PAUSES_MS,
        "later in coming": later_ms >= _LONGER_THINKING_MS,
    }
    return [sign for sign, shows in signs.items() if shows]
