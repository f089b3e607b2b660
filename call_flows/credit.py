"""What an attempt does to the learner's cards."""

from dataclasses import replace

from fsrs import Rating

from call_flows.record import Disputed, LeftForTeacher, MessageKind, Rated, Stake
from call_flows.state import Placement, Quiz, Step
from call_flows.turn import Turn
from curriculum import memory, rules
from curriculum.memory import Card

_STUBBORN_EVERY_LAPSES = 5


def taught(turn: Turn, item_id: str) -> None:
    if turn.deck.get(item_id) is None:
        turn.save(_card(turn, item_id))


def stake(turn: Turn, step: Step) -> Stake | None:
    if step.is_repetition or step.is_recognition or step.misses or not _counts(turn):
        return None
    if step.is_helped:
        return Stake.HINTED
    # An older word that needed help earlier in this call is not as firm as it now sounds.
    is_shaky = turn.work(step.item_id).helped and _card(turn, step.item_id).reviews
    return Stake.SHAKY if is_shaky else Stake.UNAIDED


def recalled(turn: Turn, step: Step) -> None:
    if step.is_helped or not _counts(turn):
        return
    card, work = _card(turn, step.item_id), turn.work(step.item_id)
    rating = Rating.Hard if stake(turn, step) is Stake.SHAKY else Rating.Good
    if not rules.repetition_earns_no_credit(helped=step.is_helped, rated_in_this_call=work.rated):
        card = _rate(turn, card, rating)
    turn.save(replace(card, cued_recalls=card.cued_recalls + 1))


def lapsed(turn: Turn, item_id: str) -> None:
    """A miss counts even after a hint: without the hint it would have been one too."""
    work = turn.work(item_id)
    if work.rated or not _counts(turn):
        return
    before = _card(turn, item_id)
    turn.set_work(item_id, replace(work, before_lapse=before))
    card = _rate(turn, before, Rating.Again)
    turn.save(card)
    if card.lapses % _STUBBORN_EVERY_LAPSES == 0:
        item = turn.item(item_id)
        text = f"“{item.text}” ({item.meaning}) has been missed on {card.lapses} calls"
        turn.changes.append(LeftForTeacher(MessageKind.STUBBORN_WORD, text))


def recognised(turn: Turn, item_id: str) -> None:
    if _counts(turn):
        card = _card(turn, item_id)
        turn.save(replace(card, recognitions=card.recognitions + 1))


def used_unprompted(turn: Turn, item_id: str) -> None:
    card, work = turn.deck.get(item_id), turn.work(item_id)
    if card and not work.used:
        turn.set_work(item_id, replace(work, used=True))
        turn.save(replace(card, unprompted_uses=card.unprompted_uses + 1))


def disputed(turn: Turn, item_id: str) -> None:
    work = turn.work(item_id)
    turn.changes.append(Disputed(turn.course.id, item_id))
    if work.before_lapse:
        turn.save(work.before_lapse)
    turn.set_work(item_id, replace(work, missed=False, before_lapse=None))


def _counts(turn: Turn) -> bool:
    activity = turn.state.activity
    return activity.counts if isinstance(activity, Quiz) else not isinstance(activity, Placement)


def _card(turn: Turn, item_id: str) -> Card:
    return turn.deck.get(item_id) or memory.taught(turn.course.id, item_id, turn.today)


def _rate(turn: Turn, card: Card, rating: Rating) -> Card:
    turn.set_work(card.item_id, replace(turn.work(card.item_id), rated=True))
    turn.changes.append(Rated(card.course_id, card.item_id, rating, turn.today))
    return memory.rate(card, rating, turn.today)
