"""One step about an item or a sentence: opening it, putting its question, and ending it."""

from dataclasses import replace

from call_flows.contract import phrasing
from call_flows.contract.progress import Step, Task
from call_flows.contract.value import Value
from call_flows.core import adapting
from call_flows.core.draft import StepResult
from call_flows.core.turn import Turn
from call_flows.teaching import choices, credit, sentences
from curriculum.rules import MAX_VISITS_PER_CALL
from curriculum.sentence_book import sentence_book

_MOST_TRIES = 3
_STEPS_KEPT = 10


class _Tries(Value):
    failed: int = 0  # in this visit to an item, whether missed or unheard


class _Asked(Value):
    """The latest steps of one main mode in one course."""

    where: tuple[str, str] = ("", "")
    steps: tuple[Step, ...] = ()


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
    reset_tries(turn)
    earlier = (each for each in steps_so_far(turn) if turn.asked(each) != turn.asked(step))
    turn.keep(_Asked((turn.course.id, turn.main.name), (*earlier, step)[-_STEPS_KEPT:]))
    turn.step = step


def steps_so_far(turn: Turn) -> tuple[Step, ...]:
    """The latest steps since the main mode last changed, ending with any that is open."""
    asked = turn.memo(_Asked)
    return asked.steps if asked.where == (turn.course.id, turn.main.name) else ()


def forget_steps(turn: Turn) -> None:
    turn.keep(_Asked())


def ask_afresh(turn: Turn) -> None:
    """After a detour, have a word that is to be repeated explained again."""
    if (step := turn.step) and step.is_repetition and not step.sentence:
        turn.step = replace(step, heard=False)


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
            ask_in_full_on_request(turn, step)
        else:
            turn.say("ask_sentence", meaning=sentence.meaning)


def ask_in_full_on_request(turn: Turn, step: Step) -> None:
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


def reset_tries(turn: Turn) -> None:
    turn.keep(_Tries())


def count_try(turn: Turn) -> None:
    turn.keep(_Tries(turn.memo(_Tries).failed + 1))


def is_out_of_tries(turn: Turn) -> bool:
    return turn.memo(_Tries).failed >= _MOST_TRIES


def say_answer(turn: Turn, step: Step) -> None:
    if step.sentence:
        turn.say("sentence_is", text=step.sentence)
        return
    item = turn.item(step.item_id)
    turn.say("teach", meaning=item.meaning, text=item.text)


def come_back(turn: Turn, item_id: str) -> None:
    """Put the item at the end of the queue, unless it has had its share of this call."""
    again = (item_id,) if turn.work(item_id).visits < MAX_VISITS_PER_CALL else ()
    turn.shaky = (*_without(turn.shaky, item_id), *again)


def settle(turn: Turn, item_id: str) -> None:
    turn.shaky = _without(turn.shaky, item_id)
    turn.place = replace(turn.place, shaky=_without(turn.place.shaky, item_id))


def end(turn: Turn, step: Step, outcome: StepResult) -> None:
    turn.step = None
    turn.ended = (step.item_id, outcome)
    turn.state.failures = 0


def _without(item_ids: tuple[str, ...], item_id: str) -> tuple[str, ...]:
    return tuple(other for other in item_ids if other != item_id)
