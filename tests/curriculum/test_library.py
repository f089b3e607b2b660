import unicodedata

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from curriculum.datafile import CurriculumError
from curriculum.library import load_course, load_courses

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)
HEADING, NOTES, SCENE = "course.yaml", "notes.yaml", "scenes/florist.yaml"
TREES, FLOWERS = "lessons/trees.yaml", "lessons/flowers.yaml"
EMPTY_LESSON = "id: bare\ntitle: bare\naim: None.\nitems: []\n"
SPARE_BEAT = "true\n  - id: spare\n    text: Hola.\n    meaning: Hello.\n"


def test_lessons_come_in_the_order_that_the_course_lists(write_course):
    course = load_course(write_course())
    assert [lesson.id for lesson in course.lessons] == ["trees", "flowers"]
    assert list(course.items) == ["el-arbol", "no", "la-flor"]
    assert course.notes[0].answer == "It is feminine."
    assert course.scenes[0].beats[1].reaches_goal


def test_a_course_reads_the_same_from_any_editor_and_system(write_course):
    def save(text):
        return unicodedata.normalize("NFD", text).replace("\n", "\r\n").encode("utf-8-sig")

    folder = write_course(
        (FLOWERS, "\n      - la florecita", " la florecita"),
        (FLOWERS, "Let's learn some flowers.", ">\n  Let's learn\n  some flowers."),
        (HEADING, "language: es", "language: ES"),
        save=save,
    )
    (folder / HEADING).rename(folder / "Course.yml")
    (folder / TREES).rename(folder / "lessons/01 Trees.YAML")
    for litter in ("._flowers.yaml", ".DS_Store", "flowers.yaml~", "README.md"):
        (folder / "lessons" / litter).write_bytes(b"\x00\x05")
    assert load_course(folder) == load_course(write_course())


@pytest.mark.parametrize(
    ("edit", "place", "cause"),
    [
        ((FLOWERS, "id: la-flor", "id: no"), "flowers.yaml, line 5", "used in trees.yaml"),
        ((FLOWERS, "id: la-flor", "id: la flor"), "flowers.yaml, line 5", "no spaces"),
        ((FLOWERS, "id: flowers", "id: trees"), "trees.yaml, line 1", "used in flowers.yaml"),
        ((FLOWERS, "meaning: flower", 'meaning: " "'), "flowers.yaml, line 7", "no word"),
        ((FLOWERS, "text: la flor", "text: la [flor]"), "flowers.yaml, line 6", "remove the ["),
        ((FLOWERS, "some", "many " * 100), "flowers.yaml, line 3", "longer than 500"),
        ((TREES, "árboles]", "árboles"), "trees.yaml, line 3", "unbalanced"),
        ((TREES, "[los árboles]", "[los [árboles]]"), "trees.yaml, line 3", "unbalanced"),
        ((TREES, "[los árboles]", "[]"), "trees.yaml, line 3", "empty brackets"),
        ((TREES, "meaning: A", "meanin: A"), "trees.yaml, line 10", "did you mean `meaning`"),
        ((HEADING, "  - flowers\n", ""), "flowers.yaml, line 1", "add it to `lessons`"),
        ((HEADING, "- flowers", "- flower"), "course.yaml, line 7", "no file in lessons/"),
        ((HEADING, "- flowers", "- trees"), "course.yaml, line 7", "already used"),
        ((HEADING, "\n  - trees\n  - flowers", " []"), "course.yaml, line 5", "no lessons"),
        ((HEADING, "language: es", "language: Spanish"), "course.yaml, line 3", "short code"),
        ((HEADING, "language: es", "language: qaa"), "course.yaml, line 3", "languages/qaa.yaml"),
        ((HEADING, "language: en", "language: es"), "course.yaml, line 4", "taught language"),
        ((HEADING, "language: en", "language: ru"), "course.yaml, line 4", "cannot explain in"),
        ((NOTES, "\n      - Why is it [la flor]?", " []"), "notes.yaml, line 3", "add a question"),
        ((SCENE, "to: sold", "to: slod"), "florist.yaml, line 12", "no beat has the id `slod`"),
        ((SCENE, "id: sold", "id: offer"), "florist.yaml, line 16", "already used"),
        ((SCENE, "true\n", SPARE_BEAT), "florist.yaml, line 20", "nothing leads to beat `spare`"),
        ((SCENE, "to: sold", "to: offer"), "florist.yaml, line 6", "cannot end"),
        ((SCENE, "goal: true", "goal: false"), "florist.yaml, line 4", "never reached"),
        ((SCENE, "goal: true", "goal: maybe"), "florist.yaml, line 19", "true or false"),
    ],
)
def test_a_broken_course_is_refused_with_the_place_and_the_cause(write_course, edit, place, cause):
    with pytest.raises(CurriculumError) as error:
        load_course(write_course(edit))
    assert f"{place}: " in str(error.value)
    assert cause in str(error.value)


