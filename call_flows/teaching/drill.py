"""One step about one item: asking it, hinting at it, and answering the learner's attempt."""

from dataclasses import replace

from call_flows.contract import phrasing
from call_flows.contract.progress import Step, Task
from call_flows.contract.value import Value
from call_flows.core import adapting
from call_flows.core.commands import Request
from call_flows.core.draft import StepResult
from call_flows.core.turn import Turn
from call_flows.teaching import choices, credit, drives
from curriculum.grading import Fault, Grade, answer_beginning
from curriculum.rules import MAX_VISITS_PER_CALL, Act
from curriculum.verdict import Verdict

_FAULT_LINES = {
    Fault.GENDER: "fault_gender",
    Fault.ENDING: "fault_ending",
    Fault.WORD_ORDER: "fault_order",
    Fault.SOUND: "fault_sound",
    Fault.WORDING: "fault_wording",
}
_TURNS_TO_DISPUTE = 3
_MOST_TRIES = 3


class _Tries(Value):
    failed: int = 0  # in this visit to an item, whether missed or unheard


def begin(turn: Turn, step: Step) -> None:
    """Open a step, which is one visit to its item."""
    waiting = turn.place.step
    overtakes = not turn.in_lesson and waiting and waiting.item_id == step.item_id
    if overtakes and turn.deck.get(step.item_id):
        # Back in the lesson, the step left open there would only be an echo of this one.
        turn.place = replace(turn.place, step=None)
    turn.set_work(step.item_id, visits=turn.work(step.item_id).visits + 1)
    turn.state.last_visited = step.item_id
    turn.state.last_was_asked = not step.is_repetition
    turn.state.failures = 0
    turn.keep(_Tries())
    turn.step = step


def ask(turn: Turn, step: Step, *, as_choice: bool = False) -> None:
    """Open a question, as multiple choice if asked or if the learner answers by keys."""
    if as_choice or turn.state.chooses_by_key:
        step = replace(step, options=choices.options(turn, step))
    begin(turn, step)


def present(turn: Turn, step: Step, *, briefly: bool = False) -> None:
    """Explain an item, give an example, and have it repeated."""
    item = turn.item(step.item_id)
    turn.say("teach", meaning=item.meaning, text=item.text)
    if item.note and not briefly:
        turn.say_prose(item.note)
    if item.example and not briefly and not adapting.is_flying(turn.state):
        example = item.example
        turn.add(phrasing.with_meaning(turn.course, "example", example.text, example.meaning))
    turn.say("say_it", text=item.text)
    turn.posed = True


def pose(turn: Turn, step: Step) -> None:
    item = turn.item(step.item_id)
    turn.state.last_visited = item.id
    if step.is_repetition:
        if not step.heard:
            turn.say("teach", meaning=item.meaning, text=item.text)
        turn.say("say_it", text=item.text)
    elif step.task is Task.LISTEN and item.example:
        turn.say("ask_listen", text=item.example.text)
    elif step.task in (Task.TRANSLATE, Task.LISTEN):
        turn.say("ask_meaning", text=item.text)
    elif step.task is Task.RESPOND and item.cue:
        turn.say("ask_cue", course=turn.course.title)
        turn.say_prose(item.cue)
    else:
        turn.say("ask", meaning=item.meaning)
    if step.options:
        choices.say_options(turn, step)


def mark_heard(turn: Turn, step: Step) -> Step:
    """Note that the question played to its end, so an item that it presented is taught."""
    turn.step = step = replace(step, heard=True)
    if step.is_repetition:
        credit.taught(turn, step.item_id)
        turn.shaky = (*_without(turn.shaky, step.item_id), step.item_id)
    return step


def right(turn: Turn, step: Step, *, thinking_ms: int | None = None, by_key: bool = False) -> None:
    step = mark_heard(turn, step)
    _record(turn, step, Verdict.RIGHT)
    if step.is_repetition:
        turn.praise("praise_repeat")
        _end(turn, step, StepResult.RIGHT)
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
    if earned:
        _settle(turn, step.item_id)
    else:
        _come_back(turn, step.item_id)
    if step.misses:
        turn.praise("praise_repair")
    else:
        turn.praise("praise" if turn.main.teaches else "examiner_right")
    _end(turn, step, StepResult.RIGHT if earned else StepResult.MISSED)


