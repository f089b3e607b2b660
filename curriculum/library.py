"""Finding, reading and checking course folders.

A course is a folder of `course.yaml`, `lessons/*.yaml`, and optionally `notes.yaml`, `scenes/`,
`languages/` and `wordings/`. Whatever would go wrong in a call is refused here, at start-up.
"""

from collections.abc import Iterable
from pathlib import Path

from curriculum.course import Course, Id, LanguageCode, Lesson, Note, Plain, Scene, Track
from curriculum.datafile import CurriculumError, Data, DataFile, Place
from curriculum.language import add_languages, language
from curriculum.notes import PATTERN_NOTE_PREFIX
from curriculum.wording import Wording, load_wording, own_wording

BUNDLED = Path(__file__).parent / "courses"
_SUFFIXES = (".yaml", ".yml")


class _Heading(Data):
    id: Id
    title: Plain
    topics: tuple[Plain, ...] = ()
    language: LanguageCode
    learner_language: LanguageCode
    lessons: tuple[Id, ...]  # in teaching order
    tracks: tuple[Track, ...] = ()
    classroom: tuple[Id, ...] = ()
    sample: bool = False


class _Notes(Data):
    notes: tuple[Note, ...] = ()


def load_courses(extra: Path | None = None) -> dict[str, Course]:
    """The bundled courses by id, Spanish first, then those in the operator's folder `extra`.

    An operator's course with the id of a bundled one takes its place.
    """
    bundled = load_folder(BUNDLED)
    return {"es": bundled["es"]} | bundled | (load_folder(extra) if extra else {})


def load_folder(folder: Path) -> dict[str, Course]:
    """The course in `folder`, or else the courses directly inside it, by id."""
    courses: dict[str, Course] = {}
    folders = _course_folders(folder)
    for inner in folders:
        course = load_course(inner)
        if course.id in courses:
            other = folders[list(courses).index(course.id)]
            raise CurriculumError(f"{inner}: {other} has the id `{course.id}` too; change one")
        courses[course.id] = course
    return courses


def course_folders(*folders: Path) -> dict[str, Path]:
    """The folder of each course in these by its id. A later one takes an earlier one's place."""
    return {
        DataFile(path).read(_Heading).id: inner
        for folder in folders
        for inner in _course_folders(folder)
        if (path := _named(inner, "course"))
    }


def load_course(folder: Path) -> Course:
    """The course in `folder`, or a `CurriculumError` that tells its first fault."""
    if (path := _named(folder, "course")) is None:
        raise CurriculumError(f"{folder}: no course.yaml here; add one")
    for stray in _files(folder):
        if stray.stem.lower() not in ("course", "notes"):
            raise CurriculumError(
                f"{stray}: would not be read; name it notes.yaml, or move it to lessons/ or scenes/"
            )
    file = DataFile(path)
    heading = file.read(_Heading)
    wording = _wording(folder, heading.learner_language)
    _check_languages(folder, heading, file, wording)
    lessons = _lessons(folder, file, heading.lessons)
    _check_tracks(heading, file, lessons)
    _check_classroom(heading, file, lessons)
    return Course(
        **heading.model_dump(exclude={"lessons"}),
        lessons=lessons,
        notes=(*_notes(folder), *_pattern_notes(lessons)),
        scenes=_scenes(folder, lessons),
        own_wording=wording,
    )


def _wording(folder: Path, code: str) -> Wording | None:
    """From `wordings/<code>.yaml`, or a folder `wordings/<code>` with a file for each topic."""
    paths = _paths(folder, "wordings")
    for stray in paths:
        if stray.stem.lower() != code:
            raise CurriculumError(
                f"{stray}: would not be read; name it {code}.yaml, after the `learner_language`"
            )
    paths += (path for inner in _inside(folder, "wordings") for path in _paths(inner, code))
    return own_wording(code, map(DataFile, paths)) if paths else None


def _check_languages(
    folder: Path, heading: _Heading, file: DataFile, wording: Wording | None
) -> None:
    if heading.language == heading.learner_language:
        message = "`learner_language` is the taught language; give the one the tutor explains in"
        raise file.error(("learner_language",), message)
    add_languages(folder / "languages")
    for field in ("language", "learner_language"):
        try:
            language(getattr(heading, field))
            if field == "learner_language" and not wording:
                load_wording(heading.learner_language)
        except CurriculumError as error:
            raise file.error((field,), str(error)) from error


