"""The tutor of one call: events in, replies out."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import Any

from call_flows import adapting, bookends, events, listening, phrasing, reading, saving
from call_flows.coach import mode as coach
from call_flows.deck import StoredCards
from call_flows.errand import Errand
from call_flows.exchange import CARRY_ON, Event, Failure, Gist, Phrase, Reply, Spoke
from call_flows.phone import gate, opening
from call_flows.record import Learner, Occasion
from call_flows.state import State
from call_flows.talk.grounding import notes_for
from call_flows.turn import Turn
from curriculum.course import Course
from curriculum.lexicon import is_finished
from curriculum.verdict import Verdict

Checkpoint = State


def warm_up(course: Course) -> None:
    """Build the course's look-up tables, which would otherwise hold up the first caller."""
    tutor = Tutor({course.id: course}, course.id, Learner(), now=partial(datetime.now, UTC), seed=0)
    tutor.open()
    tutor.gist(Spoke("xq xq xq", Verdict.WRONG))  # no answer and no request, so all are tried
    notes_for("xq", course)
    is_finished(course.lessons[0].items[0].text, course)


class Tutor:
    def __init__(
        self,
        courses: Mapping[str, Course],
        default_course: str,
        learner: Learner,
        *,
        now: Callable[[], datetime],
        seed: int,
        occasion: Occasion = Occasion(),
    ) -> None:
        """`now` gives the aware time in the learner's zone, whose calendar counts the days."""
        self._courses = courses
        self._default_course = default_course
        self.learner = learner
        self._now = now
        self._seed = seed
        self._occasion = occasion
        self._state = saving.load(learner.progress, courses, default_course, now())
        saving.recall(self._state, learner.memory, courses)
        self._stored: dict[str, StoredCards] = {}

    def open(self) -> Reply:
        """The first turn of the call."""
        turn = self._turn()
        mid_step = self.learner.progress.get("mid_step") is True
        greet = partial(bookends.greet, default_course=self._default_course, mid_step=mid_step)
        opening.begin(turn, greet)
        return self._finish(turn)

    def respond(self, event: Event) -> Reply:
        turn = self._turn()
        self._state.turns += 1
        if self._state.signed_off:
            events.after_goodbye(turn, event)
        else:
            events.react(turn, event)
            bookends.repeat_missed_notice(turn)
        reply = self._finish(turn)
        if reply.errand and reply.errand.is_an_extra:
            now = self.checkpoint()
            reply = replace(reply, awaiting=self.carry_on(reply.errand, None).awaiting)
            self.restore(now)
        return reply

    def carry_on(
        self,
        errand: Errand,
        result: object,
        said: tuple[Phrase, ...] = (),
        *,
        cut_off: bool = False,
    ) -> Reply:
        """The rest of the last reply, now that its errand is over and has `said` these."""
        turn = self._turn()
        turn.errand_said, turn.was_cut_off = said, cut_off
        turn.repeatable = [*self._state.repeatable, *said]
        errand.carry_on(turn, result)
        bookends.repeat_missed_notice(turn)
        return self._finish(turn)

    def give_way(self, *, took_over: bool) -> Reply:
        """End this call, since a newer one `took_over` or an older one may not be displaced."""
        turn = self._turn()
        turn.say("taken_over" if took_over else "on_another_call")
        bookends.hang_up(turn, "the learner is on another call", "bye")
        return self._finish(turn)

    def catch_up(self, learner: Learner) -> None:
        """Take in what another call has stored since this one began. Only before the greeting."""
        self.learner, self._stored = learner, {}
        saved = saving.load(learner.progress, self._courses, self._default_course, self._now())
        state = self._state
        state.course_id, state.places = saved.course_id, saved.places
        state.activity, state.habits = saved.activity, saved.habits

    def cut_off(self, heard: tuple[Phrase, ...]) -> None:
        """Of the last reply, only these phrases were played."""
        turn = self._turn()
        bookends.note_cut_off(turn, heard)
        if interlude := turn.interlude:
            interlude.cut_off(turn, heard)

    def gist(self, spoke: Spoke) -> Gist:
        """What the words so far amount to. Changes nothing."""
        turn = self._turn()
        gist = turn.interlude.gist(turn, spoke) if turn.interlude else None
        return gist or reading.read(turn, spoke).gist

    def rewording(self, spoke: Spoke) -> str | None:
        """The transcript, if it reads as a right answer that the recogniser has yet to confirm."""
        return reading.rewording(self._turn(), spoke)

    @property
    def has_greeted(self) -> bool:
        """False until the caller has confirmed a call of ours, and given any PIN."""
        return not gate.is_shut(self._state)

    @property
    def learner_language(self) -> str:
        return self._courses[self._state.course_id].learner_language

    @property
    def is_coaching(self) -> bool:
        return coach.is_on(self._state)

    def progress(self) -> dict[str, Any]:
        """To be saved after every reply, and given back in `Learner.progress`."""
        if not self.has_greeted:
            return self.learner.progress
        return saving.save(self._state, self._now().date())

    def memory(self) -> dict[str, Any]:
        """To be saved likewise, and given back in `Learner.memory` on this same call."""
        return saving.remember(self._state)

    def checkpoint(self) -> Checkpoint:
        return self._state.copy()

    def restore(self, checkpoint: Checkpoint) -> None:
        """Forget every reply since the checkpoint. Undoing their changes is up to storage."""
        self._state = checkpoint.copy()

    def _turn(self) -> Turn:
        return Turn(
            self._state,
            self._courses,
            self.learner,
            self._cards,
            self._now(),
            self._seed,
            self._occasion,
        )

    def _cards(self, course: Course) -> StoredCards:
        if course.id not in self._stored:
            self._stored[course.id] = StoredCards(course, self.learner.cards, self._now().date())
        return self._stored[course.id]

    def _finish(self, turn: Turn) -> Reply:
        if not turn.errand:
            events.ask(turn)
        turn.remember_what_was_said()
        phrases = tuple(turn.phrases)
        if adapting.speaks_slowly(self._state):
            phrases = phrasing.slowed(phrases, turn.course.language)
        opened = "offer a choice" if turn.dialog else CARRY_ON
        moves = turn.moves or [(opened, "the learner asked")]
        return Reply(
            phrases,
            None if turn.hangs_up else listening.awaiting(turn),
            move=", then ".join(move for move, _ in moves),
            why="; ".join(dict.fromkeys(why for _, why in moves)),
            verdict=turn.verdict,
            item_id=turn.item_id,
            stake=turn.stake,
            changes=tuple(turn.changes),
            errand=turn.errand,
            failure=turn.failure or (Failure.HEARING if turn.verdict is Verdict.UNHEARD else None),
        )
