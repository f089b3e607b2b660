"""What the tutor may say in a course, most needed first, so that it can be rendered ahead."""

from collections.abc import Iterable, Iterator
from datetime import time
from itertools import chain
from string import digits

from call_flows.contract.phrasing import Phrase, TextSpan, filled, line, prose, slowed, with_meaning
from call_flows.modes.sounds import practice
from curriculum.course import Course, Item, Lesson, Scene
from curriculum.grading import answer_beginning, answer_forms
from curriculum.instructions import taught_forms
from curriculum.times import spoken

_GREETING = ("hello", "notice", "offer_placement")
_EVERY_LESSON = """
    praise_repeat tip_repeat not_quite almost unheard from_memory tip_hint praise try_again
    praise_repair no_problem take_your_time okay unheard_twice once_more goodbye welcome_back
    resuming trouble trouble_stopped one_moment ring_hello ring_first ring_again yes_no_keys
"""
_FIRST_ITEMS = 3
_USUAL_HOURS = range(8, 21)
_SMALL_NUMBERS = range(1, 9)


def script(course: Course) -> Iterator[Phrase]:
    """What the tutor may say in a course, most needed first. Each phrase has a new span.

    Names, counts past a handful and the meanings of words outside the lessons are left out.
    """
    seen: set[TextSpan] = set()
    for phrase in _in_order_of_need(course):
        if not seen.issuperset(phrase.spans):
            seen.update(phrase.spans)
            yield phrase


def _in_order_of_need(course: Course) -> Iterator[Phrase]:
    first, *later = course.lessons
    yield from _lines(course, _GREETING)
    yield from _lines(course, ["sample_course"] if course.sample else [])
    yield from prose(course, first.aim)
    for item in first.items[:_FIRST_ITEMS]:
        yield from _taught(course, item)
    yield from _lines(course, _EVERY_LESSON.split())
    yield from _lesson(course, first)
    yield from _sentences(course, first)
    yield from _lines(course, course.wording.lines)
    for lesson in later:
        yield from _lesson(course, lesson)
        yield from _sentences(course, lesson)
    for scene in course.scenes:
        yield from _scene(course, scene)
    yield from _phone(course)
    for item in course.items.values():
        yield from _sometimes(course, item)
    for note in course.notes:
        yield from prose(course, note.answer)
    yield from practice.script(course)
    yield from _slow_forms(course)


def _lines(course: Course, keys: Iterable[str]) -> Iterator[Phrase]:
    """Every variant, with stand-ins that the course would say anyway, for the spans around them."""
    wording, lesson = course.wording, course.lessons[0]
    item = lesson.items[0]
    slots: dict[str, object] = dict.fromkeys(("text", "first", "second", "last"), item.text)
    slots |= {"course": course.title, "title": lesson.title, "meaning": item.meaning}
    slots |= {"beginning": answer_beginning(item.text, course.language) or item.text}
    slots |= {"goals": ", ".join(track.title for track in course.tracks) or lesson.title}
    slots |= dict.fromkeys(("time", "start", "end"), spoken(time(12), course.learner_language))
    for key in keys:
        numbered = wording.slots(key) - slots.keys()
        if numbered & {"name", "speaker"}:
            continue
        for variant in range(len(wording.lines[key])):
            for number in _SMALL_NUMBERS if numbered else (0,):
                yield from line(course, key, variant, **slots, **dict.fromkeys(numbered, number))
        for template in taught_forms(course, key):
            yield from filled(course, key, template, slots)


def _phone(course: Course) -> Iterator[Phrase]:
    """The names in menus, the digits of a code, and the hours of a daily call."""
    own = course.learner_language
    for names in course.wording.words.values():
        yield from line(course, "option", key=1, text=names[0])
    yield Phrase(tuple(TextSpan(digit, own) for digit in digits))
    for hour in _USUAL_HOURS:
        yield from line(course, "calls_consent", time=spoken(time(hour), own))


def _lesson(course: Course, lesson: Lesson) -> Iterator[Phrase]:
    yield from prose(course, lesson.aim)
    for item in lesson.items:
        yield from _taught(course, item)
    for about in lesson.about_me:
        for said in (about.ask, *about.replies, *about.reactions, *about.reactions_to_no):
            yield from line(course, "scene_line", text=said.text)
    if story := lesson.story:
        yield from line(course, "story_start", title=story.title)
        for speaker in dict.fromkeys(said.speaker for said in story.lines if said.speaker):
            yield from line(course, "story_speaker", speaker=speaker)
        for said in (*story.lines, *(question.ask for question in story.questions)):
            yield from line(course, "scene_line", text=said.text)
    for key in ("lesson_done", "offer_lesson", "back_to_lesson", "quiz_untaught"):
        yield from line(course, key, title=lesson.title)


def _sentences(course: Course, lesson: Lesson) -> Iterator[Phrase]:
    """A lesson's patterns, the cues of its sentences, and then the sentences, which are rarer."""
    for pattern in lesson.patterns:
        yield from prose(course, pattern.explanation or "")
    sentences = (*lesson.examples, *lesson.sentences)
    for sentence in sentences:
        yield from line(course, "ask_sentence", meaning=sentence.meaning)
    for sentence in sentences:
        yield from line(course, "sentence_again", text=sentence.text)


def _taught(course: Course, item: Item) -> Iterator[Phrase]:
    yield from line(course, "teach", meaning=item.meaning, text=item.text)
    for variant in range(len(course.wording.lines["say_it"])):
        yield from line(course, "say_it", variant, text=item.text)
    if item.note:
        yield from prose(course, item.note)
    if item.example:
        yield from with_meaning(course, "example", item.example.text, item.example.meaning)
    yield from line(course, "ask", meaning=item.meaning)


def _sometimes(course: Course, item: Item) -> Iterator[Phrase]:
    """What is said of an item after a miss, or in a hint, a quiz, an answer or a recap."""
    yield from line(course, "fault_other_word", meaning=item.meaning)
    if beginning := answer_beginning(item.text, course.language):
        yield from line(course, "hint_beginning", beginning=beginning)
    yield from line(course, "recap_two", first=item.text, last=item.text)
    bare = answer_forms(item.text, course.language)[-1]  # as a reply about oneself is said back
    yield from line(course, "scene_line", text=bare[:1].upper() + bare[1:])
    yield from line(course, "means", text=item.text, meaning=item.meaning)
    if item.cue:
        yield from prose(course, item.cue)


def _scene(course: Course, scene: Scene) -> Iterator[Phrase]:
    yield from line(course, "option", key=1, text=scene.title)
    yield from prose(course, scene.setting)
    yield from prose(course, scene.goal)
    for beat in scene.beats:
        yield from line(course, "scene_line", text=beat.text)
    for beat in scene.beats:
        yield from line(course, "scene_said", meaning=beat.meaning)
        for branch in beat.branches:
            yield from with_meaning(course, "suggest", branch.text, branch.meaning)


def _slow_forms(course: Course) -> Iterator[Phrase]:
    """The slow forms: the taught language first, which a slow pace uses, and then the rest."""
    lessons = (_lesson(course, lesson) for lesson in course.lessons)
    scenes = (_scene(course, scene) for scene in course.scenes)
    phrases = tuple(chain(*lessons, *scenes))
    yield from slowed(phrases, course.language)
    yield from slowed(phrases)
