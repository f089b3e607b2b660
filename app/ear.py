"""Works out what an utterance amounts to: the recogniser hears it and the tutor interprets it."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace

import numpy as np

from app.conversation import Conversation
from app.engines import Engines
from call_flows.exchange import Awaiting, Gist, Spoke
from curriculum.verdict import Verdict
from media.audio import Samples
from media.hearing.listener import Expectation, Match
from media.turns import Listen

# Past this, words that follow an answer are a remark of their own and not a correction of it.
_LONGEST_AFTERTHOUGHT_WORDS = 5

# Holds the tutor at some moment of the conversation, and gives what it awaited then.
_Moment = Callable[[], AbstractContextManager[Awaiting | None]]


@dataclass(frozen=True, slots=True)
class Judgement:
    spoke: Spoke
    gist: Gist
    replaces_last: bool = False  # it is the last answer and more, so that verdict is withdrawn


class Ear:
    def __init__(self, engines: Engines, conversation: Conversation) -> None:
        self._engines = engines
        self._conversation = conversation

    async def judge(self, request: Listen, last_spoke: Spoke | None) -> Judgement:
        awaiting = self._conversation.reply.awaiting
        blank = Spoke("", thinking_ms=request.thinking_ms, question_heard=request.question_heard)
        alone = await self._judge_bursts(
            request.whole, request.last_burst, blank, lambda: nullcontext(awaiting)
        )
        if not request.question_heard and _is_a_grunt(alone):
            return replace(alone, gist=Gist.NOISE)
        if request.earlier is None or last_spoke is None or not self._may_go_on(alone):
            return alone

        together = await self._judge_bursts(
            np.concatenate([request.earlier, request.whole]),
            request.whole if request.last_burst is None else request.last_burst,
            last_spoke,
            self._conversation.as_it_was,
        )
        is_short = len(alone.spoke.text.split()) <= _LONGEST_AFTERTHOUGHT_WORDS
        if is_short or together.gist is Gist.EXPECTED:
            return replace(together, replaces_last=True)
        return alone

    def _may_go_on(self, alone: Judgement) -> bool:
        """Whether these words could belong to the answer before them."""
        if alone.gist is not Gist.EXPECTED:
            return alone.gist in (Gist.MISTAKE, Gist.UNFINISHED)
        # They are an early answer to a new question, unless the old one is being asked again.
        now = self._conversation.reply.awaiting
        with self._conversation.as_it_was() as before:
            return now is not None and before is not None and now.answers == before.answers

    async def _judge_bursts(
        self, whole: Samples, last_burst: Samples | None, blank: Spoke, moment: _Moment
    ) -> Judgement:
        """Judge the whole or, where that makes no sense, the fresh start that ends it."""
        judgement = await self._judge(whole, blank, moment)
        settled = judgement.gist in (Gist.EXPECTED, Gist.COMMAND, Gist.WAIT)
        # "El ... cuenta" is near, although its last word alone would pass.
        if last_burst is None or settled or self._is_faulty_form(judgement, moment):
            return judgement
        last = await self._judge(last_burst, blank, moment, starts_afresh=True)
        if last.gist is Gist.EXPECTED or (last.spoke.listed and last.gist is Gist.WAIT):
            return last
        if judgement.spoke.listed or len(judgement.spoke.text.split()) > 1:
            return judgement
        # One word cannot be all of several bursts, so only a confirmed one is grounds for blame.
        if last.spoke.listed and last.gist is Gist.MISTAKE:
            return last
        gist = Gist.UNFINISHED if judgement.gist is Gist.MISTAKE else judgement.gist
        return Judgement(replace(judgement.spoke, verdict=Verdict.UNHEARD), gist)

    def _is_faulty_form(self, judgement: Judgement, moment: _Moment) -> bool:
        with moment() as awaiting:
            answers = awaiting.answers if awaiting else ()
        longest = max((len(answer.split()) for answer in answers), default=0)
        spoke = judgement.spoke
        return spoke.verdict is Verdict.NEAR and len(spoke.text.split()) <= longest

    async def _judge(
        self, samples: Samples, blank: Spoke, moment: _Moment, *, starts_afresh: bool = False
    ) -> Judgement:
        tutor = self._conversation.tutor
        with moment() as awaiting:
            assert awaiting  # a farewell listens to nothing
            expectation = Expectation(
                awaiting.language,
                awaiting.other_language,
                awaiting.answers + (awaiting.corrected if starts_afresh else ()),
                awaiting.meanings,
                awaiting.phrases,
            )
        hearing = await self._engines.listen(samples, expectation)
        spoke = replace(
            blank,
            text=hearing.text,
            verdict=Verdict(hearing.match),
            language=hearing.language,
            listed=hearing.listed,
        )
        with moment():
            wording = tutor.rewording(spoke)
        if wording:
            # A transcript may have tidied a mistake away, so the sound has to bear it out.
            again = await self._engines.listen(samples, replace(expectation, answers=(wording,)))
            if again.match is Match.RIGHT:
                spoke = replace(spoke, verdict=Verdict.RIGHT)
        with moment():
            return Judgement(spoke, tutor.gist(spoke))


def _is_a_grunt(judgement: Judgement) -> bool:
    """A single word that the recogniser itself doubts is no reason to stop the tutor."""
    spoke = judgement.spoke
    doubted = spoke.verdict is Verdict.UNHEARD and not spoke.listed
    return doubted and judgement.gist is Gist.UNFINISHED and len(spoke.text.split()) <= 1
