"""Replies from a course's own phrases, for when no model gives any."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import pairwise

from app.features.coach.state import ReplyCard
from call_flows.contract.model import Brief
from curriculum.course import TAUGHT_SPAN, Course
from curriculum.language import language
from curriculum.retrieval import entry_sounding_like
from curriculum.vocabulary import per_course

# What each counts for in a phrase's rank. With nothing to go on, a way out of trouble comes first.
_ANSWERS, _SHARES_WORDS, _IN_SCENE, _RESCUES, _IS_KNOWN = 6.0, 2.0, 0.8, 1.6, 1.0
_LEAST_FIT = 0.5  # one shared word in two short questions is chance
_SENTENCE = re.compile(r"[^.!?¿¡]*\w[^.!?¿¡]*")


@dataclass(frozen=True, slots=True)
class _Phrase:
    text: str
    meaning: str
    stems: frozenset[str]
    follows: tuple[frozenset[str], ...]  # the words that it is a reply to: see `_cues`
    scene_id: str | None = None
    rescues: bool = False


def replies(brief: Brief, scene_id: str, given: Collection[str]) -> Iterator[ReplyCard]:
    """The course's phrases, ranked as replies to the other person's last line, without repeats."""
    course = brief.course
    last = next((line.text for line in reversed(brief.history) if not line.by_learner), "")
    heard, known = _stems(last, course), _stems(" ".join(brief.known), course)
    telling = heard - _stems(" ".join(language(course.language).function_words), course)
    scene_id, cues = scene_id or _scene_named(brief), _cues(last, course)

    def rank(phrase: _Phrase) -> float:
        fits = (2 * len(a & b) / (len(a) + len(b)) for a in cues for b in phrase.follows)
        fit = max(fits, default=0)
        # A question with the same words would only hand theirs back.
        shared = () if "?" in last and "?" in phrase.text else telling & phrase.stems
        return (
            _ANSWERS * (fit if fit >= _LEAST_FIT else 0)
            + _SHARES_WORDS * len(shared) / (len(telling) or 1)
            + _IN_SCENE * (phrase.scene_id == scene_id)
            + _RESCUES * (phrase.rescues and bool(heard))
            + _IS_KNOWN * len(phrase.stems & known) / (len(phrase.stems) or 1)
        )

    sound = language(course.language).sound
    taken = {*map(sound, given)}
    for phrase in sorted(_phrases(course), key=rank, reverse=True):
        if sound(phrase.text) not in taken:
            taken.add(sound(phrase.text))
            yield ReplyCard(text=phrase.text, meaning=phrase.meaning)


def _scene_named(brief: Brief) -> str:
    """The course's scene that comes closest to one in the learner's own words."""
    words = language(brief.course.learner_language).plain_words
    said = set(words(brief.scene))
    fitting = (s.id for s in brief.course.scenes if any(said >= {*words(t)} for t in s.topics))
    return next(fitting, "")


@per_course
def _phrases(course: Course) -> tuple[_Phrase, ...]:
    def phrase(
        text: str, meaning: str, after: str = "", scene: str | None = None, rescues: bool = False
    ) -> _Phrase:
        return _Phrase(text, meaning, _stems(text, course), _cues(after, course), scene, rescues)

    rescues = (
        entry_sounding_like(meaning, course.learner_language, course)
        for meaning in course.wording.words["coach_rescues"]
    )
    found = [phrase(entry.text, entry.meaning, rescues=True) for entry in rescues if entry]
    found += (
        phrase(branch.text, branch.meaning, beat.text, scene.id)
        for scene in course.scenes
        for beat in scene.beats
        for branch in beat.branches
    )
    for item in (item for lesson in course.syllabus for item in lesson.items):
        if cue := " ".join(TAUGHT_SPAN.findall(item.cue or "")):
            found.append(phrase(item.text, item.meaning, cue))
        said = item.example or item
        found.append(phrase(said.text, said.meaning))
    # A lesson teaches a question beside its answer, and the two share a word.
    for lesson in course.syllabus:
        for pair in pairwise(lesson.items):
            for question, answer in (pair, pair[::-1]):
                is_a_pair = question.text.endswith("?") and not answer.text.endswith("?")
                if is_a_pair and _stems(question.text, course) & _stems(answer.text, course):
                    said = answer.example or answer
                    found.append(phrase(said.text, said.meaning, question.text))
    return tuple(found)


def _cues(text: str, course: Course) -> tuple[frozenset[str], ...]:
    """The stems of the whole, and of its last sentence, which is what people answer."""
    parts = (text, *_SENTENCE.findall(text)[-1:])
    return tuple(filter(None, (_stems(part, course) for part in parts)))


def _stems(text: str, course: Course) -> frozenset[str]:
    tongue = language(course.language)
    return frozenset(map(tongue.stem, tongue.words(text)))
