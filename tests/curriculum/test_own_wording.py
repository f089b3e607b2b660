import shutil
from importlib.resources import files

import pytest

from benchmarks.teaching.school import School, text_of
from call_flows.contract.events import Pressed
from curriculum import language, language_files
from curriculum.datafile import CurriculumError
from curriculum.library import load_course, load_courses

THIRD_LANGUAGE = (
    ("course.yaml", "language: en", "language: qac"),
    ("languages/qac.yaml", "", "fillers: eh\n"),
)


def greeting(course):
    return School({course.id: course}, course.id).call()


def test_a_course_may_reword_a_few_lines_and_no_other_course_is_changed(write_course):
    wording = "lines:\n  hello: Howdy, {course} fan!\n  notice:\n"
    course = load_course(write_course(("wordings/en.yaml", "", wording)))
    assert text_of(greeting(course)).startswith("Howdy, Garden Spanish fan! A teacher can read")
    assert course.wording.in_english == ()
    assert text_of(greeting(load_courses()["es"])).startswith("Hi!")


def test_a_course_may_bring_the_tutors_phrases_in_a_third_language(write_course):
    topics = (files("curriculum") / "languages/es/wording").iterdir()
    copies = ((f"wordings/qac/{topic.name}", "", topic.read_text("utf-8")) for topic in topics)
    course = load_course(write_course(*THIRD_LANGUAGE, *copies))
    assert course.wording.in_english == ()
    assert {span.language for p in greeting(course).phrases for span in p.spans} == {"qac", "es"}


def test_a_line_that_a_third_language_lacks_is_said_in_english_by_an_english_voice(write_course):
    wording = ("wordings/qac.yaml", "", "lines: {hello: 'Salut, {course}!'}")
    course = load_course(write_course(*THIRD_LANGUAGE, wording))
    school = School({course.id: course}, course.id)
    hello, notice, *_ = (phrase.spans[0] for phrase in school.call().phrases)
    assert (hello.text, hello.language) == ("Salut, Garden Spanish!", "qac")
    assert (notice.text, notice.language) == ("A teacher can read our transcript.", "en")
    assert "review" in school.respond(Pressed("*")).awaiting.answers
    assert {"notice", "words.review"} < set(course.wording.in_english)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("en.yaml", "lines:\n  okay: Fine.\n  wich: x", "line 3: the tutor has no `wich`"),
        ("en.yaml", "words: {yess: aye}", "no `yess` among its words"),
        ("en.yaml", "lines:\n  ask: Say {word}.", "line 2: `ask` has other slots; give it {mea"),
        ("en.yaml", "lines: {menu: '...'}", "no word in `menu`"),
        ("english.yaml", "lines: {okay: Fine.}", "name it en.yaml"),
    ],
)
def test_a_faulty_wording_is_refused_with_its_cause(write_course, name, text, cause):
    with pytest.raises(CurriculumError, match=cause):
        load_course(write_course((f"wordings/{name}", "", text)))


def test_a_course_keeps_its_own_language_when_a_release_comes_to_bundle_it(
    write_course, tmp_path, monkeypatch, request
):
    folders = shutil.copytree(language_files.LANGUAGE_FOLDERS, tmp_path / "languages")
    (folders / "qad").mkdir()
    (folders / "qad/language.yaml").write_text("fillers: um")
    monkeypatch.setattr(language_files, "LANGUAGE_FOLDERS", folders)
    language_files.languages_with.cache_clear()
    request.addfinalizer(language_files.languages_with.cache_clear)
    assert language.language("qad").fillers == ("um",)
    own = ("languages/qad.yaml", "", "fillers: eh\n")
    load_course(write_course(("course.yaml", "language: es", "language: qad"), own))
    assert language.language("qad").fillers == ("eh",)
