"""Finding turns by their words, whatever their accents, in the index of migration 0003."""

import re
import unicodedata
from typing import Any

from sqlalchemy import column, literal_column, table
from sqlmodel import Session, col, func, select

from app.storage.tables import TurnRow
from curriculum.language import unaccented

_MOST_WORDS = 12
_SHORTEST_PREFIX = 4  # "cafe" finds "cafetería", but "la" does not find "lavabo"
_WORD = re.compile(r"[^\W_]+")
_INDEX = table("turn_search", column("rowid"), column("text"), column("turn_search"))


def words_of(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFC", text).lower())[:_MOST_WORDS]


def newest_holding(session: Session, query: Any, words: list[str], *, few_turns: bool) -> Any:
    """Narrow a query of turns to those that hold every word, newest first.

    SQLite cannot tell how many turns the index will give. With `few_turns` it starts from the
    query's own; otherwise it reads the index backwards and stops once the page is full.
    """
    turn_id = col(TurnRow.id)
    if session.get_bind().dialect.name == "postgresql":
        terms = " & ".join(unaccented(word) + ":*" * _is_prefix(word) for word in words)
        holds = literal_column("turn.turn_search").op("@@")(func.to_tsquery("simple", terms))
        return query.where(holds).order_by(turn_id.desc())
    terms = " ".join(f'"{word.replace("ё", "е")}"' + "*" * _is_prefix(word) for word in words)
    matches = _INDEX.c.turn_search.op("MATCH")(terms)
    if few_turns:
        found = select(_INDEX.c.rowid).where(matches)
        return query.where((turn_id + 0).in_(found)).order_by((turn_id + 0).desc())
    query = query.join(_INDEX, _INDEX.c.rowid + 0 == turn_id).where(matches)
    return query.order_by(_INDEX.c.rowid.desc())


def marked(text: str, words: list[str]) -> list[tuple[str, bool]]:
    """The text in pieces, each with whether it is one of the words."""
    wanted = [unaccented(word) for word in words]

    def is_wanted(piece: str) -> bool:
        plain = unaccented(piece.lower())
        return any(plain.startswith(w) if _is_prefix(w) else plain == w for w in wanted)

    return [(piece, is_wanted(piece)) for piece in re.split(f"({_WORD.pattern})", text) if piece]


def _is_prefix(word: str) -> bool:
    return len(word) >= _SHORTEST_PREFIX
