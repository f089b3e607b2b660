"""The page of one call's transcript, and its forms to change a grade or accept a wording."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Any

from fastapi import Form, Response
from sqlmodel import Session, col, select

from app.engines.usage import usage_of_call
from app.learning import grades, overruling
from app.learning.scope import PathId
from app.learning.words import asked_in
from app.storage import call_parts, recordings
from app.storage.tables import CallRow, LearnerRow, MessageRow, TurnRow
from app.web.console import outcomes
from app.web.console.fields import Fields
from app.web.console.formatting import counted, name_of
from app.web.console.outcomes import CallEnding
from app.web.console.visit import PageRouter, TheVisit, Visit
from call_flows.contract.replies import MODEL_ANSWER
from curriculum.course import Item, Plain
from curriculum.verdict import Verdict

router = PageRouter()


class Regrade(Fields):
    verdict: Verdict


class WordingForm(Fields):
    wording: Plain


@router.page("/calls/{sid}", "transcript.html")
def transcript(session: Session, visit: TheVisit, sid: str) -> dict[str, Any]:
    scope, material = visit.scope, visit.services.class_courses
    call = scope.call(session, sid)
    turns = scope.turns(session, call)
    parts = scope.parts(session, call)
    # Someone who only asked for another learner has turns, but no part.
    lengths = {who: call_parts.length(call, part) for who, part in parts.items()}
    lengths = lengths or {turn.learner_id: None for turn in turns}
    ids = {*lengths, *(turn.learner_id for turn in turns)}
    speakers = {who: session.get(LearnerRow, who) if who else None for who in ids}
    courses = {who: material.courses_of(session, who) for who in speakers}
    items = {t.id: asked_in(courses[t.learner_id], t) for t in turns}
    left = select(MessageRow).where(col(MessageRow.turn_id).in_([turn.id for turn in turns]))
    ending = session.exec(select(outcomes.ending(scope.now)).where(CallRow.id == call.id)).one()
    messages = session.exec(left).all()
    summaries = [
        _summary(
            visit,
            call,
            name_of(speakers[who]),
            [turn for turn in turns if turn.learner_id == who],
            items,
            [message for message in messages if message.learner_id == who],
        )
        for who in lengths
    ]
    return {
        "call": call,
        "turns": turns,
        "from_model": {turn.id for turn in turns if MODEL_ANSWER in (turn.move or "")},
        "speakers": speakers,
        "lengths": lengths,
        "names": " and ".join(name_of(speakers[who]) for who in lengths),
        "ending": ending,
        "recorded": recordings.among(session, [turn.id for turn in turns]),
        "cost_usd": usage_of_call(session, call.id)["cost_usd"],
        "is_live": ending == CallEnding.LIVE,
        "items": items,
        "summary": "\n\n".join(summaries),
    }


@router.form("/turns/{turn_id}/grade")
def regrade(
    session: Session, visit: TheVisit, turn_id: PathId, form: Annotated[Regrade, Form()]
) -> Response:
    turn = visit.scope.turn(session, turn_id)
    moved = overruling.overrule(session, visit.scope, turn, form.verdict)
    effect = "The word's schedule is recomputed." if moved else "No schedule depends on it."
    return visit.done(_path(session, turn), f"The grade is now “{form.verdict}”. {effect}")


@router.form("/turns/{turn_id}/accept")
def accept(
    session: Session, visit: TheVisit, turn_id: PathId, form: Annotated[WordingForm, Form()]
) -> Response:
    turn = visit.scope.turn(session, turn_id)
    courses = visit.services.class_courses.courses_of(session, turn.learner_id)
    overruling.accept_wording(session, visit.scope, courses, turn, form.wording)
    notice = f"Marked right. “{form.wording}” is accepted from now on."
    return visit.done(_path(session, turn), notice)


def _path(session: Session, turn: TurnRow) -> str:
    return f"/admin/calls/{session.get_one(CallRow, turn.call_id).sid}#turn-{turn.id}"


def _summary(
    visit: Visit,
    call: CallRow,
    name: str,
    turns: list[TurnRow],
    items: dict[int, Item | None],
    left: Sequence[MessageRow],
) -> str:
    began = call.created_at.astimezone(visit.now.tzinfo)
    lines = [f"{name}, {began.day} {began:%B %Y, %H:%M}"]
    answers = [turn for turn in turns if turn.verdict]
    verdicts = Counter(turn.verdict for turn in answers)
    tally = ", ".join(f"{verdicts[verdict]} {verdict}" for verdict in Verdict if verdicts[verdict])
    lines.append(f"{counted(len(answers), 'answer')}: {tally}" if answers else "No answers")
    first_tries: dict[str, TurnRow] = {}
    practised, missed = {}, {}
    for turn in answers:
        if turn.item_id and turn.verdict != Verdict.UNHEARD:
            word = item.text if (item := items[turn.id]) else turn.expected or turn.item_id
            practised[word] = turn
            if turn.stake:
                first_tries.setdefault(word, turn)
            if turn.verdict != Verdict.RIGHT:
                missed[word] = turn
    recalled = [word for word, turn in first_tries.items() if grades.is_recall(turn)]
    for label, words in (("Practised", practised), ("From memory", recalled), ("Missed", missed)):
        if words:
            lines.append(f"{label}: {'; '.join(words)}")
    lines += [f"Left for the teacher: {message.text}" for message in left]
    return "\n".join(lines)
