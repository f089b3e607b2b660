"""The plan of a call: rounds of about five minutes, each with the same parts.

A part's length is counted in turns, or by the clock if that is further on. So a round fits a slow
speaker, and also a typed chat in which no time passes.
"""

import math
from collections.abc import Callable
from dataclasses import replace

from call_flows.contract.phone import Purpose
from call_flows.core.agenda import SECONDS_A_TURN, Agenda, Part
from call_flows.core.commands import Request
from call_flows.core.turn import Then, Turn
from call_flows.modes.lesson import pace, parts
from call_flows.teaching import drives, planning, sentences, time_limit


def _round(names: str) -> tuple[Part, ...]:
    return tuple(map(Part, names.split()))


_FIRST_ROUND = _round("greeting question review question goal classroom new conversation use close")
_CALLBACK = _round("greeting review new question close")
# These take turns. New words come late, so a call that runs a little over uses up no more of them.
_LATER_ROUNDS = (
    _round("question review question use conversation use classroom new question close"),
    _round("conversation review question new question use close"),
)
_FROM_NEW_WORDS = _FIRST_ROUND[_FIRST_ROUND.index(Part.NEW) :]

_REVIEW_TURNS, _LONG_REVIEW_TURNS = 5, 10
_MANY_DUE = 20
_TURNS_A_NEW_WORD = 3
_USE_TURNS = 3
_USUAL_TURNS = {Part.REVIEW: _REVIEW_TURNS, Part.USE: _USE_TURNS, Part.CONVERSATION: 4}
_PARTS_OF_SENTENCES = 3  # for a learner who asks for them
# The seconds that must be left of a learner's time limit for a part to begin or go on.
_NEEDS_S = {Part.CONVERSATION: 180, Part.GOAL: 300, Part.CLASSROOM: 300, Part.CLOSE: math.inf}
_NEW_WORDS_NEED_S = 50
_MOST_PARTS = 2 * len(_FIRST_ROUND)  # that one reply may find nothing in

_SINGLE_MOVES: dict[Part, Then] = {
    Part.GREETING: lambda turn: turn.delegate(Request("about_me", "greeting")),
    Part.QUESTION: parts.ask_about_learner,
    Part.GOAL: parts.ask_goal,
    Part.CLASSROOM: parts.teach_classroom_phrase,
    Part.CONVERSATION: parts.converse,
    Part.CLOSE: parts.close_round,
}


def begin(turn: Turn) -> None:
    """Plan the first round of a call. A callback's is the short form."""
    _set_parts(turn, _CALLBACK if _is_callback(turn) else _FIRST_ROUND)


def take_up(turn: Turn) -> None:
    """Plan the rest of a call that was dropped, which needs no second greeting."""
    _set_parts(turn, (Part.REVIEW, *_FROM_NEW_WORDS))


def go_to_new_words(turn: Turn) -> None:
    """Go on from the plan's new words, for a learner who asks for the lesson."""
    _set_parts(turn, _FROM_NEW_WORDS)


def go_to_sentences(turn: Turn) -> None:
    """Put a run of sentences before the rest of the round."""
    _set_parts(turn, (*(Part.USE,) * _PARTS_OF_SENTENCES, *turn.memo(Agenda).parts))


def minutes_left(turn: Turn) -> int:
    """A rough guess at the rest of the round."""
    agenda = turn.memo(Agenda)
    usual = _USUAL_TURNS | {Part.NEW: pace.new_words(turn) * _TURNS_A_NEW_WORD}
    turns = [usual.get(part, 1) for part in agenda.parts]
    if turns and agenda.began_at:
        turns[0] = max(agenda.turns - (turn.state.turns - agenda.began_turn), 0)
    return max(round(sum(turns) * SECONDS_A_TURN / 60), 1)


def follow(turn: Turn, next_step: Callable[[Turn], None]) -> None:
    """Open the plan's next question. `next_step` opens the one that the drives choose."""
    for _ in range(_MOST_PARTS):
        agenda = turn.memo(Agenda)
        if not agenda.parts:
            _set_parts(turn, _LATER_ROUNDS[(agenda.rounds + 1) % len(_LATER_ROUNDS)])
            turn.state.reviews = 0
        elif _has_no_time_for(turn, agenda.parts[0]):
            _set_parts(turn, agenda.parts[1:])
        elif move := _SINGLE_MOVES.get(agenda.parts[0]):
            _set_parts(turn, agenda.parts[1:])
            move(turn)
        else:
            _drill(turn, agenda.parts[0], next_step)
        if parts.has_asked(turn):
            return
    turn.delegate(Request("menu"))


def _has_no_time_for(turn: Turn, part: Part) -> bool:
    """Whether a learner's time limit rules the part out. Sentences take the place of new words."""
    seconds = time_limit.seconds_left(turn)
    if part is Part.NEW:
        return seconds < _NEW_WORDS_NEED_S and sentences.choose(turn) is not None
    return seconds < _NEEDS_S.get(part, -math.inf)


def _drill(turn: Turn, part: Part, next_step: Callable[[Turn], None]) -> None:
    """Play one step of a part that the drives fill, or end the part."""
    if turn.memo(Agenda).began_at is None:
        _begin_part(turn, part)
    if not _is_over(turn, part):
        lesson_id = turn.lesson.id
        is_waiting = turn.shaky or any(drives.due_for_review(turn))
        if part is not Part.USE or is_waiting:
            next_step(turn)
        if part is Part.USE and not parts.has_asked(turn):
            planning.ask_a_sentence(turn)
        if parts.has_asked(turn) or turn.lesson.id != lesson_id:
            return
    _set_parts(turn, turn.memo(Agenda).parts[1:])


def _begin_part(turn: Turn, part: Part) -> None:
    new_words = pace.new_words(turn) if part is Part.NEW else 0
    if _is_callback(turn) and not turn.memo(Agenda).rounds:
        new_words = min(new_words, 1)
    turns = {
        Part.REVIEW: _LONG_REVIEW_TURNS if pace.due_count(turn) > _MANY_DUE else _REVIEW_TURNS,
        Part.NEW: new_words * _TURNS_A_NEW_WORD,
        Part.USE: _USE_TURNS,
    }[part]
    turn.state.mixes_in_review = part is not Part.NEW
    agenda = replace(turn.memo(Agenda), turns=turns, new_words=new_words)
    turn.keep(replace(agenda, began_turn=turn.state.turns, began_at=turn.now))


def _is_over(turn: Turn, part: Part) -> bool:
    agenda = turn.memo(Agenda)
    seconds = (turn.now - (agenda.began_at or turn.now)).total_seconds()
    if max(turn.state.turns - agenda.began_turn, seconds / SECONDS_A_TURN) >= agenda.turns:
        return True
    if part is Part.NEW:
        return agenda.new_words <= 0 and not turn.shaky
    return part is Part.REVIEW and not any(drives.due_for_review(turn))


def _set_parts(turn: Turn, left: tuple[Part, ...]) -> None:
    turn.keep(replace(turn.memo(Agenda), is_followed=True, parts=left, began_at=None))


def _is_callback(turn: Turn) -> bool:
    return turn.context.phone.purpose is Purpose.REVIEW
