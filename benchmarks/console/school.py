"""A large school, written straight into the tables: real flows would take hours to make it."""

import random
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Column, Connection, Integer, MetaData, String, Table, insert, text

from app.core.end_reasons import EndReason
from app.storage.tables import CallRow, LearnerRow, NumberRow
from app.storage.tables.callbacks import CallbackRow, CallResult
from app.storage.tables.console import AssignmentRow, ClassRow, TeacherRow
from curriculum.course import Course

ADMINISTRATOR, TEACHER = 1, 2
DEFAULT_CLASS, KEEN_CLASS = 1, 2  # the second is the teacher's, and its learners come first
CLASS_SIZE = 60
_TURNS_A_CALL, _SCRIPTS, _DAYS = 40, 97, 60
_KEEN_SHARE = 0.1  # of all calls
_NAMES = ("Learner", "Alumna", "Élève", "Schüler", "Ученик")

# What is said in each kind of call. The database multiplies it out.
_SCRIPT = Table(
    "script",
    MetaData(),
    *(Column(name, Integer) for name in ("kind", "line")),
    *(Column(name, String) for name in ("speaker", "text", "verdict", "expected", "item_id")),
    prefixes=["TEMPORARY"],
)
_MULTIPLY = (
    f"""INSERT INTO turn (call_id, learner_id, at, speaker, text, interrupted, move, why, verdict,
        expected, course_id, item_id, stake, disputed)
    SELECT call.id, learner_id, created_at, speaker, text, false, 'ask (review)', 'it is due',
        verdict, expected, 'es', item_id, CASE WHEN line % 4 = 1 THEN 'unaided' END,
        line = 1 AND call.id % 50 = 0
    FROM call JOIN script ON kind = call.id % {_SCRIPTS} ORDER BY call.id, line""",
    """INSERT INTO review (learner_id, turn_id, course_id, item_id, rating, day, suspended)
    SELECT learner_id, id, 'es', item_id, CASE WHEN verdict = 'right' THEN 3 ELSE 1 END, date(at),
        false FROM turn WHERE stake IS NOT NULL""",
    """INSERT INTO card (learner_id, course_id, item_id, due, stability, difficulty, last_review,
        reviews, lapses, cued_recalls, unprompted_uses, recognitions)
    SELECT learner_id, 'es', item_id, max(day), min(rating), 5, max(day), count(*),
        sum(3 - rating) / 2 * (1 + learner_id % 2), 1, 0, 0
    FROM review GROUP BY learner_id, item_id""",
    """INSERT INTO message (learner_id, turn_id, at, kind, text)
    SELECT learner_id, id, at, CASE WHEN id % 2 = 0 THEN 'question' ELSE 'message' END, text
    FROM turn WHERE id % 199 = 0""",
    """INSERT INTO change (at, who, learner_id, what)
    SELECT created_at, 'teacher', learner_id, 'Left a note' FROM call""",
)


def fill(connection: Connection, course: Course, learners: int, turns: int, now: datetime) -> None:
    """Half the learners are in the default class, and the rest in classes of 60."""
    chance, began = random.Random(0), now - timedelta(days=_DAYS)

    def add(table: Any, rows: list[dict[str, Any]], **common: Any) -> None:
        connection.execute(insert(table), [row | common for row in rows])

    staff = [{"username": "head", "is_admin": True}, {"username": "teacher", "is_admin": False}]
    add(TeacherRow, staff, name="Teacher", password_hash="", timezone="UTC", created_at=now)
    classes = range(learners // 2 // CLASS_SIZE + 1)
    add(ClassRow, [{"name": f"Class {n}", "teacher_id": None if n else TEACHER} for n in classes])
    set_lessons = [
        {"class_id": class_id, "lesson_id": lesson.id}
        for class_id in (DEFAULT_CLASS, KEEN_CLASS)
        for lesson in course.lessons[:8]
    ]
    add(AssignmentRow, set_lessons, course_id=course.id, day=now.date())
    add(NumberRow, [{"address": f"+1202{2_000_000 + n}"} for n in range(learners)])
    roll = [
        {
            "number_id": n + 1,
            "name": f"{chance.choice(_NAMES)} {n}",
            "class_id": KEEN_CLASS + n // CLASS_SIZE if n < learners // 2 else DEFAULT_CLASS,
        }
        for n in range(learners)
    ]
    add(LearnerRow, roll, timezone="UTC", progress={}, created_at=began, chosen_at=began)

    count, calls = turns // _TURNS_A_CALL, []
    for n in range(count):
        who = chance.randint(1, CLASS_SIZE if chance.random() < _KEEN_SHARE else learners)
        at = began + (now - began) * n / count
        calls.append(
            {"sid": f"CA{n}", "number_id": who, "learner_id": who, "created_at": at}
            | {"ended_at": at + timedelta(minutes=4)}
            | {"direction": "inbound" if n % 3 else "outbound"}
        )
    ended = {"status": "completed", "end_reason": EndReason.GOODBYE}
    add(CallRow, calls, channel="phone", token_hash="", **ended)
    ours = [
        {"reference": call["sid"], "call_sid": call["sid"], "due_at": call["created_at"]}
        | {name: call[name] for name in ("number_id", "learner_id")}
        | {"outcome": CallResult.REACHED if n % 10 else CallResult.FAILED}
        for n, call in enumerate(calls[::3])
    ]
    add(CallbackRow, ours, purpose="review", day=began.date())
    _SCRIPT.create(connection)
    add(_SCRIPT, _scripts(course, chance))
    for statement in _MULTIPLY:
        connection.execute(text(statement))


def _scripts(course: Course, chance: random.Random) -> list[dict[str, Any]]:
    items, rows = list(course.items.values())[:200], []
    for kind in range(_SCRIPTS):
        for n, item in enumerate(chance.sample(items, _TURNS_A_CALL // 2)):
            is_right = chance.random() < 0.8
            asked = f"Very good. Now from memory. How do you say “{item.meaning}”?"
            said = item.text if is_right else chance.choice(items).text
            common = {"kind": kind, "verdict": None, "expected": None, "item_id": None}
            rows.append(common | {"line": 2 * n, "speaker": "tutor", "text": asked})
            rows.append(
                common
                | {"line": 2 * n + 1, "speaker": "learner", "text": said, "item_id": item.id}
                | {"verdict": "right" if is_right else "wrong", "expected": item.text}
            )
    return rows
