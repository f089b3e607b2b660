"""Making a word that a learner has asked for theirs: it gets a card, and is taught in this call."""

from collections.abc import Iterator, Sequence

from call_flows.contract.value import Value
from call_flows.core.turn import Turn
from call_flows.teaching import credit, sentences
from curriculum import retrieval
from curriculum.course import Item, Kind
from curriculum.own_words import LESSON_ID, own_id, own_items, with_own_words
from curriculum.word_lists import spelling

_MOST_OWN_WORDS = 500  # in one course


class _Asked(Value):
    ids: tuple[tuple[str, str], ...] = ()  # of the course and the item


def adopt(turn: Turn, kind: Kind, texts: Sequence[str], meanings: Sequence[str]) -> None:
    """Make a word theirs. One that the course has in this sense keeps the course's item."""
    course = turn.course
    entry = retrieval.entry_sounding_like(texts[0], course.language, course)
    taught = [course.items[entry.item_id]] if entry and entry.item_id else []
    for item in (*taught, *own_items(course)):
        if _shares(item.answers, texts[:1]) and _shares(item.meanings, meanings):
            adopt_item(turn, item)
            return
    if len(own_items(course)) >= _MOST_OWN_WORDS:
        turn.log("keep no word", f"the learner already has {_MOST_OWN_WORDS} of their own")
        return
    item_id = own_id(kind, texts, meanings)
    turn.state.courses = {**turn.state.courses, course.id: with_own_words(course, [item_id])}
    adopt_item(turn, turn.item(item_id))


def adopt_item(turn: Turn, item: Item) -> None:
    """Bring an item forward, unless the learner has had it or is having it now."""
    if item.id in sentences.known(turn) or turn.work(item.id).visits:
        return
    credit.taught(turn, item.id)
    turn.keep(_Asked((*turn.memo(_Asked).ids, (turn.course.id, item.id))))
    turn.remark("word_kept")
    turn.log("keep the word", f"“{item.text}” is now among the learner's cards")


def untaught(turn: Turn) -> Iterator[str]:
    """The items that were asked for in this call, and have yet to be taught."""
    if turn.in_lesson and turn.lesson.id == LESSON_ID:
        return  # it teaches them itself
    for course_id, item_id in turn.memo(_Asked).ids:
        if course_id == turn.course.id and turn.deck.get(item_id) and not turn.work(item_id).visits:
            yield item_id


def _shares(some: Sequence[str], others: Sequence[str]) -> bool:
    return not {*map(spelling, some)}.isdisjoint(map(spelling, others))
