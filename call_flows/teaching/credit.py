"""What an attempt does to the learner's cards."""

from dataclasses import replace

from fsrs import Rating

from call_flows.contract.changes import Disputed, LeftForTeacher, MessageKind, Rated, Stake
from call_flows.contract.progress import Step
from call_flows.core.state import Miss
from call_flows.core.turn import Turn
from curriculum import memory, rules
from curriculum.course import PATTERN_PREFIX
from curriculum.grammar import Diagnosis
from curriculum.memory import Card
from curriculum.sentence_book import sentence_book

_STUBBORN_EVERY_LAPSES = 5


def taught(turn: Turn, item_id: str) -> None:
    if turn.deck.get(item_id) is None:
        turn.save(_card(turn, item_id))


def stake(turn: Turn, step: Step) -> Stake | None:
    if step.is_repetition or step.is_recognition or step.misses or not turn.main.counts:
        return None
    if step.is_blameless:
        return None
    if step.is_helped or step.item_id in step.given:
        return Stake.HINTED
    # An older word that needed help earlier in this call is not as firm as it now sounds.
    is_shaky = turn.work(step.item_id).helped and _card(turn, step.item_id).reviews
    return Stake.SHAKY if is_shaky else Stake.UNAIDED


def recalled(turn: Turn, step: Step) -> None:
    if step.is_helped or step.item_id in step.given or not turn.main.counts:
        return
    card, work = _card(turn, step.item_id), turn.work(step.item_id)
    rating = Rating.Hard if stake(turn, step) is Stake.SHAKY else Rating.Good
    if not rules.repetition_earns_no_credit(helped=step.is_helped, rated_in_this_call=work.rated):
        card = _rate(turn, card, rating)
    turn.save(replace(card, cued_recalls=card.cued_recalls + 1))


def carried(turn: Turn, step: Step) -> tuple[tuple[str, Stake], ...]:
    """The other cards of a sentence that have yet to be rated in this call, and their stakes."""
    found = []
    for card_id in sentence_book(turn.course).entry(step.sentence or "").cards:
        is_other = card_id != step.item_id or step.is_blameless
        if is_other and turn.deck.get(card_id) and not turn.work(card_id).rated:
            at_stake = stake(turn, replace(step, item_id=card_id, is_blameless=False))
            if at_stake and at_stake is not Stake.HINTED:
                found.append((card_id, at_stake))
    return tuple(found)


def blamed(turn: Turn, step: Step, diagnosis: Diagnosis | None) -> Step:
    """The step of a missed sentence, now about the one card that is at fault, if any is."""
    culprit = None
    if diagnosis and not step.options:
        pattern_id = diagnosis.pattern_id
        culprit = PATTERN_PREFIX + pattern_id if pattern_id else diagnosis.item_id
    cards = sentence_book(turn.course).entry(step.sentence or "").cards
    if culprit and (culprit in cards or turn.deck.get(culprit)):
        return replace(step, item_id=culprit)
    return replace(step, is_blameless=True)


def lapsed(turn: Turn, item_id: str) -> None:
    """Rate the card as forgotten. A miss counts even after a hint."""
    if turn.work(item_id).rated or not turn.main.counts:
        return
    card = _rate(turn, _card(turn, item_id), Rating.Again)
    turn.save(card)
    if card.lapses % _STUBBORN_EVERY_LAPSES == 0:
        item = turn.item(item_id)
        pattern = turn.course.pattern_of(item_id)
        name = f"The pattern “{pattern.title}”" if pattern else f"“{item.text}” ({item.meaning})"
        text = f"{name} has been missed on {card.lapses} calls"
        turn.changes.append(LeftForTeacher(MessageKind.STUBBORN_WORD, text))


def recognised(turn: Turn, item_id: str) -> None:
    if turn.main.counts:
        card = _card(turn, item_id)
        turn.save(replace(card, recognitions=card.recognitions + 1))


def used_unprompted(turn: Turn, item_id: str) -> None:
    card, work = turn.deck.get(item_id), turn.work(item_id)
    if card and not work.used:
        turn.set_work(item_id, used=True)
        turn.save(replace(card, unprompted_uses=card.unprompted_uses + 1))


def note_miss(turn: Turn, step: Step) -> None:
    """Keep what a dispute of this wrong try would have to undo. Comes before any lapse."""
    work, miss = turn.work(step.item_id), turn.state.last_miss
    if not (step.misses and miss and miss.item_id == step.item_id):
        will_lapse = stake(turn, step) and not work.rated
        miss = Miss(
            step.item_id,
            is_repetition=step.is_repetition,
            missed_earlier=work.missed,
            before_lapse=_card(turn, step.item_id) if will_lapse else None,
        )
    answers = (*miss.answers, work.answers)
    turn.state.last_miss = replace(miss, turn=turn.state.turns, answers=answers)


def disputed(turn: Turn, miss: Miss) -> None:
    work, card = turn.work(miss.item_id), _card(turn, miss.item_id)
    answers_ago = tuple(work.answers - answer for answer in miss.answers)
    turn.changes.append(Disputed(turn.course.id, miss.item_id, answers_ago))
    turn.set_work(miss.item_id, missed=miss.missed_earlier)
    if before := miss.before_lapse:
        before = replace(before, cued_recalls=card.cued_recalls, recognitions=card.recognitions)
        turn.save(replace(before, unprompted_uses=card.unprompted_uses))


def _card(turn: Turn, item_id: str) -> Card:
    return turn.deck.get(item_id) or memory.taught(turn.course.id, item_id, turn.today)


def _rate(turn: Turn, card: Card, rating: Rating) -> Card:
    turn.set_work(card.item_id, rated=True)
    turn.changes.append(Rated(card.course_id, card.item_id, rating, turn.today))
    return memory.rate(card, rating, turn.today)
