"""One call's use of the paid engines, its estimated cost, and the daily cap over all workers."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from datetime import date
from typing import TYPE_CHECKING

from sqlmodel import Session, func, insert, select, update

from app.settings import Settings
from app.storage.tables.usage import UsageRow

if TYPE_CHECKING:
    from app.school import School

_HOUR_S, _MILLION = 3600, 1_000_000


@dataclass(slots=True)
class Usage:
    """A running tally, to which each engine adds what its vendor bills. Local work is free."""

    streaming_s: float = 0  # connected to AssemblyAI
    whisper_s: float = 0  # of Groq's Whisper
    voice_characters: int = 0  # sent to Google
    input_tokens: int = 0  # of Groq's language model
    output_tokens: int = 0
    _saved: dict[str, float] = field(default_factory=dict, init=False, repr=False, compare=False)

    def cost_usd(self, settings: Settings) -> float:
        return (
            self.streaming_s / _HOUR_S * settings.price_assemblyai_hour
            + self.whisper_s / _HOUR_S * settings.price_groq_whisper_hour
            + self.voice_characters / _MILLION * settings.price_google_million_characters
            + self.input_tokens / _MILLION * settings.price_groq_million_input_tokens
            + self.output_tokens / _MILLION * settings.price_groq_million_output_tokens
        )

    def take_unsaved(self, school: School, call_id: int) -> Callable[[Session], None] | None:
        """The work that stores what has been used since this was last asked, if anything has."""
        totals = asdict(self)
        before = totals.pop("_saved")
        totals["cost_usd"] = self.cost_usd(school.settings)
        added = {name: total - before.get(name, 0) for name, total in totals.items()}
        self._saved, day = totals, _today(school)
        return (lambda session: _add(session, call_id, day, added)) if any(added.values()) else None

    async def save(self, school: School, call_id: int) -> None:
        if work := self.take_unsaved(school, call_id):
            await school.database.run(work)


async def cap_is_reached(school: School) -> bool:
    """Whether today's spending, as every worker has saved it, has reached the daily cap."""
    cap_usd = school.settings.daily_cap_usd
    return cap_usd is not None and await school.database.read(spent_usd, _today(school)) >= cap_usd


def spent_usd(session: Session, day: date) -> float:
    return session.exec(select(func.sum(UsageRow.cost_usd)).where(UsageRow.day == day)).one() or 0.0


def usage_of_call(session: Session, call_id: int) -> dict[str, float]:
    """The fields of `Usage`, and `cost_usd` at the prices of the time."""
    rows = session.exec(select(UsageRow).where(UsageRow.call_id == call_id)).all()
    names = (name for name in UsageRow.model_fields if name not in ("id", "call_id", "day"))
    return {name: round(sum(getattr(row, name) for row in rows), 6) for name in names}


def _today(school: School) -> date:
    return school.now().astimezone(school.settings.timezone).date()


def _add(session: Session, call_id: int, day: date, added: dict[str, float]) -> None:
    sums = {name: getattr(UsageRow, name) + amount for name, amount in added.items() if amount}
    todays = update(UsageRow).filter_by(call_id=call_id, day=day)
    if not session.connection().execute(todays.values(sums)).rowcount:
        session.exec(insert(UsageRow).values(call_id=call_id, day=day, **added))
