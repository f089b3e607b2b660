"""One step about an item or a sentence: asking it, hinting at it, and answering an attempt."""

from dataclasses import replace

from call_flows.contract import phrasing
from call_flows.contract.progress import Step, Task
from call_flows.contract.value import Value
from call_flows.core import adapting
from call_flows.core.commands import Request
from call_flows.core.draft import StepResult
from call_flows.core.turn import Turn
from call_flows.teaching import choices, credit, drives, sentences
from curriculum.grading import Fault, Grade, answer_beginning
from curriculum.grammar import grammar_of
from curriculum.rules import MAX_VISITS_PER_CALL, Act
from curriculum.sentence_book import sentence_book
from curriculum.verdict import Verdict

_FAULT_LINES = {
    Fault.GENDER: "fault_gender",
    Fault.ENDING: "fault_ending",
    Fault.WORD_ORDER: "fault_order",
    Fault.SOUND: "fault_sound",
    Fault.WORDING: "fault_wording",
}
_KINDS_OF_FAULT = {  # under which faults in sentences are counted in the learner's habits
    **dict.fromkeys(("gender", "feminine_noun", "masculine_noun"), Fault.GENDER),
    **dict.fromkeys(("person", "tense", "number", "conjugate", "missing_s"), Fault.ENDING),
    **dict.fromkeys(("order", "adjective_order", "pronoun_order"), Fault.WORD_ORDER),
}
_TURNS_TO_DISPUTE = 3
_LONGEST_MODELLED_WHOLE = 6  # words; a longer sentence is built up from its end at once
_WORDS_TO_A_HINTED_ONE = 3
_MOST_TRIES = 3


class _Tries(Value):
    failed: int = 0  # in this visit to an item, whether missed or unheard


def begin(turn: Turn, step: Step, *, is_visit: bool = True) -> None:
    """Open a step, which is one visit to its item unless it is only practice."""
    waiting = turn.place.step
    overtakes = not turn.in_lesson and waiting and waiting.item_id == step.item_id
    if overtakes and turn.deck.get(step.item_id):
        # Back in the lesson, the step left open there would only be an echo of this one.
        turn.place = replace(turn.place, step=None)
    turn.set_work(step.item_id, visits=turn.work(step.item_id).visits + is_visit)
    turn.state.last_visited = step.item_id
    turn.state.last_was_asked = not step.is_repetition
    turn.state.failures = 0
    turn.keep(_Tries())
    turn.step = step


def ask(turn: Turn, step: Step, *, as_choice: bool = False, is_visit: bool = True) -> None:
    """Open a question, as multiple choice if asked or if the learner answers by keys."""
    if as_choice or turn.state.chooses_by_key:
        step = replace(step, options=choices.options(turn, step))
    if step.sentence:
        sentences.note_asked(turn, sentence_book(turn.course).entry(step.sentence))
        last = turn.state.last_visited
        if last and (not turn.state.last_was_asked or turn.work(last).missed):
            step = replace(step, given=(last,))
    begin(turn, step, is_visit=is_visit)


def present(turn: Turn, step: Step, *, briefly: bool = False) -> None:
    """Explain an item or a pattern, and have it or its example repeated."""
    if step.sentence:
        _present_sentence(turn, step)
        return
    item = turn.item(step.item_id)
    turn.say("teach", meaning=item.meaning, text=item.text)
    if item.note and not briefly:
        turn.say_prose(item.note)
    if item.example and not (briefly or adapting.is_flying(turn.state) or _makes_examples(turn)):
        example = item.example
        turn.add(phrasing.with_meaning(turn.course, "example", example.text, example.meaning))
    turn.say("say_it", text=item.text)
    turn.posed = True


def _makes_examples(turn: Turn) -> bool:
    """Whether the learner can build sentences in this lesson, or is about to."""
    is_first = turn.lesson.id == turn.course.lessons[0].id
    return bool(turn.lesson.sentences) and (is_first or any(sentences.available(turn)))


