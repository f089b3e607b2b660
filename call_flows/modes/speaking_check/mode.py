"""A speaking check of about five minutes: repeating, building and answering, harder as it goes.

Nothing is taught or corrected in it, and no card is rated.
"""

from dataclasses import replace
from typing import Self

from call_flows.contract.events import Spoke
from call_flows.contract.progress import Place
from call_flows.contract.replies import Awaiting, AwaitingKind
from call_flows.core import adapting
from call_flows.core.commands import CALLER, Command, Request, starter
from call_flows.core.turn import Interpretation, Layer, Mode, Turn
from call_flows.modes.speaking_check import questions
from call_flows.modes.speaking_check.estimate import CheckAttempt, Estimate, Skill
from call_flows.modes.speaking_check.questions import CheckQuestion
from call_flows.teaching import checks, lessons, overview
from call_flows.understanding import menus
from curriculum.course import AboutMe, Course, Sentence
from curriculum.verdict import Verdict

_SKILLS = {"r": Skill.REPEAT, "b": Skill.BUILD, "a": Skill.ANSWER}
_ORDER = tuple(_SKILLS[letter] for letter in "rbbbbabbrbbbabbbrbbbabbb")
_CREDIT = {Verdict.RIGHT: 1.0, Verdict.NEAR: 0.5, Verdict.WRONG: 0.0}
_HELP = ("spell", "in_parts", "example", "meaning", "translation", "word_form")
_BEGINNERS_MISSES = 4
_LAST_CHANCE_LESSON = 1
_FEWEST_ATTEMPTS = 6  # from which a level is told
_MOST_UNANSWERED = 4
_CLOSE_ENOUGH = 1  # lessons between the lowest and the highest likely level
# A lesson too early costs a few easy minutes, and one too late costs a lost learner.
_LOWEST, _CAUTIOUS, _HIGHEST = 0.1, 0.4, 0.9


