"""The start of a call of ours: who has picked up, and whether they want it.

A person hears the introduction as soon as they have said hello. No guess about machines is
trusted with anything personal: that waits for a key or a clear yes to a question that was heard.
"""

import re
from dataclasses import replace
from enum import Enum, auto
from functools import cache

from call_flows.account import later, pin, plan, stopping
from call_flows.account.asking import Agreement, YesOrNo, listening, only_listen, request_in
from call_flows.contract.changes import StoppedCalls
from call_flows.contract.events import Gist, Pressed, Silent, Spoke
from call_flows.contract.phone import CallConfirmed, Given, MachineAnswered, PersonAnswered, Purpose
from call_flows.contract.phrasing import Phrases
from call_flows.contract.replies import Awaiting
from call_flows.core import closing
from call_flows.core.commands import Request
from call_flows.core.turn import Mode, Then, Turn
from call_flows.understanding import reading
from curriculum.language import MAX_TEXT_CHARS, language, plain
from curriculum.patterns import compile_patterns, spaced

_STOP_KEY = "9"
_LONGEST_HELLO_WORDS = 6
_LONGEST_HELLO_MS = 3500  # however few of its words were made out
_LONGEST_INTERJECTION_WORDS = 2
_MOST_TURNS = 12  # a recording that goes round and round must not hold the line


class Answerer(Enum):
    PERSON = auto()
    VOICEMAIL = auto()
    SCREENER = auto()
    WRONG_NUMBER = auto()
    UNKNOWN = auto()  # noise, or too many words for a hello


# How long to listen before speaking: for the hello, past a beep, and for a person to be fetched.
_WAIT_MS = {Answerer.UNKNOWN: 1800, Answerer.VOICEMAIL: 800, Answerer.SCREENER: 15_000}


def begin(turn: Turn, then: Then) -> None:
    turn.open(Waiting(then=then))
    turn.log("wait for the hello", "we rang")


def _answerer(turn: Turn, spoke: Spoke) -> Answerer:
    codes, words = turn.course.codes, _words(turn, spoke.text)
    for kind in (Answerer.VOICEMAIL, Answerer.SCREENER, Answerer.WRONG_NUMBER):
        if _cues(kind.name.lower(), codes).search(spaced(words)):
            return kind
    is_short = 0 < len(words) <= _LONGEST_HELLO_WORDS and spoke.length_ms <= _LONGEST_HELLO_MS
    return Answerer.PERSON if is_short else Answerer.UNKNOWN


