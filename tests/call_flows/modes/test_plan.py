import re
from datetime import date

import pytest

from call_flows.contract.context import CallContext
from call_flows.contract.replies import AwaitingKind
from curriculum.knowing import cards_before
from curriculum.memory import Card
from curriculum.verdict import Verdict

KEYS = re.compile(
    r"\b(press|marca|pulsa|with|con) (el )?(\d|\{key|star|pound|asterisco|gato|numeral|tu clave)"
    r"|\bkey (it )?in\b|\bkeys\b|keypad|tecla",
    re.I,
)


def knowing_all_before(caller, lesson_id):
    for card_id in cards_before(caller.school.courses["es"], lesson_id):
        caller.school.cards["es", card_id] = Card("es", card_id, due=date(2028, 1, 1))
    return caller


def asked_about_herself(caller):
    caller.ring().answer_until(lambda caller: caller.kind is AwaitingKind.OPEN)
    return caller


def test_a_question_about_the_learner_takes_a_reply_of_their_own_and_no_nonsense(caller):
    question = asked_about_herself(caller).step
    assert caller.say("what does that mean?").step == question and "I said" in caller.heard
    assert caller.say("blorf zing").reply.verdict is not Verdict.RIGHT
    assert caller.say("no quiero trabajar").reply.verdict is Verdict.RIGHT


@pytest.mark.parametrize(("course", "said"), [("es", "I'm driving"), ("en", "estoy manejando")])
def test_a_driver_hears_of_no_key_and_is_not_asked_to_stop(new_caller, course, said):
    caller = new_caller(course_id=course).ring().say(said)
    heard = [caller.answer().heard for _ in range(50)]
    assert not any("keep going" in each or "¿Seguimos?" in each for each in heard)
    heard += [caller.press(key).heard for key in "33*6"]
    assert [each for each in heard if KEYS.search(each)] == []


def test_a_general_goal_is_kept_when_no_other_is_named(caller):
    caller.ring().say("I need Spanish for my job")
    assert caller.school.progress["habits"]["goals"] == [["es", "work"]]


@pytest.mark.parametrize("said", ["I'm a nurse", "I need Spanish for my job, I'm a nurse"])
def test_a_stated_goal_is_kept(caller, said):
    assert "health care" in caller.ring().say(said).heard
    assert caller.school.progress["habits"]["goals"] == [["es", "health-care"]]


@pytest.mark.parametrize("course", ["es", "en"])
def test_every_line_that_names_a_key_has_a_form_for_drivers(courses, course):
    lines = courses[course].wording.lines
    not_for_drivers = {"driving_off", "verify_text"}  # said on parking, and sent as a text
    said = {key: lines.get(f"driving_{key}", lines[key]) for key in lines.keys() - not_for_drivers}
    assert [key for key, variants in said.items() if any(map(KEYS.search, variants))] == []


def test_the_live_coach_waits_until_a_driver_has_parked(phone):
    phone.ring(call_context=CallContext(offers=frozenset({"coach"}))).say("I'm driving")
    assert "until you have parked" in phone.say("coach me").heard
    assert "Where is the conversation?" in phone.say("I've parked").say("coach me").heard


def test_a_story_is_told_and_only_a_right_answer_to_its_question_passes(caller, courses):
    knowing_all_before(caller, "verbs").ring("verbs").say("tell me a story")
    stories = (lesson.story for lesson in courses["es"].lessons if lesson.story)
    story = next(each for each in stories if f"{each.title}." in caller.heard)
    assert all(line.text in caller.heard for line in story.lines)
    question = story.questions[0]
    assert caller.heard.endswith(question.ask.text)
    assert caller.say("elefante verde").reply.verdict is Verdict.WRONG
    assert story.lines[0].text in caller.heard
    assert caller.say(question.answers[-1]).reply.verdict is Verdict.RIGHT


@pytest.mark.parametrize(("said", "following"), [("I'm a nurse", "health"), (None, "big-numbers")])
def test_a_stated_goal_brings_its_track_forward(caller, courses, said, following):
    knowing_all_before(caller, "big-numbers").ring("likes")
    if said:
        caller.say(said)
    lessons = {item.id: lesson.id for lesson in courses["es"].lessons for item in lesson.items}
    unmet = lessons.keys() - {card_id for _, card_id in caller.school.cards}
    caller.say("next lesson").answer_until(lambda caller: any(map(caller.card, unmet)))
    assert {lessons[each] for each in unmet if caller.card(each)} == {following}


def test_the_plan_starts_the_scene_of_a_finished_lesson(caller, courses):
    opening = courses["es"].scenes_by_id["meeting"].beats[0].text
    knowing_all_before(caller, "verbs").ring()
    caller.answer_until(lambda caller: caller.reply.move == "role-play")
    assert caller.heard.endswith(opening) and caller.kind is AwaitingKind.OPEN
