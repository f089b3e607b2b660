import random
from pathlib import Path

import pytest

from benchmarks.scenes.replies import Outcome, play, read_cases
from call_flows.contract.events import Gist
from curriculum.course import Scene
from curriculum.following import follow
from curriculum.following.check import check_scenes
from curriculum.verdict import Verdict

TUNING = Path(__file__).parents[3] / "benchmarks/scenes/sets/tuning.tsv"

OLD_FORMAT = {
    "id": "stall",
    "title": "the stall",
    "setting": "A stall.",
    "goal": "Buy flowers.",
    "beats": [
        {
            "id": "offer",
            "text": "¿Cuántas flores quiere?",
            "meaning": "How many flowers do you want?",
            "branches": [
                {"text": "No, gracias.", "meaning": "No, thank you.", "to": "no-sale"},
                {"text": "Dos flores.", "meaning": "Two flowers.", "to": "sold"},
                {"text": "Quiero un ramo.", "meaning": "I want a bouquet.", "to": "bouquet"},
            ],
        },
        {"id": "sold", "text": "Aquí tiene.", "meaning": "Here.", "reaches_goal": True},
        {"id": "bouquet", "text": "Un ramo.", "meaning": "A bouquet.", "reaches_goal": True},
        {"id": "no-sale", "text": "Adiós.", "meaning": "Goodbye."},
    ],
}


@pytest.fixture
def at(new_caller):
    def call(scene, beat, course="es"):
        caller = new_caller(course_id=course).ring()
        place = {"mode": "role-play", "scene_id": scene, "beat_id": beat}
        caller.school.progress = caller.school.progress | {"activity": place}
        return caller.ring()

    return call


def languages(caller):
    return {span.language for phrase in caller.reply.phrases for span in phrase.spans}


@pytest.mark.parametrize(
    ("place", "said", "heard"),
    [
        ("cafe welcome", "Buenos días. Me gustaría un café con leche, por favor.", "de comer"),
        ("cafe welcome", "no gracias solo quiero comer", "de comer"),
        ("cafe served", "Sí, está riquísima.", "¿Algo más?"),
        ("cafe served", "La verdad está un poco fría", "Lo siento"),
        ("cafe anything-else", "No, nada más. ¿Me trae la cuenta, por favor?", "doce pesos"),
        ("market apples", "Seis.", "treinta pesos"),
        ("market price", "¿No me lo deja en veinte?", "veinticinco"),
        ("directions station", "Prefiero ir caminando.", "Todo recto"),
        ("hotel people", "Somos dos, mi esposa y yo.", "Para dos."),
        ("meeting origin", "No, soy de Chicago, pero vivo aquí desde hace dos años.", "familia"),
        ("meeting invite", "El sábado no puedo. ¿Qué te parece el domingo?", "El domingo."),
        ("meeting invite", "Ay, el sábado estoy ocupada", "¿Qué día puedes?"),
        ("doctor welcome", "Me duele mucho la garganta", "¿Tiene fiebre?"),
        ("doctor welcome en", "I have a sore throat and a bad cough", "Do you have a fever?"),
        ("meeting coffee en", "Okay", "See you later"),
        ("interview skills en", "Because I'm a hard worker and I learn quickly", "morning shift"),
    ],
)
def test_a_reply_is_followed_by_what_it_means(at, place, said, heard):
    assert heard in at(*place.split()).say(said).heard


def test_nonsense_takes_no_branch(courses):
    nonsense = [case for case in read_cases(TUNING, courses) if case.label == "nonsense"]
    assert len(nonsense) > 40
    assert [r.case.reply for r in play(nonsense, courses) if r.outcome is not Outcome.LOST] == []


def test_what_was_said_comes_back_later(at):
    caller = at("meeting", "welcome")
    assert "Hola, Jennifer." in caller.say("Hola Ana, soy Jennifer").heard
    caller.say("sí").say("no").say("mejor el viernes")
    assert "El viernes, a las seis y media." in caller.say("¿Puede ser a las 6 y media?").heard


def test_a_day_that_was_turned_down_is_not_booked(at):
    caller = at("appointment", "name", "en").say("Luis Perez").say("May second").say("no")
    heard = caller.say("No, I work on Tuesday").say("tomorrow").say("at nine").heard
    assert "all set" in heard and "Tuesday" not in heard


@pytest.mark.parametrize(("course", "last"), [("es", "Hasta luego"), ("en", "Take your time")])
def test_someone_who_orders_nothing_gets_no_bill(at, course, last):
    assert last in at("cafe", "welcome", course).say("no").say("no").heard


def test_a_lost_thing_is_said_back_with_its_own_article(at):
    caller = at("lost-property", "welcome").say("Perdí mis llaves").say("en el autobús")
    assert "describir las llaves." in caller.say("ayer").heard


def test_a_name_is_not_said_back_on_a_later_call(at):
    caller = at("phone-call", "who").say("Soy Jennifer").say("sí").say("Voy a llegar tarde")
    heard = caller.ring().say("Marta tiene mi número").say("esta noche").heard
    assert "su mensaje" in heard and "Jennifer" not in heard


def test_an_order_is_said_back_without_what_was_refused(at):
    heard = at("cafe", "hungry").say("No quiero sopa, quiero pollo y una ensalada").heard
    assert "Pollo y una ensalada." in heard


def test_the_character_asks_again_before_any_english(at):
    caller = at("cafe", "welcome").say("mesa perro café azul")
    assert languages(caller) == {"es"} and "¿Quiere café, té, jugo o agua?" in caller.heard
    caller.say("mesa perro café azul")
    assert "Something to drink?" in caller.heard and "You could say" in caller.heard


