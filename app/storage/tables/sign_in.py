"""The codes that sign learners in to the browser phone."""

from datetime import datetime

from sqlmodel import Field

from app.storage.tables import Row


class SignInCodeRow(Row, table=True):
    __tablename__ = "sign_in_code"

    learner_id: int = Field(foreign_key="learner.id", ondelete="CASCADE", index=True)
    digest: str | None = Field(unique=True)  # None once it is used, or replaced by a newer one
    issued_at: datetime = Field(index=True)


class SignInMissRow(Row, table=True):
    """A wrong code, kept for as long as it counts towards the limits."""

    __tablename__ = "sign_in_miss"

    source: str  # the digest of where it came from
    at: datetime = Field(index=True)
