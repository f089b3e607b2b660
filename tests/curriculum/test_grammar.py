"""Sentences by rule, on the bundled courses. The cases are model-written."""

import random
import shutil
from pathlib import Path

import pytest

from curriculum.course import Sentence
from curriculum.grading import grade
from curriculum.grammar import grammar_of
from curriculum.grammar.check import check_course
from curriculum.library import BUNDLED, load_course
from curriculum.verdict import Verdict

COURSES = {code: load_course(BUNDLED / code) for code in ("es", "en")}
CASES = """
es; Quiero comer hoy. = I want to eat today.; hoy yo quiero comer; right
es; Quiero comer hoy. = I want to eat today.; quiero dormir, no, quiero comer hoy; right
es; ¿Quieres un café? = Do you want a coffee?; quiere usted un cafe; right
es; ¿Quieres un café? = To a friend, do you want a coffee?; quiere un café; person
es; ¿Tiene usted hijos? = Do you have children?; tienes hijos; right
es; Estoy cansado. = I'm tired.; yo estoy cansada; right
es; Ella está cansada. = She is tired.; ella está cansado; gender
es; Quiero comprarlo. = I want to buy it.; lo quiero comprar; right
es; Me gusta el carro. = I like the car.; a mí me gusta el coche; right
es; Espere aquí. = Wait here.; espera aquí; right
es; Estoy cansado. = I'm tired.; soy cansado; use_estar
es; Me gusta el café. = I like coffee.; yo gusto el café; gustar
es; Quiero el agua. = I want the water.; quiero la agua; el_before_a
es; Quiero una sopa. = I want a soup.; quiero un sopa; feminine_noun
es; Tengo treinta años. = I'm thirty.; soy 30 años; age
es; No necesito trabajar. = I don't need to work.; necesito no trabajar; misplaced_no
es; No quiero comer. = I don't want to eat.; quiero comer; missing_no
es; Quiero comer. = I want to eat.; quieres comer; person
es; Ayer comí pollo. = I ate chicken yesterday.; ayer comía pollo; tense
es; Tengo un carro rojo. = I have a red car.; tengo un rojo carro; adjective_order
es; Quiero comer pollo. = I want to eat chicken.; banana telephone; different
en; I don't work today. = No trabajo hoy.; today I do not work; right
en; He works here. = Trabaja aquí.; she works here; right
en; He works here. = Él trabaja aquí.; he work here; missing_s
en; I am thirty years old. = Tengo treinta años.; I have 30 years; age
en; I don't want coffee. = No quiero café.; I no want coffee; negative_needs_do
en; Where do you live? = ¿Dónde vives?; where you live; missing_do
en; It is cold today. = Hace frío hoy.; is cold today; missing_subject
en; I want to eat. = Quiero comer.; I want eat; missing_to
en; I went to the bank. = Fui al banco.; I goed to the bank; irregular
en; I worked yesterday. = Trabajé ayer.; I work yesterday; tense
"""


@pytest.mark.parametrize("case", CASES.strip().splitlines())
def test_an_attempt_is_right_or_gets_its_true_cause(case):
    code, line, attempt, fault = case.split("; ")
    found = grammar_of(COURSES[code]).diagnose(attempt, Sentence.model_validate(line))
    assert (found.fault or "right") == fault
    assert found.is_right or "[]" not in found.cause(COURSES[code].wording)


@pytest.mark.parametrize(
    ("item_id", "said"),
    [
        ("como-te-llamas", "cómo te llamas tú"),
        ("como-te-llamas", "usted cómo se llama"),
        ("donde-vives", "tú dónde vives"),
        ("te-gusta", "a ti te gusta"),
        ("no-me-gusta", "a mí no me gusta"),
        ("la-madre", "mi mamá"),
        ("delicioso", "muy rico"),
        ("tengo-una-reserva", "tengo reservación"),
    ],
)
def test_natural_wordings_of_an_item_pass(item_id, said):
    item = COURSES["es"].items[item_id]
    judged = grade(said, item.answers, "es", "en", meanings=item.meanings, course=COURSES["es"])
    assert judged.verdict is Verdict.RIGHT


@pytest.mark.parametrize("course", COURSES.values(), ids=COURSES)
def test_accepted_forms_pass_and_likely_faults_do_not(course):
    grammar = grammar_of(course)
    sentences = [each for lesson in course.lessons for each in lesson.sentences]
    for sentence in random.Random(1).sample(sentences, 60):
        for text in grammar.accepted(sentence)[:20]:
            assert grammar.diagnose(text, sentence).is_right, text
        for text, diagnosis in grammar.likely_faults(sentence):
            assert not grammar.diagnose(text, sentence).is_right, text
            assert "[]" not in diagnosis.cause(course.wording), text
        assert all(sentence.text.endswith(part) for part in grammar.build_up(sentence))


@pytest.mark.parametrize("course", COURSES.values(), ids=COURSES)
def test_any_jumble_of_words_gets_a_cause(course):
    grammar, chance = grammar_of(course), random.Random(2)
    words = [*sorted(grammar.dictionary)[::7], "no", "?", ",", "30", "'s", "al", "²"]
    sentences = [each for lesson in course.lessons for each in lesson.sentences]
    for sentence in chance.sample(sentences, 60):
        jumble = sentence.text.split()[1:] + chance.sample(words, chance.randrange(3))
        chance.shuffle(jumble)
        found = grammar.diagnose(" ".join(jumble), sentence)
        assert found.is_right or found.cause(course.wording)


@pytest.mark.parametrize(
    ("said", "value", "fault"),
    [
        ("quiero comer pescado", "pescado", None),
        ("quiero un sopa", "sopa", "feminine_noun"),
        ("quiero comer tamales", "tamales", None),
        ("el perro", "", None),
        ("no sé", "", None),
        ("blorp zang", "", None),
    ],
)
def test_a_free_reply_fits_only_if_it_answers(said, value, fault):
    question = COURSES["es"].lesson("food").about_me[0]
    reply = grammar_of(COURSES["es"]).judge_reply(said, question)
    assert (reply.fits, reply.value) == (bool(value), value)
    assert (reply.fault and reply.fault.fault) == fault


def test_the_check_lists_every_early_word_and_form_with_its_line(tmp_path):
    folder = Path(shutil.copytree(BUNDLED / "es", tmp_path / "es"))
    added = {"greetings": "Comí pollo zurdo.", "travel": "Quiero una ensalada con un amigo amable."}
    added["body"] = "Mi pasaporte."  # taught earlier, but not on the health care track
    for lesson, text in added.items():
        path = folder / "lessons" / f"{lesson}.yaml"
        before, _, after = path.read_text().partition("\nsentences:\n")
        path.write_text(f"{before}\nsentences:\n  - {text} = Anything.\n{after}")
    errors = "\n".join(
        each.text for each in check_course(load_course(folder), folder, added) if each.is_error
    )
    line = (folder / "lessons/greetings.yaml").read_text().split("Comí")[0].count("\n") + 1
    assert f"greetings.yaml, line {line}:" in errors
    for wanted in ('"zurdo"', '"el pollo"', "`preterite-i`", '"la ensalada"', "later on a track"):
        assert wanted in errors
