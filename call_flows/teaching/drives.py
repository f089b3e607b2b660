"""The drives. Each proposes moves; the most urgent move that no rule vetoes is played."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import dropwhile, islice

from call_flows.contract.progress import Step
from call_flows.core import adapting
from call_flows.core.agenda import Agenda
from call_flows.core.turn import Turn
from call_flows.teaching import asked_words, checks, sentences, slips
from curriculum import rules
from curriculum.course import Item
from curriculum.memory import chance_of_recall
from curriculum.rules import Act, Move, Situation

REVIEWS_PER_CALL = 15
_SPOT_CHECKS = 3  # reviews that a light day fills with what the learner was placed past
_SENTENCES_BETWEEN_NEW_THINGS = 3

_Proposal = tuple[float, Iterable[Move]]  # how urgent the drive is, from 0 to 1, and its moves


def choose(turn: Turn, *, missed: Step | None = None, prompted: bool = False) -> Move | None:
    """The next move, whose reason names what was vetoed on the way; None if nothing is left."""
    drives: tuple[Callable[[Turn], _Proposal], ...]
    drives = (_use, _asked_for, _review, _consolidate, _practise, _explain, _progress, _engage)
    proposals = [_repair(missed), *(drive(turn) for drive in drives if turn.main.teaches)]
    refusals: list[str] = []
    for _, moves in sorted(proposals, key=lambda proposal: -proposal[0]):
        for move in moves:
            situation = situation_of(turn, move.item_id)
            if missed:
                situation = replace(situation, missed=missed.item_id, prompted=prompted)
            if (veto := rules.veto(move, situation)) is None:
                return replace(move, reason="; ".join([move.reason, *refusals[:2]]))
            text = turn.item(move.item_id).text
            refusals.append(f"{veto.rule} vetoed {move.act} “{text}”: {veto.reason}")
    return None


def situation_of(turn: Turn, item_id: str) -> Situation:
    card = turn.deck.get(item_id)
    work = turn.work(item_id)
    chance = None
    if card and card.reviews and not work.visits:
        chance = chance_of_recall(card, turn.today)
    return Situation(
        taught=card is not None or item_id in sentences.known(turn),
        visits=work.visits,
        just_visited=item_id == turn.state.last_visited,
        chance_of_recall=chance,
        shaky=0 if item_id in turn.shaky else len(turn.shaky),
        room_for_new=adapting.room_for_new(turn.state),
    )


def next_to_teach(turn: Turn) -> Item | None:
    return next(left_to_teach(turn), None)


def left_to_teach(turn: Turn) -> Iterator[Item]:
    place, deck = turn.place, turn.deck
    items: Iterable[Item] = turn.lesson.items
    if any(item.id == place.last_taught for item in items):
        items = islice(dropwhile(lambda item: item.id != place.last_taught, items), 1, None)
    new = (item for item in items if place.again or not deck.get(item.id))
    return (item for item in new if turn.work(item.id).visits < rules.MAX_VISITS_PER_CALL)


def due_for_review(turn: Turn) -> Iterator[str]:
    """The due items, most at risk first, until this call has had its share of reviews."""
    if turn.state.reviews < REVIEWS_PER_CALL:
        yield from (each for each in slips.waiting(turn) if not turn.work(each).visits)
        yield from (card.item_id for card in turn.deck.due() if not turn.work(card.item_id).visits)
    if turn.state.reviews < _SPOT_CHECKS:
        yield from islice(checks.unconfirmed(turn), _SPOT_CHECKS)


def _ask_or_reteach(turn: Turn, item_ids: Iterable[str], drive: str, reason: str) -> Iterator[Move]:
    for item_id in item_ids:
        move = Move(Act.ASK, item_id, drive, reason)
        yield move
        if rules.reteach_what_faded(move, situation_of(turn, item_id)):
            yield replace(move, act=Act.TEACH)


def _repair(missed: Step | None) -> _Proposal:
    if missed is None:
        return 0, ()
    acts = (Act.PROMPT, Act.MODEL)
    return 1, [Move(act, missed.item_id, "repair", "the answer was missed") for act in acts]


def _use(turn: Turn) -> _Proposal:
    new = turn.state.last_visited or ""
    was_taken_in = new in turn.shaky or turn.course.pattern_of(new)
    if turn.state.last_was_asked or not was_taken_in or turn.state.chooses_by_key:
        return 0, ()
    return 0.85, building(turn, "use", "it has just been taught", new)


def _asked_for(turn: Turn) -> _Proposal:
    reason = "the learner asked for it"
    return 0.75, (Move(Act.TEACH, each, "request", reason) for each in asked_words.untaught(turn))


def _practise(turn: Turn) -> _Proposal:
    is_owed = turn.memo(sentences.SentencesSoFar).since_new < _SENTENCES_BETWEEN_NEW_THINGS
    is_under_way = turn.in_lesson and turn.place.announced and turn.lesson.sentences
    if not (is_owed and is_under_way and turn.state.last_was_asked) or turn.state.chooses_by_key:
        return 0, ()
    return 0.64, building(turn, "practise", "it is a new sentence of known words", only_new=True)


def building(
    turn: Turn, drive: str, reason: str, card_id: str | None = None, *, only_new: bool = False
) -> Iterator[Move]:
    """The move that asks for the best sentence, with this card in it if one is given."""
    entry = sentences.choose(turn, card_id)
    if entry and entry.cards and not (only_new and sentences.is_stale(turn, entry)):
        about = card_id or min(entry.cards, key=lambda each: _times_reviewed(turn, each))
        yield Move(Act.BUILD, about, drive, reason, entry.sentence.text)


def _times_reviewed(turn: Turn, card_id: str) -> float:
    card = turn.deck.get(card_id)
    return card.reviews if card else float("inf")


def _explain(turn: Turn) -> _Proposal:
    if not (turn.in_lesson and turn.place.announced and turn.lesson.sentences):
        return 0, ()
    reason = "the words of this pattern's example are known"
    ready = (each for each in sentences.ready_patterns(turn) if not turn.work(each).visits)
    return 0.63, (Move(Act.TEACH, card_id, "explain", reason) for card_id in ready)


def _review(turn: Turn) -> _Proposal:
    # In a lesson, older words wait until the new ones have been recalled.
    between_batches = turn.state.mixes_in_review and (turn.state.reviews or not turn.shaky)
    if not (turn.main.reviews or between_batches):
        return 0, ()
    due = islice(due_for_review(turn), 3)
    return 0.7, _ask_or_reteach(turn, due, "review", "it is due and the most at risk")


def _consolidate(turn: Turn) -> _Proposal:
    full = len(turn.shaky) >= adapting.room_for_new(turn.state)
    urgency = 0.8 if full else 0.65 if turn.state.last_was_asked else 0.4
    reason = "it has not been recalled since it was taught or missed"
    return urgency, _ask_or_reteach(turn, turn.shaky, "consolidate", reason)


def _progress(turn: Turn) -> _Proposal:
    item = next_to_teach(turn) if turn.in_lesson and turn.memo(Agenda).allows_new else None
    if item is None:
        return 0, ()
    return 0.6, [Move(Act.TEACH, item.id, "progress", "it is next in the lesson")]


def _engage(turn: Turn) -> _Proposal:
    if turn.state.easy_win_owed:
        urgency, reason = 0.9, "an easy win after repeated misses or flagging"
    elif turn.shaky:
        urgency, reason = 0.3, "something known, to come between two tries at a shaky item"
    else:
        return 0, ()
    return urgency, (Move(Act.ASK, item_id, "engage", reason) for item_id in _safest(turn))


def _safest(turn: Turn) -> Iterator[str]:
    """Well-known items, the least asked first. It is lazy, since it is seldom needed."""
    safe = (
        card.item_id
        for card in turn.deck.strongest()
        if card.item_id not in turn.shaky and not turn.work(card.item_id).missed
    )
    yield from sorted(islice(safe, 10), key=lambda item_id: turn.work(item_id).visits)
