"""Each learner's scores for the hard sounds, and which sounds are weak."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from sqlmodel import Session, col, delete, select

from app.storage.tables import TurnRow
from app.storage.tables.features import SoundScoreRow
from call_flows.contract.changes import SoundsScored

_LATEST_READ = 3000  # of one learner's tries: months of daily calls
_RECENT = 10  # tries of a sound that make its present score
_FEWEST = 3  # tries that can be called a weakness, or a trend
_WEAK_BELOW = 60
_CHANGE = 10  # points; less than this is the scorer's own scatter


@dataclass(frozen=True, slots=True)
class SoundRecord:
    """One learner's tries at one sound."""

    sound: str
    tries: Sequence[SoundScoreRow]  # the oldest first

    @property
    def score(self) -> int:
        return round(fmean(each.score for each in self.tries[-_RECENT:]))

    @property
    def is_weak(self) -> bool:
        return len(self.tries) >= _FEWEST and self.score < _WEAK_BELOW

    @property
    def trend(self) -> str | None:
        """Compare the latest tries with as many before them. None while there are too few."""
        if (count := min(len(self.tries) // 2, _RECENT)) < _FEWEST:
            return None
        scores = [each.score for each in self.tries[-2 * count :]]
        change = fmean(scores[count:]) - fmean(scores[:count])
        return "steady" if abs(change) < _CHANGE else "improving" if change > 0 else "slipping"

    @property
    def hardest_words(self) -> list[str]:
        recent = sorted(self.tries[-_RECENT:], key=lambda each: each.score)
        return list(dict.fromkeys(each.word for each in recent if each.score < _WEAK_BELOW))[:3]


def save(session: Session, scored: SoundsScored, learner_id: int, turn: TurnRow) -> None:
    session.add_all(
        SoundScoreRow(
            learner_id=learner_id,
            turn_id=turn.id,
            at=turn.at,
            sound=check.sound,
            word=check.word.lower(),
            score=check.score,
        )
        for check in scored.checks
    )


def take_back(session: Session, turn_ids: Sequence[int]) -> None:
    session.exec(delete(SoundScoreRow).where(col(SoundScoreRow.turn_id).in_(turn_ids)))


def records(session: Session, learner_id: int) -> list[SoundRecord]:
    """Every sound that the learner has tried: the weak ones first, and each kind from the worst."""
    query = select(SoundScoreRow).filter_by(learner_id=learner_id)
    latest = session.exec(query.order_by(col(SoundScoreRow.id).desc()).limit(_LATEST_READ)).all()
    tries = defaultdict(list)
    for row in reversed(latest):
        tries[row.sound].append(row)
    found = [SoundRecord(*each) for each in tries.items()]
    return sorted(found, key=lambda record: (not record.is_weak, record.score))
