"""A Spanish course that teaches what people were recorded saying."""

from collections.abc import Sequence
from pathlib import Path

import yaml

from benchmarks.recordings import Recording
from curriculum.language import plain
from curriculum.library import BUNDLED, load_course

COURSE_ID = "es"


def lesson_id(index: int) -> str:
    return f"recorded-{index}"


def write_course(lessons: Sequence[Sequence[Recording]], folder: Path) -> None:
    """For DIGAME_COURSES, in place of the bundled Spanish, whose meanings it takes where it can."""
    meanings = {plain(i.text): i.meaning for i in load_course(BUNDLED / COURSE_ID).items.values()}
    (folder / "lessons").mkdir()
    for index, clips in enumerate(lessons):
        name = lesson_id(index)
        items = [
            {
                "id": f"{name}-{n}",
                "text": clip.text,
                "meaning": meanings.get(plain(clip.text), "this recording"),
            }
            for n, clip in enumerate(clips)
        ]
        lesson = {"id": name, "title": "recordings", "aim": "Repeat after me.", "items": items}
        (folder / "lessons" / f"{name}.yaml").write_text(yaml.safe_dump(lesson))
    course = {"id": COURSE_ID, "title": "Spanish", "language": "es", "learner_language": "en"}
    names = [lesson_id(index) for index in range(len(lessons))]
    (folder / "course.yaml").write_text(yaml.safe_dump(course | {"lessons": names}))
