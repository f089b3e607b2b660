import pytest

from media.background import NO_SPEECH_DB, Background, Source
from media.vad import STEP_MS

CALLER_DB = -16


def hear(background, seconds, db, *, out_of_turn=False, in_silence=False):
    for _ in range(seconds * 1000 // STEP_MS):
        background.hear(db, out_of_turn=out_of_turn, in_silence=in_silence)


@pytest.fixture
def known():
    background = Background()
    background.turn_ended(CALLER_DB, was_expected=True)
    return background


def test_talk_that_goes_on_under_the_tutor_and_after_it_is_the_rooms():
    background = Background()
    hear(background, 10, -31, out_of_turn=True)
    assert background.source_of(-30) is Source.UNSURE
    assert background.talk_under(CALLER_DB) == -31
    hear(background, 3, -31, in_silence=True)
    assert background.source_of(-30) is Source.ROOM
    assert background.source_of(CALLER_DB) is Source.CALLER
    hear(background, 8, NO_SPEECH_DB, in_silence=True)
    assert not background.has_talk


def test_an_echo_does_not_hide_a_caller_who_is_as_soft():
    background = Background()
    hear(background, 10, -31, out_of_turn=True)
    hear(background, 4, NO_SPEECH_DB, in_silence=True)
    assert background.source_of(-33) is Source.CALLER


@pytest.mark.parametrize("db", [CALLER_DB, -45])
def test_a_caller_who_talks_at_length_in_their_own_turn_is_not_the_room(db):
    background = Background()
    hear(background, 10, NO_SPEECH_DB, out_of_turn=True)
    hear(background, 14, db, in_silence=True)
    assert background.source_of(db) is Source.CALLER


def test_the_edges_of_a_quick_learners_answers_are_not_talk(known):
    for step in range(300):
        known.hear(-35 if step % 10 == 0 else NO_SPEECH_DB, out_of_turn=False, in_silence=True)
    assert not known.has_talk


def test_talk_far_under_a_known_caller_is_learned_sooner(known):
    hear(known, 3, CALLER_DB - 15, in_silence=True)
    assert known.has_talk


def test_a_caller_who_has_moved_away_is_asked_once_and_then_believed(known):
    far_db = CALLER_DB - 20
    assert known.source_of(far_db) is Source.FAINT
    known.turn_ended(far_db, was_expected=False)
    assert known.source_of(far_db) is Source.UNSURE
    known.turn_ended(far_db, was_expected=True)
    assert known.source_of(far_db) is Source.CALLER


def test_talk_that_ran_on_is_the_rooms_if_it_goes_on_under_the_tutor(known):
    hear(known, 16, NO_SPEECH_DB, out_of_turn=True)
    hear(known, 11, CALLER_DB, in_silence=True)
    known.ran_on(CALLER_DB)
    assert known.source_of(CALLER_DB) is Source.UNSURE
    hear(known, 4, CALLER_DB, out_of_turn=True)
    assert known.source_of(CALLER_DB + 8) is Source.ROOM


def test_a_caller_who_ran_on_is_believed_again_once_they_let_the_tutor_speak(known):
    hear(known, 11, CALLER_DB, in_silence=True)
    known.ran_on(CALLER_DB)
    hear(known, 4, NO_SPEECH_DB, out_of_turn=True)
    assert known.source_of(CALLER_DB) is Source.CALLER


@pytest.mark.parametrize("is_known", [False, True])
def test_the_peaks_of_talk_cannot_interrupt_the_tutor_and_the_caller_can(known, is_known):
    background = known if is_known else Background()
    hear(background, 4, CALLER_DB - 15, out_of_turn=True)
    assert CALLER_DB - 8 < background.interrupting_db < CALLER_DB - 3