def _lessons(folder: Path, heading: DataFile, order: tuple[str, ...]) -> tuple[Lesson, ...]:
    if not order:
        raise heading.error(("lessons",), "the course has no lessons; list at least one")
    _refuse_repeats("lesson", ((id_, heading, ("lessons", n)) for n, id_ in enumerate(order)))
    files = [(file.read(Lesson), file) for file in _data_files(folder, "lessons")]
    _refuse_repeats("lesson", ((lesson.id, file, ("id",)) for lesson, file in files))
    lessons = {lesson.id: lesson for lesson, _ in files}
    for n, lesson_id in enumerate(order):
        if lesson_id not in lessons:
            message = f"no file in lessons/ has `id: {lesson_id}`; add one or correct this line"
            raise heading.error(("lessons", n), message)
    for lesson, file in files:
        if lesson.id not in order:
            message = f"lesson `{lesson.id}` has no place; add it to `lessons` in course.yaml"
            raise file.error(("id",), message)
        if not lesson.items:
            raise file.error(("items",), f"lesson `{lesson.id}` is empty; add an item")
    _refuse_repeats(
        "item",
        (
            (item.id, file, ("items", n, "id"))
            for lesson, file in sorted(files, key=lambda pair: order.index(pair[0].id))
            for n, item in enumerate(lesson.items)
        ),
    )
    _refuse_repeats(
        "pattern",
        (
            (pattern.id, file, ("patterns", n, "id"))
            for lesson, file in files
            for n, pattern in enumerate(lesson.patterns)
        ),
    )
    return tuple(lessons[lesson_id] for lesson_id in order)


def lesson_files(folder: Path) -> dict[str, DataFile]:
    """The file of each lesson by the lesson's id, for checks that point at lines."""
    return {file.read(Lesson).id: file for file in _data_files(folder, "lessons")}


def _check_tracks(heading: _Heading, file: DataFile, lessons: tuple[Lesson, ...]) -> None:
    """Every lesson of a track exists, and follows an earlier lesson that stays in its place."""
    tracks = list(enumerate(heading.tracks))
    _refuse_repeats("track", ((track.id, file, ("tracks", n, "id")) for n, track in tracks))
    after = {lesson.id: lesson.after for lesson in lessons}
    for n, track in tracks:
        for m, lesson_id in enumerate(track.lessons):
            place = ("tracks", n, "lessons", m)
            if lesson_id not in after:
                raise file.error(place, f"there is no lesson `{lesson_id}`; correct this line")
            earlier = heading.lessons[: heading.lessons.index(lesson_id)]
            if after[lesson_id] not in {*earlier} - {*track.lessons}:
                message = f"give lesson `{lesson_id}` an `after`: an earlier lesson off this track"
                raise file.error(place, message)


def _check_classroom(heading: _Heading, file: DataFile, lessons: tuple[Lesson, ...]) -> None:
    items = {item.id for lesson in lessons for item in lesson.items}
    for n, item_id in enumerate(heading.classroom):
        if item_id not in items:
            raise file.error(("classroom", n), f"there is no item `{item_id}`; correct this line")


def _pattern_notes(lessons: tuple[Lesson, ...]) -> list[Note]:
    return [
        Note(id=(PATTERN_NOTE_PREFIX + pattern.id)[:64], questions=pattern.questions, answer=answer)
        for lesson in lessons
        for pattern in lesson.patterns
        if pattern.questions and (answer := pattern.answer or pattern.explanation)
    ]


def _notes(folder: Path) -> tuple[Note, ...]:
    if (path := _named(folder, "notes")) is None:
        return ()
    file = DataFile(path)
    notes = file.read(_Notes).notes
    _refuse_repeats("note", ((note.id, file, ("notes", n, "id")) for n, note in enumerate(notes)))
    for n, note in enumerate(notes):
        if not note.questions:
            raise file.error(("notes", n, "questions"), "nothing finds this note; add a question")
    return notes


def _scenes(folder: Path, lessons: tuple[Lesson, ...]) -> tuple[Scene, ...]:
    """The scenes in the order of the lessons that lead into them, and then any others."""
    files = [(file.read(Scene), file) for file in _data_files(folder, "scenes")]
    _refuse_repeats("scene", ((scene.id, file, ("id",)) for scene, file in files))
    for scene, file in files:
        _check_paths(scene, file)
    places = {lesson.scene: place for place, lesson in enumerate(lessons)}
    scenes = (scene for scene, _ in files)
    return tuple(sorted(scenes, key=lambda scene: places.get(scene.id, len(lessons))))


