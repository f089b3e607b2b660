"""Reading what learners say of themselves. The sentences are model-written."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from curriculum.facts import statements_in
from curriculum.library import load_courses


@pytest.fixture(scope="module")
def retold():
    course = load_courses()["es"]
    return lambda text: [each.fact.retold for each in statements_in(text, course) if each.fact]


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("Hi, my name's Ana María López.", ["your name is Ana"]),
        ("Hi, I'm Sam.", ["your name is Sam"]),
        ("Soy Luis", ["te llamas Luis"]),
        ("me llamo ana", ["te llamas Ana"]),
        ("I'm an ICU nurse at a cancer clinic", ["you're an icu nurse"]),
        ("I work as an electrician", ["you're an electrician"]),
        (
            "Soy maestra y vivo en Nueva York con mi esposo.",
            ["eres maestra", "vives en Nueva York"],
        ),
        (
            "I'm from St. Louis, but I live in Ohio now",
            ["you're from St Louis", "you live in Ohio"],
        ),
        ("I've got two kids and a dog", ["you have two kids and a dog"]),
        ("Tengo tres hijos.", ["tienes tres hijos"]),
        ("A mí me gustan los perros", ["te gustan los perros"]),
        ("I love hiking with my dog", ["you like hiking"]),
        ("I'm learning Spanish for a trip to Peru", ["you're learning for a trip to Peru"]),
        (
            "Estudio inglés porque quiero un trabajo mejor",
            ["aprendes porque quieres un trabajo mejor"],
        ),
    ],
)
def test_a_statement_is_said_back_in_the_second_person(retold, text, facts):
    assert retold(text) == facts


@pytest.mark.parametrize(
    "text",
    [
        # Not about the speaker's life.
        "I'm not a nurse",
        "I don't live in Boston",
        "No me gusta el café",
        "My sister is a nurse",
        "How do you say, I live in Boston",
        "¿Vivo en Lima?",
        "I like your voice",
        "I like this one",
        "I'm a little tired",
        "I'm Canadian",
        "Soy Hondureña",
        "I'm Ready",
        "I'm Catholic",
        "I have a question",
        "My name is hard to spell",
        "I want it slower",
        "Tengo sueño",
        "Vivo en una casa",
        # Sensitive, whether or not a list has the word.
        "I'm learning because I have cancer",
        "I'm learning because I have lupus",
        "I'm learning because my son has Crohn's",
        "Aprendo inglés para mi caso de asilo",
        "Aprendo inglés porque mi esposo está en la cárcel",
        "I'm learning for my church",
        "Soy católica",
        "I love Trump",
        "Me gustan las mujeres",
        "I live in 42 Elm Street",
        "Vivo en Calle Ocho",
        "I work at Planned Parenthood",
        "My name is Fuckface",
    ],
)
def test_nothing_is_kept_of(retold, text):
    assert retold(text) == []


@settings(derandomize=True, max_examples=100, database=None)
@given(
    st.sampled_from(["I live in ", "me llamo ", "I like ", "I'm learning for ", "tengo "]),
    st.text(max_size=40) | st.text("Ab []{}<>|.'1", max_size=40),
)
def test_whatever_is_said_only_a_few_plain_words_are_kept(retold, lead, rest):
    for fact in retold(lead + rest):
        assert len(fact) < 200 and not set(fact) & set("[]{}<>|\n")
