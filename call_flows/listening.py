"""What the recogniser should listen for after a turn."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from call_flows import adapting, reading, role_play
from call_flows.contract.replies import Awaiting, AwaitingKind
from call_flows.intents import command_phrases, filler_phrases
from call_flows.phone import gate
from call_flows.state import RolePlay
from call_flows.turn import Turn
from curriculum.course import Course
from curriculum.grading import answer_forms
from curriculum.language import language
from curriculum.vocabulary import per_course

_PROMPTS = 2  # after silences in a row; the next silence ends the call
_ON_HOLD_MS = 60_000
_MAX_OTHER_WORDS = 40
_MAX_BEGINNINGS = 20
_CORRECTION_MARKERS = 3
_CHOICE_MS = 8000
_SCENE_EXTRA_MS = 3000  # making up a reply takes longer than recalling a word

_Phrase = tuple[str, str]


def awaiting(turn: Turn) -> Awaiting:
    """Before giving up on a silent learner, the tutor waits long enough for a call on hold."""
    wait = _awaiting(turn)
    if turn.state.silences == _PROMPTS and not gate.is_shut(turn.state):
        return replace(wait, think_ms=max(wait.think_ms, _ON_HOLD_MS))
    return wait


def _awaiting(turn: Turn) -> Awaiting:
    course, dialog, step = turn.course, turn.dialog, turn.step
    taught, own = course.language, course.learner_language
    think_ms = adapting.think_ms(turn.state) + turn.extra_think_ms
    if interlude := turn.interlude:
        own_wait = interlude.awaiting(turn)
        return replace(own_wait, think_ms=own_wait.think_ms + turn.extra_think_ms)
    if dialog and dialog.dictation:
        return Awaiting(AwaitingKind.OPEN, own, taught, think_ms=max(think_ms, _CHOICE_MS))
    if dialog:
        choices = tuple(w for option in dialog.options if option.key for w in option.words[:4])
        phrases = _phrases(course, choices, own)
        think_ms = max(think_ms, _CHOICE_MS)
        return Awaiting(AwaitingKind.CHOICE, own, taught, choices, (), phrases, think_ms)
    if isinstance(play := turn.state.activity, RolePlay):
        replies = _forms(role_play.replies(turn, play), taught)
        meanings = tuple(branch.meaning for branch in role_play.beat_of(turn, play).branches)
        phrases = _phrases(course, replies, taught, _beginnings(replies, taught))
        think_ms += _SCENE_EXTRA_MS
        return Awaiting(AwaitingKind.OPEN, taught, own, replies, meanings, phrases, think_ms)
    if step is None:
        return Awaiting(AwaitingKind.OPEN, own, taught, think_ms=think_ms)

    code, other_code = reading.languages_of(turn, step)
    item = turn.item(step.item_id)
    answers = _forms(reading.answers_of(turn, step), code)
    given = item.answers if step.answered_in_own_language else item.meanings
    # "No" is "no" in both languages, and then it has to pass.
    meanings = tuple(each for each in given if each.lower() not in map(str.lower, answers))
    others = [
        (other.meaning if step.answered_in_own_language else other.text, code)
        for other in map(turn.item, _neighbours(course)[item.id])
    ]
    kind = AwaitingKind.REPEAT if step.is_repetition else AwaitingKind.RECALL
    phrases = _phrases(course, answers, code, [*_beginnings(answers[:1], code), *others])
    kind = AwaitingKind.CHOICE if step.options else kind
    markers = () if step.options else language(code).corrections[:_CORRECTION_MARKERS]
    corrected = tuple(f"{marker}, {answer}" for marker in markers for answer in answers)
    return Awaiting(kind, code, other_code, answers, meanings, phrases, think_ms, corrected)


def _forms(answers: Iterable[str], code: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(form for answer in answers for form in answer_forms(answer, code)))


def _beginnings(answers: Sequence[str], code: str) -> list[_Phrase]:
    split = [answer.split() for answer in answers]
    starts = (" ".join(words[:n]).strip("¿¡,") for words in split for n in range(1, len(words)))
    return [(start, code) for start in dict.fromkeys(starts)][:_MAX_BEGINNINGS]


def _phrases(
    course: Course, answers: Sequence[str], code: str, extra: Sequence[_Phrase] = ()
) -> tuple[_Phrase, ...]:
    """Without the answers themselves, which outrank a command that sounds the same."""
    taken = {*map(_bare, answers)}
    likely = dict.fromkeys((*_commands(course), *extra))
    return tuple(each for each in likely if each[1] != code or _bare(each[0]) not in taken)


@lru_cache(maxsize=2048)
def _bare(text: str) -> str:
    return text.casefold().strip("¿¡?!., ")


@per_course
def _commands(course: Course) -> tuple[_Phrase, ...]:
    return (*command_phrases(course), *filler_phrases(course))


@per_course
def _neighbours(course: Course) -> dict[str, tuple[str, ...]]:
    """For each item, the words it is likeliest to be mixed up with: those of its lesson."""
    neighbours: dict[str, tuple[str, ...]] = {}
    for lesson in course.lessons:
        for start in range(0, len(lesson.items), _MAX_OTHER_WORDS):
            group = tuple(item.id for item in lesson.items[start : start + _MAX_OTHER_WORDS])
            neighbours |= dict.fromkeys(group, group)
    return neighbours
