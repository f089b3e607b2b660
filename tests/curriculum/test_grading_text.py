import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from curriculum.grading import (
    Completeness,
    Fault,
    answer_beginning,
    answer_forms,
    completeness,
    grade,
)
from curriculum.language import MAX_TEXT_CHARS, language
from curriculum.verdict import Verdict

seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)


def graded(text, answer, **more):
    return grade(text, [answer], "es", "en", **more)


@pytest.mark.parametrize(
    ("answer", "text"),
    [
        ("hola", "Ola."),
        ("la vaca", "baca"),
        ("sí", "si"),
        ("por favor", "porfavor"),
        ("el año", "AN\N{COMBINING TILDE}O"),
        ("la cuenta", "cuenta"),
        ("la cuenta", "una cuenta"),
        ("la cuenta", "la... um... cuenta"),
        ("la cuenta", "la la cuenta"),
        ("lunes", "el lunes"),
        ("quiero un café", "Yo quiero un café, por favor."),
        ("quiero un café", "quiero un, I think, café"),
        ("yo soy", "soy"),
        ("siete", "I think it’s siete"),
        ("siete", "Ummmm, se dice siete."),
        ("siete", "Siete, siete."),
        ("siete", "siete, ¿no?"),
        ("siete", "I don't know, siete?"),
        ("bueno", "bueno"),
        ("no", "No."),
        ("no", "uh, no"),
        ("no, gracias", "No gracias"),
    ],
)
def test_right_wordings_pass(answer, text):
    result = graded(text, answer)
    assert (result.verdict, result.answer) == (Verdict.RIGHT, answer)


@pytest.mark.parametrize(
    ("answer", "text"),
    [
        ("siete", "uh... seis... no, siete"),
        ("siete", "seis no siete"),
        ("siete", "seis... siete"),
        ("siete", "seis, I mean, siete"),
        ("siete", "no, es siete"),
        ("siete", "sie- siete"),
        ("siete", "7, no, siete"),
        ("no", "sí... no"),
        ("sí", "no, sí"),
        ("la cuenta", "el, la cuenta"),
        ("la cuenta", "el cuenta, no, la cuenta"),
        ("quiero un café", "quiero un té, no, un café"),
    ],
)
def test_a_false_start_is_forgiven(answer, text):
    assert graded(text, answer).verdict is Verdict.RIGHT


@pytest.mark.parametrize(
    ("answer", "text"),
    [
        ("siete", "siete, no, seis"),
        ("siete", "no es siete"),
        ("siete", "I don't think it's siete"),
        ("tengo", "no tengo"),
        ("tengo", "yo no tengo"),
        ("quiero un café", "no quiero un café"),
        ("no entiendo", "entiendo"),
        ("siete", "diez y siete"),
        ("sesenta", "setenta"),
    ],
)
def test_an_answer_taken_back_denied_or_changed_is_wrong(spanish, answer, text):
    assert graded(text, answer, course=spanish).verdict is Verdict.WRONG


@pytest.mark.parametrize(
    "text",
    [
        "cinco, seis, siete",
        "cinco... seis... siete",
        "seis o siete",
        "siete, ocho",
        "uno no dos no tres no siete",
    ],
)
def test_reciting_or_guessing_is_no_pass_and_no_blame(text):
    result = graded(text, "siete")
    assert (result.verdict, result.fault) == (Verdict.UNHEARD, Fault.SEVERAL)


@pytest.mark.parametrize(
    ("answer", "text", "fault"),
    [
        ("la cuenta", "el cuenta", Fault.GENDER),
        ("la cuenta", "el... cuenta", Fault.GENDER),
        ("el lápiz", "la lápiz", Fault.GENDER),
        ("el problema", "la problema", Fault.GENDER),
        ("quiero un café", "quiero una café, por favor", Fault.GENDER),
        ("la cuenta, por favor", "el cuenta por favor", Fault.GENDER),
        ("el hermano", "hermana", Fault.ENDING),
        ("el hermano", "la hermana", Fault.ENDING),
        ("el tío", "tía", Fault.ENDING),
        ("es muy bueno", "es muy buena", Fault.ENDING),
        ("la cuenta", "las cuentas", Fault.ENDING),
        ("una casa grande", "una grande casa", Fault.WORD_ORDER),
        ("el perro", "pero", Fault.SOUND),
        ("el año", "ano", Fault.SOUND),
        ("quiero un café", "tú quiero un café", Fault.WORDING),
        ("la casa grande", "la casa es grande", Fault.WORDING),
    ],
)
def test_a_near_answer_has_its_fault_named(answer, text, fault):
    result = graded(text, answer)
    assert (result.verdict, result.fault, result.answer) == (Verdict.NEAR, fault, answer)


