"""A tip on one sound, after a right answer has had its praise and its grade."""

from dataclasses import replace
from functools import partial

from call_flows.contract.changes import Checked, SoundsScored
from call_flows.contract.effects import ScoreAnswer
from call_flows.contract.events import Spoke
from call_flows.contract.progress import Step
from call_flows.core.draft import StepResult
from call_flows.core.turn import Turn
from call_flows.modes.sounds import pairs, practice
from curriculum.verdict import Verdict

# A sound that is hard stays hard for weeks, and a lesson must not turn into nagging.
_TIPS_A_SOUND, _TIPS_A_CALL, _TURNS_BETWEEN_TIPS = 2, 5, 4


def after_right_answer(turn: Turn, step: Step, spoke: Spoke) -> None:
    """Have the answer's sounds scored while the praise is playing."""
    if spoke.verdict is None or step.answered_in_own_language or not practice.is_possible(turn):
        return
    if not pairs.is_trusted(turn.course):
        return
    # A repetition passes with a foreign sound, and its transcript is then of the faulty word.
    text = spoke.text if spoke.verdict is Verdict.RIGHT else turn.item(step.item_id).text
    turn.run(ScoreAnswer(text, turn.course.language), partial(_scored, text, turn.ended))


def _scored(
    text: str, ended: tuple[str, StepResult] | None, turn: Turn, result: tuple[Checked, ...] | None
) -> None:
    turn.ended = ended
    if not result:
        return
    turn.changes.append(SoundsScored(result))
    faults = [check for check in result if check.faulty and _is_welcome(turn, check.sound)]
    if worst := min(faults, key=lambda check: check.score, default=None):
        so_far = turn.memo(practice.SoundsSoFar)
        turn.keep(replace(so_far, tips=(*so_far.tips, (worst.sound, turn.state.turns))))
        drill = practice.Drill(worst.sound, text, worst.word)
        turn.open(retry := practice.Practice((drill,), ended))
        turn.say("sounds_tip_on", text=worst.word)
        retry.introduce(turn, after=None)
        turn.log("pronunciation tip", f"{worst.sound} was clearly off in {worst.word}")


def _is_welcome(turn: Turn, sound: str) -> bool:
    """Whether to give a tip: not in a test, when struggling, or just after another."""
    given = turn.memo(practice.SoundsSoFar).tips
    if turn.was_cut_off or not turn.main.teaches or turn.state.eased_off:
        return False
    if given and turn.state.turns - given[-1][1] < _TURNS_BETWEEN_TIPS:
        return False
    return len(given) < _TIPS_A_CALL and [name for name, _ in given].count(sound) < _TIPS_A_SOUND