def _check_paths(scene: Scene, file: DataFile) -> None:
    """Every beat can be reached, some beat reaches the goal, and none traps the learner."""
    beats = scene.beats
    if not beats or not beats[0].branches:
        message = "the learner never speaks; open the scene with a beat that has `branches`"
        raise file.error(("beats",), message)
    _refuse_repeats("beat", ((beat.id, file, ("beats", n, "id")) for n, beat in enumerate(beats)))
    onward = {beat.id: [branch.to for branch in beat.branches] for beat in beats}
    backward: dict[str, list[str]] = {beat.id: [] for beat in beats}
    for n, beat in enumerate(beats):
        for m, branch in enumerate(beat.branches):
            if branch.to not in backward:
                message = f"no beat has the id `{branch.to}`; add it or correct `to`"
                raise file.error(("beats", n, "branches", m, "to"), message)
            backward[branch.to].append(beat.id)
    reached = _reach([beats[0].id], onward)
    can_end = _reach([beat.id for beat in beats if not beat.branches], backward)
    for n, beat in enumerate(beats):
        if beat.id not in reached:
            message = f"nothing leads to beat `{beat.id}`; add a branch to it or remove it"
            raise file.error(("beats", n), message)
        if beat.id not in can_end:
            message = f"the scene cannot end after `{beat.id}`; lead on to a beat with no branches"
            raise file.error(("beats", n), message)
    if not any(beat.reaches_goal for beat in beats):
        raise file.error(("goal",), "the goal is never reached; give a beat `reaches_goal: true`")


def _reach(starts: list[str], links: dict[str, list[str]]) -> set[str]:
    reached, waiting = set(), list(starts)
    while waiting:
        if (beat_id := waiting.pop()) not in reached:
            reached.add(beat_id)
            waiting += links[beat_id]
    return reached


def _refuse_repeats(kind: str, uses: Iterable[tuple[str, DataFile, Place]]) -> None:
    first_used_in: dict[str, str] = {}
    for id_, file, place in uses:
        if id_ in first_used_in:
            message = f"the {kind} id `{id_}` is already used in {first_used_in[id_]}; change it"
            raise file.error(place, message)
        first_used_in[id_] = file.path.name


def _course_folders(folder: Path) -> list[Path]:
    if folder.is_file():
        raise CurriculumError(f"{folder}: this is a file; give the folder that holds course.yaml")
    if not folder.is_dir():
        raise CurriculumError(f"{folder}: no such folder; give one that holds a course.yaml")
    if _is_course(folder):
        return [folder]
    if found := [inner for inner in _entries(folder) if _is_course(inner)]:
        return found
    raise CurriculumError(f"{folder}: no course.yaml here or one folder down; add one")


def _is_course(folder: Path) -> bool:
    # One that has lessons but no course.yaml is a broken course, not something to pass by.
    return _named(folder, "course") is not None or (folder / "lessons").is_dir()


def _named(folder: Path, stem: str) -> Path | None:
    found = [path for path in _files(folder) if path.stem.lower() == stem]
    if len(found) > 1:
        raise CurriculumError(f"{folder}: has both {found[0].name} and {found[1].name}; keep one")
    return found[0] if found else None


def _data_files(folder: Path, kind: str) -> list[DataFile]:
    return [DataFile(path) for path in _paths(folder, kind)]


def _paths(folder: Path, kind: str) -> list[Path]:
    return [path for inner in _inside(folder, kind) for path in _files(inner)]


def _inside(folder: Path, name: str) -> list[Path]:
    return [path for path in _entries(folder) if path.name.lower() == name]


def _files(folder: Path) -> list[Path]:
    entries = _entries(folder)
    for path in entries:
        # Windows hides the ending that its own editor adds.
        if path.suffix == ".txt" and path.stem.lower().endswith(_SUFFIXES):
            raise CurriculumError(f"{path}: would not be read; rename it to end in .yaml")
    return [path for path in entries if path.suffix.lower() in _SUFFIXES]


def _entries(folder: Path) -> list[Path]:
    """What is in a folder, without the hidden files that editors and macOS leave behind."""
    try:
        entries = sorted(folder.iterdir()) if folder.is_dir() else []
    except OSError as error:
        raise CurriculumError(f"{folder}: cannot be read: {error.strerror}") from error
    return [path for path in entries if not path.name.startswith(".")]