def test_an_empty_lesson_is_refused(write_course):
    folder = write_course(
        ("lessons/bare.yaml", "", EMPTY_LESSON), (HEADING, "  - trees", "  - bare\n  - trees")
    )
    with pytest.raises(CurriculumError, match=r"bare\.yaml, line 4: lesson `bare` is empty"):
        load_course(folder)


@pytest.mark.parametrize(
    ("name", "wrong_name", "fix"),
    [
        (NOTES, "note.yaml", "notes.yaml"),
        (SCENE, "florist.yaml", "scenes/"),
        (SCENE, SCENE + ".txt", "end in .yaml"),
    ],
)
def test_a_file_that_would_be_passed_over_is_named(write_course, name, wrong_name, fix):
    folder = write_course()
    (folder / name).rename(folder / wrong_name)
    with pytest.raises(CurriculumError) as error:
        load_course(folder)
    assert str(folder / wrong_name) in str(error.value)
    assert fix in str(error.value)


def test_folder_names_may_have_capitals(write_course):
    folder = write_course()
    for name in ("lessons", "scenes"):
        (folder / name).rename(folder / name.title())
    assert load_course(folder) == load_course(write_course())


def test_an_operator_adds_one_course_or_a_folder_of_them(write_course, tmp_path):
    write_course(folder=tmp_path / "a")
    write_course((HEADING, "id: garden", "id: park"), folder=tmp_path / "b")
    (tmp_path / "drafts").mkdir()
    bundled = list(load_courses())
    assert list(load_courses(tmp_path / "a")) == [*bundled, "garden"]
    assert list(load_courses(tmp_path)) == [*bundled, "garden", "park"]


def test_an_operators_course_takes_the_place_of_a_bundled_one_with_its_id(write_course):
    courses = load_courses(write_course((HEADING, "id: garden", "id: es")))
    assert courses["es"].title == "Garden Spanish"


def test_two_of_an_operators_courses_cannot_share_an_id(write_course, tmp_path):
    write_course(folder=tmp_path / "a")
    write_course(folder=tmp_path / "b")
    with pytest.raises(CurriculumError, match="has the id `garden` too"):
        load_courses(tmp_path)


def test_a_course_that_lost_its_heading_is_not_passed_over(write_course, tmp_path):
    write_course(folder=tmp_path / "a")
    (write_course(folder=tmp_path / "b") / HEADING).unlink()
    with pytest.raises(CurriculumError, match=r"b: no course\.yaml"):
        load_courses(tmp_path)


def test_a_path_that_is_no_course_says_what_it_is(write_course, tmp_path):
    for path, cause in [
        (tmp_path, r"no course\.yaml"),
        (tmp_path / "gone", "no such folder"),
        (write_course() / HEADING, "this is a file"),
    ]:
        with pytest.raises(CurriculumError, match=cause):
            load_courses(path)


def test_a_course_may_bring_its_own_language(write_course):
    folder = write_course(
        (HEADING, "language: es", "language: qab"), ("languages/qab.yaml", "", "fillers: eh\n")
    )
    assert load_course(folder).language == "qab"


@st.composite
def beat_graphs(draw):
    count = draw(st.integers(1, 5))
    targets = st.lists(st.integers(0, count - 1), max_size=3)
    return [(draw(targets), draw(st.booleans())) for _ in range(count)]


@settings(seeded, max_examples=300)
@given(beat_graphs())
def test_a_scene_loads_exactly_when_it_can_be_played(write_course, graph):
    def beyond(beat, steps=5):
        onward = graph[beat][0] if steps else ()
        return {beat}.union(*(beyond(to, steps - 1) for to in onward))

    playable = (
        bool(graph[0][0])
        and len(beyond(0)) == len(graph)
        and all(any(not graph[end][0] for end in beyond(beat)) for beat in range(len(graph)))
        and any(goal for _, goal in graph)
    )
    words = {"text": "Sí.", "meaning": "Yes."}
    beats = [
        {"id": n, **words, "reaches_goal": goal, "branches": [{**words, "to": to} for to in links]}
        for n, (links, goal) in enumerate(graph)
    ]
    scene = {"id": "any", "title": "any", "setting": "Here.", "goal": "Go.", "beats": beats}
    folder = write_course(("scenes/any.yaml", "", yaml.safe_dump(scene)))
    if playable:
        assert len(load_course(folder).scenes) == 2
    else:
        with pytest.raises(CurriculumError, match=r"any\.yaml, line \d+"):
            load_course(folder)


@seeded
@given(
    st.sampled_from([HEADING, NOTES, SCENE, TREES, FLOWERS]),
    st.integers(0, 400),
    st.integers(0, 30),
    st.text("[]:-\"'\n\t a", max_size=3),
)
def test_any_slip_of_the_hand_loads_or_is_told_in_one_line(write_course, name, at, cut, typed):
    folder = write_course()
    text = (folder / name).read_text(encoding="utf-8")
    at %= len(text)
    (folder / name).write_text(text[:at] + typed + text[at + cut :], encoding="utf-8")
    try:
        assert load_course(folder).items
    except CurriculumError as error:
        assert str(error).startswith(str(folder))
        assert len(str(error).splitlines()) == 1
