"""The baseline: a drill in fixed order, with the tutor's own wording and none of its choices."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice

from benchmarks.teaching.school import School, speaking_seconds, text_of
from call_flows.contract.context import CallContext
from call_flows.contract.events import Event, Pressed, Spoke
from call_flows.contract.phrasing import Phrases, line, prose
from call_flows.contract.replies import Awaiting, AwaitingKind, Reply
from curriculum.course import Item
from curriculum.verdict import Verdict

_BATCH = 5

_Step = tuple[Item, AwaitingKind]


@dataclass
class Drill(School):
    """Teaches five items and asks them, in course order, and starts again at the course's end.

    If it `revisits`, it teaches one batch a day and then goes round all it has taught, in order.
    """

    revisits: bool = False

    def __post_init__(self) -> None:
        self._course = self.courses[self.course_id]
        self._steps = self._plan()
        self._item, self._kind = next(self._steps)
        self._retried = False

    def call(
        self, assigned_lesson: str | None = None, call_context: CallContext = CallContext()
    ) -> Reply:
        return self._reply(line(self._course, "welcome_back"), explains=True)

    def respond(self, event: Event) -> Reply:
        course = self._course
        text, verdict = (event.text, event.verdict) if isinstance(event, Spoke) else ("", None)
        if text == "stop for today":
            return self._reply(line(course, "goodbye"), ends=True)
        missed = verdict is Verdict.WRONG or text == "I don't know" or event == Pressed("3")
        if missed and self._kind is AwaitingKind.RECALL:
            self._kind = AwaitingKind.REPEAT
            model = line(course, "teach", meaning=self._item.meaning, text=self._item.text)
            return self._reply((*line(course, "not_quite"), *model))
        if verdict is not Verdict.RIGHT and not self._retried:
            self._retried = True
            return self._reply(line(course, "unheard"))
        self._retried = False
        self._item, self._kind = next(self._steps)
        return self._reply(line(course, "praise"), explains=True)

    def _plan(self) -> Iterator[_Step]:
        untaught = cycle(self._course.items.values())
        taught: list[Item] = []
        position = 0
        while True:
            batch = list(islice(untaught, _BATCH))
            taught += batch
            yield from ((item, AwaitingKind.REPEAT) for item in batch)
            yield from ((item, AwaitingKind.RECALL) for item in batch)
            today = self.now.date()
            while self.revisits and self.now.date() == today:
                position = (position + 1) % len(taught)
                yield taught[position], AwaitingKind.RECALL

    def _reply(self, opening: Phrases, *, explains: bool = False, ends: bool = False) -> Reply:
        course, item = self._course, self._item
        phrases = list(opening)
        if self._kind is AwaitingKind.REPEAT and explains:
            phrases += line(course, "teach", meaning=item.meaning, text=item.text)
            phrases += prose(course, item.note or "")
            if item.example:
                phrases += line(course, "example", text=item.example.text)
                phrases += line(course, "example_meaning", meaning=item.example.meaning)
        if self._kind is AwaitingKind.REPEAT:
            phrases += line(course, "say_it", text=item.text)
        else:
            phrases += line(course, "ask", meaning=item.meaning)
        awaiting = Awaiting(self._kind, course.language, course.learner_language, item.answers)
        reply = Reply(opening, None, "", "") if ends else Reply(tuple(phrases), awaiting, "", "")
        self.wait(seconds=speaking_seconds(text_of(reply)))
        return reply
