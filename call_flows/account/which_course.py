"""Asking a stranger which course they want, in the language of each course's learners."""

from dataclasses import replace

from call_flows.account.asking import Question, listening, request_in
from call_flows.contract import phrasing
from call_flows.contract.events import Gist, Pressed, Silent, Spoke
from call_flows.contract.replies import Awaiting, KeyLabels
from call_flows.core.turn import Then, Turn
from call_flows.understanding.reading import words_in
from curriculum import times
from curriculum.course import Course
from curriculum.language import language

_THINK_MS = 8000
_KEYS = "12345678"


def ask_if_in_doubt(greet: Then, turn: Turn) -> None:
    """Greet the caller, once they have chosen among any courses that are on offer to them."""
    if not turn.context.courses_offered:
        greet(turn)
        return
    if not turn.state.phone.purpose:  # a call of ours has said who is ringing
        turn.remark("pin_hello")
    turn.open(WhichCourse(then=greet))
    turn.log("ask which course", "the caller is new, and the classes here have several")


class WhichCourse(Question):
    """Asks for a course. It is a gate, so someone who hangs up on it is asked again next time.

    A caller who does not choose gets the first course, and is never turned away.
    """

    is_gate = True
    then: Then

    def ask(self, turn: Turn) -> None:
        for key, course in _offered(turn).items():
            turn.add(phrasing.line(course, "which_course", course=course.title, key=key))

    def awaiting(self, turn: Turn) -> Awaiting:
        own = turn.course.learner_language
        likely = [
            (text, course.learner_language)
            for key, course in _offered(turn).items()
            for text in _ways_to_choose(key, course)
        ]
        usual = listening(turn, _THINK_MS, tuple(text for text, code in likely if code == own))
        others = tuple((text, code) for text, code in likely if code != own)
        return replace(usual, phrases=(*others, *usual.phrases))

    def key_labels(self, turn: Turn) -> KeyLabels:
        offered = _offered(turn).items()
        return tuple((key, _label(course)) for key, course in offered)

    def gist(self, turn: Turn, spoke: Spoke) -> Gist | None:
        return Gist.COMMAND if _named(turn, spoke.text) else None

    def react(self, turn: Turn, event: Spoke | Pressed | Silent) -> bool:
        if isinstance(event, Silent):
            return False
        if isinstance(event, Pressed):
            if course := _offered(turn).get(event.key):
                self._begin(course, turn)
            return course is not None
        request = request_in(turn, event)
        if course := _named(turn, event.text):
            self._begin(course, turn)
        elif request and request.command == "course" and request.subject in turn.courses:
            self._begin(turn.courses[request.subject], turn)
        elif request and turn.registry.commands[request.command].starts_mode:
            self.give_up(turn)
            turn.perform(request)
        else:
            return self.hear(turn, event)
        return True

    def give_up(self, turn: Turn) -> None:
        self._begin(turn.course, turn)

    def prompt(self, turn: Turn) -> None:
        turn.state.silences = 0
        self.give_up(turn)

    def _begin(self, course: Course, turn: Turn) -> None:
        turn.close()
        turn.state.progress.course_id = course.id
        self.then(turn)


def _offered(turn: Turn) -> dict[str, Course]:
    courses = (turn.courses[each] for each in turn.context.courses_offered)
    return dict(zip(_KEYS, courses, strict=False))


def _label(course: Course) -> str:
    return phrasing.line(course, "which_course_label", course=course.title)[0].text


def _ways_to_choose(key: str, course: Course) -> tuple[str, ...]:
    """What the recogniser listens for. Left to itself, it writes them in the usual language."""
    number = language(course.learner_language).numbers.get(int(key), key)
    return course.title, number, _label(course)


def _named(turn: Turn, text: str) -> Course | None:
    """The one course whose name, or whose key as a word, the caller has said."""
    said = words_in(turn, text)
    named = [
        course
        for key, course in _offered(turn).items()
        if times.digits_in(text, course.codes) == key
        or any({*words_in(turn, name)} <= {*said} for name in (course.title, *course.topics))
    ]
    return named[0] if len(named) == 1 else None
