"""Takes a learner's name and words out of the rows that are not theirs, before they are erased."""

import json
import re
import unicodedata
from collections.abc import Iterable
from typing import Any

from sqlmodel import Session, col, func, or_, select, update

from app.storage.tables import CallRow, LearnerRow, MessageRow, NumberRow, TurnRow
from app.storage.tables.callbacks import CallbackRow, CallRouteRow, ConsentRow
from app.storage.tables.console import AcceptedWordingRow, ChangeRow, KeptAnswerRow, NoteRow
from app.storage.tables.features import CoachingRow
from app.storage.tables.merges import MergedRow
from app.storage.tables.word_lists import ImportDraftRow
from curriculum.language import plain
from curriculum.verdict import Verdict

ERASED = "(erased)"

# Not \w, which would split a word at the vowel signs of Indian scripts.
_WORD = re.compile(r"[^\s!-/:-@\[-`{-~¡-¿\u2010-\u205e\u3000-\u303f]+")
_QUOTED = re.compile("“(.*)”", re.DOTALL)
_SHORTEST_SURNAME = 3  # "de" and "la" name nobody
# Text that people say or type, in rows that have a `learner_id`.
_FREE_TEXT: dict[Any, tuple[str, ...]] = {
    MessageRow: ("text",),
    NoteRow: ("text", "question"),
    ChangeRow: ("what",),
    CallbackRow: ("asked",),
    CoachingRow: ("board",),
    ConsentRow: ("words", "answer"),
}


class Name:
    """Finds a name in text: whole, or by each word of it that no housemate's name shares."""

    def __init__(self, name: str | None, housemates: Iterable[str | None] = ()) -> None:
        words = _words(name)
        shared = {plain(word) for other in housemates for word in _words(other)}
        telling = words[:1] + [word for word in words[1:] if len(word) >= _SHORTEST_SURNAME]
        self._words = {plain(word) for word in telling} - shared
        self._as_written = set(words)
        whole = r"\W+".join(map(re.escape, words)) if len(words) > 1 else "(?!)"
        self._whole = re.compile(rf"(?<!\w){whole}(?!\w)", re.IGNORECASE)

    def hide(self, value: Any, *, any_case: bool = True, mark: str = ERASED) -> Any:
        """Text, or JSON that holds text, with `mark` for the name.

        Without `any_case` a word in lower case stays, so that Rosa does not take "rosa" with her.
        """

        def replace(word: re.Match[str]) -> str:
            may_be_a_name = any_case or not word[0].islower() or word[0] in self._as_written
            composed = unicodedata.normalize("NFC", word[0])
            return mark if may_be_a_name and plain(composed) in self._words else word[0]

        if isinstance(value, str):
            return _WORD.sub(replace, self._whole.sub(mark, value))
        if isinstance(value, list):
            return [self.hide(each, any_case=any_case, mark=mark) for each in value]
        if isinstance(value, dict):
            return {k: self.hide(v, any_case=any_case, mark=mark) for k, v in value.items()}
        return value


def phones_of(session: Session, learner: LearnerRow) -> set[int]:
    """The ids of their number, and of those that they had before."""
    earlier = (
        number_id
        for table in (CallRow, ConsentRow, CallbackRow, MergedRow)
        for number_id in session.exec(select(table.number_id).filter_by(learner_id=learner.id))
    )
    return {learner.number_id, *filter(None, earlier)}


def remove(session: Session, learner: LearnerRow) -> None:
    phones = phones_of(session, learner)
    calls = select(CallRow.id).where(col(CallRow.number_id).in_(phones))
    has_spoken = select(TurnRow.learner_id).where(col(TurnRow.call_id).in_(calls))
    shares = or_(col(LearnerRow.number_id).in_(phones), col(LearnerRow.id).in_(has_spoken))
    housemates = session.exec(select(LearnerRow).where(shares, LearnerRow.id != learner.id)).all()
    name = Name(learner.name, (each.name for each in housemates))

    _from_what_the_tutor_was_taught(session, learner, name)
    _from_consent(session, learner, name, phones)
    _from_roster_previews(session, learner, phones)
    _from_turns(session, learner, name, calls)
    session.exec(
        update(CallRouteRow).where(col(CallRouteRow.call_id).in_(calls)).values(summary="")
    )
    for table, columns in _FREE_TEXT.items():
        theirs = col(table.learner_id).in_([each.id for each in housemates])
        for row in session.exec(select(table).where(theirs)):
            row.sqlmodel_update({each: name.hide(getattr(row, each)) for each in columns})


def _from_turns(session: Session, learner: LearnerRow, name: Name, calls: Any) -> None:
    own = select(TurnRow.call_id).filter_by(learner_id=learner.id).distinct()
    shared_calls = set(session.exec(own))
    others = col(TurnRow.learner_id).is_distinct_from(learner.id)
    for turn in session.exec(select(TurnRow).where(col(TurnRow.call_id).in_(calls), others)):
        _from_turn(turn, name)
        if turn.call_id in shared_calls:
            turn.trace = None  # a model may have been given what was said earlier in the call