def test_another_word_of_the_course_comes_with_its_meaning(spanish):
    result = graded("um, sesenta", "setenta", course=spanish)
    assert (result.verdict, result.fault) == (Verdict.WRONG, Fault.OTHER_WORD)
    assert result.other.meaning == "sixty"


@pytest.mark.parametrize(("answer", "text"), [("sí", "no"), ("gracias", "no, gracias")])
def test_no_can_be_a_wrong_answer_rather_than_a_correction(spanish, answer, text):
    assert graded(text, answer, course=spanish).verdict is Verdict.WRONG


def test_the_question_given_back_is_wrong_but_may_come_before_the_answer():
    back = graded("Twenty-one.", "veintiuno", meanings=["twenty-one"])
    assert (back.verdict, back.fault) == (Verdict.WRONG, Fault.OTHER_LANGUAGE)
    assert graded("seven is siete", "siete", meanings=["seven"]).verdict is Verdict.RIGHT


def test_the_courses_own_word_for_the_meaning_asked_passes(spanish):
    assert graded("la leche", "la lechita", meanings=["milk"], course=spanish).verdict == "right"


@pytest.mark.parametrize(("answer", "code"), [("veintiuno", "es"), ("twenty-one", "en")])
def test_digits_never_pass(answer, code):
    result = grade("21.", [answer], code, "en" if code == "es" else "es")
    assert (result.verdict, result.fault) == (Verdict.UNHEARD, Fault.DIGITS)


@pytest.mark.parametrize(
    "text", ["", " ... ", "um", "Okay.", "I think it's", "siete, no", "siete " * MAX_TEXT_CHARS]
)
def test_no_attempt_is_unheard(text):
    assert graded(text, "siete").verdict is Verdict.UNHEARD


@pytest.mark.parametrize(
    ("code", "answer", "text", "verdict"),
    [
        ("en", "the bill", "it means bill", "right"),
        ("en", "eight", "Ate.", "right"),
        ("en", "I'm sorry", "i am sorry", "right"),
        ("en", "to eat", "eat", "right"),
        ("en", "you (formal)", "you", "right"),
        ("en", "an apple", "a apple", "near"),
        ("en", "the bill", "not the bill", "wrong"),
        ("pt", "a avó", "avô", "near"),
        ("pt", "dois", "um, dois", "right"),
        ("pt", "uma cerveja", "um cerveja", "near"),
        ("ru", "молоко", "Ну, малако!", "right"),
        ("ru", "ещё", "еще", "right"),
        ("ru", "спасибо", "spasibo", "right"),
        ("ru", "мать", "мат", "near"),
    ],
)
def test_every_language_is_graded_by_its_own_rules(code, answer, text, verdict):
    assert grade(text, [answer], code, "es" if code == "en" else "en").verdict == verdict


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", Completeness.EMPTY),
        ("Ajá.", Completeness.BACKCHANNEL),
        ("Mm-hm.", Completeness.BACKCHANNEL),
        ("Uh...", Completeness.FILLER),
        ("I think it's", Completeness.FILLER),
        ("quiero", Completeness.UNFINISHED),
        ("Ayer yo fui a la", Completeness.UNFINISHED),
        ("uh... seis", Completeness.UNFINISHED),
        ("seis, no", Completeness.UNFINISHED),
        ("quiero un café, um", Completeness.UNFINISHED),
        ("Seis.", Completeness.COMPLETE),
        ("No.", Completeness.COMPLETE),
        ("uh... quiero un café", Completeness.COMPLETE),
    ],
)
def test_an_unfinished_answer_is_told_from_a_finished_one(text, expected):
    assert completeness(text, ["quiero un café"], "es", "en") is expected


