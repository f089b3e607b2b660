"""Saying words for the sake of one sound: another try after a tip, and minimal pairs.

Nothing here touches a card, and no try has a verdict.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from call_flows.contract import phrasing
from call_flows.contract.changes import Checked, SoundsScored
from call_flows.contract.context import Feature
from call_flows.contract.effects import FindWeakSounds, ScoreTry
from call_flows.contract.events import Gist, Pressed, Silent, Spoke
from call_flows.contract.phrasing import Phrase
from call_flows.contract.replies import Awaiting, AwaitingKind
from call_flows.contract.value import Value
from call_flows.core import adapting
from call_flows.core.commands import Request, starter
from call_flows.core.draft import StepResult
from call_flows.core.turn import Mode, Turn
from call_flows.modes.sounds.pairs import Pair, if_agreed, is_trusted, pairs_for, suits
from call_flows.teaching import overview
from call_flows.understanding import listening, reading
from curriculum.course import Course
from curriculum.verdict import Verdict

_SOUNDS_A_ROUND, _PAIRS_A_SOUND = 3, 2
_HINT_KEY, _ONWARD_KEYS = "3", ("4", "5")
_HINTS = ("hint", "dont_know", "suggest")
_ONWARD = ("skip", "yes", "more")
_OUT = ("no", "leave", "frustrated")


class SoundsSoFar(Value):
    tips: tuple[tuple[str, int], ...] = ()  # the sound and the turn of each
    rounds: int = 0  # of minimal pairs


def is_possible(turn: Turn) -> bool:
    """Whether sounds can be scored on this call, and in this course."""
    return Feature.SOUNDS in turn.context.offers and suits(turn.course)


def _start(turn: Turn, _: Request) -> None:
    """Begin a round of minimal pairs."""
    if is_possible(turn):
        turn.remark("sounds_opening")
        turn.run(FindWeakSounds(), _begin_round)
    else:
        turn.remark("sounds_unavailable")
        turn.log("decline pronunciation practice", "sounds cannot be scored on this call")


def script(course: Course) -> Iterator[Phrase]:
    """The words of the pairs, to be rendered ahead."""
    if suits(course):
        for pair in (
            pair
            for pairs in pairs_for(course.language, course.learner_language).values()
            for pair in pairs
        ):
            yield from _contrast(course, pair)
            yield from _invitation(course, pair.word)


def _contrast(course: Course, pair: Pair) -> phrasing.Phrases:
    foil = phrasing.line(course, "sounds_means", text=pair.foil, meaning=pair.foil_meaning)
    word = phrasing.line(course, "sounds_means", text=pair.word, meaning=pair.meaning)
    return phrasing.slowed(foil + word, course.language)


def _invitation(course: Course, text: str) -> phrasing.Phrases:
    return phrasing.slowed(phrasing.line(course, "say_it", text=text), course.language)


def _begin_round(turn: Turn, result: tuple[str, ...] | None) -> None:
    so_far = turn.memo(SoundsSoFar)
    tipped = [sound for sound, _ in reversed(so_far.tips)]
    pairs = pairs_for(turn.course.language, turn.course.learner_language)
    rest = list(pairs)
    begin = so_far.rounds * _SOUNDS_A_ROUND % len(rest)
    order = dict.fromkeys([*(result or ()), *tipped, *rest[begin:], *rest])
    sounds = [sound for sound in order if sound in pairs][:_SOUNDS_A_ROUND]
    chance = turn.random()
    drills = tuple(
        Drill(sound, pair.word, pair.word, pair)
        for sound in sounds
        for pair in chance.sample(pairs[sound], _PAIRS_A_SOUND)
    )
    turn.keep(replace(so_far, rounds=so_far.rounds + 1))
    turn.open(practice := Practice(drills))
    practice.introduce(turn, after=None)


class Drill(Value):
    sound: str
    text: str  # to be said
    word: str  # of the text, which has the sound
    pair: Pair | None = None  # None for another try after a tip, which is the only one


class Practice(Mode):
    drills: tuple[Drill, ...]  # the open one first
    ended: tuple[str, StepResult] | None = None  # the step that a tip followed
    retrying: bool = False

    def introduce(self, turn: Turn, after: Drill | None) -> None:
        drill = self.drills[0]
        if after is None or after.sound != drill.sound:
            turn.say(f"sound_{drill.sound}")
        if drill.pair:
            turn.add(_contrast(turn.course, drill.pair))

    def ask(self, turn: Turn) -> None:
        turn.add(_invitation(turn.course, self.drills[0].text))

    def say_what_is_left(self, turn: Turn) -> bool:
        overview.say_count(turn, "left_questions", len(self.drills) - 1)
        return True

    def awaiting(self, turn: Turn) -> Awaiting:
        course, drill = turn.course, self.drills[0]
        # The recogniser only has to tell a try from a command; the scorer says which word it was.
        answers = (drill.text, drill.pair.foil) if drill.pair else (drill.text,)
        codes, likely = (course.language, course.learner_language), listening.commands_of(course)
        think_ms = adapting.think_ms(turn.state)
        return Awaiting(AwaitingKind.REPEAT, *codes, answers, (), likely, think_ms)

    def gist(self, turn: Turn, spoke: Spoke) -> Gist | None:
        if spoke.verdict is Verdict.RIGHT:
            return Gist.EXPECTED
        is_one_word = len(self.drills[0].text.split()) == 1
        near = is_one_word and spoke.verdict is Verdict.NEAR
        return Gist.MISTAKE if near and not _asked_for(turn, spoke) else None

    def react(self, turn: Turn, event: Spoke | Pressed | Silent) -> bool:
        match event:
            case Silent() if self.drills[0].pair:
                if turn.state.silences != 1:  # the usual second prompt is a hint for a step
                    return False
                turn.state.silences += 1
                turn.remark("sounds_way_out")
            case Silent():
                self._move_on(turn, "sounds_onward", "the tip drew no try")
            case Pressed(key=key) if key == _HINT_KEY or key in _ONWARD_KEYS:
                return self._obey(turn, "hint" if key == _HINT_KEY else "skip")
            case Pressed():
                return False
            case Spoke():
                return self._spoke(turn, event)
        return True

    def _spoke(self, turn: Turn, spoke: Spoke) -> bool:
        if spoke.verdict is not Verdict.RIGHT:
            if command := _asked_for(turn, spoke):
                return self._obey(turn, command)
            stalls = reading.command_or_nothing(turn, spoke).gist is Gist.BACKCHANNEL
            if not spoke.question_heard or (stalls and self.drills[0].pair):
                return False
        if spoke.verdict in (Verdict.RIGHT, Verdict.NEAR):
            turn.run(
                ScoreTry(self.drills[0].text, turn.course.language), partial(_scored, spoke.text)
            )
            turn.log("score the sound", f"the learner tried {self.drills[0].sound}")
        else:
            self.conclude(turn, None)
        return True

    def _obey(self, turn: Turn, command: str) -> bool:
        if command in _HINTS:
            turn.say(f"sound_{self.drills[0].sound}")
            turn.log("say how to make the sound", "the learner asked")
        elif command in _ONWARD:
            self._move_on(turn, "okay", "the learner asked")
        elif command in _OUT:
            turn.remark("okay")
            self._close(turn)
            turn.log("leave pronunciation practice", "the learner asked")
        return command in (*_HINTS, *_ONWARD, *_OUT)

    def conclude(self, turn: Turn, check: Checked | None) -> None:
        """Answer a try. Only a sound that was clearly made is praised, or clearly missed blamed."""
        drill = self.drills[0]
        if check and check.clear:
            self._move_on(turn, "sounds_clear", "the sound was clear")
        elif drill.pair and not self.retrying:
            turn.update(replace(self, retrying=True))
            if check and check.faulty:
                turn.remark("sounds_not_yet")
                turn.say(f"sound_{drill.sound}")
            else:
                turn.remark("sounds_unsure")
            turn.log("ask again", "the sound was not clear")
        elif check and check.faulty:
            self._move_on(turn, "sounds_takes_time", "the sound is not there yet")
        else:
            self._move_on(turn, "sounds_onward", "the sound could not be judged")

    def _move_on(self, turn: Turn, remark: str, why: str) -> None:
        turn.remark(remark)
        turn.log("move on", why)
        done, *rest = self.drills
        if rest:
            turn.update(following := Practice(tuple(rest)))
            following.introduce(turn, after=done)
            return
        if done.pair:
            turn.remark("sounds_done")
        self._close(turn)

    def _close(self, turn: Turn) -> None:
        turn.close()
        turn.ended = self.ended


def _asked_for(turn: Turn, spoke: Spoke) -> str | None:
    heard = reading.command_or_nothing(turn, spoke)
    return heard.request.command if heard.request and not heard.doubtful else None


def _scored(heard: str, turn: Turn, result: tuple[Checked, ...] | None) -> None:
    practice = turn.get(Practice)
    drill = practice.drills[0]
    checks = [c for c in result or () if (c.sound, c.word) == (drill.sound, drill.word)]
    worst = min(checks, key=lambda check: check.score, default=None)
    if worst and drill.pair and not is_trusted(turn.course):
        worst = if_agreed(worst, drill.pair, heard)
    elif worst and worst.clear and drill.pair and heard == drill.pair.foil:
        worst = None
    if worst:
        turn.changes.append(SoundsScored((worst,)))
    if not turn.was_cut_off:
        practice.conclude(turn, worst)


COMMANDS = (starter("sounds", _start, rank=250, suits=suits),)