def _from_turn(turn: TurnRow, name: Name) -> None:
    is_free_speech = turn.speaker == "learner" and turn.verdict != Verdict.RIGHT
    turn.text = name.hide(turn.text, any_case=is_free_speech)
    turn.unheard_text = name.hide(turn.unheard_text, any_case=False)
    turn.why, turn.trace = name.hide(turn.why), name.hide(turn.trace)


def _from_consent(session: Session, learner: LearnerRow, name: Name, phones: set[int]) -> None:
    """Remove their name and words from the record of consent. The phone's stop itself stays."""
    rows = session.exec(select(ConsentRow).where(col(ConsentRow.number_id).in_(phones))).all()
    spoke = col(CallRow.id).in_(select(TurnRow.call_id).filter_by(learner_id=learner.id))
    own_calls = set(
        session.exec(select(CallRow.sid).where(or_(spoke, CallRow.learner_id == learner.id)))
    )
    for row in rows:
        is_theirs = row.who == learner.name or row.call_sid in own_calls
        if row.learner_id is None and is_theirs:
            row.who, row.answer = ERASED, ""
        row.answer = name.hide(row.answer)
    names = {learner.name, *(row.who for row in rows if row.learner_id == learner.id)}
    for number in session.exec(select(NumberRow).where(col(NumberRow.id).in_(phones))):
        if number.consented_by and number.consented_by in names:
            number.consented_by = ERASED


def _from_roster_previews(session: Session, learner: LearnerRow, phones: set[int]) -> None:
    """Delete each roster preview that lists them, since approving it would enrol them again.

    The other previews lose their file, since a column that was not read may name them.
    """
    addresses = session.exec(select(NumberRow.address).where(col(NumberRow.id).in_(phones))).all()
    for draft in session.exec(select(ImportDraftRow).filter_by(kind="roster")).all():
        content = [*json.loads(draft.content)[:-1], ""]
        draft.content = json.dumps(content)
        has_number = any(json.dumps(address) in draft.content for address in addresses)
        if has_number or Name(learner.name).hide(content) != content:
            session.delete(draft)


def _from_what_the_tutor_was_taught(session: Session, learner: LearnerRow, name: Name) -> None:
    """Clean the answers and wordings that a teacher kept for everyone from this learner's calls.

    The log of changes tells which they are: it quotes each one in a line that has the same moment
    as a line about the learner.
    """
    moments = select(ChangeRow.at).filter_by(learner_id=learner.id)
    about_nobody = col(ChangeRow.learner_id).is_(None)
    lines = select(ChangeRow.what).where(about_nobody, col(ChangeRow.at).in_(moments))
    quoted = {
        match[1].partition("” for “")[0]
        for line in session.exec(lines)
        if (match := _QUOTED.search(line))
    }
    asked = {
        _wording(text)
        for table, column in ((MessageRow, MessageRow.text), (NoteRow, NoteRow.question))
        for text in session.exec(select(column).where(table.learner_id == learner.id))
    }
    for text in quoted:
        is_their_question = _wording(text) in asked
        for kept in session.exec(select(KeptAnswerRow).filter_by(question=text)).all():
            _from_kept_answer(session, kept, name, is_their_question)
        if name.hide(text) != text:
            for accepted in session.exec(select(AcceptedWordingRow).filter_by(text=text)).all():
                session.delete(accepted)
        quotes_it = col(ChangeRow.what).contains(f"“{text}”", autoescape=True)
        for change in session.exec(select(ChangeRow).where(about_nobody, quotes_it)):
            hidden = ERASED if is_their_question else name.hide(text)
            change.what = change.what.replace(f"“{text}”", f"“{hidden}”")


def _from_kept_answer(
    session: Session, kept: KeptAnswerRow, name: Name, is_their_question: bool
) -> None:
    """Remove the name from a teacher's answer, which also replaces the learner's own question."""
    answer = name.hide(kept.answer, any_case=False, mark="…")
    if answer != kept.answer:
        read_out = "%".join(["", *_words(kept.answer), ""])
        whole_turn = col(TurnRow.text) + " " + func.coalesce(TurnRow.unheard_text, "")
        for turn in session.exec(select(TurnRow).where(whole_turn.like(read_out))):
            _from_turn(turn, name)
    kept.question = answer if is_their_question else name.hide(kept.question, mark="…")
    kept.answer = answer
    if not (_words(kept.question) and _words(answer)):
        session.delete(kept)


def _words(text: str | None) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFC", text or ""))


def _wording(text: str | None) -> tuple[str, ...]:
    """A key that is equal for texts that differ only in case, accents and punctuation."""
    return tuple(map(plain, _words(text)))