def _present_sentence(turn: Turn, step: Step) -> None:
    pattern, sentence = turn.course.pattern_of(step.item_id), turn.sentence(step)
    if pattern and pattern.explanation and step.task is Task.TEACH and not step.heard:
        turn.say_prose(pattern.explanation)
    if not step.part:
        key = "pattern_example" if step.task is Task.TEACH else "ask_next_sentence"
        turn.say(key, meaning=sentence.meaning)
    turn.say("say_it", text=sentence.text)
    turn.posed = True


def _pose_sentence(turn: Turn, step: Step) -> None:
    sentence = turn.sentence(step)
    if step.task is Task.TEACH and not step.heard:
        _present_sentence(turn, step)
    elif step.is_repetition:
        turn.say("say_it", text=sentence.text)
    else:
        # In a run of sentences a short cue is enough, unless the meaning would be answered.
        is_in_a_run = (
            turn.ended
            and turn.memo(sentences.SentencesSoFar).since_new > 1
            and turn.carried is not None
        )
        if is_in_a_run and "?" not in sentence.meaning and not turn.state.tip:
            turn.remark("ask_next_sentence", meaning=sentence.meaning)
            _ask_in_full_on_request(turn, step)
        else:
            turn.say("ask_sentence", meaning=sentence.meaning)


def _ask_in_full_on_request(turn: Turn, step: Step) -> None:
    """Count the sentence as asked, and keep the whole question for "repeat"."""
    turn.repeatable += turn.line("ask_sentence", meaning=turn.sentence(step).meaning)
    turn.posed = True


def pose(turn: Turn, step: Step) -> None:
    item = turn.item(step.item_id)
    turn.state.last_visited = item.id
    if step.sentence:
        _pose_sentence(turn, step)
    elif step.is_repetition:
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
        # A new pattern is in the sentences that follow, so it need not wait in the queue.
        if step.task is Task.ECHO or not step.sentence:
            turn.shaky = (*_without(turn.shaky, step.item_id), step.item_id)
    return step


def right(turn: Turn, step: Step, *, thinking_ms: int | None = None, by_key: bool = False) -> None:
    step = mark_heard(turn, step)
    _record(turn, step, Verdict.RIGHT)
    if step.part:
        turn.step = replace(step, part=step.part - 1, misses=0)
        turn.log("build up", "the sentence is repeated in ever longer parts")
        return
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
    if not earned:
        _come_back(turn, step.item_id)
    elif step.item_id not in step.given:
        _settle(turn, step.item_id)
    if step.misses:
        turn.praise("praise_repair")
    else:
        turn.praise("praise" if turn.main.teaches else "examiner_right")
    if step.sentence and not (step.is_helped or step.options):
        _built(turn, step, step.sentence)
    _end(turn, step, StepResult.RIGHT if earned else StepResult.MISSED)


def _built(turn: Turn, step: Step, text: str) -> None:
    """Credit the rest of what a right sentence carries, and perhaps let the learner hear it."""
    for card_id, _ in turn.carried or ():
        credit.recalled(turn, replace(step, item_id=card_id))
    entry = sentence_book(turn.course).entry(text)
    for card_id in entry.needs.intersection(turn.shaky).difference(step.given):
        _settle(turn, card_id)
    sentences.note_built(turn, text)
    if sentences.may_be_said(turn, entry):
        turn.remark("sentence_again", text=text)
        turn.that = text


def missed(turn: Turn, step: Step, verdict: Verdict, grade: Grade | None = None) -> None:
    step = _blamed(turn, step, grade)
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
        _come_back(turn, step.item_id)  # it was to be reviewed, and has not been
    return blamed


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
        if not _build_up(turn, step):
            _model_slowly(turn, step)
        turn.tip("tip_go_on")
        return
    turn.set_work(step.item_id, helped=True)
    helped = replace(step, hints=step.hints + 1)
    beginning = _beginning(turn, step)
    # Someone who can speak gains more from saying a sentence than from picking it out.
    may_choose = not step.options and not (step.sentence and turn.state.has_spoken)
    if len(beginning) > 1 and not step.hints and not step.is_recognition:
        turn.say("hint_beginning", beginning=beginning)
        turn.step = helped
    elif may_choose and (options := choices.options(turn, step)):
        turn.remark("hint_choice")
        turn.step = replace(helped, options=options)
    else:
        _model(turn, helped, StepResult.UNGRADED)


