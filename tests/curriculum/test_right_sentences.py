"""Right sentences are never called faulty, and credit the items that they use.

The cases are model-written.
"""

import pytest

from curriculum.course import Sentence
from curriculum.grammar import grammar_of

# Each right sentence stands beside a wrong one that looks like it, and that one's fault.
LOOK_ALIKES = """
es; Luis y yo somos hermanos; yo somos hermanos; person
es; mi pareja y yo nos ayudamos; yo nos ayudamos; person
es; él y ella están cansados; ella está cansado; gender
es; con ella hablo español; ella hablo español; person
es; tal vez es un resfriado; es un poco cansado; use_estar
es; es bien bonito; es bien; use_estar
es; soy dos años menor que mi esposo; soy veinte años; age
es; estuve dos años en México; estoy treinta años; age
es; es una estudiante nueva; es una libro; masculine_noun
es; cuando puedo visito a mis padres; puedo visito a mis padres; infinitive
es; elige tú me da igual; tú habla español; person
es; una taza de té pequeña; una taza pequeño; gender
es; me gustan el té y el café; me gustan el té; gustar_number
es; me gustas mucho; me gustas el café; gustar
es; prefiero no salir; quiero no salir; misplaced_no
es; allí está una mujer; estoy una mujer; use_ser
en; there is a room available; I want a room big; adjective_first
en; I worked there from May to August; I may to work; extra_word
en; my wife and I are here; I are here; person
en; my son and my daughter live here; my daughter live here; missing_s
en; when I work I eat here; when you work; missing_do
en; I have hungry children; I have hungry; use_be
en; I need rest; I need eat; missing_to
"""

# A lesson, a sentence as if it stood there, and the item that it does and does not practise.
CREDITS = """
es; home; Siempre desayunamos en la cocina.; la cocina; cocinar
es; future; Hay un gato en la cocina.; la cocina; cocinar
es; future; Mi padre cocina muy bien.; cocinar; la cocina
es; future; Ya pagué la cena.; la cena; cenar
es; future; ¿Me pasas la sal?; la sal; salir
es; future; Está entre el banco y la escuela.; entre; entrar
es; future; El baño está limpio.; limpio; limpiar
es; future; Trabajo aquí.; trabajar; el trabajo
es; chores; Tengo que lavar la ropa.; lavar; lavarse
es; future; ¿Están todos de acuerdo?; estar de acuerdo; de
es; future; Tengo mucho sueño.; tener sueño; el sueño
en; safety; Can you turn it off?; turn off; turn
en; school; Can you pick my son up?; pick up; get up
en; calls; Can you call me back?; call back; back
en; chores; I already took it out.; take out; take
en; chores; Put it on the table.; put; put on
"""


@pytest.mark.parametrize("case", LOOK_ALIKES.strip().splitlines())
def test_a_right_sentence_has_no_fault_though_a_like_one_has(all_courses, case):
    code, right, wrong, fault = case.split("; ")
    grammar = grammar_of(all_courses[code])
    assert grammar.faults_in(right) == []
    assert fault in [each.fault for each in grammar.faults_in(wrong)]


def needs_in(course, lesson_id, text):
    grammar = grammar_of(course)
    return grammar.needs(text, grammar.taught_by(course.lesson(lesson_id)))


@pytest.mark.parametrize("case", CREDITS.strip().splitlines())
def test_a_sentence_credits_the_item_that_it_uses(all_courses, case):
    code, lesson_id, text, used, unused = case.split("; ")
    course = all_courses[code]
    needs = needs_in(course, lesson_id, text)
    credited = [course.items[item_id].text for item_id in needs.items]
    assert (used in credited, unused in credited, needs.untaught) == (True, False, ())


@pytest.mark.parametrize(
    "text",
    ["Trabajo los sábados.", "¿Cuáles quieres?", "Hay demasiadas sillas.", "Deme un buen café."],
)
def test_a_form_of_a_taught_word_is_known(spanish, text):
    assert needs_in(spanish, "future", text).untaught == ()


def test_a_verb_that_a_pattern_teaches_has_all_its_forms(all_courses):
    needs = needs_in(all_courses["en"], "goals", "I have done it.")
    assert (needs.untaught, "perfect" in needs.patterns) == ((), True)


@pytest.mark.parametrize(
    ("pattern", "with_it", "without_it"),
    [
        ("reflexive", "Me levanto temprano.", "Te llamo mañana."),
        ("the-most", "Es la talla más grande.", "Necesito una talla más grande."),
        ("belonging", "Es una amiga de Ana.", "Es una amiga de Lima."),
    ],
)
def test_a_pattern_is_not_seen_in_what_only_resembles_it(spanish, pattern, with_it, without_it):
    assert pattern in needs_in(spanish, "future", with_it).patterns
    assert pattern not in needs_in(spanish, "future", without_it).patterns


@pytest.mark.parametrize(
    ("code", "question", "said", "fits"),
    [
        ("es", "¿Sabes cocinar?", "no, no sé", True),
        ("es", "¿Te gusta cocinar?", "no sé", False),
        ("en", "Do you understand me?", "no, I don't understand", True),
        ("en", "Do you know where the bank is?", "no, I don't know", True),
        ("en", "Do you know where the bank is?", "I don't understand", False),
    ],
)
def test_not_knowing_answers_only_a_question_about_knowing(all_courses, code, question, said, fits):
    course = all_courses[code]
    asked = next(q for each in course.lessons for q in each.about_me if q.expects == ("yes-no",))
    asked = asked.model_copy(update={"ask": Sentence(text=question, meaning="Well?")})
    reply = grammar_of(course).judge_reply(said, asked)
    assert (reply.fits, reply.is_negative) == (fits, fits)


def test_a_promise_may_be_made_with_going_to(spanish):
    sentence = Sentence.model_validate("Te llamo más tarde. = I'll call you later.")
    for said in ("te voy a llamar más tarde", "voy a llamarte más tarde"):
        assert grammar_of(spanish).diagnose(said, sentence).is_right


def test_a_reply_tells_of_the_thing_chosen_and_not_of_its_polite_opening(all_courses):
    course = all_courses["en"]
    asked = next(q for each in course.lessons for q in each.about_me if "or juice" in q.ask.text)
    assert "coffee" in grammar_of(course).judge_reply("I would like a coffee", asked).value
