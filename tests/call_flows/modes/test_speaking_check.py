from random import Random

import pytest

from benchmarks.speaking_check.learners import Speaker, take_check
from call_flows.contract.changes import CardChanged, SpeakingChecked
from call_flows.contract.replies import AwaitingKind
from curriculum.verdict import Verdict


def is_over(caller):
    return caller.kind is AwaitingKind.CHOICE


def place_of(caller, course_id="es"):
    lesson_id = caller.school.progress["places"][course_id]["lesson_id"]
    return [each.id for each in caller.school.courses[course_id].lessons].index(lesson_id)


def ace(caller):
    """Answer every question rightly, and return the kind and the answer of each."""
    steps = []
    while not is_over(caller):
        steps.append(caller.step)
        caller.answer()
    return steps


@pytest.mark.parametrize(
    ("course_id", "words"), [("es", "speaking check"), ("en", "prueba oral"), ("pt", "level test")]
)
def test_a_perfect_check_leads_to_the_end_of_the_course_and_rates_nothing(
    new_caller, course_id, words
):
    caller = new_caller(course_id=course_id).ring().say(words)
    taught = caller.changes(CardChanged)
    kinds = {kind for kind, _ in ace(caller)}

    [result] = caller.changes(SpeakingChecked)
    assert place_of(caller, course_id) >= result.lessons - 2
    assert caller.changes(CardChanged) == taught
    if course_id != "pt":
        assert kinds == {AwaitingKind.REPEAT, AwaitingKind.RECALL, AwaitingKind.OPEN}
        assert result.can[-1][1:].replace("[", "").replace("]", "") in caller.heard


def test_a_beginner_who_can_only_parrot_is_let_off_after_four_misses(caller):
    caller.ring().say("test my level").answer()
    caller.say("I don't know").say("no idea").press("44")
    assert "start from the beginning" in caller.heard
    assert place_of(caller) == 0


@pytest.mark.parametrize("course_id", ["es", "en"])
@pytest.mark.parametrize("level", [12, 45])
def test_a_learner_is_placed_near_what_they_know(courses, course_id, level):
    taken = [take_check(courses, courses[course_id], Speaker(level), seed) for seed in range(3)]
    assert abs(sorted(each.result.lessons_known for each in taken)[1] - level) <= 6


def test_answers_that_are_not_heard_cost_nothing(caller):
    caller.ring().say("test my level").answer(3)
    asked = caller.expected
    assert caller.say("Baby Mary", Verdict.UNHEARD).expected == asked
    assert caller.say("", Verdict.UNHEARD).expected != asked
    answered = 3 + len(ace(caller))
    [result] = caller.changes(SpeakingChecked)
    assert result.answers == answered and result.lessons_known >= result.lessons - 2


def test_a_line_on_which_nothing_is_heard_gives_no_result(caller):
    caller.ring().say("test my level")
    for _ in range(8):
        caller.say("", Verdict.UNHEARD)
    assert "another time" in caller.heard
    assert not caller.changes(SpeakingChecked)


def test_a_later_check_has_other_sentences_and_says_what_is_new(caller, courses):
    caller.ring().say("test my level")
    first = []
    while not is_over(caller):
        first.append(caller.expected)
        caller.send(Speaker(10).answer(courses["es"], caller.reply.awaiting, Random(len(first))))
    [before] = caller.changes(SpeakingChecked)
    assert before.can[-1][1:] in caller.say("yes").say("how am I doing?").heard

    later = ace(caller.ring(days_later=31).say("test my level"))

    assert not {*first} & {text for _, text in later}
    assert "new since your last check" in caller.heard


def test_a_dropped_call_goes_on_with_the_same_question(caller):
    asked = caller.ring().say("test my level").answer(3).expected
    assert caller.ring().expected == asked


def test_a_level_test_that_an_earlier_release_saved_resumes_as_a_check(caller):
    caller.ring()
    step = {"item_id": "uno", "task": "recall"}
    old = {"mode": "placement", "step": step, "rung": 2, "asked": 3, "missed_on_rung": False}
    caller.school.progress |= {"activity": old, "mid_step": True}
    assert "speaking check" in caller.ring().heard
    assert ace(caller) and caller.changes(SpeakingChecked)


def test_a_sample_course_is_called_so(caller):
    assert "only a sample" in caller.ring().say("switch to Portuguese").heard
    assert "sample" not in caller.say("switch to Spanish").heard


def test_what_was_placed_past_is_tried_in_a_review(caller, courses):
    ace(caller.ring().say("test my level"))
    skipped = {item.id for lesson in courses["es"].lessons[:-1] for item in lesson.items}
    before = set(caller.school.cards)
    caller.ring(days_later=1).say("review").answer(6)
    assert skipped & {item for _, item in set(caller.school.cards) - before}


def test_a_check_is_offered_again_after_a_month(caller):
    caller.ring().say("test my level").answer().press("4444").ring(days_later=31)
    for _ in range(60):
        if "speaking check" in caller.heard:
            break
        caller.answer() if caller.reply.awaiting.answers else caller.say("skip")
    assert "It gets harder" in caller.say("yes").heard
