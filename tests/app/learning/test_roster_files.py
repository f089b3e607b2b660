"""Rosters as address books and forms export them, with headers in English or Spanish."""

from zoneinfo import ZoneInfo

import pytest

from app.learning.files.choices import Choices
from app.learning.files.roster_files import read_roster

OWN, OTHER = "202 555 0123", "202 555 0188"
ROSTERS = {
    "Google Contacts": (
        "First Name,Middle Name,Last Name,Phonetic First Name,Nickname,Organization Name,"
        "Phone 1 - Label,Phone 1 - Value,Phone 2 - Label,Phone 2 - Value",
        f"Inés,María,Vega,Ee-nes,Nes,Acme,Home,{OTHER},Mobile,{OWN} ::: {OTHER}",
    ),
    "Google Contacts of old": (
        "Name,Given Name,Additional Name,Family Name,Name Prefix,Phone 1 - Type,Phone 1 - Value",
        f"Inés Vega,Inés,,Vega,,Mobile,{OWN}",
    ),
    "Google Forms": (
        "Timestamp,Email Address,What is your full name?,May we phone you?,Your phone number",
        f"1/5/2027 10:15:02,a@example.org,Inés Vega,Yes,{OWN}",
    ),
    "Google Forms in Spanish": (
        "Marca temporal,Nombre y apellidos,Teléfono de emergencia,¿Cuál es tu número de WhatsApp?",
        f"5/1/2027 10:15:02,Inés Vega,{OTHER},{OWN}",
    ),
    "Microsoft Forms": (
        "ID,Start time,Email,Name,Last modified time,First and last name,Cell",
        f"1,1/5/27 10:15,anonymous,,,Inés Vega,{OWN}",
    ),
    "Outlook": (
        f"First Name,Last Name,{'Notes,' * 70}Assistant's Phone,Business Phone,Home Fax,Home Phone",
        f"Inés,Vega,{',' * 70}{OTHER},{OTHER},{OTHER},{OWN}",
    ),
    "Outlook in Spanish": (
        "Nombre;Segundo nombre;Apellidos;Teléfono del trabajo;Teléfono particular;Teléfono móvil",
        f"Inés;María;Vega;{OTHER};{OTHER};{OWN}",
    ),
    "a parent's phone": ("Parent name,Student,Parent's phone", f"Eva Vega,Inés Vega,{OWN}"),
    "their own before a parent's": (
        "Nombre del alumno,Celular de la madre,Teléfono",
        f"Inés Vega,{OTHER},{OWN}",
    ),
    "the surname first": ("Name,Phone", f'"Vega, Inés",{OWN}'),
}


def read(text, **choices):
    return read_roster(text.encode(), "US", ZoneInfo("UTC"), Choices(**choices))


def pupils(reading):
    return [pupil[:2] for _, pupil in reading.entries]


@pytest.mark.parametrize("source", ROSTERS)
def test_the_learners_own_name_and_number_are_found(source):
    assert pupils(read("\n".join(ROSTERS[source]))) == [("Inés Vega", "+12025550123")]


def test_both_surnames_count_and_a_suffix_is_no_given_name():
    text = f"Apellido paterno,Apellido materno,Nombre,Celular\nVega,Paz,Inés,{OWN}"
    assert pupils(read(text))[0][0] == "Inés Vega Paz"
    assert pupils(read(f'Name,Phone\n"Leo Vega, Jr.",{OWN}'))[0][0] == "Leo Vega, Jr."


def test_the_teacher_is_told_which_rows_took_another_number():
    reading = read(f"Name,Mobile,Parent phone\nInés,{OWN},\nLeo,,{OTHER}")
    assert len(reading.entries) == 2 and "from “Parent phone”: line 3" in reading.notes[-1]


@pytest.mark.parametrize(
    ("header", "doubt"),
    [
        ("Name,Student ID", "no phone column"),
        ("Name,Student number", "no phone column"),
        ("Name,Emergency phone", "no phone column"),
        ("Parent name,Phone", "no name column"),
    ],
)
def test_a_column_that_may_be_something_else_is_read_only_if_it_is_chosen(header, doubt):
    text = f"{header}\nInés,2025550123"
    assert doubt in read(text).how.doubt and not read(text).entries
    assert pupils(read(text, columns={"name": "1", "phone": "2"})) == [("Inés", "+12025550123")]
