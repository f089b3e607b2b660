"""Saying a text in a local voice, through the phone channel, to the local recogniser."""

import numpy as np

from app.core.settings import Settings
from benchmarks.understanding.lesson import MidLesson
from call_flows.contract.events import Spoke
from curriculum.verdict import Verdict
from media.audio import from_mulaw, silence, to_mulaw
from media.hearing.local import LocalRecogniser
from media.hearing.recogniser import Expectation
from media.speech.synthesis import synthesise

_FRAMING_MS = 200  # of quiet, as a call leaves around an utterance


class Speaking:
    """Each text is heard whole, so turn-taking plays no part."""

    def __init__(self, settings: Settings) -> None:
        self._models = settings.model_store
        self._recogniser = LocalRecogniser(self._models, settings.cache)

    def __call__(self, text: str, lesson: MidLesson) -> Spoke:
        speech = synthesise(self._models, text, lesson.course.learner_language)
        framed = np.concatenate([silence(_FRAMING_MS), speech, silence(_FRAMING_MS)])
        asked = lesson.now.awaiting
        assert asked
        expectation = Expectation(
            asked.language,
            asked.other_language,
            asked.answers,
            asked.meanings,
            asked.phrases,
            asked.rivals,
        )
        heard = self._recogniser.listen(from_mulaw(to_mulaw(framed)), expectation)
        verdict = Verdict(heard.match)
        return Spoke(heard.text, verdict, heard.language, heard.listed, whole=heard.whole)
