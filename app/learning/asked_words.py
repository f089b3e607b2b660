"""The words and phrases that a learner has asked for, as their teacher sees and removes them."""

from sqlmodel import Session, col, delete, select

from app.core.errors import UserError
from app.storage.tables import CardRow, ReviewRow
from curriculum.course import Item
from curriculum.own_words import OWN_PREFIX, own_item


def of_learner(session: Session, learner_id: int, course_id: str) -> list[tuple[CardRow, Item]]:
    """Their own words in one course, the next to be reviewed first."""
    query = select(CardRow).filter_by(learner_id=learner_id, course_id=course_id)
    query = query.where(col(CardRow.item_id).startswith(OWN_PREFIX))
    cards = session.exec(query.order_by(col(CardRow.due), col(CardRow.item_id)))
    return [(card, item) for card in cards if (item := own_item(card.item_id))]


def remove(session: Session, learner_id: int, course_id: str, item_id: str) -> None:
    """Delete one with its reviews, so that it is new if they ask for it again."""
    if all(item.id != item_id for _, item in of_learner(session, learner_id, course_id)):
        raise UserError("the learner has no such word of their own; reload the page")
    for table in (ReviewRow, CardRow):
        whose = {"learner_id": learner_id, "course_id": course_id, "item_id": item_id}
        session.exec(delete(table).filter_by(**whose))
