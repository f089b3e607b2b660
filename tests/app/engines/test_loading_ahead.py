"""What a worker loads beside its event loop, so that no call waits for it."""

from app.engines import loading
from curriculum.bilingual import dictionary
from curriculum.library import load_courses


def test_both_directions_of_the_dictionary_are_indexed_before_any_look_up():
    dictionary.cache_clear()
    loading._analyse([load_courses()["pt"]])
    assert dictionary.cache_info().currsize == 2
    for codes in (("en", "pt"), ("pt", "en")):
        assert {"_by_root", "_by_listed_form"} <= vars(dictionary(*codes)).keys()
