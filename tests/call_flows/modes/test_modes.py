from dataclasses import replace

import pytest
from fsrs import Rating

from call_flows.contract.changes import (
    CardChanged,
    Disputed,
    LeftForTeacher,
    MessageKind,
    Rated,
    StartedOver,
    SwitchedLearner,
)
from call_flows.contract.replies import AwaitingKind
from call_flows.teaching.drives import REVIEWS_PER_CALL
from call_flows.tutor import REGISTRY
from call_flows.understanding import reading
from call_flows.understanding.intents import Intent
from curriculum import memory
from curriculum.verdict import Verdict

REPEAT, RECALL, CHOICE = AwaitingKind.REPEAT, AwaitingKind.RECALL, AwaitingKind.CHOICE


def test_a_quiz_has_five_questions_of_mixed_kinds_and_a_score(knows_numbers):
    caller = knows_numbers.say("quiz me on numbers")
    missed, moves = caller.expected, [caller.reply.move]
    moves.append(caller.say("I don't know").reply.move)
    moves += [caller.answer().reply.move for _ in range(3)]
    assert {"recall", "translate", "listen"} <= {move.split()[-1] for move in moves}
    assert "4 out of 5" in caller.answer().heard
    assert f"Work on {missed}" in caller.heard


def test_a_quiz_by_keys_is_multiple_choice_and_counts_as_recognition_only(knows_numbers):
    caller = knows_numbers.say("goodbye").ring(days_later=1).press("*31")
    for _ in range(5):
        assert caller.kind is CHOICE
        caller.press(next(k for k in "123" if f"Press {k} for {caller.expected}." in caller.heard))
    assert "5 out of 5" in caller.heard
    assert not caller.changes(Rated)
    assert sum(card.recognitions for card in caller.school.cards.values()) == 5


def test_a_quiz_on_an_untaught_topic_offers_the_lesson_or_does_not_count(asked_zero):
    caller = asked_zero.say("quiz me on food")
    assert caller.kind is CHOICE
    stored = len(caller.changes(CardChanged))
    assert "out of 5" in caller.say("practice quiz").say("I don't know").answer(4).heard
    assert len(caller.changes(CardChanged)) == stored
    assert caller.say("quiz me on food").say("the lesson").step == (REPEAT, "el café")


def test_a_practice_quiz_is_by_keys_only_if_the_quiz_was_asked_for_by_keys(asked_zero):
    assert asked_zero.say("quiz me on food").press("2").kind is RECALL
    assert "Which is it?" in asked_zero.press("*3432").heard


def test_a_word_that_is_its_own_meaning_is_left_out_of_quizzes(caller):
    caller.ring().answer(12).say("quiz me")
    assert caller.card("no")
    assert "no" not in {caller.answer().reply.item_id for _ in range(5)}


def test_a_quiz_on_weak_words_starts_with_them(asked_zero):
    caller = asked_zero.say("dos").answer(14).say("goodbye").ring(days_later=1)
    assert caller.say("quiz me on my weak words").expected == "cero"


def test_a_quiz_on_yesterdays_words_leaves_out_older_ones(knows_numbers):
    caller = knows_numbers.say("goodbye").ring("days", days_later=1).answer(12).say("goodbye")
    caller.ring(days_later=1).say("quiz me on yesterday's words")
    asked = {caller.answer().reply.item_id for _ in range(5)}
    assert asked <= {item.id for item in caller.school.courses["es"].lesson("days").items}


def test_a_missed_translation_gets_a_second_try_too(knows_numbers):
    step = knows_numbers.say("quiz me on numbers").answer().step
    assert knows_numbers.reply.awaiting.language == "en"
    assert knows_numbers.say("banana").step == step


def test_a_hinted_answer_does_not_score_in_a_quiz(knows_numbers):
    assert "4 out of 5" in knows_numbers.say("quiz me on numbers").press("3").answer(5).heard


def test_leaving_a_quiz_returns_to_the_lesson(knows_numbers):
    step = knows_numbers.say("yes").step
    assert knows_numbers.say("quiz me on numbers").answer().say("back to the lesson").step == step


def test_review_comes_first_goes_by_risk_and_is_capped_without_a_word_of_it(knows_numbers):
    caller = knows_numbers.say("goodbye")
    caller.school.cards["es", "nueve"] = replace(caller.card("nueve"), stability=0.3)
    assert caller.ring(days_later=2).step == (RECALL, "nueve")
    assert not any(letter.isdigit() for letter in caller.heard)
    caller.answer_until(lambda caller: caller.kind is not RECALL).say("review")
    caller.answer_until(lambda caller: caller.kind is CHOICE)
    assert len(caller.changes(Rated)) == REVIEWS_PER_CALL < len(caller.school.cards)
    assert caller.say("review").kind is CHOICE


def test_words_taught_in_class_are_asked_without_being_taught(caller):
    today = caller.school.now.date()
    caller.school.cards["es", "el-pan"] = memory.Card("es", "el-pan", due=today)
    assert caller.ring().step == (RECALL, "el pan")


