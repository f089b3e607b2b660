import pytest

from call_flows.contract.changes import CardChanged, LeftForTeacher
from call_flows.contract.context import CallContext
from call_flows.contract.model import Audience
from call_flows.contract.replies import AwaitingKind
from curriculum.own_words import own_item


def own_words(caller):
    return [item for _, item_id in caller.school.cards if (item := own_item(item_id))]


@pytest.mark.parametrize(
    ("course_id", "question", "answer"),
    [
        ("es", "What's the word for plumber?", "el plomero. Or: la plomera."),
        ("es", "how do you say to whisper?", "susurrar"),
        ("es", "how do you say squirrels in Spanish?", "la ardilla"),
        ("es", "how do you say afternoon?", "is la tarde"),
        ("es", "how do you say I went?", "is ir. In the past: yo fui"),
        ("es", "squirrel in Spanish?", "la ardilla"),
        ("es", "what is ardilla?", "squirrel"),
        ("en", "¿cómo se dice entonces?", "se dice then"),
        ("en", "¿qué quiere decir actually?", "actually significa en realidad"),
        ("es", "what does la ardilla mean?", "la ardilla means squirrel"),
        ("es", "what does tuvimos mean?", "a form of tener: the past, for we. tener means to have"),
        ("es", "what does explícame mean?", "explicar means to explain"),
        ("es", "what does ardiya mean?", "la ardilla means squirrel"),
        ("es", "what does squirrel mean?", "la ardilla"),
        ("es", "how do you conjugate tener?", "yo tengo, tú tienes, ella tiene, nosotros tenemos"),
        ("es", "conjugate the verb quejarse in the future", "yo me quejaré, tú te quejarás"),
        ("es", "past of go?", "In the past: yo fui, tú fuiste, ella fue"),
        ("es", "what's the past participle of escribir?", "escrito"),
        ("es", "what is the plural of lápiz?", "lápices"),
        ("es", "is águila masculine or feminine?", "el águila is feminine"),
        ("en", "¿cómo se dice ardilla?", "se dice squirrel"),
        ("en", "¿qué significa swore?", "forma de to swear: el pasado. to swear significa jurar"),
        ("en", "¿cuál es el pasado de go?", "En el pasado: went."),
        ("en", "past of go?", "En el pasado: went."),
        ("en", "¿cómo se dice comprar en pasado?", "bought"),
        ("en", "¿cómo se conjuga give up?", "he gives up. En el pasado: gave up"),
        ("en", "¿cuál es el plural de tooth?", "teeth"),
        ("en", "¿Qué significa no?", "no significa no"),
        ("en", "¿Qué significa, no?", "zero significa cero"),
        ("en", "¿qué significa would?", "I would go es yo iría"),
        ("en", "¿Cómo digo would sin que suene a ge?", "Redondea los labios"),
        ("en", "¿cuál es el pasado de can?", "su pasado es could"),
        ("es", "how do you say would?", "iría is I would go"),
        ("es", "past of can?", "In the past: yo pude"),
    ],
)
def test_a_question_about_a_word_is_answered_with_no_model(new_caller, course_id, question, answer):
    caller = new_caller(course_id=course_id).ring("numbers")
    step = caller.step
    assert answer in caller.say(question).heard
    assert caller.step == step and caller.reply.verdict is None
    assert caller.changes(LeftForTeacher) == []


@pytest.mark.parametrize("question", ["how do you say flibbertigibbet?", "what does blorgar mean?"])
def test_a_word_that_nothing_has_goes_to_the_teacher_and_is_not_kept(caller, question):
    caller.ring("numbers").say(question)
    assert [each.text for each in caller.changes(LeftForTeacher)] == [question]
    assert own_words(caller) == []


def test_a_word_that_is_asked_for_is_taught_recalled_and_reviewed_the_next_day(caller):
    caller.ring("numbers").say("how do you say squirrel?").answer()
    assert caller.step == (AwaitingKind.REPEAT, "la ardilla")
    caller.answer_until(lambda _: caller.step == (AwaitingKind.RECALL, "la ardilla")).answer()
    [word] = own_words(caller)
    assert caller.card(word.id).reviews == 1

    caller.ring(days_later=1).say("review")
    caller.answer_until(lambda _: "ardilla" in caller.expected).answer()
    assert caller.card(word.id).reviews == 2
    assert caller.card(word.id).due > caller.card(word.id).last_review


