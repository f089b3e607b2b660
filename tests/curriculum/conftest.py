import pytest

from curriculum.library import load_courses

SMALL_COURSE = {
    "course.yaml": """\
id: garden
title: Garden Spanish
language: es
learner_language: en
lessons:
  - trees
  - flowers
""",
    "lessons/trees.yaml": """\
id: trees
title: trees
aim: Let's learn about [los árboles].
items:
  - id: el-arbol
    text: el árbol
    meaning: tree
    example:
      text: Un árbol pequeño.
      meaning: A small tree.
  - id: no
    text: no
    meaning: no
""",
    "lessons/flowers.yaml": """\
id: flowers
title: flowers
aim: Let's learn some flowers.
items:
  - id: la-flor
    text: la flor
    meaning: flower
    variants:
      - la florecita
""",
    "notes.yaml": """\
notes:
  - id: gender
    questions:
      - Why is it [la flor]?
    answer: It is feminine.
""",
    "scenes/florist.yaml": """\
id: florist
title: the florist
setting: I sell flowers.
goal: Buy one.
beats:
  - id: offer
    text: ¿Una flor?
    meaning: A flower?
    branches:
      - text: Sí.
        meaning: Yes.
        to: sold
      - text: ¿Cómo?
        meaning: Pardon?
        to: offer
  - id: sold
    text: Gracias.
    meaning: Thank you.
    reaches_goal: true
""",
}


@pytest.fixture(scope="session")
def write_course(tmp_path_factory):
    """Writes a small valid course, with some (file, old text, new text) edits made to it."""

    def write(*edits, folder=None, save=str.encode):
        folder = folder or tmp_path_factory.mktemp("course")
        files = dict(SMALL_COURSE)
        for name, old, new in edits:
            assert old in files.get(name, "")
            files[name] = files.get(name, "").replace(old, new, 1)
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(save(text))
        return folder

    return write


@pytest.fixture(scope="session")
def all_courses():
    return load_courses()


@pytest.fixture(scope="session")
def spanish(all_courses):
    return all_courses["es"]