def test_a_word_that_has_faded_is_taught_again_instead_of_asked(asked_zero):
    caller = asked_zero.say("dos").say("goodbye")
    caller.school.cards = {("es", "cero"): caller.card("cero")}
    assert caller.ring(days_later=400).step == (REPEAT, "cero")
    assert "reteach_what_faded" in caller.reply.why


def test_a_scene_branches_and_holds_its_correction_until_the_end(caller):
    assert "¿Con leche?" in caller.ring().say("let's order at a restaurant").say("un café").heard
    caller.say("sí").say("quiero sopas por favor")
    assert caller.reply.verdict is Verdict.NEAR
    assert {span.language for phrase in caller.reply.phrases for span in phrase.spans} == {"es"}
    caller.say("me gusta").say("la cuenta, por favor").say("gracias")
    assert "You did it!" in caller.heard
    assert "Quiero sopa, por favor." in caller.heard


@pytest.mark.parametrize(
    "order", ["quiero un café por favor", "hola, un café por favor", "quiero agua por favor"]
)
def test_a_correct_reply_that_is_not_listed_is_understood_and_never_corrected(caller, order):
    opening = caller.ring().say("let's order at a restaurant").step
    assert caller.say(order).step != opening
    assert "polish" not in caller.say("goodbye").heard


def test_a_refusal_is_not_taken_for_an_order(caller):
    caller.ring().say("let's order at a restaurant")
    assert "¿Con leche?" not in caller.say("no quiero café").heard


def test_a_line_that_is_not_understood_twice_is_translated(caller):
    caller.ring().say("let's order at a restaurant").say("un café")
    assert "milk" not in caller.say("I don't understand").heard
    assert "With milk?" in caller.say("I don't understand").heard


def test_a_line_from_further_on_in_the_scene_is_followed_there(caller):
    caller.ring().say("let's order at a restaurant").say("un café").say("sí")
    assert "pesos" in caller.say("la cuenta, por favor").heard


def test_what_can_i_say_gives_three_replies_with_meanings_then_others(caller):
    caller.ring().say("let's order at a restaurant").say("what can I say")
    first = {span.text for p in caller.reply.phrases for span in p.spans if span.language == "es"}
    assert len(first) == caller.heard.count("That means") == 3
    assert all(span.slow for phrase in caller.say("slower").reply.phrases for span in phrase.spans)
    caller.say("more")
    more = {span.text for p in caller.reply.phrases for span in p.spans if span.language == "es"}
    assert len(more) == 3
    assert not first & more


def test_only_words_found_unaided_count_as_used_unprompted(caller):
    caller.ring("food").answer(12).say("let's order at a restaurant").say("un café")
    caller.say("con leche").say("what can I say").say("pan, por favor")
    uses = [caller.card(item).unprompted_uses for item in ("el-cafe", "la-leche", "el-pan")]
    assert uses == [1, 0, 0]


def test_every_scene_can_be_played_to_its_end_by_keys(courses, new_caller):
    for course in courses.values():
        for scene in course.scenes:
            caller = new_caller(course_id=course.id).ring().press("*4")
            if caller.kind is CHOICE:
                caller.say(scene.title)
            for turn in range(60):
                if caller.kind is not AwaitingKind.OPEN:
                    break
                caller.press("3" + "678"[turn % 3])
            assert caller.kind is CHOICE, scene.id


def test_every_listed_reply_leads_where_its_scene_says(courses, new_caller):
    for course in courses.values():
        caller = new_caller(course_id=course.id).ring()
        saved = caller.school.progress
        for scene, beat in ((each, beat) for each in course.scenes for beat in each.beats):
            lines = {each.id: each.text for each in scene.beats}
            at_beat = {"mode": "role-play", "scene_id": scene.id, "beat_id": beat.id}
            for branch in beat.branches:
                caller.school.progress = saved | {"activity": at_beat}
                assert lines[branch.to] in caller.ring().say(branch.text).heard, branch.text


def test_a_question_inside_a_question_returns_to_the_exact_step(asked_zero):
    caller = asked_zero.say("wait, why is it la and not el?")
    assert "masculine" in caller.heard
    assert "means" in caller.say("what does that mean?").heard
    assert "the bill" in caller.say("what does cuenta mean?").heard
    assert "el tren" in caller.press("*").say("how do you say train?").heard
    assert caller.press("5").step == (RECALL, "cero")
    assert caller.answer().ratings("cero") == [Rating.Good]


def test_asking_for_the_pending_answer_earns_no_credit(asked_zero):
    assert "cero" in asked_zero.say("how do you say zero?").heard
    assert asked_zero.answer().ratings("cero") == []


def test_a_question_without_a_match_is_left_for_the_teacher(asked_zero):
    question = "how do you say spaceship?"
    assert "don't have a good answer" in asked_zero.say(question).heard
    assert asked_zero.changes(LeftForTeacher) == [LeftForTeacher(MessageKind.QUESTION, question)]


def test_two_failures_in_a_choice_bring_the_keys(knows_numbers):
    assert "Press 5" not in knows_numbers.say("purple elephants").heard
    assert "Press 5 for yes" in knows_numbers.say("purple elephants").heard


