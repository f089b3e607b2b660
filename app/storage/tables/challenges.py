"""The texts and calls by which we check that a caller holds the phone that they call from."""

from datetime import datetime

from sqlmodel import Field

from app.storage.tables.core import RowWithId


class ChallengeRow(RowWithId, table=True):
    """A texted code or a ring-back that an unverified call asked for. It is deleted once met."""

    __tablename__ = "challenge"

    number_id: int = Field(foreign_key="number.id", ondelete="CASCADE", index=True)
    call_sid: str  # of the call that asked for it
    at: datetime = Field(index=True)
    code_digest: str | None = None  # None for a ring-back
    misses: int = 0
    offers_daily_call: bool = False  # the ring-back is to open with that offer
