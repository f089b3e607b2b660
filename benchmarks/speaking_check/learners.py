"""Simulated learners who know the first lessons of a course, and a check taken by one."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from benchmarks.teaching.school import School, speaking_seconds
from call_flows.contract.changes import SpeakingChecked
from call_flows.contract.events import Spoke
from call_flows.contract.replies import Awaiting, AwaitingKind
from curriculum.course import Course
from curriculum.grammar import grammar_of
from curriculum.verdict import Verdict

_ASKING = {"en": ("test my level", "I don't know"), "es": ("prueba de nivel", "no sé")}
_WORDS_PARROTED = 5
_THINKING_S = 4


@dataclass(frozen=True)
class Speaker:
    """Says a sentence if they recall every word and pattern in it, whichever lesson it is from."""

    level: int  # the lessons that they have learnt
    recall: float = 0.98  # the chance of recalling a word or pattern of those lessons
    picked_up: float = 0.0  # and one of a later lesson
    unheard: float = 0.0  # the share of answers that the recogniser cannot make out

    def answer(self, course: Course, awaiting: Awaiting, chance: Random) -> Spoke:
        if chance.random() < self.unheard:
            return Spoke("", Verdict.UNHEARD)
        text, learnt = awaiting.answers[0], course.syllabus[: self.level]
        needs = grammar_of(course).needs(text, {lesson.id for lesson in learnt})
        items = {item.id for lesson in learnt for item in lesson.items}
        patterns = {pattern.id for lesson in learnt for pattern in lesson.patterns}
        known = [each in items for each in needs.items] + [p in patterns for p in needs.patterns]
        gaps = sum(chance.random() >= (self.recall if each else self.picked_up) for each in known)
        words = text.split()
        if not gaps or (awaiting.kind is AwaitingKind.REPEAT and len(words) <= _WORDS_PARROTED):
            return Spoke(text)
        if gaps == 1 and len(words) > 2 and chance.random() < 0.5:
            del words[chance.randrange(len(words))]
            return Spoke(" ".join(words))
        return Spoke(_ASKING[course.learner_language][1])


@dataclass(frozen=True)
class Outcome:
    result: SpeakingChecked | None
    minutes: float


def take_check(courses: Mapping[str, Course], course: Course, who: Speaker, seed: int) -> Outcome:
    school, chance = School(courses, course.id, seed), Random(seed)
    school.call()
    began = school.now
    reply = school.respond(Spoke(_ASKING[course.learner_language][0]))
    while reply.awaiting and reply.awaiting.kind is not AwaitingKind.CHOICE:
        spoke = who.answer(course, reply.awaiting, chance)
        school.wait(seconds=_THINKING_S + speaking_seconds(spoke.text))
        reply = school.respond(spoke)
    results = (change for change in school.changes if isinstance(change, SpeakingChecked))
    return Outcome(next(results, None), (school.now - began).total_seconds() / 60)
