"""Help with a step: its beginning, a choice, the answer to repeat, and a sentence in parts."""

from dataclasses import replace

from call_flows.contract import phrasing
from call_flows.contract.progress import Step, Task
from call_flows.core.draft import StepResult
from call_flows.core.turn import Turn
from call_flows.teaching import choices, credit, drill
from curriculum.grading import answer_beginning
from curriculum.grammar import grammar_of

_LONGEST_MODELLED_WHOLE = 6  # words; a longer sentence is built up from its end at once
_WORDS_TO_A_HINTED_ONE = 3


def hint(turn: Turn, step: Step) -> None:
    """Help a little more each time: the beginning, then a choice of three, then the answer."""
    turn.log("hint", "the learner was stuck; a hinted answer earns no credit")
    if step.is_repetition:
        _help_to_repeat(turn, step)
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
        model(turn, helped, StepResult.UNGRADED)


def _help_to_repeat(turn: Turn, step: Step) -> None:
    """Say it slowly or in parts. Nobody is held at something that they cannot say."""
    drill.count_try(turn)
    if drill.is_out_of_tries(turn):
        turn.remark("come_back_later")
        turn.log("move on", "it has been modelled twice, which is enough for now")
        drill.end(turn, step, StepResult.UNGRADED)
        return
    turn.tip("tip_go_on")
    if not build_up(turn, step):
        model_slowly(turn, step)


def _beginning(turn: Turn, step: Step) -> str:
    if not step.sentence:
        return answer_beginning(turn.item(step.item_id).text, turn.course.language)
    words = step.sentence.split()
    return " ".join(words[: -(-len(words) // _WORDS_TO_A_HINTED_ONE)][: len(words) - 1]).strip(
        "¿¡,.?!"
    )


def model(turn: Turn, step: Step, outcome: StepResult) -> None:
    """Give the answer. In a lesson or a review, the learner then repeats it."""
    if turn.main.teaches and not turn.state.chooses_by_key and not drill.is_out_of_tries(turn):
        turn.step = echo = Step(step.item_id, Task.ECHO, sentence=step.sentence)
        if step.sentence and len(step.sentence.split()) > _LONGEST_MODELLED_WHOLE:
            build_up(turn, echo)
        return
    drill.say_answer(turn, step)
    drill.come_back(turn, step.item_id)
    drill.end(turn, step, outcome)


def in_parts(turn: Turn, step: Step) -> bool:
    """Build the step's sentence up from its end, on request. False if it has no such parts."""
    task = step.task if step.is_repetition else Task.ECHO
    if not build_up(turn, Step(step.item_id, task, sentence=step.sentence)):
        return False
    turn.set_work(step.item_id, helped=True)
    return True


def build_up(turn: Turn, step: Step) -> bool:
    """Go on to have a whole sentence repeated in parts. False if it is too short to have any."""
    if not step.sentence or step.part or step.hints:
        return False
    if not (longer_parts := len(grammar_of(turn.course).build_up(turn.sentence(step))) - 1):
        return False
    turn.say("sentence_is", text=step.sentence)
    turn.remark("in_parts")
    turn.log("build up", "the sentence is too much to repeat at once")
    turn.step = replace(step, part=longer_parts, hints=1, misses=0, heard=True)
    drill.reset_tries(turn)
    credit.taught(turn, step.item_id)
    return True


def model_slowly(turn: Turn, step: Step) -> None:
    again = turn.line("listen_again", text=turn.asked(step).text)
    turn.add(phrasing.slowed(again, turn.course.language))
    turn.posed = True
