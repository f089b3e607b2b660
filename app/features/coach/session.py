"""The live coach, which listens to a real conversation and suggests replies on cards."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing
from dataclasses import replace
from itertools import islice
from typing import Any

from app.features.coach import phrasebook, store
from app.features.coach.respelling import respell
from app.features.coach.state import CARDS, CoachState, ReplyCard
from app.features.effects import ActiveCall, Context, Handler
from app.features.llm.prompting import new_replies
from call_flows.contract import phrasing
from call_flows.contract.effects import (
    BeginCoaching,
    Button,
    Effect,
    Overhear,
    PressButton,
    SayCards,
)
from call_flows.contract.keys import FINISH_KEY, SAY_KEY
from call_flows.contract.model import Brief, HistoryLine
from call_flows.contract.replies import Awaiting, Failure

log = logging.getLogger(__name__)

_POLL_S = 0.2
_MODEL_DEADLINE_S = 45  # a backstop: each request has a far shorter one
_LINES_FOR_THE_MODEL = 12
_MOST_GIVEN = 24
_KEYS = {Button.SAY: SAY_KEY, Button.FINISH: FINISH_KEY}  # the tutor has to speak for these


class CoachSession:
    """One call's coach. It makes cards in a background task, so listening never waits for them."""

    _board: CoachState
    _brief: Brief

    def __init__(self, call: ActiveCall) -> None:
        self._call = call
        self._services = call.services
        self._id: int | None = None  # while the coach is on
        self._is_on = asyncio.Event()
        self._maker: asyncio.Task[None] | None = None
        self._changed = asyncio.Event()
        self._saving = asyncio.Lock()
        self._were_spoken = False  # whether the cards on show have been read aloud
        self._cards_before: list[ReplyCard] = []  # put back if the last line was the learner's
        self._last_line_turn_id: int | None = None

    def handlers(self) -> dict[type[Effect], Handler]:
        return {
            BeginCoaching: self.begin,
            Overhear: self.overhear,
            PressButton: self.press,
            SayCards: self.say_cards,
        }

    async def begin(self, effect: BeginCoaching, _: Context) -> bool:
        await self._finish()
        ids, database = (self._call.id, self._call.learner_id), self._services.database
        self._brief, self._cards_before, self._last_line_turn_id = effect.brief, [], None
        if effect.resumes:
            self._id, self._board = await database.run(store.take_over, *ids)
            if self._board.state == "making":
                await self._renew()
        else:
            taught, scene = effect.brief.course.language, effect.brief.scene
            self._board = CoachState(language=taught, scene=scene, scene_id=effect.scene_id)
            self._id = await database.run(store.begin, *ids, self._board, self._services.now())
        self._is_on.set()
        return True

    async def overhear(self, effect: Overhear, _: Context) -> bool:
        board = self._board
        if not effect.text:
            board.missed = True
            await self._save()
        elif not effect.is_padding or board.is_a_turn(effect.text):
            self._last_line_turn_id = self._call.turn_ids[0]
            board.add(effect.text, effect.is_learner, is_padding=effect.is_padding)
            await self._take_last_line()
        return True

    async def press(self, effect: PressButton, _: Context | None = None) -> bool:
        board = self._board
        match effect.button:
            case Button.MORE:
                board.given = [*board.given, *(card.text for card in board.cards)][-_MOST_GIVEN:]
                await self._renew()
            case Button.RETRY:
                await self._renew(is_retry=True)
            case Button.MINE:
                board.mine_next = not board.mine_next
                await self._save()
            case Button.SWAP if board.lines:
                said = board.lines.pop()
                if not said.by_learner:
                    self._stop_making()
                    board.cards, board.state = self._cards_before, "ready"
                board.mine_next = False
                board.add(said.text, not said.by_learner)
                await self._take_last_line()
            case Button.FINISH:
                await self._finish()
        return True

    async def say_cards(self, effect: SayCards, context: Context) -> bool:
        """Read the cards aloud as they are made. True if making them failed."""
        board, course = self._board, self._brief.course
        if effect.more:
            await self.press(PressButton(Button.MORE))
        elif board.state == "failed" and self._were_spoken:
            await self._renew(is_retry=True)
        elif board.state != "making" and not board.cards:
            await self._renew()
        self._were_spoken, key = True, "suggest"
        if board.missed:
            context.say(*phrasing.line(course, "coach_missed"))
        async for card in self._cards_as_they_come():
            said = phrasing.with_meaning(course, key, card.text, card.meaning)
            context.say(*(phrasing.slowed(said, course.language) if effect.slowly else said))
            key = "suggest_next"
        if not context.said:
            context.say(*phrasing.line(course, "coach_none"))
        return board.state == "failed"

    async def keys_from_the_page(
        self, is_coaching: Callable[[], bool], awaited: Callable[[], Awaiting | None]
    ) -> AsyncIterator[str]:
        """Act on the buttons pressed on /phone, and yield as keys those that the tutor answers.

        The buttons are polled from the database, since any worker may be serving the page.
        """
        database = self._services.database
        try:
            while await self._is_on.wait():
                await asyncio.sleep(_POLL_S)
                awaiting, coaching_id = awaited(), self._id
                if not is_coaching():  # left by way of the menu
                    await self._finish()
                # In a menu the keys mean something else, so the buttons wait.
                elif not (coaching_id and awaiting and awaiting.overhears):
                    continue
                elif await database.read(store.has_buttons, coaching_id):
                    for button in map(Button, await database.run(store.take_buttons, coaching_id)):
                        if button in _KEYS:
                            yield _KEYS[button]
                            break
                        await self.press(PressButton(button))
        finally:
            self._stop_making()

    async def _take_last_line(self) -> None:
        board = self._board
        if by_learner := board.lines[-1].by_learner:
            await self._save()
        else:
            self._cards_before, board.given = board.cards, []
            await self._renew()
        if self._last_line_turn_id:
            await self._services.database.run(store.attribute, self._last_line_turn_id, by_learner)

    async def _renew(self, *, is_retry: bool = False) -> None:
        """Clear the cards, and start to make new ones."""
        self._stop_making()
        self._board.cards, self._board.state, self._were_spoken = [], "making", False
        context = Context(self._call, is_retry=is_retry)
        self._maker = asyncio.create_task(self._make(context, self._call.turn_ids[-1:]))
        await self._save()

    def _stop_making(self) -> None:
        if self._maker:
            self._maker.cancel()

    async def _make(self, context: Context, turn_ids: list[int]) -> None:
        """Ask the model for cards, and make up any shortfall from the phrasebook."""
        board, call = self._board, self._call
        history = tuple(
            HistoryLine(s.by_learner, s.text) for s in board.lines[-_LINES_FOR_THE_MODEL:]
        )
        brief = replace(self._brief, history=history, scene=board.scene)
        try:
            has_failed = False
            if self._services.llms.are_offered(may_spend=call.may_spend):
                has_failed = not await self._ask_the_model(context, brief)
            given = [*board.given, *(card.text for card in board.cards)]
            rest = islice(
                phrasebook.replies(brief, board.scene_id, given), CARDS - len(board.cards)
            )
            for card in await asyncio.to_thread(list, rest):
                await self._show(card)
            board.state = "failed" if has_failed else "ready"
        except Exception:
            log.exception("the coach could not make its cards")
            board.state = "failed"
        failure = context.failure or (Failure.TOOL if board.state == "failed" else None)
        try:
            await self._save()
            for turn_id in turn_ids if context.trace else ():
                await self._services.database.run(store.keep_trace, turn_id, context.trace, failure)
            await call.save_usage()
        except Exception:
            log.exception("the coach could not save its cards")

    async def _ask_the_model(self, context: Context, brief: Brief) -> bool:
        """Show the model's cards as they come. False if it gave none of use, or broke off."""
        said = [{"learner" if s.by_learner else "other person": s.text} for s in brief.history]
        replies = new_replies(context, "coach", brief, self._board.given, said=said)
        try:
            async with asyncio.timeout(_MODEL_DEADLINE_S), aclosing(replies):
                async for reply in replies:
                    await self._show(ReplyCard(text=reply.text, meaning=reply.meaning))
                    if len(self._board.cards) == CARDS:
                        return True
        except TimeoutError:
            return False
        return bool(self._board.cards) and "error" not in context.trace["model"][-1]["tries"][-1]

    async def _show(self, card: ReplyCard) -> None:
        course = self._brief.course
        codes = course.language, course.learner_language
        card.sounds = await asyncio.to_thread(respell, card.text, *codes)
        self._board.cards.append(card)
        await self._save()

    async def _cards_as_they_come(self) -> AsyncIterator[ReplyCard]:
        board, shown, count = self._board, self._board.cards, 0
        while board.cards is shown and (count < len(shown) or board.state == "making"):
            if count < len(shown):
                yield shown[count]
                count += 1
            else:
                self._changed.clear()
                await self._changed.wait()

    async def _finish(self) -> None:
        self._stop_making()
        self._is_on.clear()
        coaching_id, self._id = self._id, None
        await self._write(coaching_id, finished=True)

    async def _save(self) -> None:
        self._changed.set()
        # A write that has begun cannot be cancelled, and must not land after a later one.
        await asyncio.shield(self._write(self._id, board=self._board.model_dump()))

    async def _write(self, coaching_id: int | None, **values: Any) -> None:
        services, call_id = self._services, self._call.id
        if coaching_id:
            async with self._saving:
                values["updated_at"] = services.now()
                await services.database.run(store.save, coaching_id, call_id, values)
