"""Usage as engine, unit and amount"""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

# Each old column, with its engine and its default price in dollars. An old row has one cost, which
# its new rows share in proportion to these prices, so every total stays what it was.
_COLUMNS = {
    "streaming_s": ("assemblyai", 0.45 / 3600),
    "whisper_s": ("groq-whisper", 0.04 / 3600),
    "voice_characters": ("google", 30 / 1e6),
    "input_tokens": ("groq", 0.075 / 1e6),
    "output_tokens": ("groq", 0.30 / 1e6),
}


def upgrade() -> None:
    op.add_column("usage", sa.Column("engine", sa.String(), nullable=False, server_default=""))
    op.add_column("usage", sa.Column("unit", sa.String(), nullable=False, server_default=""))
    op.add_column("usage", sa.Column("amount", sa.Float(), nullable=False, server_default="0"))
    shares = {unit: f"abs({unit}) * {price!r}" for unit, (_, price) in _COLUMNS.items()}
    old = ", ".join(_COLUMNS)
    for unit, (engine, _) in _COLUMNS.items():
        op.execute(
            f"INSERT INTO usage (call_id, day, engine, unit, amount, cost_usd, {old}) "
            f"SELECT call_id, day, '{engine}', '{unit}', {unit}, "
            f"cost_usd * ({shares[unit]} / ({' + '.join(shares.values())})), {old} "
            f"FROM usage WHERE engine = '' AND {unit} <> 0"
        )
    op.execute("DELETE FROM usage WHERE engine = ''")
    for unit in _COLUMNS:
        op.drop_column("usage", unit)
