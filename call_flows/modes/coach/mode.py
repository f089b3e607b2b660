"""Listening in. The tutor speaks only on a key, and what it overhears is never a command."""

from typing import Literal

from call_flows.contract.effects import BeginCoaching, Button, Overhear, PressButton, SayCards
from call_flows.contract.events import Gist, Pressed, Silent, Spoke
from call_flows.contract.keys import FINISH_KEY, SAY_KEY
from call_flows.contract.phrasing import Phrase
from call_flows.contract.replies import Awaiting, AwaitingKind, Failure
from call_flows.core.commands import Request, starter
from call_flows.core.turn import Mode, Turn
from call_flows.teaching.brief import brief_for
from call_flows.understanding import menus, reading
from curriculum.language import language

_ANYWHERE, _ELSEWHERE = "*", "?"  # which no scene has for its id
_MOST_SCENES = 6  # with those two, all that one list can hold
_LONGEST_SCENE_CHARS = 120
_THINK_MS = 120_000
_SHORTEST_MISSED_MS = 1000  # a shorter sound with no words is taken for a cough or a cup
_KEYS = {
    "1": SayCards(),
    "2": SayCards(slowly=True),
    SAY_KEY: SayCards(),
    "4": SayCards(more=True),
    "5": PressButton(Button.MINE),
    "6": PressButton(Button.SWAP),
}


def _start(turn: Turn, request: Request) -> None:
    if turn.state.is_driving:
        turn.remark("driving_no_coach")
        turn.log("refuse coach", "it is worked by keys, and the learner is driving")
    elif request.subject == _ELSEWHERE:
        menus.dictation(turn, "coach_name_scene", "coach")
    elif scene := turn.course.scenes_by_id.get(request.subject):
        _begin(turn, BeginCoaching(brief_for(turn, scene=scene.title), scene.id))
    elif request.subject == _ANYWHERE:
        _begin(turn, BeginCoaching(brief_for(turn)))
    elif words := request.words.strip(" .")[:_LONGEST_SCENE_CHARS]:
        _begin(turn, BeginCoaching(brief_for(turn, scene=words)))
    else:
        _offer_scenes(turn)


def open_call(turn: Turn) -> None:
    """Open the call with the coach, since it was placed for that or follows a dropped one."""
    if turn.context.coaching == "resume":
        turn.remark("coach_resumed")
        turn.open(Coaching())
        turn.run(BeginCoaching(brief_for(turn), resumes=True), _noted)
        turn.log("resume coach", "the last call dropped while the coach was listening")
    else:
        _offer_scenes(turn)
        turn.log("start coach", "the learner called for it")


def _offer_scenes(turn: Turn) -> None:
    named = [
        (menus.words(turn, "coach_anywhere"), _ANYWHERE),
        *(((scene.title, *scene.topics), scene.id) for scene in turn.course.scenes[:_MOST_SCENES]),
        (menus.words(turn, "coach_elsewhere"), _ELSEWHERE),
    ]
    turn.remark("coach_which_scene")
    menus.listing(turn, [(names, Request("coach", subject)) for names, subject in named])


def _begin(turn: Turn, effect: BeginCoaching) -> None:
    for key in ("coach_tell_them", "coach_keys", "coach_begin"):
        turn.say(key)
    turn.open(Coaching(reminder="just said"))
    turn.run(effect, _noted)


class Coaching(Mode):
    reminder: Literal["just said", "missed", "done"] = "done"  # to tell the other person

    def ask(self, turn: Turn) -> None:
        """Ask nothing, since the two people are talking to each other."""

    def awaiting(self, turn: Turn) -> Awaiting:
        taught, own = turn.course.language, turn.course.learner_language
        short = _short_replies(taught)
        return Awaiting(
            AwaitingKind.OPEN,
            taught,
            own,
            phrases=tuple((text, taught) for text in short),
            think_ms=_THINK_MS,
            overhears=True,
            replies=short,
        )

    def gist(self, turn: Turn, spoke: Spoke) -> Gist:
        """End the turn at any short pause, so that two people's words do not run together."""
        gist = reading.command_or_nothing(turn, spoke).gist
        if gist in (Gist.NOISE, Gist.BACKCHANNEL) and not spoke.question_heard:
            return gist  # no reason for the tutor to stop talking
        is_a_sound = gist is Gist.NOISE and spoke.length_ms < _SHORTEST_MISSED_MS
        return Gist.NOISE if is_a_sound and not spoke.deaf else Gist.COMMAND

    def cut_off(self, turn: Turn, heard: tuple[Phrase, ...]) -> None:
        first = turn.line("coach_tell_them")[0]
        if self.reminder == "just said" and first.text not in (phrase.text for phrase in heard):
            turn.update(Coaching(reminder="missed"))

    def react(self, turn: Turn, event: Spoke | Pressed | Silent) -> bool:
        if self.reminder == "missed":
            turn.remark("coach_tell_them")
        turn.update(Coaching())
        match event:
            case Pressed(key="9" | "0" | "*"):
                return False
            case Pressed(key=key) if key in _KEYS:
                effect = _KEYS[key]
                turn.run(effect, _cards_said if isinstance(effect, SayCards) else _noted)
                turn.log("coach", f"the learner pressed {key}")
            case Pressed(key=key) if key == FINISH_KEY:
                _finish(turn)
            case Pressed(key="8"):
                turn.say("coach_all_keys")
                turn.log("offer keys", "the learner asked")
            case Spoke() if self.gist(turn, event) is Gist.COMMAND:
                _overhear(turn, event)
            case _:
                turn.log("listen", "nothing was said")
        return True


def _short_replies(code: str) -> tuple[str, ...]:
    """Yes, no and their like. Unless it listens for them, the recogniser writes "sí" as "see"."""
    tongue = language(code)
    intents = (tongue.intents[key] for key in ("yes", "no") if key in tongue.intents)
    return (*(text for intent in intents for text in intent.say), *tongue.backchannels)


def _overhear(turn: Turn, spoke: Spoke) -> None:
    is_learner = spoke.voice.is_learner if spoke.voice else None
    words = language(turn.course.learner_language).plain_words
    if is_learner and words(spoke.text) in map(words, menus.words(turn, "coach_finish")):
        _finish(turn)
        return
    gist = reading.command_or_nothing(turn, spoke).gist
    text = "" if gist is Gist.NOISE else spoke.text.strip()
    turn.run(Overhear(text, is_learner, is_padding=gist is Gist.BACKCHANNEL), _noted)
    turn.log("listen", "the live coach speaks only on a key")


def _finish(turn: Turn) -> None:
    turn.close()
    turn.run(PressButton(Button.FINISH), _noted)
    turn.remark("coach_finished")
    if not turn.is_guest:
        turn.remark("coach_summary")
    menus.offer_lesson(turn)
    turn.log("finish coach", "the learner asked")


def _noted(turn: Turn, result: bool | None) -> None:
    if not result:
        turn.failure = Failure.TOOL


def _cards_said(turn: Turn, result: bool | None) -> None:
    if result is None and not turn.was_cut_off:
        turn.remark("try_later")
    elif result:
        turn.failure = Failure.TOOL
        turn.remark("coach_failed")


COMMANDS = (starter("coach", _start, rank=240, is_feature=True),)
