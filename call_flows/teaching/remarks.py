"""Replies to what is neither an answer nor something that the tutor does. Nothing is graded."""

from functools import partial

from call_flows.contract.effects import Understand
from call_flows.contract.events import Spoke
from call_flows.contract.model import HistoryLine
from call_flows.contract.replies import Failure
from call_flows.core.commands import CALLER, Access, Command, Request
from call_flows.core.turn import Turn
from call_flows.teaching import questions
from call_flows.teaching.brief import brief_for, has_model
from call_flows.understanding import guessing, menus, reading
from curriculum.language import language


def _acknowledge(turn: Turn, request: Request) -> None:
    turn.remark(f"remark_{request.subject or 'plain'}")
    turn.log("acknowledge", "the learner made a remark, which is not graded")


def _decline(turn: Turn, request: Request) -> None:
    turn.remark(f"cannot_{request.subject or 'do'}")
    turn.log("decline", "the tutor cannot do what was asked")


def _how_was_that(turn: Turn, _: Request) -> None:
    turn.remark("how_was_that")
    if menus.if_offered(turn, "", "sounds"):
        turn.remark("how_was_that_sounds")
    turn.log("answer", "the learner asked how they sounded")


def _unclear(turn: Turn, request: Request) -> None:
    """Ask a language model, if there is one, what words that nothing else could read are for."""
    if not has_model(turn) or len(request.said.split()) < reading.SHORT_WORDS:
        _admit(turn, request)
        return
    intents = language(turn.course.learner_language).intents
    choices = tuple(
        (name, ways.examples[0])
        for name, ways in intents.items()
        if ways.examples and _may_be_chosen(turn.registry.by_intent[name.partition(" ")[0]])
    )
    brief = brief_for(turn, (HistoryLine(True, request.said),))
    turn.run(Understand(brief, choices), partial(_understood, request))
    turn.log("ask a model", "the words were not understood")


def _may_be_chosen(command: Command) -> bool:
    """A model leaves the learner's account alone, and makes small talk in its own words."""
    return not (command.access is Access.VERIFIED or command.destructive or command.is_remark)


def _understood(request: Request, turn: Turn, name: str | None) -> None:
    if turn.was_cut_off:
        return
    if turn.effect_said:
        questions.notice_give_away(turn, turn.effect_said)
        turn.log("acknowledge", "a model replied to a remark, which is not graded")
    elif name:
        turn.log("understand", f"a model took the words for: {name}")
        menus.confirm_or_perform(turn, guessing.as_named(turn, Spoke(request.said), name))
    else:
        _admit(turn, request)


def _admit(turn: Turn, request: Request) -> None:
    turn.failure = Failure.INTENT
    turn.remark("cannot_perhaps" if request.subject == "request" else "not_understood")
    turn.log("ask again", "the words were not understood, and were no try at the answer")


COMMANDS = (
    Command("remark", _acknowledge, CALLER, rank=590, is_remark=True),
    Command("cannot", _decline, CALLER, rank=580),
    Command("how_was_that", _how_was_that, CALLER, rank=425),
    Command("unclear", _unclear, CALLER),
)
