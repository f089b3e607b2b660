"""Building sentences in lessons and reviews. The learners' mistakes are model-written."""

from dataclasses import replace
from datetime import timedelta
from itertools import pairwise

import pytest
from fsrs import Rating

from call_flows.contract.changes import Disputed, Rated
from call_flows.contract.events import Gist, Spoke
from call_flows.contract.progress import Place, SavedProgress, Step, Task
from call_flows.contract.replies import AwaitingKind
from curriculum import memory
from curriculum.language import plain
from curriculum.sentence_book import sentence_book
from curriculum.verdict import Verdict

REPEAT, RECALL, CHOICE = AwaitingKind.REPEAT, AwaitingKind.RECALL, AwaitingKind.CHOICE
SENTENCE = "No quiero trabajar hoy."
LONG = "Quiero dormir, pero necesito trabajar."


def knowing(caller, lessons, *, due=()):
    """Give the caller firm cards for the first lessons, of which only `due` are due."""
    school = caller.school
    course, today = school.courses[school.course_id], school.now.date()
    for lesson in course.lessons[:lessons]:
        for card_id in (*(each.id for each in lesson.items), *(p.card_id for p in lesson.patterns)):
            card = memory.rate(
                memory.taught(course.id, card_id, today), Rating.Good, today - timedelta(2)
            )
            days = 0 if card_id in due else 9
            school.cards[course.id, card_id] = replace(card, due=today + timedelta(days))
    place = Place(course.lessons[lessons].id)
    school.progress = SavedProgress(course.id, {course.id: place}).dump(today)
    return caller


def ask(caller, text, card_id):
    """Ring into a call that dropped while this sentence was being asked."""
    school = knowing(caller, 2).school
    place = Place("wants", announced=True, step=Step(card_id, Task.RECALL, sentence=text))
    school.progress = SavedProgress("es", {"es": place}).dump(school.now.date(), mid_step=True)
    assert caller.ring().step == (RECALL, text)
    return caller


@pytest.fixture
def asked(caller):
    return ask(caller, SENTENCE, "hoy")


def ratings(caller):
    return {rated.item_id: rated.rating for rated in caller.changes(Rated)}


def is_at_a_sentence(caller):
    course = caller.school.courses[caller.school.course_id]
    return caller.kind is RECALL and caller.expected in course.sentences


@pytest.mark.parametrize("course_id", ["es", "en"])
@pytest.mark.parametrize("learner_id", [1, None])
def test_a_first_call_soon_has_a_sentence_that_was_never_heard(new_caller, course_id, learner_id):
    caller = new_caller(course_id=course_id, learner_id=learner_id)
    began, said = caller.school.now, caller.ring().heard
    while not (is_at_a_sentence(caller) and len(caller.expected.split()) >= 3):
        caller.school.wait(seconds=3)
        said += caller.answer().heard
    assert plain(caller.expected).strip(".") not in plain(said)
    assert caller.school.now - began < timedelta(minutes=2)


@pytest.mark.parametrize("course_id", ["es", "en"])
def test_a_lesson_is_mostly_sentences_of_what_has_been_taught(new_caller, courses, course_id):
    course = courses[course_id]
    caller, built, turns = knowing(new_caller(course_id=course_id), 3), [], 40
    caller.ring(course.lessons[3].id)
    for _ in range(turns):
        if is_at_a_sentence(caller):
            built.append(caller.expected)
            cards = sentence_book(course).entry(caller.expected).cards
            assert all(caller.card(each, course_id) for each in cards)
        caller.answer()
    assert len(built) == len(set(built)) > turns / 2


def test_a_pattern_is_explained_and_then_scheduled_like_a_word(caller, courses):
    pattern = courses["es"].patterns["saying-no"]
    caller.ring("greetings").answer_until(lambda c: c.step == (REPEAT, pattern.example.text))
    assert "before the first verb" in caller.heard
    assert caller.card(pattern.card_id) is None
    caller.answer_until(lambda caller: caller.ratings(pattern.card_id))
    assert caller.card(pattern.card_id).due == caller.school.now.date() + timedelta(days=1)


