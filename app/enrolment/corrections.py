"""Finds the rows of a roster that may correct a learner's name or number, and not add a learner."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from rapidfuzz import process
from rapidfuzz.distance import OSA
from sqlmodel import Session, col, select

from app.core.phone_numbers import forms_of
from app.enrolment.rosters import RosterStep, RowOutcome
from app.learning.scope import Scope
from app.storage.tables import LearnerRow, NumberRow
from curriculum.language import plain

_MOST_SLIPS = 2  # letters or digits added, dropped, changed or swapped
_LETTERS_A_SLIP = 4  # so that "Ana" is not like "Eva"
_MOST_NAMESAKES = 5


class _Match(IntEnum):
    """How alike a row and a learner are, the surest first."""

    LIKELY = 0
    SAME_NAME = 1
    SAME_NUMBER = 2  # a nickname, or else a brother or sister
    LIKE_NAME = 3


@dataclass(frozen=True, slots=True)
class Correction:
    """A row, and the learner as they are stored now."""

    step: RosterStep
    learner_id: int
    name: str
    phone: str
    is_likely: bool  # or else it is only offered

    @property
    def changes_number(self) -> bool:
        return self.phone not in forms_of(self.step.pupil.phone)


def suggest(session: Session, class_id: int, steps: Sequence[RosterStep]) -> list[Correction]:
    """Pair rows that would add a learner with learners of the class whom the roster leaves out."""
    listed = {step.claim.learner.id for step in steps if step.claim.learner}
    query = select(LearnerRow.id, LearnerRow.name, NumberRow.address).join(NumberRow)
    members = session.exec(query.where(LearnerRow.class_id == class_id)).all()
    absent = {who: (name, phone) for who, name, phone in members if name and who not in listed}
    # Who is left out of a roster that repeats most of the class has probably been corrected.
    is_whole = 2 * sum(step.outcome is RowOutcome.UNCHANGED for step in steps) >= len(members)
    in_class = Counter(min(forms_of(phone)) for _, _, phone in members)
    in_roster = Counter(min(forms_of(step.pupil.phone)) for step in steps)
    shared = {phone for phone, count in (in_class | in_roster).items() if count > 1}
    new = [step for step in steps if not step.claim.learner]
    found: dict[int, Correction] = {}
    for match, row, who in sorted(_matches(new, absent)):
        if row not in found and who in absent:
            (name, phone), pupil = absent.pop(who), new[row].pupil
            was, now = _key(name).split(), _key(pupil.name).split()
            if set(was) == set(now):
                is_likely = match is _Match.LIKELY or is_whole
            else:
                is_alone = min(forms_of(phone)) not in shared
                is_likely = match is _Match.LIKELY and is_alone and _only_surname_differs(was, now)
            found[row] = Correction(new[row], who, name, phone, is_likely)
    return [found[row] for row in sorted(found)]


def lookalikes(session: Session, scope: Scope, learner: LearnerRow) -> list[int]:
    """The ids of those who have this learner's number, and then of those with a like name."""
    query = select(LearnerRow.id, LearnerRow.name, LearnerRow.number_id)
    rows = session.exec(
        query.where(scope.has_class(LearnerRow.class_id)).order_by(col(LearnerRow.id))
    )
    key = _key(learner.name or "")
    found = [
        (number_id != learner.number_id, who)
        for who, name, number_id in rows
        if number_id == learner.number_id or _are_like(key, _key(name or ""))
    ]
    return [who for _, who in sorted(found)]


def _matches(
    steps: Sequence[RosterStep], absent: dict[int, tuple[str, str]]
) -> Iterator[tuple[_Match, int, int]]:
    """Each possible pair, as how alike they are, the step's index and the learner's id."""
    keys = {who: _key(name) for who, (name, _) in absent.items()}
    on_number, by_words = defaultdict(list), defaultdict(list)
    for who, (_, phone) in absent.items():
        on_number[phone].append(who)
        by_words[frozenset(keys[who].split())].append(who)
    for row, step in enumerate(steps):
        key, phone = _key(step.pupil.name), step.pupil.phone
        for who in (who for form in forms_of(phone) for who in on_number[form]):
            yield _Match.LIKELY if _are_like(key, keys[who]) else _Match.SAME_NUMBER, row, who
        for who in by_words[frozenset(key.split())][:_MOST_NAMESAKES] if key else ():
            is_mistyped = OSA.distance(phone, absent[who][1]) <= _MOST_SLIPS
            yield _Match.LIKELY if is_mistyped else _Match.SAME_NAME, row, who
        for other_key, _, who in process.extract(
            key, keys, scorer=OSA.distance, score_cutoff=_MOST_SLIPS, limit=_MOST_NAMESAKES
        ):
            if _are_like(key, other_key):
                yield _Match.LIKE_NAME, row, who


def _key(name: str) -> str:
    """A name without its case, accents and punctuation."""
    return " ".join(re.findall(r"\w+", plain(name)))


def _only_surname_differs(words: list[str], others: list[str]) -> bool:
    """Whether the last name is added or has a slip. Twins' given names can differ as little."""
    fewer, more = sorted((words, others), key=len)
    has_slip = len(fewer) > 1 and fewer[:-1] == more[:-1] and _are_like(fewer[-1], more[-1])
    return has_slip or fewer == more[: len(fewer)]


def _are_like(key: str, other: str) -> bool:
    """Whether one name is the other with a slip, in another order, or with a name added."""
    fewer, more = sorted((set(key.split()), set(other.split())), key=len)
    slips = min(_MOST_SLIPS, max(len(key), len(other)) // _LETTERS_A_SLIP)
    return bool(fewer) and (fewer <= more or OSA.distance(key, other) <= slips)
