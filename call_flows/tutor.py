"""The tutor of one call: events in, replies out."""

from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import field, replace
from datetime import UTC, datetime
from functools import cached_property, partial
from typing import Any, Self

from call_flows import dispatch
from call_flows.account import greeting, verification
from call_flows.contract import phrasing
from call_flows.contract.context import CallContext, Learner
from call_flows.contract.events import Event, Gist, Spoke
from call_flows.contract.phrasing import Phrase
from call_flows.contract.replies import CARRY_ON, Awaiting, Failure, Reply
from call_flows.contract.value import Value
from call_flows.core import adapting, closing, saving
from call_flows.core.commands import Registry
from call_flows.core.deck import StoredCards
from call_flows.core.state import CallState
from call_flows.core.turn import Interpretation, Layer, Turn
from call_flows.modes.coach.mode import Coaching
from call_flows.script import script as script
from call_flows.teaching import sentences, time_limit
from call_flows.teaching.brief import notes_for
from curriculum import safety
from curriculum.course import Course
from curriculum.following import follow
from curriculum.lexicon import is_finished
from curriculum.own_words import with_own_words
from curriculum.verdict import Verdict

REGISTRY = Registry(
    (
        "call_flows.teaching",
        "call_flows.account",
        "call_flows.modes.lesson",
        "call_flows.modes.review",
        "call_flows.modes.conversation",
        "call_flows.modes.quiz",
        "call_flows.modes.speaking_check",
        "call_flows.modes.role_play",
        "call_flows.modes.talk",
        "call_flows.modes.sounds",
        "call_flows.modes.coach",
    ),
    verification.permits,
)


def warm_up(course: Course) -> None:
    """Build the course's look-up tables, which would otherwise hold up the first caller."""
    tutor = Tutor({course.id: course}, course.id, Learner(), now=partial(datetime.now, UTC), seed=0)
    tutor.open()
    tutor.gist(Spoke("xq xq xq", Verdict.WRONG))  # no answer and no request, so all are tried
    notes_for("xq", course)
    safety.warm_up(course.codes)
    for scene in course.scenes[:1]:
        follow(course, scene, scene.beats[0], "xq")
    is_finished(course.lessons[0].items[0].text, course)


def _with_own_words(courses: Mapping[str, Course], learner: Learner) -> dict[str, Course]:
    return {
        key: with_own_words(course, (c.item_id for c in learner.cards if c.course_id == key))
        for key, course in courses.items()
    }


