"""Works out what a learner's utterance means: an engine hears it, and the tutor interprets it.

The local recogniser judges expected answers, and free speech is taken from a cloud transcript. If
either is missing, the other does its job.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from app.engines.call import CallEngines
from app.engines.stt.transcript import Transcript, hearing_of, likeness_to
from app.session.tutor_session import TutorSession
from call_flows.contract.events import Gist, Spoke, Try
from call_flows.contract.replies import Awaiting, AwaitingKind
from call_flows.tutor import Snapshot
from curriculum.language import language
from curriculum.verdict import Verdict
from media.audio import RATE, Samples
from media.background import Source
from media.cadence import stops_short
from media.hearing.recogniser import Expectation, Hearing, Match
from media.turns import Ending, Listen

_TRIES_WEIGHED = 3  # together, counting the present one
# Past this, words that follow an answer are a remark of their own and not a correction of it.
_LONGEST_AFTERTHOUGHT_WORDS = 5
# A transcript this long, and less like any listed reply than this, is not a garbled one of them.
_SHORTEST_FREE_WORDS, _GARBLED_LIKENESS = 3, 0.5
_MOST_GUESSES = 4  # more bursts than this, for an answer of one word, are no false start


@dataclass(frozen=True, slots=True)
class Judgement:
    """What the learner said, and what that amounts to for turn-taking."""

    spoke: Spoke
    gist: Gist
    joined: Samples | None = field(default=None, repr=False)  # the last answer, and these words

    @property
    def replaces_last(self) -> bool:
        """Whether the verdict on the last answer is withdrawn."""
        return self.joined is not None

    @property
    def ending(self) -> Ending:
        """The gist, for turn-taking. Only a confirmed "uh" is let pass without a reply.

        A short answer often comes back as some other small word, such as "yeah" or "so".
        """
        spoke = self.spoke
        is_confirmed = self.gist is Gist.BACKCHANNEL and spoke.listed
        if is_confirmed and spoke.language and spoke.text in language(spoke.language).fillers:
            return Ending.FILLER
        return Ending[self.gist.name]


@dataclass(frozen=True, slots=True)
class _Speech:
    samples: Samples
    transcript: Transcript | None = None


class _DeafError(Exception):
    """No engine could hear the utterance."""


class TurnRecogniser:
    def __init__(self, engines: CallEngines, session: TutorSession) -> None:
        self._engines = engines
        self._session = session

    async def judge(self, request: Listen, last_spoke: Spoke | None) -> Judgement:
        """Judge an utterance alone, or together with `last_spoke` if it continues that."""
        awaiting = self._session.reply.awaiting
        is_free_speech = awaiting is not None and not awaiting.answers
        blank = Spoke(
            "",
            thinking_ms=request.thinking_ms,
            question_heard=request.question_heard,
            length_ms=1000 * len(request.whole) // RATE,
            stops_short=is_free_speech and stops_short(request.whole),
            tries=_unheard_tries(last_spoke),
        )
        nothing = Judgement(replace(blank, verdict=Verdict.UNHEARD), Gist.NOISE)
        if request.source in (Source.ROOM, Source.FAINT):
            faint = request.source is Source.FAINT
            return replace(nothing, spoke=replace(nothing.spoke, faint=faint))
        try:
            judgement = await self._judge_turn(request, last_spoke, blank)
        except _DeafError:
            # As a noise it would be passed by, and the learner left waiting for a reply.
            unheard = replace(blank, verdict=Verdict.UNHEARD, deaf=self._engines.is_deaf)
            return Judgement(unheard, Gist.MISTAKE)
        is_callers = request.source is Source.CALLER and not _outlasts_an_answer(request, awaiting)
        return judgement if is_callers or _was_awaited(judgement) else nothing

    async def _judge_turn(
        self, request: Listen, last_spoke: Spoke | None, blank: Spoke
    ) -> Judgement:
        tutor = self._session.tutor.snapshot()
        transcript = await self._engines.stt.transcribe(request)
        restarts = _restarts(request, tutor.awaiting)
        alone = await self._judge_bursts(_Speech(request.whole, transcript), restarts, blank, tutor)
        if not request.question_heard and _is_a_grunt(alone):
            return replace(alone, gist=Gist.NOISE)
        if request.earlier is None or last_spoke is None or not self._may_go_on(alone):
            return alone

        if transcript:
            # Either part may be the one whose digits are of an unknown language.
            spoken_in = transcript.language if transcript.language == last_spoke.language else None
            text = f"{last_spoke.text} {transcript.text}"
            transcript = Transcript(text, spoken_in, transcript.confidence)
        joined = np.concatenate([request.earlier, request.whole])
        together = await self._judge_bursts(
            _Speech(joined, transcript),
            restarts or (request.whole,),
            replace(last_spoke, tries=last_spoke.tries[:-1]),  # its own sound is heard again
            self._session.before_reply,
        )
        is_short = len(alone.spoke.text.split()) <= _LONGEST_AFTERTHOUGHT_WORDS
        if is_short or together.gist is Gist.EXPECTED:
            return replace(together, joined=joined)
        return alone

    def _may_go_on(self, alone: Judgement) -> bool:
        """Whether these words could belong to the answer before them."""
        if alone.gist is not Gist.EXPECTED:
            return alone.gist in (Gist.DOUBTFUL, Gist.MISTAKE, Gist.UNFINISHED)
        # They are an early answer to a new question, unless the old one is being asked again.
        now = self._session.reply.awaiting
        before = self._session.before_reply.awaiting
        return now is not None and before is not None and now.answers == before.answers

    async def _judge_bursts(
        self, whole: _Speech, restarts: Sequence[Samples], blank: Spoke, tutor: Snapshot
    ) -> Judgement:
        """Judge the whole utterance. If that makes no sense, look for a fresh start in it."""
        judgement = await self._judge(whole, blank, tutor)
        settled = judgement.gist in (Gist.EXPECTED, Gist.COMMAND, Gist.WAIT)
        settled = settled or self._goes_by_transcript(whole, tutor.awaiting)
        # "El ... cuenta" is near, although its last word alone would pass.
        if not restarts or settled or self._is_faulty_form(judgement, tutor):
            return judgement
        last = await self._judge(_Speech(restarts[0]), blank, tutor, starts_afresh=True)
        if last.gist is Gist.EXPECTED or (last.spoke.listed and last.gist is Gist.WAIT):
            return last
        for restart in restarts[1:]:
            attempt = await self._judge(_Speech(restart), blank, tutor, starts_afresh=True)
            if attempt.gist is Gist.EXPECTED:
                return attempt
        if judgement.spoke.listed or len(judgement.spoke.text.split()) > 1:
            return judgement
        # One word cannot be all of several bursts, so only a confirmed one is grounds for blame.
        if last.spoke.listed and last.gist is Gist.MISTAKE:
            return last
        gist = Gist.UNFINISHED if judgement.gist is Gist.MISTAKE else judgement.gist
        return Judgement(replace(judgement.spoke, verdict=Verdict.UNHEARD), gist)

    def _is_faulty_form(self, judgement: Judgement, tutor: Snapshot) -> bool:
        answers = tutor.awaiting.answers if tutor.awaiting else ()
        longest = max((len(answer.split()) for answer in answers), default=0)
        spoke = judgement.spoke
        return spoke.verdict is Verdict.NEAR and len(spoke.text.split()) <= longest

    async def _judge(
        self, speech: _Speech, blank: Spoke, tutor: Snapshot, *, starts_afresh: bool = False
    ) -> Judgement:
        awaiting = tutor.awaiting
        assert awaiting  # a farewell listens to nothing
        expectation = Expectation(
            awaiting.language,
            awaiting.other_language,
            awaiting.answers + (awaiting.corrected if starts_afresh else ()),
            awaiting.meanings,
            awaiting.phrases,
            awaiting.rivals,
            repeating=awaiting.kind is AwaitingKind.REPEAT,
            earlier=_chances(blank.tries, awaiting),
            replies=awaiting.replies,
        )
        transcript = speech.transcript
        if transcript and self._goes_by_transcript(speech, awaiting):
            spoke = self._read(transcript, expectation, blank, awaiting.kind, tutor)
            return Judgement(spoke, tutor.gist(spoke))
        if (hearing := await self._engines.shared.listen(speech.samples, expectation)) is None:
            raise _DeafError
        if transcript and transcript.text and not hearing.listed:
            spoken_in = transcript.language or hearing.language or awaiting.language
            hearing = replace(hearing, text=transcript.text, language=spoken_in)
        tries = (*blank.tries, Try(awaiting.answers, hearing.chance))
        spoke = replace(_as_spoke(hearing, blank), tries=tries)
        wording = tutor.rewording(spoke)
        if wording:
            # A transcript may have tidied a mistake away, so the sound has to bear it out.
            reworded = replace(expectation, answers=(wording,))
            again = await self._engines.shared.listen(speech.samples, reworded)
            if again and again.match is Match.RIGHT:
                spoke = replace(spoke, verdict=Verdict.RIGHT)
        return Judgement(spoke, tutor.gist(spoke))

    def _goes_by_transcript(self, speech: _Speech, awaiting: Awaiting | None) -> bool:
        """Whether the transcript is enough, so that the local recogniser is not waited for."""
        if speech.transcript is None or awaiting is None:
            return False
        if not self._engines.shared.recogniser or not awaiting.answers:
            return True
        text = speech.transcript.text
        return (
            awaiting.kind is AwaitingKind.OPEN
            and len(text.split()) >= _SHORTEST_FREE_WORDS
            and likeness_to(text, awaiting.answers, awaiting.language) < _GARBLED_LIKENESS
        )

    def _read(
        self,
        transcript: Transcript,
        expectation: Expectation,
        blank: Spoke,
        kind: AwaitingKind,
        tutor: Snapshot,
    ) -> Spoke:
        spoke = _as_spoke(hearing_of(transcript, expectation), blank)
        if spoke.verdict is Verdict.RIGHT and kind in (AwaitingKind.REPEAT, AwaitingKind.RECALL):
            # The tutor knows the course, in which "no, gracias" is not a false start on "gracias".
            if tutor.gist(replace(spoke, verdict=None)) is not Gist.EXPECTED:
                return replace(spoke, verdict=Verdict.UNHEARD, listed=False)
        elif spoke.language == expectation.language and tutor.rewording(spoke):
            return replace(spoke, verdict=Verdict.RIGHT)
        return spoke


def _unheard_tries(last_spoke: Spoke | None) -> tuple[Try, ...]:
    if last_spoke is None or last_spoke.verdict is not Verdict.UNHEARD:
        return ()
    return last_spoke.tries[1 - _TRIES_WEIGHED :]


def _chances(tries: tuple[Try, ...], awaiting: Awaiting) -> tuple[float, ...]:
    """Those of the earlier tries at this question. In a choice, each may be another option's."""
    if awaiting.kind not in (AwaitingKind.REPEAT, AwaitingKind.RECALL):
        return ()
    return tuple(each.chance for each in tries if each.answers == awaiting.answers)


