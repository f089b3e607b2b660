"""The tutor says words and examples with their meanings, and asks for nothing.

Nothing counts as taught or reviewed, since nothing was said back. After a few minutes the tutor
asks whether to go on, so that a phone that was put down is not talked to for an hour.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, dropwhile, islice

from call_flows.contract import phrasing
from call_flows.contract.events import Pressed, Silent, Spoke
from call_flows.contract.replies import Awaiting, AwaitingKind
from call_flows.contract.value import Value
from call_flows.core.commands import CALLER, Command, Request
from call_flows.core.turn import Layer, Mode, Turn
from call_flows.teaching import drill, questions
from call_flows.understanding import listening, menus, reading
from curriculum.course import Item

_WORDS_A_TURN = 3
_TURNS = 6
_PAUSE_MS = 1500
_LESSONS = 2  # whose words are played, beginning with the present one


class _Played(Value):
    item_ids: tuple[str, ...] = ()  # in this call, the latest last


class ListenOnly(Mode):
    turns: int = 0

    def advance(self, turn: Turn) -> None:
        if self.turns >= _TURNS:
            _offer_more(turn, "the learner has listened for a few minutes")

    def ask(self, turn: Turn) -> None:
        said = len(turn.repeatable)
        for item in _next_items(turn):
            turn.say("teach", meaning=item.meaning, text=item.text)
            if example := item.example:
                turn.add(
                    phrasing.with_meaning(turn.course, "scene_line", example.text, example.meaning)
                )
            if turn.deck.get(item.id):
                turn.set_work(item.id, helped=True)
        questions.notice_give_away(turn, tuple(turn.repeatable[said:]))
        turn.update(replace(self, turns=self.turns + 1))

    def awaiting(self, turn: Turn) -> Awaiting:
        own, taught = turn.course.codes
        ready = ((each, own) for each in menus.words(turn, "ready"))
        phrases = (*listening.commands_of(turn.course), *ready)
        return Awaiting(AwaitingKind.OPEN, own, taught, phrases=phrases, think_ms=_PAUSE_MS)

    def react(self, turn: Turn, event: Spoke | Pressed | Silent) -> bool:
        """Go on after a silence, an echo or a murmur."""
        if isinstance(event, Pressed):
            return False
        if isinstance(event, Spoke):
            if reading.words_in(turn, event.text)[-1:] in (
                reading.words_in(turn, each)[-1:] for each in menus.words(turn, "ready")
            ):
                _end(turn)
                return True
            is_talk = len(event.text.split()) > 2 and reading.is_own_language(turn, event.text)
            if not _is_an_echo(turn, event.text) and (is_talk or reading.command_in(turn, event)):
                return False
        turn.log("play words", "the learner only wants to listen")
        return True

    def obey(self, turn: Turn, request: Request) -> None:
        if request.command in ("no", "skip", "leave"):
            _end(turn)

    def intercept(self, turn: Turn, request: Request) -> bool:
        if is_talking := request.command == "unclear" and turn.mode is self:
            _offer_more(turn, "the learner is talking, and may want to stop")
        return is_talking

    def say_what_is_left(self, turn: Turn) -> bool:
        turn.remark("left_open")
        return True


def _offer_more(turn: Turn, why: str) -> None:
    turn.close()
    menus.yes_or_no(turn, "listen_more", Request("listen"), Request("listen", "off"))
    turn.log("offer more listening", why)


def _is_an_echo(turn: Turn, text: str) -> bool:
    """Whether the words are ones that were just played, as "adiós" may be."""
    spans = (span for phrase in turn.state.repeatable for span in phrase.spans)
    played = (span.text for span in spans if span.language == turn.course.language)
    return reading.words_in(turn, text) in (reading.words_in(turn, each) for each in played)


def _next_items(turn: Turn) -> list[Item]:
    """The words of this call and then those to come. Once all are played, the earliest again."""
    played = turn.memo(_Played).item_ids
    order = {item_id: at for at, item_id in enumerate(played)}
    ids = sorted(dict.fromkeys(_material(turn)), key=lambda each: order.get(each, -1))
    chosen = ids[:_WORDS_A_TURN]
    turn.keep(_Played((*(each for each in played if each not in chosen), *chosen)))
    return [turn.item(each) for each in chosen]


def _material(turn: Turn) -> Iterator[str]:
    course = turn.course
    worked = (each for each, work in turn.worked_on().items() if work.visits)
    lessons = islice(dropwhile(lambda each: each.id != turn.lesson.id, course.lessons), _LESSONS)
    coming = (item.id for lesson in lessons for item in lesson.items)
    return (each for each in chain(worked, coming) if each in course.items)


def _end(turn: Turn) -> None:
    turn.close_above(Layer.OVERLAY)
    if isinstance(turn.mode, ListenOnly):
        turn.close()
    turn.remark("listen_over")
    drill.ask_afresh(turn)
    turn.log("stop listening", "the learner is ready to speak")


def _start(turn: Turn, request: Request) -> None:
    if request.subject == "off":
        _end(turn)
        return
    turn.open(ListenOnly())
    turn.remark("listen_start" if request.said else "okay")
    turn.log("play words", "the learner only wants to listen")


COMMANDS = (Command("listen", _start, CALLER, rank=224, confirm="confirm_listen"),)
