import unicodedata

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import Field

from curriculum.datafile import CurriculumError, Data, read_data

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)


class Word(Data):
    text: str
    variants: tuple[str, ...] = ()
    note: str | None = None


class Page(Data):
    words: tuple[Word, ...] = ()
    groups: dict[str, tuple[str, ...]] = Field(default_factory=dict)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("data") / "page.yaml"

    def read(content):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_data(path, Page)

    return read


CLEAN = "words:\n  - text: el año\n    variants:\n      - año\ngroups:\n  a: [sí]\n"


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "  \n\n"),
        CLEAN.rstrip(),
        unicodedata.normalize("NFD", CLEAN),
        "# My words\n---\n" + CLEAN + "---\n",
        CLEAN.replace("\n      - año", " año").replace("[sí]", "sí"),
        CLEAN.replace("groups:", "    note:\n  -\ngroups:"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(read, saved):
    assert read(saved) == Page(
        words=(Word(text="el año", variants=("año",)),), groups={"a": ("sí",)}
    )


@pytest.mark.parametrize("word", ["no", "yes", "null", "010", "9:00", "1e3", "2024-01-01", "~"])
def test_words_that_yaml_would_convert_stay_text(read, word):
    assert read(f"words:\n  - text: {word}\n").words[0].text == word


def test_an_alias_repeats_its_anchor(read):
    assert read("groups:\n  a: &both [x, y]\n  b: *both\n").groups["b"] == ("x", "y")


@pytest.mark.parametrize(
    ("content", "line", "fix"),
    [
        ("words:\n  - txet: a\n", 2, "did you mean `text`?"),
        ("words:\n  - Text: a\n", 2, "did you mean `text`?"),
        ("words:\n  - text: a\n    colour: b\n", 3, "the fields are text, variants, note"),
        ("words:\n  - text: a\n  - note: b\n", 3, "`text` is missing"),
        ("words:\n  - note: b\n    text:\n", 3, "`text` is missing or empty"),
        ("words:\n  - text: a\n    text: b\n", 3, "already given on line 2"),
        ("words:\n\t- text: a\n", 2, "use spaces"),
        ("words:\n  - text: a\n\tnote: b\n", 3, "use spaces"),
        ("words:\n  - text: a\n    note: [hola] is hello\n", 3, "[bracket] must be put in double"),
        ("words:\n  - text: a\n    note: [hola]\n", 3, "[bracket] must be put in double"),
        ("words:\n  - text: a\n    note: [hola], a word\n", 3, "[bracket] must be put in double"),
        ("groups:\n  a:\n    - [hola] is hello\n", 3, "[bracket] must be put in double"),
        ("words:\n  - text: Careful: hot\n", 2, "colon and a space must be put in double"),
        ("groups:\n  a:\n    - Careful: hot\n", 3, "colon and a space must be put in double"),
        ('words:\n  - text: "a\n  - text: b\n', 2, "quotes and brackets that open here"),
        ("words:\n  - text: a\n   note: b\n", 3, "check the indentation"),
        ("words:\n  - text: a\n    note b\n  - text: c\n", 3, "check the indentation, colon"),
        ("words:\n  text: a\n", 1, "start each entry with a dash"),
        ("words:\n  - hola\n", 2, "`name: value` lines (text, variants, note)"),
        ("words:\n  - text: *very* good\n", 2, "quotes"),
        ("words:\n  - text: ¡Hola!\n  - text: !Hola amigo!\n", 3, "starts with ! must be put in"),
        ("- text: a\n", 1, "`name: value` lines (words, groups)"),
        ("words: []\n---\nwords: []\n", 3, "remove the ---"),
        ("words:\n  - text: año\n".encode("cp1252"), 2, "save the file as UTF-8"),
        ("words:\n  - text: año\n".encode("utf-16"), 1, "save the file as UTF-8"),
        ("words:\n  - text: a\x00\n", 2, "U+0000"),
        ("words:\n\xa0\xa0- text: a\n", 2, "use spaces"),
    ],
)
def test_a_fault_is_told_in_one_line_with_its_place_and_fix(read, content, line, fix):
    with pytest.raises(CurriculumError) as error:
        read(content)
    assert f"page.yaml, line {line}: " in str(error.value)
    assert fix in str(error.value)
    assert "\n" not in str(error.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param("# nothing yet\n", "empty", id="empty"),
        pytest.param("#" * 2_000_001, "larger than 2 MB", id="large"),
        pytest.param("[" * 21 + "x" + "]" * 21, "nested more than 20 deep", id="deep"),
        pytest.param("[" * 100_000, "nested more|nesting depth", id="very deep"),
        pytest.param(
            "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(2000)),
            "nested more than 20 deep",
            id="deep through aliases",
        ),
        pytest.param(
            "a0: &a0 [x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(12)),
            "more than 200,000 values",
            id="many values through aliases",
        ),
        pytest.param(
            f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 1000}]\n",
            "more than 2 MB of text",
            id="much text through aliases",
        ),
        pytest.param("a: &a [*a]\n", "quotes", id="alias of itself"),
    ],
)
def test_a_file_past_a_limit_is_refused(read, content, cause):
    with pytest.raises(CurriculumError, match=cause):
        read(content)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CurriculumError, match=r"gone\.yaml: cannot be read"):
        read_data(tmp_path / "gone.yaml", Page)


texts = st.text(min_size=1, max_size=20).map(lambda text: unicodedata.normalize("NFC", text))


@seeded
@given(st.lists(st.tuples(texts, st.lists(texts, max_size=3)), max_size=4), st.booleans())
def test_any_text_that_is_written_is_read_back(read, words, flow_style):
    page = {"words": [{"text": text, "variants": variants} for text, variants in words]}
    assert read(yaml.safe_dump(page, default_flow_style=flow_style)) == Page(**page)


PIECES = [*"[]{}:,-?&*!|>'\"#%@\\ \t\n\r", "\n  ", ": ", "- ", "---", "\x85", "\u2028", "ñ"]
PIECES += ["words", "groups", "text", "variants", "&a ", "*a", '"\\ud800"', '"\\UFFFFFFFF"']


@settings(seeded, max_examples=1000)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join) | st.binary(max_size=40))
def test_any_content_is_read_or_refused_in_one_line(read, content):
    try:
        read(content)
    except CurriculumError as error:
        assert len(str(error).splitlines()) == 1
        assert "page.yaml" in str(error)