def test_i_was_right_flags_the_grade_and_undoes_the_lapse(asked_zero):
    before = asked_zero.card("cero")
    assert asked_zero.say("dos").card("cero").lapses == 1
    asked_zero.say("I was right")
    assert asked_zero.changes(Disputed) == [Disputed("es", "cero", (0,))]
    assert asked_zero.card("cero") == before
    assert len(asked_zero.say("I was right").changes(Disputed)) == 1


def test_how_am_i_doing_keeps_met_and_recalled_apart(asked_zero):
    heard = asked_zero.answer().say("how am I doing?").heard
    assert "met: 3." in heard
    assert "asked: 1." in heard


def test_starting_over_is_confirmed_first(asked_zero):
    assert not asked_zero.say("start over").say("no").changes(StartedOver)
    assert asked_zero.step == (RECALL, "cero")
    assert asked_zero.say("start over").say("yes").step == (REPEAT, "hola")
    assert asked_zero.changes(StartedOver) == [StartedOver("es", "Spanish")]
    assert asked_zero.say("teach me the numbers").step == (REPEAT, "cero")


def test_each_course_keeps_its_own_place(asked_zero):
    assert asked_zero.say("switch to Russian").reply.awaiting.language == "ru"
    assert asked_zero.answer().ring().reply.awaiting.language == "ru"
    assert asked_zero.say("switch to Spanish").step == (RECALL, "cero")


def test_a_shared_phone_can_pass_to_a_housemate_or_to_someone_new(new_caller):
    caller = new_caller(housemates=((7, "Ana"), (8, None)))
    assert caller.ring().say("this is Ana").changes(SwitchedLearner) == [SwitchedLearner(7)]
    assert caller.ring().press("*672").changes(SwitchedLearner) == [SwitchedLearner(8)]
    caller.ring().say("switch learner").say("someone new").say("my name is Leo")
    assert caller.changes(SwitchedLearner) == [SwitchedLearner(None, "Leo")]


def test_someone_new_is_a_yes_to_adding_a_learner(caller):
    assert "name" in caller.ring().say("switch learner").say("someone new").heard


def test_a_slow_pace_lasts_into_the_next_call(asked_zero):
    caller = asked_zero.press("*641").answer(3).ring()
    spans = [span for phrase in caller.reply.phrases for span in phrase.spans]
    assert {(span.language, span.slow) for span in spans} == {("en", False), ("es", True)}


def test_a_learner_who_knows_it_is_moved_on_faster(caller):
    assert "For example" in caller.ring("numbers").answer(6).heard
    assert "For example" not in caller.answer(6).heard
    assert caller.answer(3).kind is REPEAT


def test_repeated_misses_bring_a_slower_pace_and_an_easy_win(asked_zero):
    caller = asked_zero.answer().say("I don't know").answer().say("I don't know").answer()
    assert "slow down" in caller.heard
    assert caller.step == (RECALL, "cero")
    assert "engage" in caller.reply.move


def test_a_lesson_that_is_asked_for_comes_before_an_easy_win(asked_zero):
    caller = asked_zero.answer().say("I don't know").answer().say("I don't know")
    assert caller.say("teach me the days").step == (REPEAT, "lunes")
    assert "slow down" not in caller.heard


def test_frustration_brings_an_easy_win_and_no_grade(asked_zero):
    assert asked_zero.answer().say("this is too hard").step == (RECALL, "cero")
    assert asked_zero.ratings("uno") == []


def test_thinking_time_is_learnt_for_each_caller(new_caller):
    def patience_ms(thinking_ms):
        caller = new_caller().ring("numbers").until_recall()
        for _ in range(3):
            caller.say(caller.expected, Verdict.RIGHT, thinking_ms=thinking_ms)
        return caller.ring().reply.awaiting.think_ms

    assert patience_ms(600) < 7000 < patience_ms(5000)


def test_an_answer_that_comes_after_a_prompt_shows_a_slow_thinker(asked_zero):
    asked_zero.wait().say("cero", Verdict.RIGHT, thinking_ms=300)
    assert asked_zero.reply.awaiting.think_ms > 10_000


@pytest.mark.parametrize("key", REGISTRY.by_intent)
@pytest.mark.parametrize("confident", [True, False])
def test_every_want_is_answered(asked_zero, monkeypatch, key, confident):
    monkeypatch.setattr(reading, "understand", lambda *_: Intent(key, confident))
    assert asked_zero.say("some words or other").reply.verdict in (None, Verdict.WRONG)
    assert not asked_zero.changes(StartedOver)
    assert confident or asked_zero.reply.awaiting


def test_a_finished_course_goes_on_and_teaches_no_lesson_again(new_caller):
    caller = new_caller(course_id="pt").ring()
    for _ in range(600):
        if "every lesson" in caller.answer().heard:
            break
    assert len(caller.school.cards) == len(caller.school.courses["pt"].items)
    caller.say("I have to go, goodbye").ring(days_later=1)
    moves = " ".join(caller.answer().reply.move for _ in range(30))
    assert "review" in moves and "progress" not in moves
