"""Keeping what a learner tells of themselves, and bringing it up on later calls."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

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
    told: frozenset[Fact] = frozenset()
    has_mentioned: bool = False


def profile(turn: Turn) -> Profile:
    """What may be said on this call, or sent to a model. Nothing, unless the call is verified."""
    return turn.state.progress.profile if turn.state.phone.verified else Profile()


def name_of(turn: Turn) -> str | None:
    """What to call the learner: the name that they are enrolled under, or else one they gave."""
    told = (fact.words for fact in profile(turn).facts if fact.subject is Subject.NAME)
    return (turn.learner.name or next(told, None)) if turn.state.phone.verified else None


def keep(turn: Turn, statements: Iterable[Statement]) -> bool:
    """Keep the statements' facts. Returns whether the caller may be told that one was kept.

    Anyone can forge a caller ID, so an unverified call only fills a subject that is empty, and
    is never told whether it was.
    """
    progress, is_verified, has_kept = turn.state.progress, turn.state.phone.verified, False
    for fact in () if turn.is_guest else filter(None, (each.fact for each in statements)):
        held, memo = progress.profile.facts, turn.memo(_InThisCall)
        alike = [old for old in held if old.subject is fact.subject]
        is_enrolled = fact.subject is Subject.NAME and turn.learner.name
        if is_enrolled or not (is_verified or memo.told.issuperset(alike)):
            continue
        stays = [old for old in alike if not facts.replaces(fact, old)][1 - _MOST_OF_A_SUBJECT :]
        others = (old for old in held if old not in alike or old in stays)
        progress.profile = replace(progress.profile, facts=(*others, fact))
        turn.keep(replace(memo, told=memo.told | {fact}))
        has_kept = True
    return has_kept and is_verified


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
