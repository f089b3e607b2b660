"""What the paid engines were used for, and what that is estimated to have cost."""

from datetime import date

from sqlmodel import Field

from app.storage.tables.core import RowWithId


class UsageRow(RowWithId, table=True):
    """One call's use of one unit on one day. It outlives the call, so erasing refunds nothing."""

    __tablename__ = "usage"

    call_id: int | None = Field(foreign_key="call.id", ondelete="SET NULL", index=True)
    day: date = Field(index=True)  # in the school's time zone
    engine: str = Field(sa_column_kwargs={"server_default": ""})
    unit: str = Field(sa_column_kwargs={"server_default": ""})  # an `app.engines.usage.Unit`
    amount: float = Field(sa_column_kwargs={"server_default": "0"})
    cost_usd: float = 0
