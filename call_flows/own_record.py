"""What learners can ask and change about themselves, and what they leave for their teacher."""

from dataclasses import replace

from rapidfuzz import fuzz

from call_flows import dialogs
from call_flows.contract.changes import (
    LeftForTeacher,
    MessageKind,
    StartedOver,
    StoppedCalls,
    SwitchedLearner,
)
from call_flows.contract.progress import Pace, Place
from call_flows.state import Action, Request
from call_flows.turn import Turn
from curriculum.grading import Fault
from curriculum.language import MAX_TEXT_CHARS, language

_MAX_MESSAGE_CHARS = 2000
_MAX_NAME_CHARS = 40
_FAULTS_TO_MENTION = 3
_WEAKNESS_LINES: dict[str, str] = {
    Fault.GENDER: "weak_gender",
    Fault.ENDING: "weak_ending",
    Fault.WORD_ORDER: "weak_order",
}


def report(turn: Turn) -> None:
    turn.log("report progress", "the learner asked")
    cards = list(turn.deck)
    if not cards:
        turn.say("progress_none")
        return
    turn.say("progress_met", count=len(cards))
    if recalled := sum(card.cued_recalls > 0 for card in cards):
        turn.say("progress_recalled", count=recalled)
    if used := sum(card.unprompted_uses > 0 for card in cards):
        turn.say("progress_used", count=used)
    asked = turn.step.item_id if turn.step else None
    weak = [card.item_id for card in turn.deck.weakest(2) if card.item_id != asked]
    if weak:
        turn.say("quiz_work_on", first=turn.item(weak[0]).text)
    for fault, count in turn.state.habits.faults:
        if fault in _WEAKNESS_LINES and count >= _FAULTS_TO_MENTION:
            turn.say(_WEAKNESS_LINES[fault])
            break
    turn.remark("back_to_it")


def set_pace(turn: Turn, name: str) -> None:
    if not name:
        choices = [
            (str(key), pace.value, Request(Action.PACE, pace))
            for key, pace in enumerate(Pace, start=1)
        ]
        dialogs.fixed(turn, "pace_list", *choices)
        return
    turn.state.habits = replace(turn.state.habits, pace=Pace(name))
    turn.state.eased_off = False
    turn.state.slower_requests = 0
    turn.remark(f"pace_{name}")
    turn.log("set pace", f"the learner asked for a {name} pace")


def speed_up(turn: Turn) -> None:
    slow = turn.state.habits.pace is Pace.SLOW or turn.state.eased_off
    set_pace(turn, Pace.NORMAL if slow else Pace.FAST)


def start_as_beginner(turn: Turn) -> None:
    first = turn.course.lessons[0]
    turn.state.activity = None
    turn.place = Place(first.id, again=True)
    turn.remark("level_beginner")


def switch_course(turn: Turn, course_id: str) -> None:
    if course_id not in turn.courses:
        entries = [
            ((course.title, *course.topics), Request(Action.COURSE, course.id))
            for course in turn.courses.values()
        ]
        if len(entries) == 1:
            turn.say("only_course")
        else:
            dialogs.listing(turn, entries)
        return
    _drop_what_is_open(turn)
    turn.state.course_id = course_id
    turn.remark("course_switched", title=turn.course.title)
    if turn.step:
        turn.step = replace(turn.step, heard=False)
    turn.log("switch course", "the learner asked; each course keeps its own place")


def _drop_what_is_open(turn: Turn) -> None:
    state = turn.state
    state.activity, state.dialogs, state.interludes = None, (), ()
    state.last_visited, state.last_miss = None, None
    state.last_taught_words, state.free_speech = "", ()


def switch_learner(turn: Turn, name: str) -> None:
    if turn.is_guest:
        turn.say("learner_guest")
        return
    if named := learner_named(turn, name, least_likeness=100):
        if named == turn.learner.id:
            turn.remark("okay")
        else:
            hand_over(turn, named)
        return
    entries = [
        ((spoken_name(turn, id_), *filter(None, [theirs])), Request(Action.HOUSEMATE, str(id_)))
        for id_, theirs in turn.learner.housemates[:6]
    ]
    new = dialogs.words(turn, "someone_new"), Request(Action.NEW_LEARNER, words=name)
    if entries:
        dialogs.listing(turn, [*entries, new])
    else:
        dialogs.yes_or_no(turn, "confirm_new_learner", new[1])
        dialogs.also_by_name(turn, [new])


def learner_named(turn: Turn, text: str, least_likeness: int) -> int | None:
    """The one learner on this phone whose name has most of its words in the text.

    Two words count as one if they are at least so alike, out of 100.
    """
    words_of = language(turn.course.learner_language).plain_words
    said = words_of(text[:MAX_TEXT_CHARS])

    def likeness(word: str) -> float:
        return max(
            (fuzz.ratio(word, each, score_cutoff=least_likeness) for each in said), default=0
        )

    scores = {id_: sum(map(likeness, words_of(name or ""))) for id_, name in turn.learner.household}
    best = [id_ for id_, score in scores.items() if score and score == max(scores.values())]
    return best[0] if len(best) == 1 else None


def spoken_name(turn: Turn, learner_id: int) -> str:
    """What to call someone on this phone. An unverified caller hears "learner 2", and no name."""
    names = dict(turn.learner.household)
    if (name := names[learner_id]) and turn.state.phone.verified:
        return name
    return turn.line("learner_unnamed", number=list(names).index(learner_id) + 1)[0].text


def add_learner(turn: Turn, name: str) -> None:
    if name:
        hand_over(turn, None, name)
    else:
        dialogs.dictation(turn, "learner_name", Action.NAME)


def hand_over(turn: Turn, learner_id: int | None, name: str = "") -> None:
    name = name.strip(" .,!?¡¿")[:_MAX_NAME_CHARS].title()
    turn.changes.append(SwitchedLearner(learner_id, name or None))
    turn.remark("learner_switched")
    turn.log("switch learner", "someone else is taking the phone")
    turn.state.signed_off = True
    turn.posed = True


def start_over(turn: Turn) -> None:
    state, course_id = turn.state, turn.course.id
    turn.changes.append(StartedOver(course_id, turn.course.title))
    state.wiped |= {course_id}
    state.cards = {key: card for key, card in state.cards.items() if key[0] != course_id}
    state.work = {key: work for key, work in state.work.items() if key[0] != course_id}
    state.places.pop(course_id, None)
    _drop_what_is_open(turn)
    turn.remark("started_over")
    turn.log("start over", "the learner confirmed it")


def stop_calls(turn: Turn) -> None:
    turn.changes.append(StoppedCalls())
    turn.remark("calls_stopped_guest" if turn.is_guest else "calls_stopped")
    turn.log("stop calling", "the learner asked")


def ask_for_message(turn: Turn) -> None:
    turn.log("take a message", "the learner asked for a teacher")
    if turn.is_guest:
        turn.say("message_guest")
    else:
        dialogs.dictation(turn, "message_prompt", Action.MESSAGE)


def take_message(turn: Turn, text: str) -> None:
    if text:
        turn.changes.append(LeftForTeacher(MessageKind.MESSAGE, text[:_MAX_MESSAGE_CHARS]))
    turn.remark("message_taken" if text else "message_none")
    turn.log("message", "left for the teacher" if text else "nothing was said")
