"""Logs and stores each turn's timing, cost and recording.

None of it may hold up or end a call, so it is stored in the background and a failure is logged.
"""

import asyncio
import json
import logging
import math
from dataclasses import asdict, dataclass

from sqlmodel import Session, col, insert, update

from app.session.tutor_session import TutorSession
from app.storage import recordings
from app.storage.database import cause_of
from app.storage.tables import TurnRow
from app.storage.tables.operations import GapRow
from call_flows.contract.replies import Failure
from media.audio import Samples

log = logging.getLogger(__name__)
turn_log = logging.getLogger("app.turns")

_SLOW_MS = 1500  # of our own making, and so not counting patience
_SAVE_EVERY_S = 45  # so that a turn costs one commit, and not two


@dataclass(frozen=True, slots=True)
class TurnEnd:
    """How the learner's turn ended."""

    at: float  # by the event loop's clock, like every time here
    quiet_ms: int = 0  # since their last sound
    hearing_ms: int = 0  # of that, spent judging it
    samples: Samples | None = None


@dataclass(frozen=True, slots=True)
class Stages:
    """Where the time went between the learner's last sound and the reply's first."""

    patience_ms: int  # waiting in case the learner goes on
    hearing_ms: int
    tutor_ms: int  # choosing the reply and saving it
    model_ms: int
    voice_ms: int

    @property
    def whole_ms(self) -> int:
        return sum(asdict(self).values())


class TurnMetrics:
    """Times one call's replies, and saves the figures in batches."""

    def __init__(self, tutoring: TutorSession, sid: str) -> None:
        self._tutoring = tutoring
        self._sid = sid
        self._clock = asyncio.get_running_loop().time
        self._turn_end: TurnEnd | None = None
        self._replied_at: float | None = None  # None once the reply has been noted
        self._stages: Stages | None = None
        self._has_sounded = False
        self._gaps: list[dict[str, object]] = []  # not yet saved
        self._save_at = -math.inf  # the first goes at once
        self._saving: set[asyncio.Task[None]] = set()

    def reply_began(self, turn_end: TurnEnd | None) -> None:
        """Start timing a reply. `turn_end` is None when the tutor speaks unasked."""
        self._turn_end, self._replied_at = turn_end, self._clock()
        self._stages, self._has_sounded = None, False

    def reply_sounded(self, worded_at: float) -> None:
        """Audio is going out. The reply's first phrase was known at `worded_at`."""
        if self._has_sounded or self._replied_at is None:
            return
        self._has_sounded = True
        if turn_end := self._turn_end:
            worded_at = max(worded_at, self._replied_at)
            hearing_ms = min(turn_end.hearing_ms, turn_end.quiet_ms)
            self._stages = Stages(
                turn_end.quiet_ms - hearing_ms,
                hearing_ms,
                tutor_ms=round(1000 * (self._replied_at - turn_end.at)),
                model_ms=round(1000 * (worded_at - self._replied_at)),
                voice_ms=round(1000 * (self._clock() - worded_at)),
            )

    def note_if_whole(self) -> None:
        if self._has_sounded and self._tutoring.reply.effect is None:
            self.note()

    def note(self) -> None:
        """Log the latest reply and queue its figures, unless that has been done."""
        if self._replied_at is None:
            return
        self._replied_at = None
        tutoring, stages = self._tutoring, self._stages
        reply, turn_ids = tutoring.reply, tutoring.call.turn_ids
        is_slow = stages is not None and stages.whole_ms - stages.patience_ms > _SLOW_MS
        line = {
            "at": tutoring.services.now().isoformat(timespec="milliseconds"),
            "call": self._sid,
            "learner_id": tutoring.call.learner_id,
            "move": reply.move,
            "verdict": reply.verdict,
            "item": reply.item_id,
            "failure": reply.failure or (Failure.SLOW if is_slow else None),
            "gap_ms": stages and stages.whole_ms,
            "stages": stages and asdict(stages),
            "call_cost_usd": round(tutoring.call.usage.cost_usd, 6),
        }
        turn_log.info("%s", json.dumps(line))
        if stages:
            gap = {
                "at": tutoring.services.now(),
                "whole_ms": stages.whole_ms,
                **asdict(stages),
            }
            self._gaps.append(gap | {"call_id": tutoring.call.id})
        is_kept = self._turn_end and reply.verdict and tutoring.is_recorded
        samples = self._turn_end.samples if self._turn_end and is_kept else None
        if is_slow or samples is not None or self._clock() >= self._save_at:
            task = asyncio.create_task(self._save(turn_ids, is_slow, samples))
            self._saving.add(task)
            task.add_done_callback(self._saving.discard)

    async def close(self) -> None:
        self.note()
        await asyncio.gather(*self._saving, self._save([], False, None))

    async def _save(self, turn_ids: list[int], is_slow: bool, samples: Samples | None) -> None:
        tutoring = self._tutoring
        services = tutoring.services
        gaps, self._gaps = self._gaps, []
        if gaps:
            self._save_at = self._clock() + _SAVE_EVERY_S
        save_usage = tutoring.call.usage.take_unsaved(tutoring.call.id, services.today())

        def work(session: Session) -> None:
            if gaps:
                session.exec(insert(GapRow), params=gaps)
            if is_slow:
                reply = update(TurnRow).where(col(TurnRow.id).in_(turn_ids[-1:]))
                session.exec(reply.filter_by(failure=None).values(failure=Failure.SLOW))
            if samples is not None:
                recordings.keep(session, turn_ids[0], samples)
            if save_usage:
                save_usage(session)

        try:
            if gaps or save_usage or samples is not None:
                await services.database.run(work)
        except Exception as error:
            log.warning("call %s: its latest figures were lost: %s", self._sid, cause_of(error))
