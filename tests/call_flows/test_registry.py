import re
from pathlib import Path

import pytest

import call_flows
from call_flows.core.commands import Registry
from call_flows.tutor import REGISTRY


def test_every_command_that_the_code_names_is_declared():
    source = "".join(p.read_text("utf-8") for p in Path(call_flows.__file__).parent.rglob("*.py"))
    named = set(re.findall(r'(?:\bRequest\(|\bcommand ?[=!]?= ?)"(\w+)"', source))
    assert named and named <= set(REGISTRY.commands)


def test_every_question_that_confirms_a_command_has_a_wording(courses):
    keys = {each.confirm for each in REGISTRY.commands.values() if isinstance(each.confirm, str)}
    assert keys and all(keys <= set(course.wording.lines) for course in courses.values())


def test_a_command_cannot_be_declared_twice():
    with pytest.raises(ValueError, match="declared twice"):
        Registry(["call_flows.modes.quiz"] * 2, REGISTRY.permits)
