"""Voiceprints in a call: telling who is speaking, and recording or erasing a print."""

import asyncio
import logging
from functools import cache

import numpy as np
from sqlmodel import Session, col, delete, select

from app.features.effects import Context, Handler
from app.storage.tables.features import VoiceprintRow
from call_flows.contract.context import Learner
from call_flows.contract.effects import AddToVoiceprint, Effect, ForgetVoice
from call_flows.contract.events import VoiceMatch
from media import voiceprint
from media.audio import Samples

log = logging.getLogger(__name__)

# The next four are set from the figures of `benchmarks.voiceprints`.
ENROLMENT_S = 6
SHORTEST_S = 1.0  # on less, its equal error rate is near 10% or over
SURELY_OTHER = 0.62  # cosine similarities; between the two, the voice is undecided
SURELY_SAME = 0.76

_POOL_S = 3  # of short answers, taken together to suggest who is calling
_HOUSEMATE_MARGIN = 0.05
_DEADLINE_S = 0.4


class Voiceprints:
    """The prints of a call's learner and of those who share their phone."""

    def __init__(self, session: Session, learner: Learner, *, in_use: bool) -> None:
        self._learner_id = learner.id or 0
        ids = [self._learner_id, *dict(learner.housemates)]
        query = select(VoiceprintRow).where(col(VoiceprintRow.learner_id).in_(ids))
        self.prints = {
            row.learner_id: np.array(row.embedding, np.float32)
            for row in session.exec(query.filter_by(model=voiceprint.MODEL))
        }
        self._passage: list[Samples] = []  # of a print that is being recorded
        self._in_use = in_use
        self._pool: dict[int, Samples] | None = {}  # by when each utterance began

    async def whose(self, speech: Samples, began_ms: int) -> VoiceMatch | None:
        """Who is speaking. None if that cannot be told in time, as while the model loads."""
        if not (self._in_use and self.prints):
            return None
        try:
            async with asyncio.timeout(_DEADLINE_S):
                return VoiceMatch(
                    await self._is_learner(speech), await self._housemate(speech, began_ms)
                )
        except TimeoutError:
            return None
        except Exception:
            log.exception("the speaker model failed")
            return None

    def handlers(self) -> dict[type[Effect], Handler]:
        return {AddToVoiceprint: self._add, ForgetVoice: self._forget}

    async def _add(self, effect: AddToVoiceprint, context: Context) -> bool:
        """Add a sentence to the print being recorded. True once there is enough to store it."""
        assert self._learner_id and context.samples is not None
        self._passage[effect.sentences_before :] = [voiceprint.speech_in(context.samples)]
        speech, services = np.concatenate(self._passage), context.call.services
        if voiceprint.seconds_of(speech) < ENROLMENT_S:
            return False
        embedding = await _embed(speech)
        row = VoiceprintRow(
            learner_id=self._learner_id,
            agreed_at=services.now(),
            model=voiceprint.MODEL,
            embedding=embedding.tolist(),
        )
        await services.database.run(lambda session: session.merge(row))
        self.prints[self._learner_id], self._passage = embedding, []
        return True

    async def _forget(self, _: ForgetVoice, context: Context) -> bool:
        own = delete(VoiceprintRow).filter_by(learner_id=self._learner_id)
        await context.call.services.database.run(lambda session: session.exec(own))
        self.prints.pop(self._learner_id, None)
        return True

    async def _is_learner(self, speech: Samples) -> bool | None:
        own = self.prints.get(self._learner_id)
        if own is None or voiceprint.seconds_of(speech) < SHORTEST_S:
            return None
        likeness = float(own @ await _embed(speech))
        return None if SURELY_OTHER <= likeness < SURELY_SAME else likeness >= SURELY_SAME

    async def _housemate(self, speech: Samples, began_ms: int) -> int | None:
        """The id of whoever the first few seconds of speech clearly match. Decided only once."""
        if self._pool is None or self.prints.keys() == {self._learner_id}:
            return None
        self._pool[began_ms] = speech  # an utterance may be judged several times as it grows
        pooled = np.concatenate([*self._pool.values()])
        if voiceprint.seconds_of(pooled) < _POOL_S:
            return None
        heard = await _embed(pooled)
        self._pool = None
        likeness = {who: float(each @ heard) for who, each in self.prints.items()}
        best = max(likeness, key=likeness.__getitem__)
        to_beat = max(SURELY_SAME, likeness.get(self._learner_id, 0) + _HOUSEMATE_MARGIN)
        return best if likeness[best] >= to_beat else None


_encoder = cache(voiceprint.SpeakerEncoder)


async def _embed(speech: Samples) -> Samples:
    return await asyncio.to_thread(lambda: _encoder().embed(speech))
