import pytest

from curriculum.library import load_courses


@pytest.fixture(scope="session")
def all_courses():
    return load_courses()


@pytest.fixture(scope="session")
def spanish(all_courses):
    return all_courses["es"]