def missed(turn: Turn, step: Step, verdict: Verdict, grade: Grade | None = None) -> None:
    _record(turn, step, verdict)
    credit.note_miss(turn, step)
    _count_try(turn)
    turn.remark("almost" if verdict is Verdict.NEAR else "not_quite")
    if step.is_repetition:
        _misrepeated(turn, step)
        return
    # A second try at a choice is a guess, and a level test is not the place to teach.
    one_try = bool(step.options) or turn.main.one_try
    _repair(turn, step, grade, prompted=one_try or step.misses > 0 or _is_out_of_tries(turn))


def does_not_know(turn: Turn, step: Step) -> None:
    turn.remark("no_problem")
    if step.is_repetition:
        hint(turn, step)
        return
    _record(turn, step, Verdict.WRONG)
    _repair(turn, step, None, prompted=True)


def unheard(turn: Turn, step: Step, grade: Grade | None, *, words_were_clear: bool) -> None:
    _record(turn, step, Verdict.UNHEARD)
    turn.state.failures += 1
    _count_try(turn)
    if turn.state.failures >= 2 or _is_out_of_tries(turn):
        turn.remark("not_understood_twice" if words_were_clear else "unheard_twice")
        turn.log("move on", "not heard twice in a row, so nothing is graded")
        give_up(turn, step)
        return
    turn.remark("not_understood" if words_were_clear else "unheard")
    if grade and grade.fault is Fault.SEVERAL:
        turn.remark("one_answer")
    elif grade and grade.fault is Fault.DIGITS:
        turn.remark("in_words")
    turn.log("ask again", "the answer was not heard clearly, which is not a miss")


def give_up(turn: Turn, step: Step) -> None:
    """Say the answer and move on, with no grade and no more asking in this lesson."""
    _say_answer(turn, step)
    turn.set_work(step.item_id, helped=True)
    _settle(turn, step.item_id)
    _end(turn, step, StepResult.UNGRADED)


def skip(turn: Turn, step: Step) -> None:
    turn.remark("okay")
    turn.log("skip", "the learner asked to")
    if step.is_repetition:
        _settle(turn, step.item_id)
        _end(turn, step, StepResult.UNGRADED)
    else:
        give_up(turn, step)


def set_aside(turn: Turn, step: Step) -> None:
    """Give a frustrated learner the answer with no grade, and something easy next."""
    if step.is_repetition:
        _model_slowly(turn, step)
    else:
        give_up(turn, step)
    turn.state.easy_win_owed = True


def go_on(turn: Turn, step: Step) -> None:
    """Move on without an answer. An item that was only to be repeated is asked for later."""
    if not step.is_repetition:
        skip(turn, step)
        return
    turn.remark("okay")
    _end(turn, step, StepResult.UNGRADED)


def hint(turn: Turn, step: Step) -> None:
    """Help a little more each time: the beginning, then a choice of three, then the answer."""
    turn.log("hint", "the learner was stuck; a hinted answer earns no credit")
    if step.is_repetition:
        _model_slowly(turn, step)
        turn.tip("tip_go_on")
        return
    turn.set_work(step.item_id, helped=True)
    helped = replace(step, hints=step.hints + 1)
    beginning = answer_beginning(turn.item(step.item_id).text, turn.course.language)
    if len(beginning) > 1 and not step.hints and not step.is_recognition:
        turn.say("hint_beginning", beginning=beginning)
        turn.step = helped
    elif not step.options and (options := choices.options(turn, step)):
        turn.remark("hint_choice")
        turn.step = replace(helped, options=options)
    else:
        _model(turn, helped, StepResult.UNGRADED)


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
        _end(turn, step, StepResult.RIGHT)
    else:
        turn.main.disputed(turn, miss.item_id)