def test_a_question_on_the_side_is_answered_and_the_scene_stays(at):
    caller = at("hotel", "price").say("¿Incluye el desayuno?")
    assert "está incluido" in caller.heard and "¿Está bien?" in caller.heard
    assert "pasaporte" in caller.say("Entonces sí").heard


def test_a_goal_reached_out_of_turn_counts(at):
    caller = at("cafe", "hungry").say("Perdón, tengo prisa. La cuenta, por favor.")
    assert "You did it!" in caller.say("gracias").heard


def test_a_fault_in_the_learners_own_words_gets_its_cause_at_the_end(at):
    caller = at("weekend-plans", "welcome").say("Hoy soy cansado")
    assert languages(caller) == {"es"}
    assert "use estar" in caller.say("no").say("no puedo").heard.lower().partition("polish")[2]


def test_a_transcript_that_is_no_listed_reply_is_followed_but_never_blamed(at):
    caller = at("weekend-plans", "welcome").say("Hoy soy cansado.", Verdict.UNHEARD)
    assert "sábado" in caller.heard
    assert "polish" not in caller.say("goodbye").heard


def test_a_listed_reply_is_answered_at_once_and_half_a_sentence_is_waited_for(at):
    caller = at("cafe", "welcome")
    assert caller.gist("Un café, por favor.") is Gist.EXPECTED
    assert caller.gist("Me gustaría un jugo.") is Gist.MISTAKE
    assert caller.gist("Me gustaría un jugo con") is Gist.UNFINISHED


@pytest.mark.parametrize("said", ["back to the lesson", "please stop calling me"])
def test_a_request_in_the_taught_language_is_not_taken_for_a_reply(at, said):
    caller = at("doctor", "pain", "en").say(said)
    assert "taken as" not in caller.reply.why and "no branch" not in caller.reply.why


def test_a_place_at_a_beat_that_is_gone_falls_back_to_the_lesson(at):
    assert "Hola" in at("cafe", "drinks").heard.title()


@pytest.mark.parametrize(
    ("said", "to"),
    [
        ("Hola, deme siete, por favor", "sold"),
        ("Buenas tardes, me gustaría un ramo bonito", "bouquet"),
        ("Hoy no, muchas gracias", "no-sale"),
        ("ramo lunes gato correr", None),
    ],
)
def test_a_scene_without_cues_follows_by_its_own_words(courses, said, to):
    scene = Scene.model_validate(OLD_FORMAT)
    followed = follow(courses["es"], scene, scene.beats[0], said)
    assert (followed and followed.branch.to) == to


def test_the_check_names_unknown_kinds_and_things_never_kept(courses):
    assert [line for course in courses.values() for line in check_scenes(course)] == []
    beats = [
        {"id": "a", "line": "¿Qué flor? = Which flower?", "branches": ["Rosa. = Rose. ~ FLOWER"]},
        {"id": "b", "line": "Bien. = Good.", "recall": ["{flower}."]},
    ]
    scene = Scene.model_validate(OLD_FORMAT | {"beats": beats})
    findings = list(check_scenes(courses["es"].model_copy(update={"scenes": (scene,)})))
    assert [line.split(" (")[0] for line in findings] == [
        "unknown kind: FLOWER",
        "never kept: {flower}",
    ]


@pytest.mark.parametrize(("course_id", "count"), [("es", 20), ("en", 16)])
def test_a_lesson_leads_into_every_scene(courses, course_id, count):
    course = courses[course_id]
    led_into = [lesson.scene for lesson in course.lessons if lesson.scene]
    assert sorted(led_into) == sorted(course.scenes_by_id) and len(led_into) == count


@pytest.mark.parametrize(
    ("place", "said"),
    [("clothes-shop color", "Negra, por favor."), ("interview job", "Trabajé en una oficina.")],
)
def test_a_right_form_that_is_near_a_listed_one_is_not_corrected(at, place, said):
    caller = at(*place.split()).say(said)
    assert "taken as" in caller.reply.why
    assert "polish" not in caller.say("goodbye").heard


def test_words_in_a_reply_of_the_learners_own_count_as_used(caller):
    caller.ring("food").answer(12).say("role play at the café")
    caller.say("Buenos días, me gustaría un café bien caliente")
    assert caller.card("el-cafe").unprompted_uses == 1


@pytest.mark.parametrize("course_id", ["es", "en"])
def test_a_keyword_among_random_words_of_the_course_is_seldom_followed(courses, course_id):
    course, chance = courses[course_id], random.Random(5)
    words = [item.text.split()[-1] for item in course.items.values() if "?" not in item.text]
    scenes = sorted(course.scenes, key=lambda scene: scene.id)  # so the lessons' order is no seed
    beats = [(scene, beat) for scene in scenes for beat in scene.beats if beat.branches]
    followed = 0
    for scene, beat in beats:
        heap = [*chance.sample(words, 4), max(beat.branches[0].text.split(), key=len).strip("¿?.,")]
        chance.shuffle(heap)
        followed += bool(follow(course, scene, beat, " ".join(heap).lower()))
    assert followed < 0.05 * len(beats)


def test_a_garbled_transcript_that_sounded_like_a_listed_reply_is_followed(at):
    assert "¿Qué talla?" in at("clothes-shop", "color").say("Necrón, por favor", Verdict.NEAR).heard


def test_the_recogniser_is_told_of_short_replies_that_are_not_listed(at):
    assert ("seis", "es") in at("market", "apples").reply.awaiting.phrases
    assert ("wednesday", "en") in at("appointment", "other", "en").reply.awaiting.phrases
