"""Every catalogue translates what the code asks for, and nothing else."""

import re
from pathlib import Path

import pytest
from babel.messages.frontend import CommandLineInterface
from babel.messages.pofile import read_po

from app.core import messages

ROOT = Path(__file__).parents[3]


@pytest.fixture(scope="module")
def in_the_code(tmp_path_factory):
    template = tmp_path_factory.mktemp("messages") / "messages.pot"
    arguments = ["extract", "-F", ROOT / "pyproject.toml", "-o", template, ROOT / "app"]
    CommandLineInterface().run(["pybabel", "--quiet", *map(str, arguments)])
    with template.open("rb") as file:
        return {message.id for message in read_po(file) if message.id}


@pytest.mark.parametrize("language", messages.languages()[1:])
def test_a_catalogue_is_complete_and_keeps_every_slot(in_the_code, language):
    catalogue = messages.catalogue(language)
    assert catalogue.keys() == in_the_code
    for english, translated in catalogue.items():
        assert {*re.findall(r"\{.*?\}", english)} == {*re.findall(r"\{.*?\}", translated)}, english
