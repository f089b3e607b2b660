"""The tutor's side of pronunciation, with the scorer's findings given by the test."""

import random

import pytest

from benchmarks.teaching.school import School, text_of
from call_flows.contract.changes import CardChanged, Checked, Rated
from call_flows.contract.context import CallContext, Feature
from call_flows.contract.effects import FindWeakSounds, ScoreAnswer, ScoreTry
from call_flows.contract.events import Pressed, Silent, Spoke
from call_flows.contract.replies import AwaitingKind
from call_flows.modes.sounds.pairs import pairs_for
from curriculum.library import load_courses
from curriculum.verdict import Verdict


class Learner:
    def __init__(self, lesson="numbers", course="es", offers=(Feature.SOUNDS,)):
        self.school = School(COURSES, course)
        self.reply = self.school.call(lesson, CallContext(offers=frozenset(offers)))

    def send(self, event, result=None):
        self.first = self.reply = self.school.respond(event)
        self.heard = text_of(self.reply)
        if self.reply.effect:
            self.reply = self.school.carry_on(result)
            self.heard = f"{self.heard} {text_of(self.reply)}".strip()
        return self

    def answer(self, *checks):
        return self.send(Spoke(self.expected, Verdict.RIGHT, listed=True), checks)

    def practise(self, *weak):
        return self.send(Spoke("practice my pronunciation"), weak)

    @property
    def expected(self):
        return self.reply.awaiting.answers[0]

    def memory(self):
        return [each for each in self.school.changes if isinstance(each, Rated | CardChanged)]


COURSES = load_courses()


def faulty(sound, word, score=5):
    return Checked(sound, word, score, faulty=True)


def clear(sound, word):
    return Checked(sound, word, 95, clear=True)


def test_a_tip_follows_the_praise_names_the_worst_sound_and_models_it_slowly():
    learner = Learner().answer(faulty("soft_c", "cero", 9), faulty("tap", "cero", 2))
    assert learner.first.verdict is Verdict.RIGHT and len(learner.first.phrases) == 1
    assert isinstance(learner.first.effect, ScoreAnswer)
    assert "tap of the tongue" in learner.heard and "Hiss" not in learner.heard
    model = learner.reply.phrases[-1].spans[-1]
    assert (model.text, model.slow, learner.expected) == ("cero.", True, "cero")
    assert "uno" in learner.answer(clear("tap", "cero")).heard


@pytest.mark.parametrize("result", [None, (), (Checked("tap", "cero", 30),)])
def test_a_late_or_doubtful_score_leaves_the_lesson_as_it_would_have_been(result):
    scored, unscored = Learner(), Learner(offers=())
    for _ in range(12):
        scored.send(Spoke(scored.expected, Verdict.RIGHT), result)
        assert scored.heard == unscored.answer().heard


def test_tips_change_no_card_and_do_not_nag():
    tipped, plain, tips = Learner(), Learner(), 0
    for _ in range(20):
        word = tipped.expected
        if "A tip" in tipped.answer(faulty("tap", word)).heard:
            tips += 1
            assert tipped.answer(faulty("tap", word)).first.verdict is None
        plain.answer()
    assert tips == 2
    grades = [[c for c in each.memory() if isinstance(c, Rated)] for each in (tipped, plain)]
    assert grades[0] == grades[1] != []
    assert {k: c.due for k, c in tipped.school.cards.items()} == {
        k: c.due for k, c in plain.school.cards.items()
    }


@pytest.mark.parametrize(
    "event",
    [Silent(), Pressed("4"), Pressed("5"), Spoke("", Verdict.UNHEARD), Spoke("no", Verdict.WRONG)],
)
def test_the_try_after_a_tip_is_never_insisted_on(event):
    assert Learner().answer(faulty("tap", "cero")).send(event).expected == "uno"


def test_a_quiz_is_scored_as_usual_and_draws_no_tip():
    learner = Learner()
    for _ in range(12):
        learner.answer()
    learner.send(Spoke("quiz me on numbers"))
    for _ in range(30):
        assert "A tip" not in learner.answer(faulty("tap", "cero")).heard
        if learner.reply.awaiting.kind is AwaitingKind.CHOICE and "out of" in learner.heard:
            return
    raise AssertionError(f"the quiz never ended: {learner.heard}")


def test_typed_answers_and_other_courses_are_not_scored():
    assert Learner().send(Spoke("cero")).first.effect is None
    assert Learner(course="pt").answer().first.effect is None
    assert Learner(course="pt").practise().first.effect is None


def test_pairs_begin_with_the_weakest_sound_and_return_to_the_lesson():
    learner = Learner().practise("qu", "ñ", "ll")
    assert isinstance(learner.first.effect, FindWeakSounds) and "canyon" in learner.heard
    before = learner.memory()
    for sound in "ñ", "ñ", "ll", "ll", "trill", "trill":
        assert learner.reply.awaiting.answers in [
            (p.word, p.foil) for p in pairs_for("es", "en")[sound]
        ]
        learner.answer(clear(sound, learner.expected))
        assert isinstance(learner.first.effect, ScoreTry)
    assert "practice done" in learner.heard and learner.expected == "cero"
    assert learner.memory() == before


def test_a_missed_pair_is_explained_tried_once_more_and_left():
    learner = Learner().practise()
    word = learner.expected
    assert "rolled" in learner.answer(faulty("trill", word)).heard and learner.expected == word
    assert "takes time" in learner.answer(faulty("trill", word)).heard
    assert learner.expected != word


def test_a_sound_is_not_praised_when_the_recogniser_heard_the_other_word():
    learner = Learner().practise()
    word, foil = learner.reply.awaiting.answers
    learner.send(Spoke(foil, Verdict.RIGHT, listed=True), (clear("trill", word),))
    assert "couldn't quite tell" in learner.heard


def test_three_silences_in_practice_end_the_call():
    learner = Learner().practise()
    assert [learner.send(Silent()).reply.awaiting is None for _ in range(3)] == [False, False, True]


@pytest.mark.parametrize("seed", range(8))
def test_whatever_happens_in_practice_the_tutor_answers_and_can_be_left(seed):
    chance, learner = random.Random(seed), Learner().practise()
    for _ in range(5):
        word = learner.expected
        event = chance.choice(
            [
                *(Pressed(key) for key in "12345#7"),
                *(Spoke(word, verdict) for verdict in Verdict),
                Spoke("uh", Verdict.UNHEARD),
                Spoke("I don't know", Verdict.WRONG, listed=True),
            ]
        )
        assert learner.send(event, chance.choice([None, (faulty("trill", word),)])).heard
        assert learner.first.verdict is None
    assert learner.send(Spoke("go back")).expected == "cero"


def test_english_is_practised_when_asked_for_with_tips_in_spanish():
    learner = Learner(course="en")
    assert learner.answer().first.effect is None

    learner.send(Spoke("quiero practicar la pronunciación"), ("th",))

    assert "entre los dientes" in learner.heard
    word, foil = learner.reply.awaiting.answers
    faulty = Checked("th", word, 2, faulty=True)
    assert "Todavía no" in learner.send(Spoke(foil, Verdict.RIGHT), (faulty,)).heard
    assert learner.first.effect == ScoreTry(word, "en")
    assert learner.answer(Checked("th", word, 95, clear=True)).expected != word
    # The scorer alone blames nobody.
    assert (
        "No lo distinguí" in learner.answer(Checked("th", learner.expected, 2, faulty=True)).heard
    )