def _beginning(turn: Turn, step: Step) -> str:
    if not step.sentence:
        return answer_beginning(turn.item(step.item_id).text, turn.course.language)
    words = step.sentence.split()
    return " ".join(words[: -(-len(words) // _WORDS_TO_A_HINTED_ONE)][: len(words) - 1]).strip(
        "¿¡,.?!"
    )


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
        if not (step.is_recognition or step.is_blameless):
            credit.lapsed(turn, step.item_id)
        adapting.note_result(turn, right=False)
    turn.set_work(step.item_id, **{"helped" if step.is_blameless else "missed": True})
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
    if grade and grade.diagnosis:
        # Most of the sentence was right, so its meaning is said again only on request.
        _ask_in_full_on_request(turn, step)


def _name_fault(turn: Turn, grade: Grade) -> None:
    if diagnosis := grade.diagnosis:
        if kind := _KINDS_OF_FAULT.get(diagnosis.fault or ""):
            adapting.note_fault(turn.state, kind)
        turn.say_prose(diagnosis.cause(turn.course.wording))
    elif grade.fault in _FAULT_LINES:
        adapting.note_fault(turn.state, grade.fault)
        turn.say(_FAULT_LINES[grade.fault])
    elif grade.fault is Fault.OTHER_LANGUAGE:
        turn.say("fault_own_language", course=turn.course.title)
    elif grade.other:
        turn.say("fault_other_word", meaning=grade.other.meaning)


def _model(turn: Turn, step: Step, outcome: StepResult) -> None:
    """Give the answer. In a lesson or a review, the learner then repeats it."""
    if turn.main.teaches and not turn.state.chooses_by_key and not _is_out_of_tries(turn):
        turn.step = echo = Step(step.item_id, Task.ECHO, sentence=step.sentence)
        if step.sentence and len(step.sentence.split()) > _LONGEST_MODELLED_WHOLE:
            _build_up(turn, echo)
        return
    _say_answer(turn, step)
    _come_back(turn, step.item_id)
    _end(turn, step, outcome)


def _build_up(turn: Turn, step: Step) -> bool:
    """Go on to have a whole sentence repeated in parts. False if it is too short to have any."""
    if not step.sentence or step.part or step.hints:
        return False
    if not (longer_parts := len(grammar_of(turn.course).build_up(turn.sentence(step))) - 1):
        return False
    turn.say("sentence_is", text=step.sentence)
    turn.remark("in_parts")
    turn.log("build up", "the sentence is too long to repeat at once")
    turn.step = replace(step, part=longer_parts, hints=1, misses=0, heard=True)
    turn.keep(_Tries())
    credit.taught(turn, step.item_id)
    return True


def _misrepeated(turn: Turn, step: Step) -> None:
    if _build_up(turn, step):
        return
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
    again = turn.line("listen_again", text=turn.asked(step).text)
    turn.add(phrasing.slowed(again, turn.course.language))
    turn.posed = turn.posed or bool(step.sentence)  # which is too long to be said twice


def _say_answer(turn: Turn, step: Step) -> None:
    if step.sentence:
        turn.say("sentence_is", text=step.sentence)
        return
    item = turn.item(step.item_id)
    turn.say("teach", meaning=item.meaning, text=item.text)


def _record(turn: Turn, step: Step, verdict: Verdict) -> None:
    turn.verdict, turn.item_id = verdict, step.item_id
    turn.stake = credit.stake(turn, step)
    turn.carried = credit.carried(turn, step) if step.sentence else None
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
