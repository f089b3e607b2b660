"""What is said unasked after the greeting, and counts as told only once it has been heard."""

from dataclasses import replace

from call_flows.contract import phrasing
from call_flows.contract.phone import NoteHeard, TeacherNote, ToldOfRecording
from call_flows.contract.phrasing import Phrases
from call_flows.contract.value import Value
from call_flows.core.turn import Layer, Turn

_MOST_NOTES = 3  # in a call; the rest wait for the next
_MOST_TRIES = 3
_LONGEST_QUESTION_CHARS = 200


class _Announcement(Value):
    """Something said unasked, and not yet known to have been heard."""

    phrases: Phrases
    told: NoteHeard | ToldOfRecording
    said_in_turn: int
    missed: bool = False
    tries: int = 1


class _Untold(Value):
    waiting: tuple[_Announcement, ...] = ()


def make(turn: Turn) -> None:
    if turn.context.recording:
        notice = _Announcement(turn.line("recording"), ToldOfRecording(), turn.state.turns)
        turn.phrases += notice.phrases
        turn.keep(_Untold((notice,)))
    if turn.context.notes and turn.state.phone.verified:
        read_notes(turn)
    elif turn.context.notes:
        turn.remark("note_waiting")


def read_notes(turn: Turn) -> None:
    for note in turn.context.notes[:_MOST_NOTES]:
        news = _Announcement(_worded(turn, note), NoteHeard(note.id), turn.state.turns)
        turn.add(news.phrases)  # so that "repeat" gives it again
        turn.keep(_Untold((*turn.memo(_Untold).waiting, news)))
    turn.log("read a teacher's note", "it has not been heard yet")


def note_cut_off(turn: Turn, heard: Phrases) -> None:
    marked = tuple(
        replace(each, missed=each.missed or not was_said(each.phrases, heard))
        for each in turn.memo(_Untold).waiting
    )
    turn.keep(_Untold(marked))


def follow_up(turn: Turn) -> None:
    """Report what the learner heard in an earlier turn, and say again what they did not."""
    state, left = turn.state, []
    may_speak = not (state.signed_off or turn.mode.layer is Layer.OVERLAY or turn.effect)
    at = 1 if turn.verdict else 0
    for each in turn.memo(_Untold).waiting:
        if each.said_in_turn == state.turns or (each.missed and not may_speak):
            left.append(each)
        elif not each.missed:
            turn.changes.append(each.told)
        elif each.tries < _MOST_TRIES:
            if not was_said(each.phrases, tuple(turn.phrases)):
                turn.phrases[at:at] = each.phrases
                at += len(each.phrases)
            left.append(replace(each, said_in_turn=state.turns, missed=False, tries=each.tries + 1))
    turn.keep(_Untold(tuple(left)))


def was_said(phrases: Phrases, among: Phrases) -> bool:
    """Whether all of these phrases are among the others, at whatever pace."""
    return {phrase.text for phrase in phrases} <= {phrase.text for phrase in among}


def _worded(turn: Turn, note: TeacherNote) -> Phrases:
    if note.question:
        asked = turn.line("note_question", question=note.question[:_LONGEST_QUESTION_CHARS])
        opening = (*asked, *turn.line("note_answer", name=note.author))
    else:
        opening = turn.line("note_from", name=note.author)
    return (*opening, *phrasing.personal(phrasing.prose(turn.course, note.text)))
