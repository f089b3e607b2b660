import csv
import io
from zoneinfo import ZoneInfo

import phonenumbers
import pytest

from app.learning.files.roster_files import read_roster
from app.storage.tables import DEFAULT_CLASS_ID, LearnerRow, NumberRow
from harness.calls import NUMBER
from harness.console import Chat, days_pass, new_teacher
from harness.material import import_words, preview

ROSTERS = "/admin/roster/previews"


def read(text, country="US"):
    return read_roster(text.encode("cp1252"), country, ZoneInfo("UTC"))


@pytest.mark.parametrize(
    ("typed", "country", "phone"),
    [
        ("+1 (202) 555-0123", None, NUMBER),
        ("001 202 555 0123", None, NUMBER),
        ("'+12025550123", None, NUMBER),
        ("202.555.0123", "US", NUMBER),
        ("1–202–555–0123", "US", NUMBER),
        ("2025550123.0", "US", NUMBER),
        ("011 34 612345678", "US", "+34612345678"),
        ("447400123456", "GB", "+447400123456"),
        ("07400 123456", "GB", "+447400123456"),
        ("7400123456", "GB", "+447400123456"),
        ("+44 (0)7400 123456", "US", "+447400123456"),
        ("+52 1 55 1234 5678", None, "+525512345678"),
    ],
)
def test_numbers_are_read_as_people_and_spreadsheets_write_them(typed, country, phone):
    [(_, pupil)] = read(f"Name;Phone\nAna;{typed}", country).entries
    assert pupil.phone == phone


@pytest.mark.parametrize(
    ("typed", "country", "cause"),
    [
        ("202 555 0123", None, "no country code"),
        ("1.20256E+10", "US", "rounded"),
        ("2.025550123E9", "US", "rounded"),
        ("617 555 01234", "US", "not one whole"),
        ("34612345678", "US", "begin with +"),
        ("202 555 home", "US", "not one whole"),
        ("555-0123", "US", "not one whole"),
        ("202 555 0123 or 202 555 0124", "US", "not one whole"),
        ("202 555 0123 / 202 555 0124", "US", "not one whole"),
        ("202 555 0123 ext. 4", "US", "extension"),
        ("", "US", "no phone number"),
    ],
)
def test_a_doubtful_number_is_never_guessed(typed, country, cause):
    [problem] = read(f"Name;Phone\nBo;+12025550188\nAna;{typed}", country).problems
    assert problem.line == 3 and cause in problem.message


@pytest.mark.parametrize(
    "text",
    [
        "José Núñez,202 555 0123",
        "202 555 0123\tJosé Núñez",
        "7B\nStudent number,Last name,First Name,Home phone,Mobile no.\n1,Núñez,José,1,2025550123",
        "Teléfono;Nombre;Apellidos\n2025550123;José;Núñez\n+12025550123;josé;núñez",
        "Student's name,phone_number\nJosé Núñez,2025550123",
    ],
)
def test_the_usual_headers_are_understood_in_any_order(text):
    assert [pupil[:2] for _, pupil in read(text).entries] == [("José Núñez", NUMBER)]


@pytest.mark.parametrize(
    ("typed", "country"), [("6175550123", "US"), ("612345678", "ES"), ("5512345678", "MX")]
)
def test_no_digit_added_or_left_out_moves_a_number_abroad(typed, country):
    added = {typed[:n] + str(d) + typed[n:] for n in range(len(typed) + 1) for d in range(10)}
    dropped = {typed[:n] + typed[n + 1 :] for n in range(len(typed))}
    rows = "".join(f"\nAna {each};{each}" for each in sorted({typed} | added | dropped))
    code = phonenumbers.country_code_for_region(country)
    phones = [pupil.phone for _, pupil in read(f"Name;Phone{rows}", country).entries]
    assert phones and all(phone.startswith(f"+{code}") for phone in phones)


def test_columns_are_not_guessed_among_several():
    assert "no header" in read("Núñez,José,2025550123").how.doubt


async def test_a_roster_enrols_each_learner_once_and_takes_nobody_elses(
    world, teacher, database_url
):
    other = await new_teacher(world, "other")
    await other.enrol(await other.add_class("Theirs"), "Zoe", "+12025550199")
    async with Chat(world, "+12025550177") as chat:
        await chat.answer()
    assert "class that is not yours" in await teacher.read(
        await preview(teacher, "Bo,+12025550177", ROSTERS)
    )
    head = await new_teacher(world, "head", admin=True)
    await head.do(f"/admin/classes/{DEFAULT_CLASS_ID}", name="Dialled in", teacher_id=teacher.id)
    roster = f"Name,Phone\nana,{NUMBER}\nBo,202-555-0177\nCy,202-555-0177\nZoe,202-555-0199\n"
    roster += "Íñigo,+34 612 34 56 78\n"
    for tally in ("2 new, 1 moved here, 1 already there", "0 new, 0 moved here, 4 already there"):
        path = await preview(teacher, roster, ROSTERS, country="US")
        words = await teacher.read(path)
        assert (
            tally in words and "Line 5. This number belongs to a class that is not yours" in words
        )
        assert (await other.client.get(path)).status_code == 404
        await teacher.refused(path)
        await teacher.do(path, skip_problems="true", join="any-class")
    own = {r.name: r for r in await world.rows(LearnerRow) if r.class_id == teacher.class_id}
    assert sorted(own) == ["Ana", "Bo", "Cy", "Íñigo"] and own["Bo"].progress
    assert own["Íñigo"].timezone == "Europe/Madrid"
    assert not any(number.consented_at for number in await world.rows(NumberRow))
    async with Chat(world, "+34612345678") as chat:
        assert chat.tutor_session.call.learner_id == own["Íñigo"].id


async def download(teacher, name, **query):
    answer = await teacher.client.get(f"/admin/export/{name}.csv", params=query)
    assert answer.content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig"))))


async def test_exports_hold_a_teachers_own_learners_and_no_formula(
    world, teacher, database_url, monkeypatch
):
    monkeypatch.setattr("app.web.material.exports._TURNS_AT_ONCE", 3)
    monkeypatch.setattr("app.web.material.exports._LEARNERS_AT_ONCE", 1)
    await import_words(teacher, "Spanish,English\n-ísimo,=1+1 very\n")
    await teacher.enrol(teacher.class_id, "@Cy", "+12025550188", lesson="farm-animals")
    other = await new_teacher(world, "other")
    await other.enrol(await other.add_class("Theirs"), "Zoe", "+12025550199")
    for number in ("+12025550199", "+12025550188"):
        async with Chat(world, number) as chat:
            await chat.answer()
            await chat.say('=HYPERLINK("x");+2')
    await days_pass(world, 2, teacher, other)
    async with Chat(world):
        pass

    progress = await download(teacher, "progress")
    assert [row["Learner"] for row in progress] == ["Ana", "'@Cy"]
    assert [progress[1][key] for key in ("Phone", "Word", "Meaning")] == [
        "'+12025550188",
        "'-ísimo",
        "'=1+1 very",
    ]
    turns = await download(teacher, "transcripts")
    assert [row["Learner"] for row in turns] == ["'@Cy"] * 5 + ["Ana"]
    assert (turns[1]["Verdict"], turns[3]["Text"]) == ("right", "'=HYPERLINK(\"x\");'+2")
    assert await download(teacher, "transcripts", since="2027-01-12") == turns[5:]
    assert await download(teacher, "transcripts", until="2027-01-11") == turns[:5]
    query = {"class_id": teacher.class_id}
    assert (await other.client.get("/admin/export/progress.csv", params=query)).status_code == 404
