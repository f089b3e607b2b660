import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from curriculum.bilingual import dictionary
from curriculum.bilingual.inflecting import cited, forms_of, gender_of
from curriculum.own_words import own_id, own_item

DIRECTIONS = [("es", "en"), ("en", "es")]


@pytest.mark.parametrize(("source", "target"), DIRECTIONS)
def test_each_direction_has_five_thousand_words_and_each_is_found(source, target):
    words = dictionary(source, target)
    assert len({cited(each.text, source).word for each in words.headwords}) >= 5000
    for headword in random.Random(1).sample(words.headwords, 300):
        assert headword in [found.headword for found in words.look_up(headword.text)]


def test_every_spanish_noun_has_a_gender_and_every_verb_has_forms():
    spanish = [(each.text, each.kind) for each in dictionary("es", "en").headwords]
    for each in dictionary("en", "es").headwords:
        spanish += ((text, each.kind) for text in each.translations)
    assert {kind for _, kind in spanish} == {"noun", "verb", "adjective", "word"}
    assert [text for text, kind in spanish if kind == "noun" and not gender_of(text, "es")] == []
    verbs = {text.split()[0] for text, kind in spanish if kind == "verb"}
    assert [verb for verb in verbs if not verb.removesuffix("se").endswith("r")] == []


@pytest.mark.parametrize(("source", "target"), DIRECTIONS)
def test_a_verbs_forms_lead_back_to_it(source, target):
    words = dictionary(source, target)
    verbs = [each for each in words.headwords if each.kind == "verb"]
    for verb in verbs[:6] + random.Random(2).sample(verbs, 14):
        for form in forms_of(verb.text, "verb", source).values():
            found = words.look_up(form.text)
            assert verb in [each.headword for each in found] or not found[0].form, form.text


@pytest.mark.parametrize(
    ("source", "target", "asked", "texts"),
    [
        ("es", "en", "papá", ["el papá"]),
        ("es", "en", "la papa", ["la papa"]),
        ("es", "en", "vino", ["el vino", "venir"]),
        ("es", "en", "casa", ["la casa"]),
        ("es", "en", "arboles", ["el árbol"]),
        ("en", "es", "to work", ["to work"]),
        ("en", "es", "a book", ["book"]),
        ("en", "es", "a lot", ["a lot"]),
        ("en", "es", "mice", ["mouse"]),
        ("pt", "en", "casa", []),
    ],
)
def test_accents_articles_and_forms_choose_the_word(source, target, asked, texts):
    assert [each.headword.text for each in dictionary(source, target).look_up(asked)] == texts


@settings(derandomize=True, max_examples=60, database=None, deadline=None)
@given(text=st.text("alsé|;[] 'to", max_size=14))
def test_any_text_can_be_looked_up_and_kept(text):
    assert all(each.headword.translations for each in dictionary("es", "en").look_up(text))
    item = own_item(own_id("word", [f"a{text}"], [f"{text}b"]))
    assert (item.text[0], item.meaning[-1], item.variants, item.kind) == ("a", "b", (), "word")
