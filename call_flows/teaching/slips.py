"""Mistakes in free speech, which cost no grade and come back in a later review."""

from collections.abc import Iterator
from dataclasses import replace

from call_flows.contract.value import Value
from call_flows.core import adapting
from call_flows.core.turn import Turn
from call_flows.teaching import sentences
from curriculum.course import PATTERN_PREFIX, Sentence
from curriculum.grammar import Diagnosis, grammar_of
from curriculum.retrieval import items_in

_MOST_KEPT = 12


class _NotedInCall(Value):
    cards: frozenset[str] = frozenset()


def note_in(turn: Turn, said: str) -> None:
    """Note the faults that the course's grammar finds in words of the taught language."""
    for diagnosis in grammar_of(turn.course).faults_in(said):
        adapting.note_diagnosis(turn.state, diagnosis)
        _queue(turn, _charged(diagnosis))


def note_corrected(turn: Turn, said: str, better: str) -> None:
    """Note the pattern or the words by which a model's correction differs from what was said."""
    sentence = Sentence.model_construct(text=better, meaning="")
    had = items_in(said, turn.course)
    added = [item.id for item in items_in(better, turn.course) if item not in had]
    _queue(turn, _charged(grammar_of(turn.course).diagnose(said, sentence)) or added)


def waiting(turn: Turn) -> Iterator[str]:
    """The taught cards that went wrong in an earlier call's free speech."""
    noted = turn.memo(_NotedInCall).cards
    for course_id, card_id in turn.state.progress.profile.to_practise:
        is_older = course_id == turn.course.id and card_id not in noted
        if is_older and card_id in turn.course.cards and card_id in sentences.known(turn):
            yield card_id


def take_up(turn: Turn, card_id: str) -> None:
    """Say why a card is being asked, if it was waiting to be, and stop it waiting."""
    if card_id in waiting(turn):
        progress, key = turn.state.progress, (turn.course.id, card_id)
        left = tuple(each for each in progress.profile.to_practise if each != key)
        progress.profile = replace(progress.profile, to_practise=left)
        turn.remark("from_our_talk")
        turn.log("practise a slip", "it went wrong in free speech on an earlier call")


def _charged(diagnosis: Diagnosis) -> list[str]:
    if diagnosis.pattern_id:
        return [PATTERN_PREFIX + diagnosis.pattern_id]
    return [diagnosis.item_id] if diagnosis.item_id else []


def _queue(turn: Turn, card_ids: list[str]) -> None:
    if not turn.is_guest:
        progress = turn.state.progress
        queued = (*progress.profile.to_practise, *((turn.course.id, each) for each in card_ids))
        kept = tuple(dict.fromkeys(queued))[-_MOST_KEPT:]
        progress.profile = replace(progress.profile, to_practise=kept)
        turn.keep(_NotedInCall(turn.memo(_NotedInCall).cards | {*card_ids}))