def _repair(turn: Turn, step: Step, grade: Grade | None, *, prompted: bool) -> None:
    if not step.misses:
        if not step.is_recognition:
            credit.lapsed(turn, step.item_id)
        adapting.note_result(turn, right=False)
    turn.set_work(step.item_id, missed=True)
    _come_back(turn, step.item_id)
    step = replace(step, misses=step.misses + 1)
    move = drives.choose(turn, missed=step, prompted=prompted)
    assert move, "the rules always allow one of a prompt and a model"
    turn.log(f"{move.act} ({move.drive})", move.reason)
    if move.act is Act.MODEL:
        if grade and step.misses > 1:
            turn.tip("tip_dispute")
        _model(turn, step, StepResult.MISSED)
        return
    if grade and not step.answered_in_own_language:
        _name_fault(turn, grade)
    turn.remark("try_again")
    turn.step = step


def _name_fault(turn: Turn, grade: Grade) -> None:
    if grade.fault in _FAULT_LINES:
        adapting.note_fault(turn.state, grade.fault)
        turn.say(_FAULT_LINES[grade.fault])
    elif grade.fault is Fault.OTHER_LANGUAGE:
        turn.say("fault_own_language", course=turn.course.title)
    elif grade.other:
        turn.say("fault_other_word", meaning=grade.other.meaning)


def _model(turn: Turn, step: Step, outcome: StepResult) -> None:
    """Give the answer. In a lesson or a review, the learner then repeats it."""
    if turn.main.teaches and not turn.state.chooses_by_key and not _is_out_of_tries(turn):
        turn.step = Step(step.item_id, Task.ECHO)
        return
    _say_answer(turn, step)
    _come_back(turn, step.item_id)
    _end(turn, step, outcome)


def _misrepeated(turn: Turn, step: Step) -> None:
    if step.misses or _is_out_of_tries(turn):
        _say_answer(turn, step)
        turn.remark("come_back_later")
        turn.log("move on", "two tries at repeating are enough for now")
        _end(turn, step, StepResult.MISSED)
        return
    turn.step = replace(step, misses=1)
    turn.tip("tip_repeat")
    turn.log("model (repair)", "the repetition was off; a repetition is never rated")
    _model_slowly(turn, step)


def _count_try(turn: Turn) -> None:
    turn.keep(_Tries(turn.memo(_Tries).failed + 1))


def _is_out_of_tries(turn: Turn) -> bool:
    return turn.memo(_Tries).failed >= _MOST_TRIES


def _model_slowly(turn: Turn, step: Step) -> None:
    again = turn.line("listen_again", text=turn.item(step.item_id).text)
    turn.add(phrasing.slowed(again, turn.course.language))


def _say_answer(turn: Turn, step: Step) -> None:
    item = turn.item(step.item_id)
    turn.say("teach", meaning=item.meaning, text=item.text)


def _record(turn: Turn, step: Step, verdict: Verdict) -> None:
    turn.verdict, turn.item_id = verdict, step.item_id
    turn.stake = credit.stake(turn, step)
    turn.set_work(step.item_id, answers=turn.work(step.item_id).answers + 1)
    if verdict is not Verdict.UNHEARD:
        turn.state.failures = 0


def _come_back(turn: Turn, item_id: str) -> None:
    """Put the item at the end of the queue, unless it has had its share of this call."""
    again = (item_id,) if turn.work(item_id).visits < MAX_VISITS_PER_CALL else ()
    turn.shaky = (*_without(turn.shaky, item_id), *again)


def _settle(turn: Turn, item_id: str) -> None:
    turn.shaky = _without(turn.shaky, item_id)
    turn.place = replace(turn.place, shaky=_without(turn.place.shaky, item_id))


def _end(turn: Turn, step: Step, outcome: StepResult) -> None:
    turn.step = None
    turn.ended = (step.item_id, outcome)
    turn.state.failures = 0


def _without(item_ids: tuple[str, ...], item_id: str) -> tuple[str, ...]:
    return tuple(other for other in item_ids if other != item_id)
