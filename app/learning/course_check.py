"""The checks of `digame course check`: missing parts, words that clash, and misheard words."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing

import numpy as np

from app.core.errors import UserError
from app.core.settings import Settings
from curriculum.clashes import ambiguous_branches, ambiguous_meanings, sound_alikes
from curriculum.course import Course, Item
from curriculum.following.check import check_scenes
from curriculum.grading import answer_forms
from curriculum.library import load_courses
from media.audio import from_mulaw, silence
from media.hearing.recogniser import Expectation, Match, Recogniser
from media.speech.span import SpeechSpan
from media.speech.speaker import Speaker
from media.speech.voices import SpeechError

_PADDING_MS = 300  # a call's utterances come with some quiet on both sides

_OnProgress = Callable[[int, int], None]


def findings_in_text(course: Course, items: Sequence[Item]) -> Iterator[str]:
    yield (
        f"valid: {_count(course.lessons, 'lesson')}, {_count(list(course.items), 'item')}, "
        f"{_count(course.notes, 'note')}, {_count(course.scenes, 'scene')}"
    )
    bundled = load_courses().get(course.id)
    if bundled and (lost := [item_id for item_id in bundled.items if item_id not in course.items]):
        yield f"replaces: the bundled course, but lacks {_count(lost, 'item')}, such as {lost[0]}"
    if keys := course.wording.in_english:
        yield f"said in English: its wording lacks {_count(keys, 'key')}: {', '.join(keys)}"
    yield from _clashes(course, {item.id for item in items})
    yield from check_scenes(course)


def render(
    course: Course, items: Sequence[Item], settings: Settings, on_progress: _OnProgress
) -> tuple[list[bytes], Sequence[str]]:
    """Synthesise each item. Returns the audio, and a message for each voice that is missing."""
    sentences = [(SpeechSpan(item.text, course.language),) for item in items]
    try:
        with closing(Speaker(settings.model_store, settings.cache, [course.language])) as speaker:
            speaker.prepare(sentences, on_progress)
            return [speaker.say(sentence) for sentence in sentences], speaker.missing
    except SpeechError as error:
        raise UserError(f"the voice of course {course.id!r} failed: {error}") from error


def findings_in_audio(
    course: Course,
    items: Sequence[Item],
    recordings: Sequence[bytes],
    recogniser: Recogniser,
    on_progress: _OnProgress,
) -> list[str]:
    rivals = tuple((item.text, course.language) for item in course.items.values())
    quiet, misses = silence(_PADDING_MS), []
    for n, item in enumerate(items):
        on_progress(n, len(items))
        # Without the variants, which would let a voice that says another word pass.
        answers = answer_forms(item.text, course.language)
        expectation = Expectation(
            course.language, course.learner_language, answers, item.meanings, rivals
        )
        samples = np.concatenate([quiet, from_mulaw(recordings[n]), quiet])
        hearing = recogniser.listen(samples, expectation)
        if hearing.match is not Match.RIGHT:
            heard = f'as "{hearing.text}"' if hearing.text else "as no speech"
            misses.append(f"misheard: {_named(item, course)} {heard}, verdict {hearing.match}")
    return [*misses, f"recognised: {len(items) - len(misses)} of {_count(items, 'item')}"]


def _clashes(course: Course, item_ids: set[str]) -> Iterator[str]:
    for pair in sorted(sound_alikes(course), key=lambda pair: not pair.same):
        if item_ids & {pair.first.id, pair.second.id}:
            kind = "same sound" if pair.same else "one sound apart"
            yield f"{kind}: {_named(pair.first, course)} and {_named(pair.second, course)}"
    for item, other in ambiguous_meanings(course):
        if item_ids & {item.id, other.id}:
            yield (
                f'same meaning: "{item.meaning}" asks for {_named(item, course)}, '
                f"so {_named(other, course)} would be marked wrong"
            )
    for scene, beat, first, second in ambiguous_branches(course):
        yield f'same reply: "{first.text}" and "{second.text}" (scene {scene.id}, beat {beat.id})'


def _named(item: Item, course: Course) -> str:
    lesson = next(each for each in course.lessons if any(own is item for own in each.items))
    return f'"{item.text}" ({lesson.id})'


def _count(things: Sequence[object], noun: str) -> str:
    return f"{len(things)} {noun}{'' if len(things) == 1 else 's'}"
