"""Who is signed in to the browser phone, and the calls that they place from it."""

from datetime import datetime

from sqlmodel import Field, SQLModel

from app.storage.tables.core import RowWithId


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
