"""The periodic job in which each worker finds who is due a call, claims the call and dials it."""

import asyncio
import logging
import random
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from typing import Any, Protocol

from sqlmodel import Session

from app.outreach import claims, limits, outcomes, rules, stops
from app.outreach.claims import Candidate, Claim, Wait
from app.outreach.eligibility import BATCH, eligibilities, in_their_slot
from app.outreach.twilio_api import TwilioError, request, twilio_client
from app.services import Services
from app.storage.tables.operations import WorkerRow

log = logging.getLogger(__name__)

SWEEP_EVERY_S = 5
_DIALLING_S = 20  # then the next sweep takes over, with a fresh list
_REQUESTS_AT_ONCE = 4
_PAST_THE_LIMIT_S = 300  # for the goodbye, after which Twilio ends the call whatever we do


class Dialler(Protocol):
    """What the sweep needs of the worker that runs it."""

    services: Services
    draining: bool

    def as_row(self) -> WorkerRow: ...


async def sweep(worker: Dialler) -> None:
    services = worker.services
    if limits.missing_settings(services.settings) or services.database.failure:
        return
    await stops.catch_up(services)  # a worker that died may have left one in the journal
    clock = asyncio.get_running_loop().time
    until = clock() + _DIALLING_S
    await services.database.run(lambda session: outcomes.settle(session, services.now()))
    in_hand = asyncio.Semaphore(_REQUESTS_AT_ONCE)
    client = None
    async with AsyncExitStack() as cleanup:
        async for candidate in due_now(services):
            # All that could be slow comes before the claim, which a crash would waste.
            client = client or await cleanup.enter_async_context(twilio_client(services.settings))
            await in_hand.acquire()
            while isinstance(claim := await _claim(worker, candidate), Wait):
                if claim.seconds > SWEEP_EVERY_S or clock() > until:
                    return
                await asyncio.sleep(claim.seconds)
            if claim is None:
                in_hand.release()
            else:
                dialling = asyncio.create_task(_dial(services, client, claim))
                dialling.add_done_callback(lambda _: in_hand.release())
                cleanup.push_async_callback(asyncio.wait_for, dialling, None)
            if worker.draining or (claim and clock() > until):
                return


async def due_now(services: Services) -> AsyncIterator[Candidate]:
    """Yield the learners who seem due: requested calls, then daily ones by their deadline."""
    database = services.database
    asked, slots = await database.read(_field, services)
    for candidate in asked:
        yield candidate
    for learner_ids in slots:
        random.shuffle(learner_ids)  # or every worker would go for the same learner
        for first in range(0, len(learner_ids), BATCH):
            batch = learner_ids[first : first + BATCH]
            for learner_id in await database.read(_allowed, batch, services):
                yield Candidate(learner_id)


def _field(session: Session, services: Services) -> tuple[list[Candidate], list[list[int]]]:
    settings, now = services.settings, services.now()
    if limits.outbound_cap_refusal(session, settings, now):
        return [], []
    return claims.asked_for(session, now), in_their_slot(session, settings, now)


def _allowed(session: Session, learner_ids: list[int], services: Services) -> list[int]:
    settings, now = services.settings, services.now()
    return [
        eligibility.learner_id
        for eligibility in eligibilities(
            session, learner_ids, settings, now, services.courses.values()
        )
        if not rules.daily_refusal(eligibility, settings, now)
    ]


async def _claim(worker: Dialler, candidate: Candidate) -> Claim | Wait | None:
    services = worker.services

    def work(session: Session) -> Claim | Wait | None:
        # The time is read here, since a transaction may have waited its turn.
        return claims.claim(session, candidate, worker.as_row(), services.settings, services.now())

    return None if worker.draining else await services.database.run(work)


async def _dial(services: Services, client: Any, claim: Claim) -> None:
    settings = services.settings
    url = f"{settings.public_url}/twilio/{{}}/{claim.reference}".format
    try:
        call = await request(
            client.calls.create_async(
                to=claim.address,
                from_=settings.twilio_phone_number,
                url=url("voice"),
                fallback_url=f"{settings.public_url}/twilio/fallback",
                status_callback=url("status"),
                status_callback_event=["initiated", "ringing", "answered", "completed"],
                timeout=rules.RING_S,
                # Twice over, for a teacher who may be put through at the end of a lesson.
                time_limit=min(2 * 60 * settings.max_call_minutes + _PAST_THE_LIMIT_S, 14_400),
                machine_detection="Enable",
                async_amd="true",  # or a person would wait in silence for the verdict
                async_amd_status_callback=url("machine"),
            )
        )
    except TwilioError as error:
        log.warning("could not ring %s: %s", claim.address, error)
        await services.database.run(
            outcomes.note_not_placed, claim.reference, error, services.now()
        )
    else:
        log.info("ringing %s: call %s", claim.address, call.sid)
        await services.database.run(outcomes.note_placed, claim.reference, call.sid, services.now())
