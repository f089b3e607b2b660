"""Keeping what a learner tells of themselves, and bringing it up on later calls."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce

from call_flows.contract import phrasing
from call_flows.contract.phrasing import Phrases
from call_flows.contract.profile import Profile
from call_flows.contract.value import Value
from call_flows.core.turn import Turn
from call_flows.teaching import talked
from curriculum import facts
from curriculum.facts import Fact, Statement, Subject

_MOST_OF_A_SUBJECT = 5


class _InThisCall(Value):
    told: tuple[Fact, ...] = ()
    has_mentioned: bool = False


def profile(turn: Turn) -> Profile:
    """What may be said on this call, or sent to a model: if it is unverified, only what it told."""
    if turn.state.phone.verified:
        return turn.state.progress.profile
    return Profile(turn.memo(_InThisCall).told)


def name_of(turn: Turn) -> str | None:
    """What to call the learner: the name that they are enrolled under, or else one they gave."""
    told = (fact.words for fact in profile(turn).facts if fact.subject is Subject.NAME)
    return (turn.learner.name or next(told, None)) if turn.state.phone.verified else None


def keep(turn: Turn, statements: Iterable[Statement]) -> bool:
    """Keep the statements' facts. Returns whether one was stored for later calls.

    Anyone can forge a caller ID, so what an unverified caller tells serves that call alone.
    """
    told = () if turn.is_guest else filter(None, (each.fact for each in statements))
    new = [fact for fact in told if not (fact.subject is Subject.NAME and turn.learner.name)]
    memo = turn.memo(_InThisCall)
    turn.keep(replace(memo, told=reduce(_with, new, memo.told)))
    if turn.state.phone.verified:
        _store(turn, new)
    return bool(new) and turn.state.phone.verified


def keep_what_was_told(turn: Turn) -> None:
    """Store what the caller told in this call before they were verified."""
    _store(turn, turn.memo(_InThisCall).told)


def _store(turn: Turn, new: Iterable[Fact]) -> None:
    progress = turn.state.progress
    progress.profile = replace(progress.profile, facts=reduce(_with, new, progress.profile.facts))


def _with(held: tuple[Fact, ...], fact: Fact) -> tuple[Fact, ...]:
    alike = [old for old in held if old.subject is fact.subject]
    stays = [old for old in alike if not facts.replaces(fact, old)][1 - _MOST_OF_A_SUBJECT :]
    return (*(old for old in held if old not in alike or old in stays), fact)


def to_mention(turn: Turn, *, rested_days: int) -> Sequence[Fact]:
    """The facts from earlier calls that have rested, longest first. One a call is enough."""
    memo = turn.memo(_InThisCall)
    days = {
        fact: talked.days_ago(turn, f"fact/{fact.subject}")
        for fact in reversed(profile(turn).facts)
        if fact not in memo.told and not memo.has_mentioned
    }
    return sorted((f for f in days if days[f] >= rested_days), key=lambda fact: -days[fact])


def mention(turn: Turn, fact: Fact) -> None:
    talked.note(turn, f"fact/{fact.subject}")
    turn.keep(replace(turn.memo(_InThisCall), has_mentioned=True))
    if fact.language != turn.course.language:
        turn.remark("you_told_me")
    turn.phrases += retold(turn, fact)


def retold(turn: Turn, fact: Fact) -> Phrases:
    """The fact as a sentence, in the language in which it was told."""
    span = phrasing.TextSpan(f"{fact.retold[:1].upper()}{fact.retold[1:]}.", fact.language)
    return phrasing.personal((phrasing.Phrase((span,)),))