class Tutor:
    def __init__(
        self,
        courses: Mapping[str, Course],
        default_course: str,
        learner: Learner,
        *,
        now: Callable[[], datetime],
        seed: int,
        call_context: CallContext = CallContext(),
    ) -> None:
        """`now` gives the aware time in the learner's zone, whose calendar counts the days."""
        self._courses = _with_own_words(courses, learner)
        self._default_course = default_course
        self.learner = learner
        self._now = now
        self._seed = seed
        self._context = call_context
        self._state = self._load(learner)
        saving.recall(self._state, learner.memory, self._courses)
        self._stored: dict[str, StoredCards] = {}
        self._awaiting: Awaiting | None = None
        self._awaits_extra = False

    def open(self) -> Reply:
        """The first turn of the call."""
        turn = self._turn()
        mid_step = self.learner.progress.get("mid_step") is True
        greet = partial(greeting.greet, default_course=self._default_course, mid_step=mid_step)
        greeting.open_call(turn, greet)
        return self._finish(turn)

    def respond(self, event: Event) -> Reply:
        turn = self._turn()
        self._state.turns += 1
        if self._state.signed_off:
            dispatch.after_goodbye(turn, event)
        else:
            dispatch.react(turn, event)
            greeting.repeat_missed_notice(turn)
        reply = self._finish(turn)
        if reply.effect and reply.effect.is_an_extra:
            reply = replace(reply, awaiting=self._fork().carry_on(None).awaiting)
            self._awaiting = reply.awaiting
        return reply

    def carry_on(
        self, result: object, said: tuple[Phrase, ...] = (), *, cut_off: bool = False
    ) -> Reply:
        """The rest of the last reply, now that its effect is over and has `said` these."""
        turn = self._turn()
        turn.effect_said, turn.was_cut_off = said, cut_off
        turn.repeatable = [*self._state.repeatable, *said]
        then, self._state.after_effect = self._state.after_effect, None
        assert then, "the last reply had no effect"
        then(turn, result)
        greeting.repeat_missed_notice(turn)
        return self._finish(turn)

    def give_way(self, *, took_over: bool) -> Reply:
        """End this call, since a newer one `took_over` or an older one may not be displaced."""
        turn = self._turn()
        turn.say("taken_over" if took_over else "on_another_call")
        closing.hang_up(turn, "the learner is on another call", "bye")
        return self._finish(turn)

    def catch_up(self, learner: Learner) -> None:
        """Take in what another call has stored since this one began. Only before the greeting."""
        self.learner, self._stored = learner, {}
        self._courses = _with_own_words(self._courses, learner)
        saved = self._load(learner)
        self._state.progress = saved.progress
        self._turn().update(saved.modes[0])

    def cut_off(self, heard: tuple[Phrase, ...]) -> None:
        """Of the last reply, only these phrases were played."""
        turn = self._turn()
        greeting.note_cut_off(turn, heard)
        turn.mode.cut_off(turn, heard)

    def gist(self, spoke: Spoke) -> Gist:
        """What the words so far amount to. Changes nothing."""
        turn = self._turn()
        gist = turn.mode.gist(turn, spoke) or dispatch.interpret(turn, spoke).gist
        return adapting.with_patience(self._state, gist)

    def interpret(self, spoke: Spoke) -> Interpretation:
        """How the words would be read. Changes nothing."""
        return dispatch.interpret(self._turn(), spoke)

    def wants_guesses(self, spoke: Spoke) -> bool:
        """Whether the sentence model's guesses could change the reply. Changes nothing."""
        return dispatch.wants_guesses(self._turn(), spoke)

    @property
    def course(self) -> Course:
        return self._courses[self._state.progress.course_id]

    def rewording(self, spoke: Spoke) -> str | None:
        """The transcript, if it reads as a right answer that the recogniser has yet to confirm."""
        turn = self._turn()
        return None if spoke.verdict in (None, Verdict.RIGHT) else turn.mode.rewording(turn, spoke)

    @property
    def has_greeted(self) -> bool:
        """Whether the caller is past the gate: they confirmed our call, and gave any PIN."""
        return not self._state.is_gated

    @property
    def learner_language(self) -> str:
        return self.course.learner_language

    @property
    def is_coaching(self) -> bool:
        return not self._state.signed_off and self._turn().find(Coaching) is not None

    def progress(self) -> dict[str, Any]:
        """The progress to save after every reply, and to give back in `Learner.progress`."""
        if not self.has_greeted:
            return self.learner.progress
        return saving.save(self._state, self._now().date())

    def memory(self) -> dict[str, Any]:
        """What this call has done, to save and give back in `Learner.memory` if it reconnects."""
        return saving.remember(self._state)

    def snapshot(self) -> "Snapshot":
        """The tutor as it is now, which later replies do not change."""
        fork = self._fork()
        return Snapshot(fork._state, self._awaiting, fork)

    def restore(self, snapshot: "Snapshot") -> None:
        """Forget every reply since the snapshot. Undoing their changes is up to storage."""
        self._state, self._awaiting = snapshot.state.copy(), snapshot.awaiting
        self._awaits_extra = snapshot._tutor._awaits_extra

    def _load(self, learner: Learner) -> CallState:
        return saving.load(
            learner.progress, self._courses, self._default_course, self._now(), REGISTRY
        )

    def _fork(self) -> Self:
        fork = copy(self)
        fork._state = self._state.copy()
        return fork

    def _turn(self) -> Turn:
        call = self._state, self._courses, self.learner, self._context, REGISTRY
        return Turn(*call, self._now(), self._cards, self._seed)

    def _cards(self, course: Course) -> StoredCards:
        if course.id not in self._stored:
            self._stored[course.id] = StoredCards(course, self.learner.cards, self._now().date())
        return self._stored[course.id]

    def _finish(self, turn: Turn) -> Reply:
        time_limit.close_if_up(turn)
        turn.pose()
        turn.remember_what_was_said()
        sentences.note_heard(turn)
        phrases = tuple(turn.phrases)
        if adapting.speaks_slowly(self._state):
            phrases = phrasing.slowed(phrases, turn.course.language)
        opened = "offer a choice" if turn.mode.layer is Layer.MENU else CARRY_ON
        moves = turn.moves or [(opened, "the learner asked")]
        self._awaiting = None if turn.hangs_up else dispatch.awaiting(turn)
        self._awaits_extra = bool(turn.effect and turn.effect.is_an_extra)
        return Reply(
            phrases,
            self._awaiting,
            move=", then ".join(move for move, _ in moves),
            why="; ".join(dict.fromkeys(why for _, why in moves)),
            verdict=turn.verdict,
            item_id=turn.item_id,
            stake=turn.stake,
            carried=turn.carried,
            changes=tuple(turn.changes),
            effect=turn.effect,
            failure=turn.failure or (Failure.HEARING if turn.verdict is Verdict.UNHEARD else None),
        )


class Snapshot(Value):
    """The tutor at one moment of a call. Asking it changes neither it nor the live tutor."""

    state: CallState
    awaiting: Awaiting | None
    _tutor: Tutor = field(compare=False, repr=False)

    def gist(self, spoke: Spoke) -> Gist:
        return self._listener.gist(spoke)

    def wants_guesses(self, spoke: Spoke) -> bool:
        is_secret = self.awaiting is not None and self.awaiting.secret
        return not is_secret and self._listener.wants_guesses(spoke)

    def rewording(self, spoke: Spoke) -> str | None:
        return self._listener.rewording(spoke)

    def reply_to(self, event: Event) -> Reply:
        """What the reply to the event would be."""
        return self._tutor._fork().respond(event)

    def likely_phrases(self) -> tuple[Phrase, ...]:
        """What the tutor would say next if the learner gave the expected answer."""
        if not self.awaiting or not self.awaiting.answers or self.awaiting.secret:
            return ()
        fork, asked = self._listener._fork(), self.awaiting
        reply = fork.respond(Spoke(asked.answers[0], Verdict.RIGHT, asked.language, listed=True))
        is_extra = reply.effect and reply.effect.is_an_extra
        return reply.phrases + (fork.carry_on(None).phrases if is_extra else ())

    @cached_property
    def _listener(self) -> Tutor:
        """The tutor with the question of `awaiting` open, even if an extra effect still runs."""
        if not self._tutor._awaits_extra:
            return self._tutor
        (fork := self._tutor._fork()).carry_on(None)
        return fork