def test_a_recogniser_is_offered_only_likely_forms():
    assert answer_forms("la cuenta", "es") == ("la cuenta", "cuenta")
    assert answer_forms("quiero pan", "es") == ("quiero pan", "yo quiero pan")
    assert answer_forms("ocho", "es") == ("ocho",)
    assert answer_forms("El fin de semana", "es")[-1] == "fin de semana"
    assert answer_forms("El baño es muy grande", "es") == ("El baño es muy grande",)


@pytest.mark.parametrize(
    ("answer", "hint"), [("la cuenta", "la cue"), ("¿Cómo estás?", "Cómo"), ("sí", ""), ("", "")]
)
def test_a_hint_never_gives_the_whole_answer(answer, hint):
    assert answer_beginning(answer, "es") == hint


def test_every_listed_answer_and_meaning_of_every_course_passes(all_courses):
    for course in all_courses.values():
        codes = course.language, course.learner_language
        for item in course.items.values():
            for (right, other), (code, other_code) in (
                ((item.answers, item.meanings), codes),
                ((item.meanings, item.answers), codes[::-1]),
            ):
                for text in (each for each in right if not any(map(str.isdigit, each))):
                    result = grade(text, right, code, other_code, meanings=other, course=course)
                    assert result.verdict is Verdict.RIGHT, text


def test_no_item_passes_for_another_of_its_lesson(all_courses):
    for course in all_courses.values():
        codes = course.language, course.learner_language
        passed = [
            (said.text, asked.text)
            for lesson in course.lessons
            for asked in lesson.items
            for said in lesson.items
            if said is not asked and said.text not in asked.answers
            if grade(
                said.text, asked.answers, *codes, meanings=asked.meanings, course=course
            ).verdict
            is Verdict.RIGHT
        ]
        assert passed == []


NUMBERS = st.sampled_from([language("es").numbers[value] for value in range(21)])
PADDING = st.sampled_from(["", "uh...", "um,", "I think it's", "creo que es", "okay,", "pues"])
MARKERS = st.sampled_from([", no,", "... no, wait,", ", I mean,", ", perdón,", "... um..."])


@seeded
@given(first=NUMBERS, last=NUMBERS, answer=NUMBERS, padding=PADDING, marker=MARKERS)
def test_only_the_last_attempt_counts(first, last, answer, padding, marker):
    for asked in (answer, first, last):
        verdict = graded(f"{padding} {first}{marker} {last}", asked).verdict
        assert (verdict is Verdict.RIGHT) == (last == asked)


@seeded
@given(st.lists(NUMBERS, min_size=3, max_size=8, unique=True), st.sampled_from([" ", ", ", "... "]))
def test_a_list_passes_for_none_of_its_words(words, comma):
    assert all(graded(comma.join(words), word).verdict is not Verdict.RIGHT for word in words)


@seeded
@given(text=st.text(max_size=60), answer=st.text(max_size=12), code=st.sampled_from(["es", "ru"]))
def test_any_text_gets_a_consistent_grade(spanish, text, answer, code):
    result = grade(text, [answer], code, "en", course=spanish)
    assert (result.answer == answer) == (result.verdict in (Verdict.RIGHT, Verdict.NEAR))
    if completeness(text, [answer], code, "en") is Completeness.EMPTY:
        assert result.verdict is Verdict.UNHEARD


def test_the_question_spelt_back_is_no_pass_though_it_sounds_like_the_answer():
    assert graded("Zero.", "cero", meanings=["zero"]).verdict is Verdict.UNHEARD
    assert graded("sero", "cero", meanings=["zero"]).verdict is Verdict.RIGHT
    assert graded("no", "no", meanings=["no"]).verdict is Verdict.RIGHT
    assert graded("cafe", "café", meanings=["cafe"]).verdict is Verdict.RIGHT
