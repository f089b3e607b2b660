"""Signing in: learners' codes, browsers' passes, and wrong guesses."""

from datetime import datetime

from sqlmodel import Field, SQLModel

from app.storage.tables.core import RowWithId


class SignInCodeRow(RowWithId, table=True):
    __tablename__ = "sign_in_code"

    learner_id: int = Field(foreign_key="learner.id", ondelete="CASCADE", index=True)
    digest: str | None = Field(unique=True)  # None once it is used, or replaced by a newer one
    issued_at: datetime = Field(index=True)


class MissRow(RowWithId, table=True):
    """A wrong guess, kept while it counts towards the throttle. All three texts are digests."""

    __tablename__ = "miss"

    secret: str = Field(index=True)  # of its name; people mistype their password into that field
    source: str = Field(index=True)
    network: str = Field(index=True)
    at: datetime = Field(index=True)


class PassRow(SQLModel, table=True):
    """A browser that has given a teacher's password or the API token."""

    __tablename__ = "pass"

    digest: str = Field(primary_key=True)
    expires_at: datetime = Field(index=True)
