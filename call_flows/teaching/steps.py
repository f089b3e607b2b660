"""The base of the modes that ask about one item at a time: lesson, review and quiz."""

from dataclasses import replace
from typing import Self

from call_flows.contract.events import Gist, Pressed, Silent, Spoke
from call_flows.contract.progress import Step, Task, existing, fit_step
from call_flows.contract.replies import Awaiting, AwaitingKind, KeyLabels
from call_flows.core import adapting
from call_flows.core.commands import Request
from call_flows.core.turn import Interpretation, Layer, Mode, Turn
from call_flows.teaching import (
    choices,
    drill,
    engagement,
    feedback,
    going_back,
    hints,
    lessons,
    second_opinion,
)
from call_flows.understanding import answers, listening, sentence_answers
from call_flows.understanding.reading import command_in
from curriculum import grading
from curriculum.course import Course
from curriculum.grading import Grade
from curriculum.lexicon import language_identifier
from curriculum.retrieval import items_in
from curriculum.verdict import Verdict

_FEWEST_WORDS_OF_A_SPOKEN_REMARK = 3


class StepMode(Mode):
    """Handles the open step. A subclass only has to open the next one."""

    layer = Layer.MAIN

    def next_step(self, turn: Turn) -> None:
        """Open a step with `drill.begin`, or finish. `turn.ended` says how the last one went."""
        raise NotImplementedError

    def advance(self, turn: Turn) -> None:
        if not turn.step:
            self.next_step(turn)

    def ask(self, turn: Turn) -> None:
        if turn.step and not turn.posed:
            drill.pose(turn, turn.step)

    def awaiting(self, turn: Turn) -> Awaiting:
        course, think_ms = turn.course, adapting.think_ms(turn.state)
        if step := turn.step:
            return listening.for_step(turn, step, think_ms)
        return Awaiting(
            AwaitingKind.OPEN, course.learner_language, course.language, think_ms=think_ms
        )

    def interpret(self, turn: Turn, spoke: Spoke) -> Interpretation:
        if step := turn.step:
            read = sentence_answers.read if step.sentence else answers.read_answer
            return read(turn, step, spoke)
        return command_in(turn, spoke) or Interpretation(Gist.BACKCHANNEL)

    def rewording(self, turn: Turn, spoke: Spoke) -> str | None:
        if (step := turn.step) is None:
            return None
        if step.sentence:
            return sentence_answers.rewording(turn, step, spoke)
        accepted, codes = answers.answers_of(turn, step), answers.languages_of(turn, step)
        is_right = grading.grade(spoke.text, accepted, *codes).verdict is Verdict.RIGHT
        return answers.as_rewording(spoke, accepted, codes[0]) if is_right else None

    def is_answer(self, turn: Turn, spoke: Spoke) -> bool:
        if (step := turn.step) is None:
            return False
        if step.sentence:
            return sentence_answers.is_right(turn, step, spoke.text)
        return (
            answers.grade_at(turn, step, turn.item(step.item_id), spoke.text).verdict
            is Verdict.RIGHT
        )

    def key_labels(self, turn: Turn) -> KeyLabels:
        return choices.labels(turn, turn.step) if turn.step else ()

    def react(self, turn: Turn, event: Spoke | Pressed | Silent) -> bool:
        if not (step := turn.step) or not isinstance(event, Pressed):
            return False
        if chosen := {str(n): each for n, each in enumerate(step.options, 1)}.get(event.key):
            turn.state.chooses_by_key = not turn.state.has_spoken
            if chosen == step.right_option:
                feedback.right(turn, step, by_key=True)
            else:
                feedback.missed(turn, step, Verdict.WRONG)
        return chosen is not None

    def respond(self, turn: Turn, spoke: Spoke, heard: Interpretation) -> None:
        if (step := turn.step) is None:
            return
        if heard.verdict is not Verdict.RIGHT and _uses_the_word(turn, step, spoke.text):
            turn.log("move on", "the word was repeated among others, which is not graded")
            feedback.go_on(turn, step)
            return
        if heard.verdict is None:
            turn.remark("okay")
            turn.log("ask again", "no answer yet")
            return
        is_remark = heard.grade is not None and _is_a_remark(turn, step, spoke, heard.grade)
        if heard.verdict is Verdict.UNHEARD or is_remark:
            is_typed = spoke.verdict is None and bool(spoke.text)
            feedback.unheard(turn, step, heard.grade, words_were_clear=is_typed or is_remark)
            return
        turn.state.has_spoken, turn.state.chooses_by_key = True, False
        engagement.note_answer(turn, step, spoke)
        if heard.verdict is Verdict.RIGHT:
            feedback.right(turn, step, thinking_ms=spoke.thinking_ms)
        else:
            second_opinion.missed(turn, step, heard.verdict, heard.grade)

    def obey(self, turn: Turn, request: Request) -> None:
        if (step := turn.step) is None:
            return
        match request.command:
            case "hint" | "suggest" | "more":
                hints.hint(turn, step)
            case "skip":
                feedback.skip(turn, step)
            case "yes":
                feedback.go_on(turn, step)
            case "dont_know":
                feedback.does_not_know(turn, step)
            case "frustrated":
                turn.remark("no_problem")
                adapting.ease_off(turn)
                feedback.set_aside(turn, step)
            case "leave" if not turn.in_lesson:
                turn.log(f"leave {self.name}", "the learner asked")
                turn.remark("okay")
                lessons.start(turn, turn.lesson)
            case "leave":
                turn.delegate(Request("menu"))

    def intercept(self, turn: Turn, request: Request) -> bool:
        """Give the meaning too on "repeat", when the last reply was a bare "say it"."""
        is_bare = turn.mode is self and len(turn.state.repeatable) == 1
        if request.command == "repeat" and is_bare and (step := turn.step) and step.is_repetition:
            turn.log("repeat", "the learner asked")
            drill.present(turn, step, briefly=True)
            return True
        return False

    def focus(self, turn: Turn) -> str:
        return turn.asked(turn.step).text if turn.step else super().focus(turn)

    def go_back(self, turn: Turn) -> bool:
        return going_back.start(turn)

    def note_heard(self, turn: Turn) -> None:
        if (step := turn.step) and not step.heard:
            drill.mark_heard(turn, step)

    def fitted(self, course: Course, same_day: bool) -> Self | None:
        if existing(self.items, course) != self.items:
            return None
        step, shaky = fit_step(self.step, course, same_day), existing(self.shaky, course)
        return self.having(step=step, shaky=shaky)

    def resume(self, turn: Turn) -> None:
        if step := turn.step:
            drill.begin(turn, step := replace(step, heard=False))
            if step.task is Task.TEACH:
                drill.present(turn, step, briefly=turn.state.notice_said)


def _is_a_remark(turn: Turn, step: Step, spoke: Spoke, grade: Grade) -> bool:
    """Whether this is talk in the learner's own language, which is no try and no miss."""
    if step.answered_in_own_language or grade.fault:
        return False
    codes = [*map(language_identifier(turn.course).language_of, grade.attempt.split())]
    own = codes.count(turn.course.learner_language)
    # A recogniser writes a badly said word as one or two short ones of the learner's language.
    fewest = 1 if spoke.verdict is None else _FEWEST_WORDS_OF_A_SPOKEN_REMARK
    return own >= fewest and 2 * own > len(codes) and turn.course.language not in codes


def _uses_the_word(turn: Turn, step: Step, said: str) -> bool:
    """Whether a word that is to be repeated was put with others that have been taught."""
    if step.sentence or not step.is_repetition:
        return False
    used = {item.id for item in items_in(said, turn.course)}
    return step.item_id in used and any(map(turn.deck.get, used - {step.item_id}))
