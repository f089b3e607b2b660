"""Decides whether a learner may be put on a phone number that someone already has.

A phone's calls, texts and consent go to the teachers of those who have it. So a number that
somebody already has is never taken silently, since it may have been mistyped. Forms, rosters and
the API all ask here.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum

from sqlmodel import Session, col, select

from app.core.errors import ConfirmationNeededError, ConflictError
from app.core.phone_numbers import forms_of
from app.storage.tables import LearnerRow, NumberRow

# It names nobody, since the teacher may not see them.
NOT_YOURS = "this number belongs to a class that is not yours; check it, or ask an administrator"


class Join(StrEnum):
    """How far a teacher has confirmed that sharing a number is intended."""

    SAME_CLASS = "same-class"
    ANY_CLASS = "any-class"


@dataclass(slots=True)
class Holder:
    """A learner who has a number."""

    id: int | None  # None for one on an earlier line of the same roster
    name: str | None
    class_id: int | None


@dataclass(frozen=True, slots=True)
class NumberClaim:
    """A request to put someone on a number, and the existing learners whom it affects."""

    class_id: int | None  # that they are to be in
    learner: Holder | None = None  # who they are, if they are on the number already
    joined: tuple[Holder, ...] = ()  # whose phone they would come to share, or whose record take

    def is_within(self, class_ids: Collection[int]) -> bool:
        """Whether it touches only these classes. If not, it is refused whatever is confirmed."""
        touched = filter(None, (self.learner, *self.joined))
        return all(holder.class_id in class_ids for holder in touched)

    @property
    def needs(self) -> Join | None:
        if any(holder.class_id != self.class_id for holder in self.joined):
            return Join.ANY_CLASS
        return Join.SAME_CLASS if self.joined else None

    def is_confirmed_by(self, join: Join | None) -> bool:
        return self.needs in (None, join) or join is Join.ANY_CLASS

    @property
    def warning(self) -> str:
        """The text to confirm. It names learners, so show it only if `is_within` is true."""
        names = " and ".join(
            (holder.name or "a caller with no name")
            + (" (in another class)" if holder.class_id != self.class_id else "")
            for holder in self.joined
        )
        effect = (
            "this would take over their calls and progress"
            if self.learner
            else "they would share the phone"
        )
        return f"this number belongs to {names}; {effect}"

    def check(self, class_ids: Collection[int], join: Join | None) -> None:
        """Raises unless a teacher of these classes, who has confirmed `join`, may go ahead."""
        if not self.is_within(class_ids):
            raise ConflictError(NOT_YOURS)
        if self.needs and not self.is_confirmed_by(join):
            raise ConfirmationNeededError(self.warning, "join", self.needs, "The number is right")


def holders_of(session: Session, phones: Collection[str]) -> defaultdict[str, list[Holder]]:
    """Each number's learners, the one last greeted first."""
    query = (
        select(NumberRow.address, LearnerRow.id, LearnerRow.name, LearnerRow.class_id)
        .join(LearnerRow)
        .where(col(NumberRow.address).in_({form for p in phones for form in forms_of(p)}))
        .order_by(col(LearnerRow.chosen_at).desc(), col(LearnerRow.id).desc())
    )
    holders: defaultdict[str, list[Holder]] = defaultdict(list)
    for phone, learner_id, name, class_id in session.exec(query):
        for form in forms_of(phone):
            holders[form].append(Holder(learner_id, name, class_id))
    return holders


def claim_for(holders: Sequence[Holder], name: str, class_id: int | None) -> NumberClaim:
    """Match a name against a number's learners, and say who would be affected.

    The same number and name are the same learner, who may be moved to another class with no
    confirmation: a mistyped number would not have matched the name. Failing that, a learner who
    has no name yet takes this one, and keeps their progress.
    """
    if named := next((each for each in holders if _key(each.name) == _key(name)), None):
        return NumberClaim(class_id, named)
    if nameless := next((each for each in holders if not each.name), None):
        return NumberClaim(
            class_id, nameless, () if nameless.class_id == class_id else tuple(holders)
        )
    return NumberClaim(class_id, None, tuple(holders))


def _key(name: str | None) -> list[str]:
    return unicodedata.normalize("NFC", name or "").casefold().split()