class _Answered(Mode):
    is_gate = True
    then: Then
    by: Answerer = Answerer.UNKNOWN  # as far as is known
    has_replied: bool = False  # with more than a hello, which a recording may begin with too
    put_off: str = ""  # a request to be called later, which waits for the yes

    def _noticed(self, turn: Turn, event: Spoke | Pressed | Silent) -> bool:
        """Deal with what needs no question: a machine, a wrong number, a demand to stop."""
        if isinstance(event, Silent):
            return False
        spoke = event if isinstance(event, Spoke) else None
        who = _answerer(turn, spoke) if spoke else Answerer.PERSON
        request = reading.command_or_nothing(turn, spoke).request if spoke else None
        key = event.key if isinstance(event, Pressed) else ""
        # Even a doubtful demand is obeyed: nobody who has just been rung should have to insist.
        is_stop = key == _STOP_KEY or (request and request.command == "stop_calls")
        if is_stop or who is Answerer.WRONG_NUMBER:
            _stop(turn)
        elif turn.state.turns >= _MOST_TURNS:
            self.give_up(turn)
        elif who in (Answerer.VOICEMAIL, Answerer.SCREENER):
            plan.change(turn, MachineAnswered())
            if who is Answerer.SCREENER and self.by is not Answerer.SCREENER:
                turn.remark("ring_screener")
            turn.close()
            turn.open(Waiting(then=self.then, by=who))
            turn.log("wait", f"{who.name.lower()} answered")
        elif request and request.command in ("limit_calls", "pause_calls"):
            plan.change(turn, PersonAnswered())
            stopping.hold(turn)
            turn.say("calls_held" if turn.state.phone.is_held else "ring_another_time")
            closing.hang_up(turn, "the person who answered wants no calls at this time", "bye")
        elif spoke and self._talks_on(turn, spoke) and not request:
            plan.change(turn, MachineAnswered())
            turn.close()
            turn.open(Waiting(then=self.then))
            turn.log("wait", "it talks on over us, as a recording does")
        else:
            # A scrap of a recording is as short as a hello, so other words must be a reply to us.
            is_reply = self.is_question and event.question_heard
            known = replace(self, has_replied=self.has_replied or is_reply or not spoke)
            is_human = not spoke or is_reply or _is_hello(turn, spoke.text)
            if who is Answerer.PERSON and is_human and self.by is not Answerer.PERSON:
                plan.change(turn, PersonAnswered())
                known = replace(known, by=Answerer.PERSON)
            if request and request.command == "call_later":
                known = replace(known, put_off=request.said)
            turn.update(known)
            return False
        return True

    def _talks_on(self, turn: Turn, spoke: Spoke) -> bool:
        is_talk = len(_words(turn, spoke.text)) > _LONGEST_INTERJECTION_WORDS
        is_talk |= spoke.length_ms > _LONGEST_HELLO_MS
        is_person = self.by is Answerer.PERSON or _is_hello(turn, spoke.text)
        return is_talk and not spoke.question_heard and not is_person

    def give_up(self, turn: Turn) -> None:
        # Giving up on a person ends a first call's consent, so a hello alone is not enough there.
        if self.by is Answerer.PERSON and (self.has_replied or not _is_first_call(turn)):
            turn.say("ring_unconfirmed" if _is_first_call(turn) else "ring_another_time")
        else:
            plan.change(turn, MachineAnswered())
            turn.say("ring_message")
        closing.hang_up(turn, "nobody confirmed the call", "bye")


class Waiting(_Answered):
    def ask(self, turn: Turn) -> None:
        only_listen(turn)

    def awaiting(self, turn: Turn) -> Awaiting:
        return replace(listening(turn, _WAIT_MS[self.by]), phrases=(), any_voice=True)

    def gist(self, turn: Turn, spoke: Spoke) -> Gist | None:
        if not spoke.text.strip():
            return Gist.NOISE
        if _answerer(turn, spoke) is not Answerer.PERSON:
            return Gist.UNFINISHED
        if _is_hello(turn, spoke.text):
            return Gist.COMMAND
        last_word = _words(turn, spoke.text)[-1]
        goes_on = any(last_word in language(code).cannot_end for code in turn.course.codes)
        # Some people answer with their name, and get the shorter of the two waits.
        return Gist.UNFINISHED if goes_on or self.by is Answerer.VOICEMAIL else Gist.MISTAKE

    def react(self, turn: Turn, event: Spoke | Pressed | Silent) -> bool:
        if self._noticed(turn, event):
            return True
        known = turn.get(Waiting)
        says_nothing = isinstance(event, Silent) or (isinstance(event, Spoke) and not event.text)
        if known.by is Answerer.VOICEMAIL and says_nothing:
            known.give_up(turn)
        elif known.by is Answerer.VOICEMAIL:
            turn.log("wait", "the voicemail's greeting goes on")
        else:
            turn.update(IsItYou(**vars(known)))
            turn.log("say who is calling", "the person must be confirmed before anything personal")
        return True


