"""The proof that no lesson needs a word or pattern before it is taught, on any track."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from curriculum.course import Course, Lesson, Pattern, Sentence
from curriculum.datafile import Place
from curriculum.grammar import Grammar, grammar_of
from curriculum.grammar.diagnosis import faults_in
from curriculum.library import lesson_files

_FEWEST_QUESTIONS = 4
_FEWEST_USES_OF_PATTERN = 6


class Finding(NamedTuple):
    text: str  # with its file and line
    is_error: bool  # or else advice


class _Found(NamedTuple):
    place: Place
    kind: str
    message: str


_ERRORS = ("too early", "never taught", "unknown", "misfit")


def check_course(
    course: Course, folder: Path, lesson_ids: Collection[str] = ()
) -> Iterator[Finding]:
    """Every finding in the given lessons, or in all. A course of items alone has none."""
    if not any(map(_has_grammar, course.syllabus)):
        return
    grammar, files = grammar_of(course), lesson_files(folder)
    first_seen: dict[str, str] = {}
    total = 0
    for lesson in course.syllabus:
        repeats = list(_repeats(lesson, first_seen, grammar))
        if lesson_ids and lesson.id not in lesson_ids:
            continue
        total += len(lesson.sentences)
        for found in (*_check_lesson(lesson, grammar), *repeats):
            where = files[lesson.id].error(found.place, found.message)
            yield Finding(f"{found.kind}: {where}", found.kind in _ERRORS)
    yield Finding(f"checked: {total} sentences", is_error=False)


def _has_grammar(lesson: Lesson) -> bool:
    return any((lesson.patterns, lesson.sentences, lesson.about_me, lesson.story, lesson.scene))


def _check_lesson(lesson: Lesson, grammar: Grammar) -> Iterator[_Found]:
    taught = grammar.taught_by(lesson)
    for place, sentence in _texts(lesson):
        yield from _check_order(place, sentence, lesson, taught, grammar)
        for fault in faults_in(grammar.tokeniser.read(sentence.text), grammar.tagger):
            message = f'"{sentence.text}" seems to have the fault `{fault.fault}` at "{fault.said}"'
            yield _Found(place, "doubtful", message)
    for n, pattern in enumerate(lesson.patterns):
        yield from _check_pattern(("patterns", n), pattern, lesson, grammar)
    yield from _check_questions(lesson, grammar)
    if lesson.scene and lesson.scene not in grammar.course.scenes_by_id:
        yield _Found(("scene",), "unfinished", f"no file in scenes/ has `id: {lesson.scene}`")
    used = {item for _, needs in grammar.sentences(lesson) for item in needs.items}
    if unused := [item.text for item in lesson.items if item.id not in used]:
        yield _Found(("items",), "unfinished", f"no sentence here uses {'; '.join(unused)}")


def _texts(lesson: Lesson) -> Iterator[tuple[Place, Sentence]]:
    """All that the lesson says or asks for in the taught language."""
    yield from ((("sentences", n), each) for n, each in enumerate(lesson.sentences))
    for n, pattern in enumerate(lesson.patterns):
        if pattern.example:
            yield ("patterns", n, "example"), pattern.example
    for n, question in enumerate(lesson.about_me):
        yield ("about_me", n, "ask"), question.ask
        for field in ("replies", "reactions", "reactions_to_no"):
            for m, each in enumerate(getattr(question, field)):
                yield ("about_me", n, field, m), each
    if lesson.story:
        yield from ((("story", "lines", n), each) for n, each in enumerate(lesson.story.lines))
        for n, asked in enumerate(lesson.story.questions):
            yield ("story", "questions", n, "ask"), asked.ask
            answer = Sentence(text=asked.answers[0], meaning=asked.ask.meaning)
            yield ("story", "questions", n, "answers"), answer


def _check_order(
    place: Place, sentence: Sentence, lesson: Lesson, taught: set[str], grammar: Grammar
) -> Iterator[_Found]:
    needs, tagger = grammar.needs(sentence, taught), grammar.tagger
    for word in needs.untaught:
        yield _Found(place, "never taught", f'{word} in "{sentence.text}"')
    for pattern in sentence.patterns:
        if pattern not in tagger.lesson_of_pattern:
            yield _Found(place, "unknown", f"there is no pattern `{pattern}`")
    needed = [(f'"{grammar.course.items[i].text}"', tagger.lesson_of_item[i]) for i in needs.items]
    needed += [(f"the pattern `{p}`", tagger.lesson_of_pattern[p]) for p in needs.patterns]
    plain_order = [each.id for each in grammar.course.syllabus]
    for what, where in needed:
        if where not in taught:
            is_earlier = plain_order.index(where) < plain_order.index(lesson.id)
            why = ", which comes later on a track" if is_earlier else ""
            yield _Found(place, "too early", f'"{sentence.text}" needs {what} of `{where}`{why}')


def _check_pattern(
    place: Place, pattern: Pattern, lesson: Lesson, grammar: Grammar
) -> Iterator[_Found]:
    for name in pattern.unlocks:
        if not _can_be_unlocked(name, grammar):
            yield _Found((*place, "unlocks"), "unknown", f"`{name}` is no form or construction")
    lacking = [name for name in ("can", "explanation", "example") if not getattr(pattern, name)]
    lacking += ["four `questions`"] if len(pattern.questions) < _FEWEST_QUESTIONS else []
    if lacking:
        yield _Found(place, "unfinished", f"`{pattern.id}` lacks {', '.join(lacking)}")
    uses = sum(pattern.id in needs.patterns for _, needs in grammar.sentences(lesson))
    if uses < _FEWEST_USES_OF_PATTERN:
        message = f"only {uses} sentences here practise `{pattern.id}`; add some, or mark them"
        yield _Found(place, "unfinished", f"{message} with @{pattern.id}")


def _can_be_unlocked(name: str, grammar: Grammar) -> bool:
    tables = grammar.dictionary.tables
    cells = {cell for verb in list(grammar.dictionary.verbs.values())[:50] for cell in verb.forms}
    cells |= {*tables.tenses}
    word, _, rest = name.partition(".")
    return (
        name in {*cells, *tables.constructions, *(change.needs for change in tables.changes)}
        or name.replace("-", "_") in tables.confusions
        or any(name == each.needs for kind in tables.inflections.values() for each in kind.values())
        or (rest in cells and (word == "irregular" or word in grammar.dictionary.verbs))
    )


def _check_questions(lesson: Lesson, grammar: Grammar) -> Iterator[_Found]:
    known = {*grammar.course.items, *(each.id for each in grammar.course.lessons)}
    for n, question in enumerate(lesson.about_me):
        for name in question.among:
            if name not in known:
                yield _Found(("about_me", n, "among"), "unknown", f"`{name}` is no lesson or item")
        for m, reply in enumerate(question.replies):
            if not grammar.judge_reply(reply.text, question).fits:
                message = f'"{reply.text}" would not be taken; correct `expects` or `among`'
                yield _Found(("about_me", n, "replies", m), "misfit", message)


def _repeats(lesson: Lesson, first_seen: dict[str, str], grammar: Grammar) -> Iterator[_Found]:
    for n, sentence in enumerate(lesson.sentences):
        key = grammar.dictionary.language.sound(sentence.text) + "?" * ("?" in sentence.text)
        if key in first_seen:
            message = f'"{sentence.text}" is also in `{first_seen[key]}`'
            yield _Found(("sentences", n), "repeated", message)
        first_seen.setdefault(key, lesson.id)
