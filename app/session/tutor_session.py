"""The tutor of one call, joined to the database and to the handlers of its effects."""

from collections.abc import AsyncIterator, Callable
from dataclasses import replace
from typing import Any, Self

from sqlmodel import Session

from app.features import effects
from app.features.coach.session import CoachSession
from app.features.handlers import all_handlers
from app.features.voiceprints import Voiceprints
from app.services import Services
from app.session import exchanges, setup
from app.storage import call_memory, calls
from app.storage.live_calls import OtherCallError
from app.storage.tables import CallRow
from call_flows.contract.changes import StoppedCalls, SwitchedLearner
from call_flows.contract.effects import Effect
from call_flows.contract.events import Event, OutOfTime, Pressed, Spoke
from call_flows.contract.phone import ToldOfRecording
from call_flows.contract.phrasing import HIDDEN, Phrase, transcribed
from call_flows.contract.replies import CARRY_ON, Reply
from call_flows.tutor import Snapshot, Tutor


class TutorSession:
    """Passes events to the tutor, and saves each reply before it is spoken."""

    tutor: Tutor
    reply: Reply  # the latest reply
    voiceprints: Voiceprints

    def __init__(self, services: Services, call_id: int) -> None:
        self.services = services
        self.call = effects.ActiveCall(services, call_id)
        self.is_recorded = False  # the learner has been told that their answers are recorded
        self.coach = CoachSession(self.call)
        self._assigned_lesson: str | None = None  # until the greeting that begins it is saved
        self._has_claimed_learner = False
        self._memory: dict[str, Any] = {}  # the tutor's memory of this call, as last saved
        self._receipt: exchanges.Receipt | None = None
        self._before: Snapshot | None = None  # the tutor before its latest reply
        self._last_turn: tuple[Phrase, ...] = ()
        self._was_given_up = False  # the reply was dropped before all its words were known

    @classmethod
    async def open(cls, services: Services, call_id: int, course_id: str | None = None) -> Self:
        """Open the call. With a `course_id`, a stranger starts on that course unasked."""
        tutor_session = cls(services, call_id)
        tutor_session.call.may_spend = not await services.cap_is_reached()
        await services.class_courses.prepare_for_call(call_id)
        tutor_session.reply = await tutor_session._greet(None, course_id)
        await tutor_session._run_effects()
        return tutor_session

    async def respond(self, event: Event) -> Reply:
        """Reply in full, running every effect. Typed calls use this, as they need no streaming."""
        if isinstance(event, Spoke):
            event = await self.with_guesses(event, self.tutor.snapshot())
        await self.begin_reply(event)
        await self._run_effects()
        await self.call.save_usage()
        return self.reply

    async def with_guesses(self, spoke: Spoke, tutor: Snapshot) -> Spoke:
        """Add what the sentence model makes of the words. An expected answer never waits for it."""
        model = self.services.sentence_model
        if not (model.is_at_hand and tutor.wants_guesses(spoke)):
            return spoke
        return replace(spoke, guesses=await model.guess(spoke.text, self.tutor.course))

    @property
    def before_reply(self) -> Snapshot:
        """The tutor as it was before its latest reply."""
        assert self._before
        return self._before

    async def run_effect(self, effect: Effect, context: effects.Context) -> object:
        """Run the effect's handler, and return the result that `carry_on` takes."""
        handler = all_handlers(self.coach, self.voiceprints)[type(effect)]
        return await effects.run(handler, effect, context)

    def keys_from_the_page(self) -> AsyncIterator[str]:
        """The coach's buttons on /phone that the tutor must answer, as key presses."""
        return self.coach.keys_from_the_page(
            lambda: self.tutor.is_coaching, lambda: self.reply.awaiting
        )

    async def begin_reply(self, event: Event, *, instead: bool = False) -> Reply:
        """Reply as far as the first effect, if there is one; `carry_on` then gives the rest.

        `instead` withdraws the last exchange, which this one replaces.
        """
        if self.call.learner_id and not self.tutor.has_greeted:
            # Until the caller is known, the learner may still be at work on another call.
            read = self.services.database.read
            self.tutor.catch_up(await read(setup.as_stored, self.tutor.learner))
        if instead and self._before:
            self.tutor.restore(self._before)
        else:
            self._before = self.tutor.snapshot()
        asked = self._before.awaiting
        reply = await self._save(
            self.tutor.respond(event),
            said=_as_text(event, secret=bool(asked and asked.secret)),
            expected=asked.answers[0] if asked and asked.answers else None,
            replacing=self._receipt if instead else None,
        )
        self.reply = await self._with_greeting(reply)
        await self._run_effects(lambda effect: effect.comes_first)
        return self.reply

    async def carry_on(
        self, result: object, context: effects.Context, *, cut_off: bool = False
    ) -> Reply:
        """Give the tutor an effect's result, and return the rest of its reply."""
        first, said = self.reply, tuple(context.said)
        assert first.effect and self._receipt
        rest = self.tutor.carry_on(result, said, cut_off=cut_off)
        added = replace(rest, phrases=said + rest.phrases, failure=context.failure or rest.failure)
        exchange = self._exchange(added, trace=context.trace)
        await self.services.database.run(exchanges.save_rest, exchange, self._receipt)
        self._last_turn += added.phrases
        rest = await self._with_greeting(rest)
        self.reply = replace(
            rest,
            phrases=first.phrases + said + rest.phrases,
            verdict=rest.verdict or first.verdict,
            item_id=rest.item_id or first.item_id,
            move=first.move if rest.move == CARRY_ON else f"{first.move}, then {rest.move}",
            failure=added.failure or first.failure,
        )
        return rest

    async def give_up_effects(self, context: effects.Context | None = None) -> None:
        """Finish the reply without its effects, because the learner has interrupted or left."""
        while self.reply.effect:
            self._was_given_up = True
            await self.carry_on(None, context or effects.Context(self.call), cut_off=True)
            context = None

    async def run_out_of_time(self) -> Reply:
        """End the call in place of the latest reply, of which only a verdict is still said."""
        verdict = self.reply.phrases[:1] if self.reply.verdict else ()
        await self.give_up_effects()
        await self.cut_short(len(verdict))
        farewell = await self.begin_reply(OutOfTime())
        self.reply = replace(farewell, phrases=verdict + farewell.phrases)
        return self.reply

    async def cut_short(self, phrases_heard: int) -> None:
        """Record that the rest of the latest reply was never heard."""
        unheard = len(self.reply.phrases) - phrases_heard
        was_given_up, self._was_given_up = self._was_given_up, False
        if (unheard or was_given_up) and self._receipt:
            heard = self._last_turn[: max(0, len(self._last_turn) - unheard)]
            self.tutor.cut_off(heard)
            turn_id = self._receipt.turn_ids[-1]
            await self.services.database.run(exchanges.cut_short, turn_id, transcribed(heard))

    async def _run_effects(self, wanted: Callable[[Effect], bool] = lambda _: True) -> None:
        while (effect := self.reply.effect) and wanted(effect):
            context = effects.Context(self.call)
            await self.carry_on(await self.run_effect(effect, context), context)

    async def _with_greeting(self, reply: Reply) -> Reply:
        """If the reply switches learner, add the new learner's greeting to it."""
        self.is_recorded |= ToldOfRecording() in reply.changes
        for change in reply.changes:
            if isinstance(change, SwitchedLearner):
                greeting = await self._greet(change, self.tutor.progress().get("course"))
                reply = replace(greeting, phrases=reply.phrases + greeting.phrases)
        return reply

    async def _greet(self, switch: SwitchedLearner | None, course_id: str | None) -> Reply:
        """Make a tutor for the caller, or for the learner switched to, and save its greeting."""
        services = self.services
        ready = await services.database.run(
            setup.set_up,
            services,
            self.call.id,
            switch,
            may_spend=self.call.may_spend,
            strangers_course=course_id,
        )
        self.call.learner_id, self.voiceprints, self.is_recorded = (
            ready.learner.id,
            ready.voiceprints,
            False,
        )
        self.tutor = Tutor(
            ready.courses,
            ready.course_id,
            ready.learner,
            now=lambda: services.now().astimezone(ready.zone),
            seed=self.call.id,  # wording varies between calls, and a call can be replayed
            call_context=ready.call_context,
        )
        reply, self._memory = self.tutor.open(), ready.learner.memory
        self._has_claimed_learner = False
        self._assigned_lesson = (
            None if ready.call_context.coaching else ready.learner.assigned_lesson
        )
        return await self._save(reply)

    async def _save(
        self, reply: Reply, replacing: exchanges.Receipt | None = None, **facts: str | None
    ) -> Reply:
        """Save the reply and return it or, if the learner is on another call, a farewell."""
        run, exchange = self.services.database.run, self._exchange(reply, **facts)
        # Stored with each exchange, so that a killed worker takes no spending out of the daily cap.
        save_usage = self.call.usage.take_unsaved(self.call.id, self.services.today())

        def save(
            session: Session, exchange: exchanges.Exchange, replacing: exchanges.Receipt | None
        ) -> exchanges.Receipt:
            if save_usage:
                save_usage(session)
            return exchanges.save_exchange(session, exchange, replacing)

        try:
            self._receipt = await run(save, exchange, replacing)
        except OtherCallError as other:
            stops = tuple(each for each in reply.changes if isinstance(each, StoppedCalls))
            reply = replace(self.tutor.give_way(took_over=other.took_over), changes=stops)
            last = replace(
                exchange, reply=reply, began_lesson=None, claims_learner=False, gives_way=True
            )
            self._receipt = await run(save, last, None)
        self._last_turn, self.call.turn_ids = reply.phrases, self._receipt.turn_ids
        return reply

    def _exchange(self, reply: Reply, **facts: Any) -> exchanges.Exchange:
        now, progress = self.services.now(), self.tutor.progress()
        if self.tutor.has_greeted:
            facts["began_lesson"], self._assigned_lesson = self._assigned_lesson, None
            facts["claims_learner"], self._has_claimed_learner = not self._has_claimed_learner, True
        before, self._memory = self._memory, self.tutor.memory()
        memory = call_memory.changes(before, self._memory)
        return exchanges.Exchange(
            self.call.id, now, reply, progress, memory, self.services.settings, **facts
        )


async def hang_up(services: Services, call_id: int, reason: str, token: str | None = None) -> None:
    """Record the call's end. With a `token`, do so only if that stream is still the call's."""

    def end(session: Session) -> None:
        if token is None or calls.has_token(session.get_one(CallRow, call_id), token):
            calls.end_call(session, call_id, reason, services.now())

    await services.database.run(end)


def _as_text(event: Event, *, secret: bool) -> str | None:
    match event:
        case Spoke() | Pressed() if secret:
            return HIDDEN
        case Spoke(text=text):
            return text
        case Pressed(key=key):
            return f"[key {key}]"
    return None
