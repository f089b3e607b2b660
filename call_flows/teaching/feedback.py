"""Ending a try at a step: what the tutor says to it, and what it earns."""

from dataclasses import replace

from call_flows.contract.progress import Step
from call_flows.core import adapting
from call_flows.core.commands import Request
from call_flows.core.draft import StepResult
from call_flows.core.turn import Turn
from call_flows.teaching import credit, drill, drives, hints, sentences
from curriculum.grading import Fault, Grade
from curriculum.rules import Act
from curriculum.sentence_book import sentence_book
from curriculum.verdict import Verdict

_FAULT_LINES = {
    Fault.GENDER: "fault_gender",
    Fault.ENDING: "fault_ending",
    Fault.WORD_ORDER: "fault_order",
    Fault.SOUND: "fault_sound",
    Fault.WORDING: "fault_wording",
}
_TURNS_TO_DISPUTE = 3


def right(turn: Turn, step: Step, *, thinking_ms: int | None = None, by_key: bool = False) -> None:
    step = drill.mark_heard(turn, step)
    _record(turn, step, Verdict.RIGHT)
    if step.part:
        turn.step = replace(step, part=step.part - 1, misses=0)
        turn.log("build up", "the sentence is repeated in ever longer parts")
        return
    if step.is_repetition:
        turn.praise("praise_repeat")
        drill.end(turn, step, StepResult.RIGHT)
        return
    if step.is_recognition:
        credit.recognised(turn, step.item_id)
    else:
        credit.recalled(turn, step)
    if thinking_ms is not None and not step.is_recognition:
        adapting.note_thinking(turn.state, thinking_ms)
    if not step.is_helped:
        adapting.note_result(turn, right=True)
    # Someone who answers by keys alone would never get past an item that had to be spoken.
    keys_alone = by_key and not turn.state.has_spoken and not (step.misses or step.given_away)
    earned = keys_alone or not step.is_helped
    if not earned:
        drill.come_back(turn, step.item_id)
    elif step.item_id not in step.given:
        drill.settle(turn, step.item_id)
    if step.misses:
        turn.praise("praise_repair")
        turn.state.easy_win_owed = False  # they have just had one
    else:
        turn.praise("praise" if turn.main.teaches else "examiner_right")
    if step.sentence and not (step.is_helped or step.options):
        _built(turn, step, step.sentence)
    drill.end(turn, step, StepResult.RIGHT if earned else StepResult.MISSED)


def _built(turn: Turn, step: Step, text: str) -> None:
    """Credit the rest of what a right sentence carries, and perhaps let the learner hear it."""
    for card_id, _ in turn.carried or ():
        credit.recalled(turn, replace(step, item_id=card_id))
    entry = sentence_book(turn.course).entry(text)
    for card_id in entry.needs.intersection(turn.shaky).difference(step.given):
        drill.settle(turn, card_id)
    sentences.note_built(turn, text)
    if sentences.may_be_said(turn, entry):
        turn.remark("sentence_again", text=text)
        turn.that = text


def missed(turn: Turn, step: Step, verdict: Verdict, grade: Grade | None = None) -> None:
    step = _blamed(turn, step, grade)
    _record(turn, step, verdict)
    credit.note_miss(turn, step)
    drill.count_try(turn)
    turn.remark("almost" if verdict is Verdict.NEAR else "not_quite")
    if step.is_repetition:
        _misrepeated(turn, step)
        return
    # A second try at a choice is a guess, and a level test is not the place to teach.
    one_try = bool(step.options) or turn.main.one_try
    _repair(turn, step, grade, prompted=one_try or step.misses > 0 or drill.is_out_of_tries(turn))


def does_not_know(turn: Turn, step: Step) -> None:
    turn.remark("no_problem")
    if step.is_repetition:
        hints.hint(turn, step)
        return
    step = _blamed(turn, step, None)
    _record(turn, step, Verdict.WRONG)
    _repair(turn, step, None, prompted=True)


def _blamed(turn: Turn, step: Step, grade: Grade | None) -> Step:
    """The step, which from the first miss at a sentence is about whatever was at fault."""
    if not step.sentence or step.is_repetition or step.misses:
        return step
    blamed = credit.blamed(turn, step, grade.diagnosis if grade else None)
    if blamed.item_id != step.item_id and any(
        card.item_id == step.item_id for card in turn.deck.due()
    ):
        drill.come_back(turn, step.item_id)  # it was to be reviewed, and has not been
    return blamed


def unheard(turn: Turn, step: Step, grade: Grade | None, *, words_were_clear: bool) -> None:
    _record(turn, step, Verdict.UNHEARD)
    turn.state.failures += 1
    drill.count_try(turn)
    if turn.state.failures >= 2 or drill.is_out_of_tries(turn):
        turn.remark("not_understood_twice" if words_were_clear else "unheard_twice")
        turn.log("move on", "not heard twice in a row, so nothing is graded")
        give_up(turn, step)
        return
    if grade and grade.fault is Fault.ARTICLE:
        turn.remark("without_article")
    else:
        turn.remark("not_understood" if words_were_clear else "unheard")
    if grade and grade.fault is Fault.SEVERAL:
        turn.remark("one_answer")
    elif grade and grade.fault is Fault.DIGITS:
        turn.remark("in_words")
    turn.log("ask again", "the answer was not heard clearly, which is not a miss")