def test_a_word_is_kept_once_however_it_is_asked_about(caller):
    caller.ring("numbers").say("how do you say squirrel?").say("what does ardillas mean?")
    caller.ring(days_later=1).say("what's the word for squirrels?")
    assert [(item.text, item.meaning) for item in own_words(caller)] == [("la ardilla", "squirrel")]


def test_a_word_of_a_later_lesson_is_brought_forward_as_the_courses_own_item(caller, courses):
    caller.ring("numbers").say("how do you say train?").answer()
    assert caller.expected == "el tren" and own_words(caller) == []
    made = [courses["es"].items[each.card.item_id].text for each in caller.changes(CardChanged)]
    assert "el tren" in made


def test_a_word_that_only_sounds_right_is_answered_but_not_kept(caller):
    assert "squirrel" in caller.ring("numbers").say("what does ardiya mean?").heard
    assert own_words(caller) == []


def test_another_word_with_the_same_meaning_is_a_right_answer(caller):
    caller.ring("numbers").say("what does maní mean?")
    caller.answer_until(lambda _: caller.step == (AwaitingKind.RECALL, "el maní"))
    assert caller.say("el cacahuate").reply.verdict == "right"


def test_a_verb_that_is_asked_for_is_used_in_a_sentence(caller):
    caller.ring("greetings").answer(times=20).say("how do you say to whisper?")
    caller.answer_until(lambda _: "susurrar" in caller.expected and " " in caller.expected)
    assert "whisper" in caller.heard and caller.answer().reply.verdict == "right"


def test_a_class_of_children_is_not_given_words_for_adults(caller):
    caller.school.call("numbers", CallContext(audience=Audience.CHILDREN))
    assert "your teacher" in caller.say("how do you say marijuana?").heard
    assert "marihuana" in caller.ring("numbers").say("how do you say marijuana?").heard


def test_a_withdrawn_reply_leaves_no_word_behind(caller):
    tutor = caller.ring("numbers").school.tutor
    before = tutor.snapshot()
    caller.say("how do you say squirrel?")
    tutor.restore(before)
    assert "ardilla" not in caller.answer().heard


def test_their_own_words_can_be_quizzed_by_name(caller):
    caller.ring("numbers").say("how do you say squirrel?").say("how do you say snail?")
    caller.ring(days_later=1).say("quiz me on my words")
    assert caller.expected in ("la ardilla", "el caracol")


@pytest.mark.parametrize(
    "question", ["how do you say squirrel?", "what does ardilla mean?", "conjugate tener"]
)
def test_no_word_is_looked_up_in_a_speaking_check(caller, question):
    heard = caller.ring("numbers").say("test my level").say(question).heard
    assert heard.startswith("No hints in a check") and own_words(caller) == []


def test_looking_up_the_answer_to_a_quiz_question_earns_no_point(caller):
    caller.ring("numbers").answer(times=25).say("quiz me")
    for _ in range(5):
        caller.say(f"what does {caller.expected} mean?").answer()
    assert "You got 0 out of 5" in caller.heard


@pytest.mark.parametrize(("word", "text"), [("squirrel", "la ardilla"), ("fragile", "frágil")])
def test_a_noun_or_an_adjective_that_is_asked_for_is_used_in_a_sentence(caller, word, text):
    caller.ring().say("goodbye")
    caller.school.progress["places"] = {"es": {"lesson_id": "likes", "placed_at": "likes"}}
    caller.ring().say(f"how do you say {word}?")
    caller.answer_until(lambda _: text in caller.expected and caller.expected != text)
    assert word in caller.heard and caller.answer().reply.verdict == "right"


def test_a_word_for_a_person_passes_in_either_gender(caller):
    caller.ring("numbers").say("what's the word for nurse?")
    caller.answer_until(lambda _: caller.step == (AwaitingKind.RECALL, "el enfermero"))
    assert caller.say("la enfermera").reply.verdict == "right"
