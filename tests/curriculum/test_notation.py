"""A word as a textbook writes it is said without its marks, and passes only as it is meant."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from curriculum.grading import Fault, grade
from curriculum.library import load_courses
from curriculum.verdict import Verdict
from curriculum.word_lists import Word, items_of, word_list

# A row | what is said | what else passes | what does not
SPANISH = """
ventana = window | la ventana | ventana; una ventana | el ventana
puentes = bridges | los puentes | puentes | las puentes; el puentes
aguas = waters | las aguas | aguas | los aguas
dentista = dentist | el dentista | la dentista |
mano = hand | la mano | mano | el mano
alpargata = espadrille | alpargata | la alpargata | el alpargata
hisopo = swab | hisopo | el hisopo | la hisopo
oxidación = oxidation | la oxidación | oxidación | el oxidación
pesticida = bug spray | pesticida | | la pesticida
cura = vicar | cura | | la cura
chisporrotea = it sparks | chisporrotea | | la chisporrotea
marzo = March | marzo | |
ubre (f.) = udder | la ubre | ubre | el ubre; ubre f
ubre {f} = udder | la ubre | |
ubre, nf = udder | la ubre | |
ancla f = anchor | el ancla | ancla | la ancla
alicates (m. pl.) = pliers | los alicates | | el alicates
cascanueces (m.) = nutcracker | cascanueces | | las cascanueces
cansada (f.) = tired | cansada | | el cansada
ellas (f.) = they | ellas | | las ellas
ubre (la) = udder | la ubre | | el ubre
ubre, la = udder | la ubre | | ubre la
(el) ocaso = sunset | el ocaso | ocaso | la ocaso
la sala (de espera) = waiting room | la sala de espera | la sala |
secar(se) = to dry | secarse | secar |
(yo) remo = I row | yo remo | remo |
el zumo (Spain) = juice | el zumo | |
el zumo (el jugo) = juice | el zumo | el jugo |
volar (o>ue) = to fly | volar | |
junto (a) = next to | junto a | junto | junta
el pez (pl. peces) = fish | el pez | |
raudo, veloz = swift | raudo | veloz |
deprisa, a toda prisa = quickly | deprisa | a toda prisa |
Agua, por favor = Water please | Agua, por favor | | por favor
sí, claro = yes, sure | sí, claro | | claro
Si puedo, voy. = If I can, I'll go. | Si puedo, voy. | | voy
el coche o el carro = car | el coche | el carro |
tarde o temprano = eventually | tarde o temprano | | tarde
el coche/carro = car | el coche | el carro |
el coche/la máquina = car | el coche | la máquina | el máquina
de nada/no hay de qué = you're welcome | de nada | no hay de qué | de nada hay de qué
por supuesto/claro = of course | por supuesto | claro | por claro
él/ella rema = he/she rows | él rema | ella rema | él
lento / a paso lento = slowly | lento | a paso lento | lenta
terco(a) = stubborn | terco | terca | tercoa
terco, -a = stubborn | terco | terca | a
terco, ca = stubborn | terco | terca | ca
terco / a / os / as = stubborn | terco | terca; tercos; tercas | os
terc@ = stubborn | terco | terca |
glotón/ona = greedy | glotón | glotona | ona
danés(esa) = Danish | danés | danesa |
el/la escultor(a) = sculptor | el escultor | la escultora | la escultor; el escultora
el escultor/a = sculptor | el escultor | la escultora | el escultora
el (la) actor(triz) = actor | el actor | la actriz |
un(a) cartero(a) = a mail carrier | un cartero | una cartera | una cartero
el / la ciclista = cyclist | el ciclista | la ciclista | el
el remo(s) = oar | el remo | los remos | el remos
Estoy harto/a = I'm fed up | Estoy harto | estoy harta |
¿Rema Ud.? = Do you row? | ¿Rema usted? | |
Sra. Gil = Mrs. Gil | señora Gil | |
Vengo de... = I come from... | Vengo de | vengo de Lima; vengo de la playa | vengo; voy a Lima
acabar de + inf. = to have just | acabar de | acabar de comer |
3. el remo = oar | el remo | |
"""
ENGLISH = """
put sth off = aplazar | put something off | put off |
rely on sb = confiar en alguien | rely on someone | rely on; rely on somebody |
damp (adj.) = húmedo | damp | |
oar n. = el remo | oar | the oar |
(to) row v. = remar | to row | row |
thorough [ˈθʌrə] = minucioso | thorough | |
faint (to faint) = débil | faint | |
stress (the fact...) = recalcar | stress the fact | stress |
pen /pen/ = la pluma | pen | |
I like it/them a lot = me gusta | I like it a lot | I like them a lot | them a lot
colour / color = el color | colour | color |
"""
CASES = [
    (course_id, *(part.strip() for part in line.split("|")))
    for course_id, lines in (("es", SPANISH), ("en", ENGLISH))
    for line in lines.strip().splitlines()
]


@pytest.fixture(scope="module")
def courses():
    return load_courses()


def graded(text, item, course):
    codes = (course.language, course.learner_language)
    return grade(text, item.answers, *codes, meanings=item.meanings)


@pytest.mark.parametrize(("course_id", "row", "said", "right", "wrong"), CASES)
def test_what_is_said_and_what_passes(courses, course_id, row, said, right, wrong):
    course = courses[course_id]
    [item] = items_of(Word(*row.split(" = ")), "id", course)
    assert item.text == said
    tries = [said, *filter(None, f"{right}; {wrong}".split("; "))]
    passed = [each for each in tries if graded(each, item, course).verdict is Verdict.RIGHT]
    assert passed == [said, *filter(None, right.split("; "))]


@pytest.mark.parametrize("article", ["el", "la"])
def test_an_article_that_we_cannot_check_is_neither_praised_nor_blamed(courses, article):
    [item] = items_of(Word("troj", "granary"), "id", courses["es"])
    result = graded(f"{article} troj", item, courses["es"])
    assert (result.verdict, result.fault) == (Verdict.UNHEARD, Fault.ARTICLE)


@pytest.mark.parametrize(
    ("row", "meanings"),
    [
        (("la oveja", "sheep, ewe"), ("sheep", "ewe")),
        (("remar", "(to) row (v.)"), ("to row",)),
        (("ustedes", "you (pl./fml.)"), ("you (plural, formal)",)),
        (("tú", "you (one friend/child; Spain)"), ("you (one friend or child; Spain)",)),
        (("el banco", "1. bank 2. bench"), ("bank", "bench")),
        (("bien, gracias", "fine, cheers"), ("fine, cheers",)),
    ],
)
def test_a_meaning_keeps_what_tells_it_from_another(courses, row, meanings):
    assert items_of(Word(*row), "id", courses["es"])[0].meanings == meanings


def test_a_masculine_and_a_feminine_with_two_meanings_are_two_words(courses):
    items = items_of(Word("el/la suegro/a", "father-in-law / mother-in-law"), "id", courses["es"])
    assert [(item.id, item.answers, item.meanings) for item in items] == [
        ("id", ("el suegro",), ("father-in-law",)),
        ("id-2", ("la suegra",), ("mother-in-law",)),
    ]


def test_a_bare_word_of_the_course_keeps_its_card(courses):
    words = [Word("leche", "milk"), Word("lunes", "Monday")]
    items = word_list(courses["es"], "x", "x", "list:", words, (), False).items
    assert all(item.id in courses["es"].items for item in items)


PIECES = [
    *"/(),;-. _+?",
    " / ",
    "...",
    "el",
    "la",
    "un",
    "los",
    " o ",
    "rico",
    "a",
    "os",
    "f",
    "sb",
]
CELLS = st.lists(st.sampled_from(PIECES), max_size=10).map("".join)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(CELLS, CELLS, st.sampled_from(["es", "en"]))
def test_any_stored_row_gives_words_to_say(courses, text, meaning, course_id):
    for item in items_of(Word(f"{text}sol", f"sun{meaning}"), "id", courses[course_id]):
        for each in (*item.answers, *item.meanings):
            assert any(map(str.isalnum, each)) and each.isprintable()
