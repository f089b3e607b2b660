"""What an effect's handler is given, and how it is run. `handlers.py` lists the handlers."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from typing import Any

from app.engines.shared import Engines
from app.engines.usage import Usage
from app.services import Services
from call_flows.contract.effects import Effect
from call_flows.contract.phrasing import Phrase
from call_flows.contract.replies import Failure
from media.audio import Samples

log = logging.getLogger(__name__)


@dataclass(slots=True)
class ActiveCall:
    """What a handler may know of the call. The tutor's session keeps it up to date."""

    services: Services
    id: int
    learner_id: int | None = None  # None for a guest
    may_spend: bool = True  # on cloud engines
    usage: Usage = field(default_factory=Usage)
    turn_ids: list[int] = field(default_factory=list)  # the latest: any learner's, then the tutor's

    async def save_usage(self) -> None:
        if work := self.usage.take_unsaved(self.id, self.services.today()):
            await self.services.database.run(work)


@dataclass(slots=True)
class Context:
    """A handler's inputs, and a record of what it has said and done, kept even if it is cut off."""

    call: ActiveCall
    engines: Engines | None = None  # None in a typed call
    samples: Samples | None = None  # the learner's last utterance; None in a typed call
    on_phrase: Callable[[Phrase], None] = lambda _: None
    said: list[Phrase] = field(default_factory=list)
    trace: dict[str, Any] = field(default_factory=dict)  # kept with the turn, as JSON
    failure: Failure | None = None
    is_retry: bool = False  # the learner asked for it, so a model is tried even in its cool-down

    def say(self, *phrases: Phrase) -> None:
        """Speak these now, after any before them, without waiting for the handler to finish."""
        for phrase in phrases:
            self.said.append(fresh := replace(phrase, fresh=True))
            self.on_phrase(fresh)


Handler = Callable[[Any, Context], Awaitable[object]]


async def run(handler: Handler, effect: Effect, context: Context) -> object:
    """Run a handler within its deadline. The result is None if it fails or runs out of time."""
    try:
        async with asyncio.timeout(effect.deadline_s):
            return await handler(effect, context)
    except TimeoutError:
        if not effect.is_an_extra:
            log.warning("%s took over %s s", type(effect).__name__, effect.deadline_s)
            context.failure = Failure.SLOW
    except Exception:
        log.exception("%s failed", type(effect).__name__)
        context.failure = Failure.TOOL
    return None
