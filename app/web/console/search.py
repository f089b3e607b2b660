"""Full-text search of transcripts, ignoring accents. Migration 0003 creates its index."""

import re
import unicodedata
from typing import Any

from sqlalchemy import BigInteger, column, literal_column, table
from sqlmodel import Session, col, func, select

from app.storage.tables import TurnRow
from curriculum.language import unaccented

_MOST_WORDS = 12
_SHORTEST_PREFIX = 4  # "cafe" finds "cafetería", but "la" does not find "lavabo"
_WORD = re.compile(r"[^\W_]+")
_INDEX = table("turn_search", column("rowid", BigInteger), column("turn_search"))
_TURN_BITS = 32  # of a key of that index, below the call's id


def words_of(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFC", text).lower())[:_MOST_WORDS]


def newest_holding(session: Session, query: Any, words: list[str], calls: Any) -> Any:
    """Narrow a query of turns to those that hold every word, in the calls that `calls` selects."""
    # Either database reads backwards, over no more than these calls, until the page is full.
    wanted = calls.subquery().c.id
    span = select(func.coalesce(func.min(wanted), 0), func.coalesce(func.max(wanted), 0))
    first, last = session.exec(span).one()
    if session.get_bind().dialect.name == "postgresql":
        terms = " & ".join(map(unaccented, words)) + ":*" * _ends_in_a_prefix(words)
        holds = literal_column("turn.turn_search").op("@@")(func.to_tsquery("simple", terms))
        call_id = col(TurnRow.call_id)
        query = query.where(holds, call_id.between(first, last), call_id.in_(calls))
        return query.order_by(call_id.desc(), col(TurnRow.id).desc())

    terms, key = " ".join(f'"{word}"' for word in words).replace("ё", "е"), _INDEX.c.rowid
    return (
        query.join(_INDEX, key.bitwise_and(2**_TURN_BITS - 1) == TurnRow.id)
        .where(_INDEX.c.turn_search.op("MATCH")(terms + "*" * _ends_in_a_prefix(words)))
        .where(key >= first << _TURN_BITS, key < (last + 1) << _TURN_BITS)
        .where(key.bitwise_rshift(_TURN_BITS).in_(calls))
        .order_by(key.desc())
    )


def marked(text: str, words: list[str]) -> list[tuple[str, bool]]:
    """Split a text into pieces, each with whether to highlight it as a word that was sought."""
    wanted = [unaccented(word) for word in words]

    def is_wanted(piece: str) -> bool:
        plain = unaccented(piece.lower())
        return plain in wanted or (_ends_in_a_prefix(words) and plain.startswith(wanted[-1]))

    return [(piece, is_wanted(piece)) for piece in re.split(f"({_WORD.pattern})", text) if piece]


def _ends_in_a_prefix(words: list[str]) -> bool:
    return bool(words) and len(words[-1]) >= _SHORTEST_PREFIX
