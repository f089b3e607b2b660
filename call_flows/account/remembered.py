"""Telling a verified caller what the tutor remembers of them, and forgetting it."""

from dataclasses import replace
from functools import partial

from call_flows.account.asking import Confirmation
from call_flows.contract.phrasing import Phrases
from call_flows.core.commands import Command, Request
from call_flows.core.turn import Turn
from call_flows.teaching import goals, preferences, remembering
from curriculum import facts
from curriculum.facts import Fact, Subject


class _ForgetThese(Confirmation):
    named: tuple[Fact, ...]

    def question(self, turn: Turn) -> Phrases:
        told = (phrase for fact in self.named for phrase in remembering.retold(turn, fact))
        return (*turn.line("you_told_me"), *told, *turn.line(self.line))


def _recite(turn: Turn, _: Request) -> None:
    turn.log("say what is remembered", "the learner asked")
    known = sorted(remembering.profile(turn).facts, key=lambda f: list(Subject).index(f.subject))
    said = [*turn.line("enrolled_as", name=turn.learner.name)] if turn.learner.name else []
    said += (phrase for fact in known for phrase in remembering.retold(turn, fact))
    if track := goals.track_of(turn):
        said += turn.line("remembered_track", title=track.title)
    said += preferences.weakness(turn)
    if not said:
        turn.say("remembered_nothing")
        return
    turn.say("remembered")
    turn.add(tuple(said))
    turn.remark("remembered_how_to_forget")
    turn.remark("back_to_it")


def _ask_to_forget(turn: Turn, request: Request) -> None:
    named = facts.named_in(request.said, remembering.profile(turn).facts, turn.course)
    turn.log("confirm", "what is forgotten cannot be brought back")
    if named is None:
        turn.open(Confirmation("confirm_forget_all", _forget_all))
    elif named:
        turn.open(_ForgetThese("confirm_forget", partial(_forget, named), tuple(named)))
    else:
        turn.remark("forget_not_known")


def _forget(named: list[Fact], turn: Turn) -> None:
    progress = turn.state.progress
    left = tuple(fact for fact in progress.profile.facts if fact not in named)
    # The next conversation's first question may have been drawn from them.
    progress.profile = replace(progress.profile, facts=left, opener=None)
    if any(fact.subject is Subject.GOAL for fact in named):
        goals.note(turn, "")
    turn.remark("forgotten")
    turn.log("forget", "the learner confirmed it")


def _forget_all(turn: Turn) -> None:
    turn.state.progress.forget_person()
    turn.remark("forgotten")
    turn.remark("forgotten_what_stays")
    turn.log("forget", "the learner confirmed it")


def _refusal(turn: Turn) -> str | None:
    return "remembered_guest" if turn.is_guest else None


COMMANDS = (
    Command("remembered", _recite, rank=176, refusal=_refusal),
    Command("forget_me", _ask_to_forget, rank=175, refusal=_refusal, argument="words"),
)
