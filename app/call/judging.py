"""Judges one utterance: its words, whose voice it is, and how loudly and fluently it was said."""

import asyncio
from dataclasses import dataclass, replace

from app.call.recognition import Judgement, TurnRecogniser
from app.engines.call import CallEngines
from app.session.tutor_session import TutorSession
from call_flows.contract.events import Gist, Manner, Spoke
from media.audio import SAMPLES_PER_MS, Samples, level_db
from media.turns import Listen
from media.voiceprint import speech_in


@dataclass(frozen=True, slots=True)
class Judged:
    """A finished judgement, as an inbox event."""

    request: Listen
    judgement: Judgement
    took_ms: int

    @property
    def samples(self) -> Samples:
        return self.request.whole if self.judgement.joined is None else self.judgement.joined


async def judge(
    request: Listen, last_spoke: Spoke | None, engines: CallEngines, session: TutorSession
) -> Judged:
    clock = asyncio.get_running_loop().time
    began_at, speech = clock(), speech_in(request.whole)
    judgement, voice = await asyncio.gather(
        TurnRecogniser(engines, session).judge(request, last_spoke),
        session.voiceprints.whose(speech, request.began_ms),
    )
    if judgement.gist not in (Gist.EXPECTED, Gist.NOISE):
        judgement = await _by_meaning(judgement, session)
    speech_ms = len(speech) // SAMPLES_PER_MS
    pause_ms = max(0, request.ended_ms - request.began_ms - speech_ms)
    manner = Manner(level_db(speech), speech_ms, pause_ms)
    judgement = replace(judgement, spoke=replace(judgement.spoke, voice=voice, manner=manner))
    return Judged(request, judgement, took_ms=round(1000 * (clock() - began_at)))


async def _by_meaning(judgement: Judgement, session: TutorSession) -> Judgement:
    """The judgement, once the sentence model has had its say on words that are no answer."""
    tutor = session.before_reply if judgement.replaces_last else session.tutor.snapshot()
    spoke = await session.with_guesses(judgement.spoke, tutor)
    if spoke.guesses is None or (gist := tutor.gist(spoke)) is tutor.gist(judgement.spoke):
        gist = judgement.gist  # which may rest on more than the words
    return replace(judgement, spoke=spoke, gist=gist)
