"""Briefing a language model on what the learner knows. It never touches the record."""

from itertools import islice

from call_flows.contract.context import Feature
from call_flows.contract.model import Brief, HistoryLine
from call_flows.core.turn import Turn

_MOST_KNOWN = 600
_MOST_DUE = 5


def has_model(turn: Turn) -> bool:
    return Feature.TALK in turn.context.offers


def brief_for(turn: Turn, history: tuple[HistoryLine, ...] = (), scene: str = "") -> Brief:
    course = turn.course
    met = {*(card.item_id for card in turn.deck), *turn.placed_past()}
    known = [item.text for item in course.items.values() if item.id in met]
    unused = (card.item_id for card in turn.deck.due() if not turn.work(card.item_id).used)
    due = tuple(turn.item(item_id).text for item_id in islice(unused, _MOST_DUE))
    return Brief(course, tuple(known[-_MOST_KNOWN:]), due, history, scene)