def give_up(turn: Turn, step: Step) -> None:
    """Say the answer and move on, with no grade and no more asking in this lesson."""
    drill.say_answer(turn, step)
    turn.set_work(step.item_id, helped=True)
    drill.settle(turn, step.item_id)
    drill.end(turn, step, StepResult.UNGRADED)


def skip(turn: Turn, step: Step) -> None:
    turn.remark("okay")
    turn.log("skip", "the learner asked to")
    if step.is_repetition:
        drill.settle(turn, step.item_id)
        drill.end(turn, step, StepResult.UNGRADED)
    else:
        give_up(turn, step)


def set_aside(turn: Turn, step: Step) -> None:
    """Give a frustrated learner the answer with no grade, and something easy next."""
    if step.is_repetition:
        hints.model_slowly(turn, step)
    else:
        give_up(turn, step)
    turn.state.easy_win_owed = True


def go_on(turn: Turn, step: Step) -> None:
    """Move on without an answer. An item that was only to be repeated is asked for later."""
    if not step.is_repetition:
        skip(turn, step)
        return
    turn.remark("okay")
    drill.end(turn, step, StepResult.UNGRADED)


def dispute(turn: Turn, _: Request) -> None:
    miss = turn.state.last_miss
    if miss is None or turn.state.turns - miss.turn > _TURNS_TO_DISPUTE:
        turn.remark("nothing_to_dispute")
        turn.log("decline dispute", "nothing was marked wrong just now")
        return
    turn.state.last_miss = None
    if not miss.is_repetition:
        turn.state.results = turn.state.results[:-1]
    turn.state.easy_win_owed = False
    credit.disputed(turn, miss)
    turn.remark("disputed")
    if not turn.is_guest:
        turn.remark("disputed_flagged")
    turn.log("suspend the lapse", "the learner disputes the grade")
    step = turn.step
    if step and step.item_id == miss.item_id:
        drill.end(turn, step, StepResult.RIGHT)
    else:
        turn.main.disputed(turn, miss.item_id)


def _repair(turn: Turn, step: Step, grade: Grade | None, *, prompted: bool) -> None:
    if not step.misses:
        if not (step.is_recognition or step.is_blameless):
            credit.lapsed(turn, step.item_id)
        adapting.note_result(turn, right=False)
    turn.set_work(step.item_id, **{"helped" if step.is_blameless else "missed": True})
    drill.come_back(turn, step.item_id)
    step = replace(step, misses=step.misses + 1)
    move = drives.choose(turn, missed=step, prompted=prompted)
    assert move, "the rules always allow one of a prompt and a model"
    turn.log(f"{move.act} ({move.drive})", move.reason)
    if move.act is Act.MODEL:
        if grade and step.misses > 1:
            turn.tip("tip_dispute")
        hints.model(turn, step, StepResult.MISSED)
        return
    if grade and not step.answered_in_own_language:
        _name_fault(turn, grade)
    turn.remark("try_again")
    turn.step = step
    if grade and grade.diagnosis:
        # Most of the sentence was right, so its meaning is said again only on request.
        drill.ask_in_full_on_request(turn, step)


def _name_fault(turn: Turn, grade: Grade) -> None:
    if diagnosis := grade.diagnosis:
        adapting.note_diagnosis(turn.state, diagnosis)
        turn.say_prose(diagnosis.cause(turn.course.wording))
    elif grade.fault in _FAULT_LINES:
        adapting.note_fault(turn.state, grade.fault)
        turn.say(_FAULT_LINES[grade.fault])
    elif grade.fault is Fault.OTHER_LANGUAGE:
        turn.say("fault_own_language", course=turn.course.title)
    elif grade.other:
        turn.say("fault_other_word", meaning=grade.other.meaning)


def _misrepeated(turn: Turn, step: Step) -> None:
    if hints.build_up(turn, step):
        return
    if step.misses or drill.is_out_of_tries(turn):
        drill.say_answer(turn, step)
        turn.remark("come_back_later")
        turn.log("move on", "two tries at repeating are enough for now")
        drill.end(turn, step, StepResult.MISSED)
        return
    turn.step = replace(step, misses=1)
    turn.tip("tip_repeat")
    turn.log("model (repair)", "the repetition was off; a repetition is never rated")
    hints.model_slowly(turn, step)


def _record(turn: Turn, step: Step, verdict: Verdict) -> None:
    turn.verdict, turn.item_id = verdict, step.item_id
    turn.stake = credit.stake(turn, step)
    turn.carried = credit.carried(turn, step) if step.sentence else None
    turn.set_work(step.item_id, answers=turn.work(step.item_id).answers + 1)
    if verdict is not Verdict.UNHEARD:
        turn.state.failures = 0
