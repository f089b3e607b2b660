"""Handing the phone to another learner, adding one, and starting a course over."""

from functools import partial

from rapidfuzz import fuzz

from call_flows.account.asking import Confirmation
from call_flows.contract.changes import StartedOver, SwitchedLearner
from call_flows.contract.progress import SentenceLog
from call_flows.core.commands import CALLER, Command, Request
from call_flows.core.turn import Turn
from call_flows.teaching import checks
from call_flows.teaching.preferences import drop_what_is_open
from call_flows.understanding import menus
from curriculum.language import MAX_TEXT_CHARS, language

_MAX_NAME_CHARS = 40


def _switch_learner(turn: Turn, request: Request) -> None:
    name = request.words
    if turn.context.signed_in or turn.is_guest:
        turn.say("learner_signed_in" if turn.context.signed_in else "learner_guest")
        return
    if named := learner_named(turn, name, least_likeness=100):
        if named == turn.learner.id:
            turn.remark("okay")
        else:
            hand_over(turn, named)
        return
    entries = [
        ((spoken_name(turn, id_), *filter(None, [theirs])), Request("housemate", str(id_)))
        for id_, theirs in turn.learner.housemates[:6]
    ]
    new = menus.words(turn, "someone_new"), Request("new_learner", words=name)
    if entries:
        menus.listing(turn, [*entries, new])
    else:
        menus.yes_or_no(turn, "confirm_new_learner", new[1])
        menus.also_by_name(turn, [new])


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


def _add_learner(turn: Turn, request: Request) -> None:
    if turn.context.signed_in:
        turn.say("learner_signed_in")
    elif request.words:
        hand_over(turn, None, request.words)
    else:
        menus.dictation(turn, "learner_name", "name")


def _take_name(turn: Turn, request: Request) -> None:
    if request.words:
        hand_over(turn, None, request.words)
    else:
        turn.open(Confirmation(line="confirm_no_name", then=partial(hand_over, learner_id=None)))


def hand_over(turn: Turn, learner_id: int | None, name: str = "") -> None:
    name = name.strip(" .,!?¡¿")[:_MAX_NAME_CHARS].title()
    turn.changes.append(SwitchedLearner(learner_id, name or None))
    turn.remark("learner_switched")
    turn.log("switch learner", "someone else is taking the phone")
    turn.state.signed_off = True
    turn.posed = True


def _start_over(turn: Turn) -> None:
    state, course_id = turn.state, turn.course.id
    turn.changes.append(StartedOver(course_id, turn.course.title))
    state.wiped |= {course_id}
    state.cards = {key: card for key, card in state.cards.items() if key[0] != course_id}
    state.work = {key: work for key, work in state.work.items() if key[0] != course_id}
    state.progress.places.pop(course_id, None)
    checks.forget(turn)
    state.progress.sentences = {**state.progress.sentences, course_id: SentenceLog()}
    drop_what_is_open(turn)
    turn.remark("started_over")
    turn.log("start over", "the learner confirmed it")


_START_OVER = Confirmation("confirm_start_over", _start_over)
COMMANDS = (
    Command("learner", _switch_learner, CALLER, rank={"switch_learner": 370}),
    Command("housemate", lambda turn, asked: hand_over(turn, int(asked.subject)), CALLER),
    Command("new_learner", _add_learner),
    Command("name", _take_name),
    Command("start_over", lambda turn, _: turn.open(_START_OVER), rank=220, destructive=True),
)
