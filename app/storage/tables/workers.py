"""The processes that take calls, which know of each other through this table alone."""

from datetime import datetime

from sqlmodel import Field, SQLModel


class WorkerRow(SQLModel, table=True):
    __tablename__ = "worker"

    id: str = Field(primary_key=True)
    server_id: str  # the same for the workers of one `digame serve`
    max_calls: int  # which they share
    taking_calls: bool  # neither starting nor draining
    seen_at: datetime
