"""What the proofs share: a school that can dial a stand-in, and learners who are due."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any, cast

from sqlmodel import Session, select

from app.core.errors import UserError
from app.core.settings import Settings
from app.engines.shared import Engines
from app.services import Services
from app.storage.tables import CardRow, LearnerRow, NumberRow

# Nobody talks in these proofs, so a worker needs only to count as ready.
NO_ENGINES = cast(Engines, object())
FIRST_NUMBER = 2_022_000_000  # after the +1


@dataclass(slots=True)
class Report:
    lines: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


def settings_for(home: Path, database_url: str | None, twilio_url: str, **others: Any) -> Settings:
    chosen: dict[str, Any] = {
        "home": home,
        "DATABASE_URL": database_url,
        "TWILIO_ACCOUNT_SID": "AC" + "0" * 32,
        "TWILIO_AUTH_TOKEN": "a-made-up-token",
        "TWILIO_PHONE_NUMBER": "+12025550100",
        "twilio_api_url": twilio_url,
        "public_url": "http://127.0.0.1",
    }
    return Settings(_env_file=None, **chosen | others)


def require_empty(session: Session) -> None:
    if session.exec(select(NumberRow.id).limit(1)).first():
        raise UserError("this database has learners in it; give an empty one")


def enrol_due(session: Session, slots: Sequence[tuple[str, str]], services: Services) -> list[str]:
    """One learner for each zone and time, with a word that stays due. Returns their numbers."""
    require_empty(session)
    now, course = services.now(), services.default_course
    word = next(iter(course.items))
    numbers = [
        NumberRow(address=f"+1{FIRST_NUMBER + index}", consented_at=now)
        for index in range(len(slots))
    ]
    session.add_all(numbers)
    session.flush()
    learners = [
        LearnerRow(
            number_id=number.id, timezone=zone, callback_time=at, created_at=now, chosen_at=now
        )
        for number, (zone, at) in zip(numbers, slots, strict=True)
    ]
    session.add_all(learners)
    session.flush()
    session.add_all(
        CardRow(learner_id=learner.id, course_id=course.id, item_id=word, due=date(2000, 1, 1))
        for learner in learners
    )
    return [number.address for number in numbers]