@pytest.mark.parametrize("card_id", ["dormir", "pattern:saying-no"])
def test_what_is_due_is_reviewed_inside_a_sentence(caller, courses, card_id):
    knowing(caller, 2, due=[card_id]).ring().say("review")
    assert card_id in sentence_book(courses["es"]).entry(caller.expected).cards
    assert caller.answer().ratings(card_id) == [Rating.Good]


def test_a_later_call_has_other_sentences(caller):
    asked = set()
    knowing(caller, 2, due=["dormir"])
    cards = dict(caller.school.cards)
    for _ in range(4):
        caller.school.cards = dict(cards)
        asked.add(caller.ring().say("review").expected)
        caller.answer().say("goodbye")
    assert len(asked) == 4


@pytest.mark.parametrize(
    "said", [SENTENCE, "hoy yo no quiero trabajar", "um, no quieres, no quiero trabajar hoy"]
)
def test_a_right_sentence_credits_all_that_it_carries(asked, said):
    assert asked.say(said).reply.verdict is Verdict.RIGHT
    assert {"hoy", "quiero", "trabajar", "pattern:saying-no"} <= ratings(asked).keys()
    assert set(ratings(asked).values()) == {Rating.Good}


@pytest.mark.parametrize(
    ("said", "culprit", "cause"),
    [
        ("quiero no trabajar hoy", "pattern:saying-no", "goes before the first verb"),
        ("no quiero dormir hoy", "trabajar", "not dormir"),
        ("no quiero trabajar", "hoy", "missing"),
    ],
)
def test_a_fault_is_named_and_charged_to_one_card_and_may_be_mended(asked, said, culprit, cause):
    assert asked.say(said).reply.verdict is Verdict.NEAR
    assert cause in asked.heard
    assert asked.step == (RECALL, SENTENCE)
    assert "I don't want to work today" in asked.say("repeat").heard
    assert asked.answer().reply.verdict is Verdict.RIGHT
    assert ratings(asked) == {culprit: Rating.Again}


def test_not_knowing_a_sentence_blames_no_word_and_its_word_comes_back(asked):
    assert asked.say("I don't know").step == (REPEAT, SENTENCE)
    asked.answer()
    assert not ratings(asked)
    assert asked.answer_until(lambda caller: caller.ratings("hoy")).ratings("hoy") == [Rating.Hard]


def test_half_a_sentence_blames_no_word(asked):
    assert "there's more" in asked.say("no quiero").heard
    assert asked.step == (RECALL, SENTENCE)
    assert not ratings(asked)


def test_asking_how_to_say_the_sentence_itself_brings_a_hint(asked):
    assert "It starts with" in asked.say("how do you say I don't want to work today?").heard


def test_an_unheard_sentence_costs_nothing(asked):
    assert asked.say("no quiero dormir hoy", Verdict.UNHEARD).step == (RECALL, SENTENCE)
    assert asked.say("", Verdict.UNHEARD).expected != SENTENCE
    assert SENTENCE in asked.heard
    assert not ratings(asked)


def test_a_hinted_or_skipped_sentence_earns_nothing(new_caller):
    hinted, skipped = (ask(new_caller(), SENTENCE, "hoy") for _ in range(2))
    assert "It starts with No quiero..." in hinted.say("hint").heard
    assert hinted.answer().reply.verdict is Verdict.RIGHT
    assert SENTENCE in skipped.say("skip").heard
    assert not ratings(hinted) | ratings(skipped)


def test_a_word_that_was_asked_about_earns_nothing_and_the_rest_do(asked):
    assert "trabajar" in asked.say("how do you say to work?").heard
    assert asked.step == (RECALL, SENTENCE)
    assert "hoy" in ratings(asked.answer())
    assert "trabajar" not in ratings(asked)


