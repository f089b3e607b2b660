"""Going back: an earlier word or sentence is given again to repeat, and nothing is graded."""

from dataclasses import replace

from call_flows.contract.events import Spoke
from call_flows.contract.progress import Step, Task
from call_flows.contract.replies import Awaiting
from call_flows.core import adapting
from call_flows.core.commands import Request
from call_flows.core.turn import Interpretation, Mode, Turn
from call_flows.teaching import drill, hints, questions
from call_flows.understanding import answers, listening, sentence_answers
from curriculum.verdict import Verdict


class GoingBack(Mode):
    earlier: tuple[Step, ...]  # the one that is open comes last
    was_missed: bool = False

    @property
    def _echo(self) -> Step:
        return Step(self.earlier[-1].item_id, Task.ECHO, sentence=self.earlier[-1].sentence)

    def ask(self, turn: Turn) -> None:
        asked = turn.asked(self._echo)
        said = (
            *turn.line("back_meaning", meaning=asked.meaning),
            *turn.line("say_it", text=asked.text),
        )
        turn.add(said)
        questions.notice_give_away(turn, said)

    def awaiting(self, turn: Turn) -> Awaiting:
        return listening.for_step(turn, self._echo, adapting.think_ms(turn.state))

    def interpret(self, turn: Turn, spoke: Spoke) -> Interpretation:
        read = sentence_answers.read if self._echo.sentence else answers.read_answer
        return read(turn, self._echo, spoke)

    def respond(self, turn: Turn, spoke: Spoke, heard: Interpretation) -> None:
        turn.log("practise", "the learner went back to it, so nothing is graded")
        if heard.verdict is Verdict.RIGHT:
            turn.praise("praise_repeat")
            _carry_on(turn)
        elif self.was_missed:
            _carry_on(turn)
        else:
            turn.update(replace(self, was_missed=True))
            hints.model_slowly(turn, self._echo)

    def obey(self, turn: Turn, request: Request) -> None:
        if request.command in ("hint", "suggest", "dont_know"):
            hints.model_slowly(turn, self._echo)
        else:
            _carry_on(turn)

    def go_back(self, turn: Turn) -> bool:
        _open(turn, self.earlier[:-1])
        return True

    def focus(self, turn: Turn) -> str:
        return turn.asked(self._echo).text


def start(turn: Turn) -> bool:
    """Go back to the step before the open one. False at the start of a quiz or a review."""
    earlier = drill.steps_so_far(turn)[: -1 if turn.step else None]
    if earlier or turn.in_lesson:
        _open(turn, earlier)
    return bool(earlier) or turn.in_lesson


def _open(turn: Turn, earlier: tuple[Step, ...]) -> None:
    if earlier:
        turn.open(GoingBack(earlier))
    else:
        turn.remark("back_none")
    turn.log("go back", "the learner asked")


def _carry_on(turn: Turn) -> None:
    turn.close()
    turn.remark("back_done")
    drill.ask_afresh(turn)
