"""Briefing a language model on what the learner knows, and on the notes for a question."""

from collections import defaultdict
from dataclasses import replace
from itertools import islice

from call_flows.contract.context import Feature
from call_flows.contract.model import Brief, HistoryLine, Level
from call_flows.core.turn import Turn
from call_flows.teaching import goals, remembering
from curriculum.course import Course
from curriculum.facts import Subject
from curriculum.language import language
from curriculum.retrieval import find_note, items_in
from curriculum.vocabulary import per_course

_MOST_KNOWN = 2000
_LEVELS = ((600, Level.INTERMEDIATE), (150, Level.ELEMENTARY), (0, Level.BEGINNER))  # by items met
_MOST_DUE = 5
_MOST_NOTES = 3
_LEAST_SHARED = 0.2  # one word that five notes hold


def has_model(turn: Turn) -> bool:
    return Feature.TALK in turn.context.offers


def brief_for(turn: Turn, history: tuple[HistoryLine, ...] = (), scene: str = "") -> Brief:
    course = turn.course
    met = {*(card.item_id for card in turn.deck), *turn.placed_past()}
    known = [item.text for item in course.items.values() if item.id in met]
    unused = (card.item_id for card in turn.deck.due() if not turn.work(card.item_id).used)
    due = tuple(turn.item(item_id).text for item_id in islice(unused, _MOST_DUE))
    return Brief(
        course,
        tuple(known[-_MOST_KNOWN:]),
        due,
        history,
        scene,
        is_role_play=bool(scene),
        audience=turn.context.audience,
        level=next(level for least, level in _LEVELS if len(known) >= least),
    )


def personal_brief(turn: Turn, history: tuple[HistoryLine, ...], topic: str = "") -> Brief:
    """The brief for talk about the learner's own life. Their name is never in it."""
    facts = remembering.profile(turn).facts
    about = [(fact.subject.value, fact.words) for fact in facts if fact.subject is not Subject.NAME]
    if turn.state.phone.verified:
        track = goals.track_of(turn)
        about += [("goal", track.title)] if track else []
        about += (("often wrong", kind) for kind in turn.state.progress.habits.recurring_faults)
    return replace(brief_for(turn, history, topic), is_role_play=False, about=tuple(about))


def notes_for(question: str, course: Course) -> tuple[str, ...]:
    """The note that answers it, or else the nearest few, and what is known of the items in it."""
    note = find_note(question, course)
    notes = [note.answer] if note else _nearest(question, course)
    tongue = language(course.language)
    for item in items_in(question, course)[:_MOST_NOTES] if notes else ():
        articles = tongue.articles_like(tongue.words(item.text)[0])
        gender = f" It is {articles.gender}: [{item.text}]." if articles and articles.gender else ""
        notes.append(f"[{item.text}] means {item.meaning}.{gender} {item.note or ''}".strip())
    return tuple(notes)


def _nearest(question: str, course: Course) -> list[str]:
    shared: dict[str, float] = defaultdict(float)
    for term in _terms(question, course):
        holders = _holders(course).get(term, ())
        for answer in holders:
            shared[answer] += 1 / len(holders)
    ranked = sorted(shared, key=lambda answer: (-shared[answer], answer))
    return [answer for answer in ranked[:_MOST_NOTES] if shared[answer] >= _LEAST_SHARED]


@per_course
def _holders(course: Course) -> dict[str, list[str]]:
    """For each term, the answers of the notes that have it."""
    holders: dict[str, list[str]] = {}
    for note in course.notes:
        for term in _terms(" ".join((*note.questions, note.answer)), course):
            holders.setdefault(term, []).append(note.answer)
    return holders


def _terms(text: str, course: Course) -> set[str]:
    own = language(course.learner_language)
    idle = {*own.function_words, *own.classroom_words}
    return {own.stem(word) for word in own.words(text) if word not in idle}