class SpeakingCheck(Mode):
    layer = Layer.MAIN
    name = "placement"  # as the level test was saved, which so resumes as a check
    silence_line = "check_no_hurry"
    counts = False
    question: CheckQuestion | None = None
    attempts: tuple[CheckAttempt, ...] = ()
    texts: tuple[str, ...] = ()  # of every question so far, answered or not
    was_unheard: bool = False  # at this question

    def advance(self, turn: Turn) -> None:
        if self.question:
            return
        estimate = Estimate(len(turn.course.syllabus), self.attempts)
        has_enough = len(self.attempts) >= _FEWEST_ATTEMPTS
        is_sure = has_enough and estimate.level(_HIGHEST) - estimate.level(_LOWEST) <= _CLOSE_ENOUGH
        unanswered = len(self.texts) - len(self.attempts)
        is_bad_line = unanswered >= _MOST_UNANSWERED + len(self.attempts) // 4
        if self._misses_with_nothing_known >= _BEGINNERS_MISSES:
            self._finish(turn, 0, 0, estimate.level(_HIGHEST))
        elif is_bad_line and not has_enough:
            turn.say("check_given_up")
            turn.log("end speaking check", "too few answers were heard to tell a level")
            menus.offer_lesson(turn)
        elif is_sure or is_bad_line or not self._open_question(turn, estimate):
            self._finish(turn, *map(estimate.level, (_LOWEST, _CAUTIOUS, _HIGHEST)))

    def ask(self, turn: Turn) -> None:
        assert self.question
        asked = self._asked(turn)
        if isinstance(asked, AboutMe):
            turn.say("check_answer", text=asked.ask.text)
        elif self.question.skill is Skill.REPEAT:
            turn.say("check_repeat", text=asked.text)
        else:
            turn.say("check_build", meaning=asked.meaning)

    def awaiting(self, turn: Turn) -> Awaiting:
        course, think_ms = turn.course, adapting.think_ms(turn.state)
        if self.question is None:
            return Awaiting(AwaitingKind.OPEN, *course.codes, think_ms=think_ms)
        return questions.awaiting(course, self._asked(turn), self.question.skill, think_ms)

    def interpret(self, turn: Turn, spoke: Spoke) -> Interpretation | None:
        return questions.read(turn, self._asked(turn), spoke) if self.question else None

    def rewording(self, turn: Turn, spoke: Spoke) -> str | None:
        if not self.question or isinstance(asked := self._asked(turn), AboutMe):
            return None
        is_right = questions.judge(turn.course, asked, spoke) is Verdict.RIGHT
        return spoke.text.strip() if is_right else None

    def respond(self, turn: Turn, spoke: Spoke, heard: Interpretation) -> None:
        turn.verdict = heard.verdict
        if heard.verdict in _CREDIT:
            turn.state.has_spoken = True
            if heard.verdict is Verdict.RIGHT:
                turn.praise("praise")
            else:
                turn.praise("check_near" if heard.verdict is Verdict.NEAR else "check_onward")
            self._record(turn, _CREDIT[heard.verdict])
        elif self.was_unheard:
            self.prompt(turn)
        else:
            turn.update(replace(self, was_unheard=True))
            turn.remark("unheard")
            turn.log("ask again", "the answer was not heard, which costs nothing")

    def prompt(self, turn: Turn) -> None:
        turn.remark("check_another")
        turn.update(replace(self, question=None))
        turn.log("drop question", "no answer was heard, which costs nothing")

    def obey(self, turn: Turn, request: Request) -> None:
        match request.command:
            case "dont_know" | "skip" | "frustrated" | "no":
                turn.praise("check_onward")
                self._record(turn, 0)
            case "hint" | "suggest" | "more":
                turn.remark("check_no_hints")
            case "leave":
                turn.log("leave speaking check", "the learner asked")
                turn.remark("okay")
                lessons.start(turn, turn.lesson)

    def intercept(self, turn: Turn, request: Request) -> bool:
        if is_help := request.command in _HELP:
            turn.remark("check_no_hints")
        return is_help

    def go_back(self, turn: Turn) -> bool:
        turn.remark("back_not_in_check")
        return True

    def say_what_is_left(self, turn: Turn) -> bool:
        overview.say_count(turn, "left_check", len(_ORDER) - len(self.attempts))
        return True

    def fitted(self, course: Course, same_day: bool) -> Self | None:
        is_gone = self.question and not questions.source(course, self.question)
        return replace(self, question=None) if is_gone else self

    def resume(self, turn: Turn) -> None:
        turn.remark("check_resumed")

    def describe(self, turn: Turn) -> str:
        return "a speaking check"

    @property
    def _misses_with_nothing_known(self) -> int:
        credits = [each.credit for each in self.attempts if each.skill is not Skill.REPEAT]
        return 0 if any(credits) else len(credits)

    def _asked(self, turn: Turn) -> Sentence | AboutMe:
        asked = self.question and questions.source(turn.course, self.question)
        assert asked, "no question is open"
        return asked

    def _open_question(self, turn: Turn, estimate: Estimate) -> bool:
        """Open the next question, from the best lesson that has a fresh one. False at the end."""
        if len(self.attempts) >= len(_ORDER):
            return False
        syllabus, best = turn.course.syllabus, estimate.next_lesson(checks.reached(turn))
        # A rusty learner may miss two sentences, so single words are tried before we give up.
        is_last_chance = self._misses_with_nothing_known >= 2
        best = _LAST_CHANCE_LESSON if is_last_chance else best
        asked = {*self.texts, *checks.history(turn).texts}
        for index in sorted(range(len(syllabus)), key=lambda index: abs(index - best)):
            skill = _ORDER[len(self.attempts)]
            if question := questions.choose(turn, syllabus[index], skill, asked, is_last_chance):
                texts = (*self.texts, question.text)
                turn.update(replace(self, question=question, texts=texts, was_unheard=False))
                turn.log("speaking check", f"trying lesson {index + 1}; nothing is rated")
                return True
        return False

    def _record(self, turn: Turn, credit: float) -> None:
        if question := self.question:
            lesson = [each.id for each in turn.course.syllabus].index(question.lesson_id)
            attempts = (*self.attempts, CheckAttempt(lesson, question.skill, credit))
            turn.update(replace(self, question=None, attempts=attempts))

    def _finish(self, turn: Turn, lowest: int, level: int, highest: int) -> None:
        """Tell the result. Someone under way is moved only from a clearly wrong place."""
        syllabus, reached = turn.course.syllabus, checks.reached(turn)
        lesson = syllabus[min(level, len(syllabus) - 1)]
        is_ahead = (lowest if reached else level) > reached
        if is_ahead or highest < checks.placed_past(turn):
            place = turn.place if lesson.id == turn.place.lesson_id else Place(lesson.id)
            turn.place = replace(place, placed_at=lesson.id)
        checks.conclude(turn, level, len(self.attempts), self.texts)
        turn.log("place", f"the speaking check points to “{lesson.title}”")
        menus.offer_lesson(turn)


def _start(turn: Turn, request: Request) -> None:
    if request.subject == "beginner":
        turn.back_to_lesson()
        turn.place = Place(turn.course.lessons[0].id, again=True)
        turn.remark("level_beginner")
    else:
        turn.update(SpeakingCheck())
        turn.remark("placement_start")


def _offer(turn: Turn, _: Request) -> None:
    checks.note_offer(turn)
    menus.yes_or_no(turn, "check_offer", Request("placement"), Request("offer_lesson"))
    turn.log("offer speaking check", "a month has passed")


MODES = (SpeakingCheck,)
COMMANDS = (
    starter("placement", _start, rank=230, confirm="confirm_level"),
    starter("set_level", _start, rank=420, confirm="confirm_level"),
    Command("offer_check", _offer, CALLER),
)