def _as_spoke(hearing: Hearing, blank: Spoke) -> Spoke:
    return replace(
        blank,
        text=hearing.text,
        verdict=Verdict(hearing.match),
        language=hearing.language,
        listed=hearing.listed,
        whole=hearing.whole,
    )


def _restarts(request: Listen, awaiting: Awaiting | None) -> Sequence[Samples]:
    """Where the last attempt may have begun. A sentence can have pauses of its own."""
    words = len(awaiting.answers[0].split()) if awaiting and awaiting.answers else 1
    return request.restarts[:words] if request.bursts < words + _MOST_GUESSES else ()


def _outlasts_an_answer(request: Listen, awaiting: Awaiting | None) -> bool:
    """Whether it ran on without end after a closed question, as a television does."""
    if awaiting is None or awaiting.any_voice or awaiting.overhears:
        return False
    return request.ran_on and awaiting.kind is not AwaitingKind.OPEN


def _was_awaited(judgement: Judgement) -> bool:
    """Whether it is a right answer or a listed command, as other people's talk seldom is."""
    is_command = judgement.gist in (Gist.COMMAND, Gist.WAIT) and judgement.spoke.listed
    return judgement.gist is Gist.EXPECTED or is_command


def _is_a_grunt(judgement: Judgement) -> bool:
    """Whether it is one word that the recogniser doubts, which is no reason to stop the tutor."""
    spoke = judgement.spoke
    doubted = spoke.verdict is Verdict.UNHEARD and not spoke.listed
    return doubted and judgement.gist is Gist.UNFINISHED and len(spoke.text.split()) <= 1
