"""The questions of a speaking check: choosing one from a lesson, and judging its answer."""

from collections.abc import Container

from call_flows.contract.events import Gist, Spoke
from call_flows.contract.replies import Awaiting, AwaitingKind
from call_flows.contract.value import Value
from call_flows.core.turn import Interpretation, Turn
from call_flows.modes.speaking_check.estimate import Skill
from call_flows.understanding import listening, reading
from curriculum import grading
from curriculum.course import AboutMe, Course, Lesson, Sentence
from curriculum.grading import Completeness
from curriculum.grammar import grammar_of
from curriculum.verdict import Verdict

_WORDS = {Skill.BUILD: range(3, 7), Skill.REPEAT: range(4, 10)}  # what the ear can hold
_TOO_EASY_TO_GUESS = {"yes-no", "name"}
_WORDINGS_LISTENED_FOR = 12


class CheckQuestion(Value):
    lesson_id: str
    skill: Skill
    text: str  # of the sentence, word or question, by which it is found in the lesson


def choose(
    turn: Turn, lesson: Lesson, skill: Skill, asked: Container[str], word_only: bool
) -> CheckQuestion | None:
    """A question that has not been `asked`. A lesson with no sentences gives one of its words."""
    chance = turn.random()
    if skill is Skill.ANSWER:
        open_ones = (each for each in lesson.about_me if not _TOO_EASY_TO_GUESS & {*each.expects})
        if texts := [each.ask.text for each in open_ones if each.ask.text not in asked]:
            return CheckQuestion(lesson.id, skill, chance.choice(texts))
        skill = Skill.BUILD
    own = {item.id for item in lesson.items}  # without one, a sentence says nothing of its lesson
    sentences = [
        sentence.text
        for sentence, needs in grammar_of(turn.course).sentences(lesson)
        if len(sentence.text.split()) in _WORDS[skill] and not own.isdisjoint(needs.items)
    ]
    words = [item.text for item in lesson.items]
    # Everyone knows the first few words of a lesson.
    for texts in ([] if word_only else sentences, words[len(words) // 2 :], words):
        if fresh := [text for text in texts if text not in asked]:
            return CheckQuestion(lesson.id, skill, chance.choice(fresh))
    return None


def source(course: Course, question: CheckQuestion) -> Sentence | AboutMe | None:
    """What the question was made from, or None if the course no longer has it."""
    if (lesson := course.lesson(question.lesson_id)) not in course.syllabus or lesson is None:
        return None
    if question.skill is Skill.ANSWER:
        return next((each for each in lesson.about_me if each.ask.text == question.text), None)
    words = (
        Sentence(text=item.text, meaning=item.meaning, variants=item.variants)
        for item in lesson.items
        if item.text == question.text
    )
    return next((s for s in lesson.sentences if s.text == question.text), next(words, None))


def awaiting(course: Course, asked: Sentence | AboutMe, skill: Skill, think_ms: int) -> Awaiting:
    code, own = course.language, course.learner_language
    if isinstance(asked, AboutMe):
        examples = tuple(reply.text for reply in reversed(asked.replies))
        likely = listening.likely_phrases(course, examples, code)
        return Awaiting(AwaitingKind.OPEN, code, own, examples, (), likely, think_ms)
    answers = _wordings(course, asked)
    likely = listening.likely_phrases(
        course, answers, code, listening.beginnings(answers[:1], code)
    )
    kind = AwaitingKind.REPEAT if skill is Skill.REPEAT else AwaitingKind.RECALL
    meanings = () if asked.meaning.lower() == asked.text.lower() else (asked.meaning,)
    return Awaiting(kind, code, own, answers, meanings, likely, think_ms)


def read(turn: Turn, asked: Sentence | AboutMe, spoke: Spoke) -> Interpretation:
    """What the words amount to. A transcript that the recogniser doubts is never a miss."""
    verdict = Verdict.RIGHT if spoke.verdict is Verdict.RIGHT else judge(turn.course, asked, spoke)
    is_free = isinstance(asked, AboutMe)
    if verdict is Verdict.RIGHT and not is_free and spoke.verdict in (None, Verdict.RIGHT):
        return Interpretation(Gist.EXPECTED, verdict=verdict)
    other = reading.command_or_nothing(turn, spoke)
    if other.gist is Gist.NOISE:
        return Interpretation(Gist.NOISE, verdict=Verdict.UNHEARD)
    # A wrong answer such as "quiero más" can sound like a request, so only a plain one is obeyed.
    command = other.request.command if other.request and not other.doubtful else None
    is_plain = command is not None and command not in ("yes", "no", "more", "question")
    if command == "dont_know" or (is_plain and verdict is Verdict.WRONG):
        return other
    if other.gist is Gist.BACKCHANNEL:
        return other
    if isinstance(asked, AboutMe):
        is_unheard = spoke.verdict is Verdict.UNHEARD and verdict is Verdict.WRONG
        return Interpretation(Gist.UNFINISHED, verdict=Verdict.UNHEARD if is_unheard else verdict)
    if spoke.verdict is Verdict.UNHEARD or verdict is Verdict.RIGHT:
        verdict = Verdict.UNHEARD
    codes = turn.course.language, turn.course.learner_language
    progress = grading.completeness(spoke.text, (asked.text,), *codes)
    is_whole = spoke.whole or (progress is Completeness.COMPLETE and verdict is Verdict.NEAR)
    return Interpretation(Gist.MISTAKE if is_whole else Gist.UNFINISHED, verdict=verdict)


def judge(course: Course, asked: Sentence | AboutMe, spoke: Spoke) -> Verdict:
    """The verdict on the words alone."""
    grammar = grammar_of(course)
    if isinstance(asked, AboutMe):
        reply = grammar.judge_reply(spoke.text, asked)
        if not reply.fits:
            return Verdict.WRONG
        return Verdict.NEAR if reply.fault or reply.is_guess else Verdict.RIGHT
    answers = (asked.text, *asked.variants)
    grade = grading.grade(spoke.text, answers, course.language, course.learner_language)
    diagnosis = grammar.diagnose(spoke.text, asked)
    if diagnosis.is_right or grade.verdict is Verdict.RIGHT:
        return Verdict.RIGHT
    return Verdict.NEAR if diagnosis.is_near else Verdict.WRONG


def _wordings(course: Course, sentence: Sentence) -> tuple[str, ...]:
    derived = grammar_of(course).accepted(sentence)[:_WORDINGS_LISTENED_FOR]
    return tuple(dict.fromkeys((sentence.text, *sentence.variants, *derived)))
