"""Playing the moves that the drives choose, in a lesson or a review."""

from dataclasses import replace
from datetime import timedelta

from call_flows.contract.progress import Pace, Step, Task
from call_flows.core import adapting
from call_flows.core.agenda import Agenda
from call_flows.core.draft import StepResult
from call_flows.core.turn import Layer, Turn
from call_flows.teaching import drill, drives, engagement, sentences, slips
from call_flows.teaching.steps import StepMode
from call_flows.understanding import menus
from curriculum.rules import MAX_VISITS_PER_CALL, Act, Move

_OFFER_TO_STOP_AFTER = timedelta(minutes=3, seconds=30)  # once the items in hand are recalled
_OFFER_TO_STOP_BY = timedelta(minutes=4, seconds=30)
_ITEMS_BEFORE_MENU_TIP = 6


class PlannedMode(StepMode):
    """A mode in which the drives choose each move."""

    teaches = True

    def finish(self, turn: Turn) -> None:
        """Say that nothing is left, and ask what to do now."""
        raise NotImplementedError

    def next_step(self, turn: Turn) -> None:
        turn.shaky = tuple(
            each for each in turn.shaky if turn.work(each).visits < MAX_VISITS_PER_CALL
        )
        if turn.ended:
            engagement.respond(turn)
        if turn.mode.layer is Layer.MENU:
            return
        move = drives.choose(turn)
        if move is None:
            self.finish(turn)
        elif _time_to_offer_a_stop(turn):
            turn.remark("good_stretch")
            menus.offer_to_stop(turn, "a call is meant to take three to five minutes")
        else:
            _play(turn, move)


def _time_to_offer_a_stop(turn: Turn) -> bool:
    """Whether a chosen lesson has run long. The plan makes its own offer, at the end of a round."""
    agenda = turn.memo(Agenda)
    if (
        (agenda.is_followed and turn.in_lesson)
        or agenda.has_offered_to_stop
        or turn.state.is_driving
    ):
        return False
    limit = _OFFER_TO_STOP_BY if turn.shaky else _OFFER_TO_STOP_AFTER
    return turn.ended is not None and turn.now - turn.state.began >= limit


def _play(turn: Turn, move: Move) -> None:
    state = turn.state
    turn.log(f"{move.act} ({move.drive})", move.reason)
    if state.easy_win_owed:
        adapting.ease_off(turn)
        if move.drive == "engage":
            turn.remark("easy_one")
        state.easy_win_owed = False
    if move.drive == "review":
        if turn.in_lesson and not (state.reviews or turn.memo(Agenda).is_followed):
            turn.remark("from_before")
        state.reviews += 1
        slips.take_up(turn, move.item_id)
    if move.act is Act.TEACH:
        _teach(turn, move)
    else:
        _ask(turn, move)


def _teach(turn: Turn, move: Move) -> None:
    if move.drive == "progress":
        if not turn.place.announced:
            turn.say_prose(turn.lesson.aim)
        turn.place = replace(turn.place, announced=True, last_taught=move.item_id)
        turn.keep(replace(agenda := turn.memo(Agenda), new_words=agenda.new_words - 1))
    is_faster = adapting.is_flying(turn.state) and not turn.memo(Agenda).is_followed
    if is_faster and turn.state.progress.habits.pace is not Pace.FAST:
        turn.tip("speed_up")
    card = turn.deck.get(move.item_id)
    if card and card.reviews:
        turn.set_work(move.item_id, helped=True)
    example = turn.item(move.item_id).text if turn.course.pattern_of(move.item_id) else None
    step = Step(move.item_id, Task.TEACH, sentence=example)
    sentences.note_taught(turn)
    drill.begin(turn, step)
    # The very first turn has the greeting to carry, and the learner should be speaking soon.
    drill.present(turn, step, briefly=turn.state.notice_said)


def _ask(turn: Turn, move: Move) -> None:
    sentence = move.sentence or _sentence_for(turn, move)
    is_first_recall = move.drive == "consolidate" and not turn.state.last_was_asked
    if is_first_recall and turn.ended and not sentence:
        turn.remark("from_memory")
    if turn.ended and not turn.state.eased_off:
        _teach_a_key(turn, move)
    step = Step(move.item_id, Task.RECALL, sentence=sentence)
    drill.ask(turn, step, is_visit=move.act is Act.ASK)


def _sentence_for(turn: Turn, move: Move) -> str | None:
    """A sentence in which to ask for a card. A word that has needed help is asked alone."""
    is_pattern = turn.course.pattern_of(move.item_id) is not None
    is_alone = move.drive == "engage" or turn.work(move.item_id).helped or turn.state.chooses_by_key
    if (is_pattern or not is_alone) and (entry := sentences.choose(turn, move.item_id)):
        return entry.sentence.text
    return turn.item(move.item_id).text if is_pattern else None


def ask_a_sentence(turn: Turn) -> bool:
    """Open a step with a sentence of known words that this call has not had. False if none is."""
    move = next(drives.building(turn, "practise", "it is time to use what is known"), None)
    if move:
        _play(turn, move)
    return move is not None


def _teach_a_key(turn: Turn, move: Move) -> None:
    """Give a tip about a key. It goes before a recall, since those turns are short."""
    turn.tip("tip_hint")
    if not turn.state.last_was_asked:
        return
    if turn.work(move.item_id).missed:
        turn.tip("tip_skip")
    elif turn.ended and turn.ended[1] is StepResult.RIGHT:
        turn.tip("tip_repeat")
        if len(turn.state.work) >= _ITEMS_BEFORE_MENU_TIP:
            turn.tip("tip_menu")