def test_a_disputed_fault_is_taken_back(asked):
    before = asked.card("trabajar")
    asked.say("no quiero dormir hoy").say("I was right")
    assert asked.changes(Disputed) == [Disputed("es", "trabajar", (0,))]
    assert asked.card("trabajar") == before
    assert asked.expected != SENTENCE


def test_a_sentence_can_be_answered_by_keys(asked):
    assert asked.press("33").kind is CHOICE
    key = next(key for key in "123" if f"Press {key} for {SENTENCE}" in asked.heard)
    assert asked.press(key).reply.verdict is Verdict.RIGHT
    assert asked.card("hoy").recognitions == 1
    assert not ratings(asked)


def test_a_sentence_that_cannot_be_repeated_is_built_up_from_its_end(caller):
    ask(caller, LONG, "pero").say("I don't know").say("quiero dormir")
    parts = [caller.expected]
    assert caller.ring().expected == parts[0]  # after a dropped call
    while parts[-1] != LONG:
        parts.append(caller.answer().expected)
    assert len(parts) > 1
    assert all(longer.endswith(part) for part, longer in pairwise(parts))
    assert caller.answer().expected != LONG
    assert not ratings(caller)


@pytest.mark.parametrize(
    ("spoke", "gist"),
    [
        (Spoke("no", Verdict.UNHEARD, listed=True), Gist.UNFINISHED),
        (Spoke("no quiero", Verdict.WRONG, listed=True), Gist.UNFINISHED),
        (Spoke("no quiero trabajar", Verdict.NEAR, whole=True), Gist.UNFINISHED),
        (Spoke("no quieres trabajar hoy", Verdict.NEAR, listed=True), Gist.MISTAKE),
        (Spoke("más despacio", Verdict.WRONG, listed=True), Gist.COMMAND),
        (Spoke("um", Verdict.UNHEARD), Gist.BACKCHANNEL),
        (Spoke(SENTENCE, Verdict.RIGHT), Gist.EXPECTED),
    ],
)
def test_half_a_sentence_is_waited_for(asked, spoke, gist):
    assert asked.school.tutor.gist(spoke) is gist


def test_the_recogniser_is_given_right_and_faulty_wordings_and_confirms_any_other(asked):
    awaiting, rewording = asked.reply.awaiting, asked.school.tutor.rewording
    assert "hoy no quiero trabajar" in awaiting.answers
    assert "quiero no trabajar hoy" in awaiting.rivals
    restarted = "no quieres, no quiero trabajar hoy"
    assert rewording(Spoke(restarted, Verdict.UNHEARD)) == restarted
    assert rewording(Spoke("hoy no quiero trabajar", Verdict.UNHEARD)) is None
    assert asked.say("hoy no quiero trabajar", Verdict.WRONG).reply.verdict is Verdict.UNHEARD


def test_the_recogniser_is_given_the_derived_wordings_of_a_phrase(caller):
    caller.ring("introductions").answer_until(lambda c: c.expected == "¿cómo te llamas?")
    assert any(each.startswith("cómo te llamas tú") for each in caller.reply.awaiting.answers)


def test_a_lone_adios_at_a_sentence_does_not_hang_up(asked):
    assert "end the call" in asked.say("adiós").heard


def test_a_lesson_out_of_order_has_the_sentences_that_the_known_words_allow(new_caller):
    def built(caller):
        caller.ring("food")
        assert caller.kind is REPEAT
        return {caller.expected for _ in range(12) if is_at_a_sentence(caller.answer())}

    assert len(built(knowing(new_caller(), 1))) > len(built(new_caller()))


def test_a_short_cue_is_asked_in_full_for_a_learner_who_did_not_follow(caller):
    caller.ring()
    for _ in range(40):
        if is_at_a_sentence(caller) and "How would you say" not in caller.heard:
            break
        caller.answer()
    expected = caller.expected
    assert is_at_a_sentence(caller) and "Now:" in caller.heard
    assert "How would you say" in caller.say("I don't understand").heard
    assert caller.expected == expected
