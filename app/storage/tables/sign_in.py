"""Tables that tell who someone is: codes, sessions, passes, challenges and wrong guesses."""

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


class PhoneSessionRow(RowWithId, table=True):
    __tablename__ = "phone_session"

    learner_id: int = Field(foreign_key="learner.id", ondelete="CASCADE", index=True)
    # The learner's at the time. Whoever loses a phone gets a new number, which signs them out.
    number_id: int = Field(foreign_key="number.id", ondelete="CASCADE")
    digest: str = Field(unique=True)
    expires_at: datetime = Field(index=True)


class SignedInCallRow(SQLModel, table=True):
    """A call that is its learner's alone, whoever else shares their number."""

    __tablename__ = "signed_in_call"

    call_id: int = Field(foreign_key="call.id", ondelete="CASCADE", primary_key=True)


class ChallengeRow(RowWithId, table=True):
    """A texted code or a ring-back that an unverified call asked for. It is deleted once met."""

    __tablename__ = "challenge"

    number_id: int = Field(foreign_key="number.id", ondelete="CASCADE", index=True)
    call_sid: str  # of the call that asked for it
    at: datetime = Field(index=True)
    code_digest: str | None = None  # None for a ring-back
    misses: int = 0
    offers_daily_call: bool = False  # the ring-back is to open with that offer