class IsItYou(_Answered, YesOrNo):
    is_consent = True

    def question(self, turn: Turn) -> Phrases:
        asked = turn.state.phone.purpose is Purpose.ASKED
        key = "ring_first" if _is_first_call(turn) else "ring_asked" if asked else "ring_again"
        return (*turn.line("ring_hello"), *turn.line(key))

    def awaiting(self, turn: Turn) -> Awaiting:
        return replace(super().awaiting(turn), any_voice=True)

    def must_be_heard(self, turn: Turn, answer: Agreement) -> bool:
        # "¿Sí?" is also a hello. Someone who knows these calls may press their key early.
        return answer.given is Given.VOICE or _is_first_call(turn)

    def gist(self, turn: Turn, spoke: Spoke) -> Gist | None:
        who, request = _answerer(turn, spoke), request_in(turn, spoke)
        if who in (Answerer.VOICEMAIL, Answerer.SCREENER):
            return Gist.UNFINISHED
        is_hello = who is Answerer.PERSON and not request and _is_hello(turn, spoke.text)
        if is_hello and not spoke.question_heard:
            return Gist.BACKCHANNEL  # a late hello must not cost them who is calling
        return Gist.COMMAND if is_hello else super().gist(turn, spoke)

    def react(self, turn: Turn, event: Spoke | Pressed | Silent) -> bool:
        if isinstance(event, Silent):
            turn.state.silences += 1
            if turn.state.silences > 1:
                self.give_up(turn)
            else:
                turn.update(replace(self, heard=True))
                turn.remark("yes_no_keys")
                only_listen(turn)
            return True
        if self._noticed(turn, event):
            return True
        known = turn.get(IsItYou)
        if known.put_off != self.put_off:
            turn.remark("ring_first_things")
            return True
        return super(IsItYou, known).react(turn, event)

    def agreed(self, turn: Turn, answer: Agreement) -> None:
        plan.change(turn, CallConfirmed(self.words(turn), answer.given))
        turn.log("go on", "the person confirmed the call")
        if self.put_off:
            turn.open(MayWeBegin(line="ring_now_instead", then=self.then))
            later.ask_for(turn, Request("call_later", said=self.put_off))
        elif turn.learner.housemates and turn.learner.name:
            turn.open(MayWeBegin(line="ring_is_it_name", then=self.then))
        else:
            pin.ask_if_set(turn, self.then)

    def declined(self, turn: Turn) -> None:
        turn.open(self)  # the gate stays shut
        if _is_first_call(turn):
            _stop(turn)
        else:
            _try_another_time(turn)


class MayWeBegin(YesOrNo):
    """One more question, on a shared phone or when a later call could not be arranged."""

    is_gate = True
    line: str
    then: Then

    def question(self, turn: Turn) -> Phrases:
        return turn.line(self.line, name=turn.learner.name)

    def agreed(self, turn: Turn, answer: Agreement) -> None:
        pin.ask_if_set(turn, self.then)

    def declined(self, turn: Turn) -> None:
        turn.open(self)
        self.give_up(turn)

    def give_up(self, turn: Turn) -> None:
        _try_another_time(turn)


def _is_hello(turn: Turn, text: str) -> bool:
    return bool(_cues("hello", turn.course.codes).match(spaced(_words(turn, text))))


def _words(turn: Turn, text: str) -> tuple[str, ...]:
    return language(turn.course.learner_language).plain_words(text[:MAX_TEXT_CHARS])


def _is_first_call(turn: Turn) -> bool:
    daily = turn.state.phone.daily_call
    return daily is not None and not daily.confirmed


def _stop(turn: Turn) -> None:
    turn.changes.append(StoppedCalls())
    turn.say("ring_stopped")
    closing.hang_up(turn, "the person who answered wants no calls", "bye")


def _try_another_time(turn: Turn) -> None:
    turn.say("ring_another_time")
    closing.hang_up(turn, "the learner could not take the call", "bye")


@cache
def _cues(field: str, codes: tuple[str, ...]) -> re.Pattern[str]:
    cues = (cue for code in codes for cue in getattr(language(code).answerers, field))
    return compile_patterns(map(plain, cues))
