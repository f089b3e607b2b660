"""What the paid engines were used for, and what that is estimated to have cost."""

from datetime import date

from sqlmodel import Field

from app.storage.tables import Row


class UsageRow(Row, table=True):
    """One call's use on one day. It outlives its call, so that erasing refunds nothing."""

    __tablename__ = "usage"

    call_id: int | None = Field(foreign_key="call.id", ondelete="SET NULL", index=True)
    day: date = Field(index=True)  # in the school's time zone
    streaming_s: float = 0
    whisper_s: float = 0
    voice_characters: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cost_usd: float = 0
