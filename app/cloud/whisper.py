"""Groq's Whisper: the transcript of a whole utterance, in one request."""

import asyncio
import io
import math
from statistics import fmean
from typing import Any

import groq
import soundfile

from app.cloud.health import Cause, EngineError
from app.cloud.transcript import Transcript
from app.cloud.usage import Usage
from app.settings import Settings
from media.audio import RATE, Samples

_DEADLINE_S = 1.8  # for all the requests about one utterance
_LEAST_BILLED_S = 10
_NO_SPEECH = 0.6
_CODES = {
    "english": "en",
    "spanish": "es",
    "portuguese": "pt",
    "russian": "ru",
    "german": "de",
    "french": "fr",
    "italian": "it",
}
_CHECK_NETWORK = "check the network and GROQ_BASE_URL"


class Whisper:
    def __init__(self, settings: Settings) -> None:
        assert settings.groq_api_key
        self._model = settings.groq_whisper_model
        self._client = groq.AsyncGroq(
            api_key=settings.groq_api_key.get_secret_value().strip(),
            base_url=settings.groq_base_url.rstrip("/").removesuffix("/openai/v1"),
            max_retries=0,
        )
        self._transcriptions = self._client.audio.transcriptions  # imported now, not in a call

    async def transcript(
        self, samples: Samples, languages: tuple[str, str], usage: Usage
    ) -> Transcript:
        """In one of the two languages, the first being the likelier. Raises EngineError."""
        try:
            async with asyncio.timeout(_DEADLINE_S):
                # Told the language, Whisper translates "the dog" into a right answer. So it is told
                # only when it has heard neither of the two, as it does in a strong accent.
                try:
                    heard = await self._request(samples, None, usage)
                except EngineError as error:
                    if not error.is_worth_a_retry:
                        raise
                    heard = await self._request(samples, None, usage)
                if heard.text and heard.language not in (None, *languages):
                    heard = await self._request(samples, languages[0], usage)
        except TimeoutError:
            late = f"Groq's Whisper took over {_DEADLINE_S} s; {_CHECK_NETWORK}"
            raise EngineError(Cause.STALL, late) from None
        return (
            heard if heard.language in languages else Transcript(heard.text, None, heard.confidence)
        )

    async def aclose(self) -> None:
        await self._client.close()

    async def _request(self, samples: Samples, pinned: str | None, usage: Usage) -> Transcript:
        wav = io.BytesIO()
        soundfile.write(wav, samples, RATE, subtype="PCM_16", format="WAV")
        billed_s = max(len(samples) / RATE, _LEAST_BILLED_S)
        usage.whisper_s += billed_s  # even if the learner goes on, and the answer is dropped
        try:
            answer = await self._transcriptions.create(
                file=("speech.wav", wav.getvalue(), "audio/wav"),
                model=self._model,
                language=pinned or groq.omit,
                response_format="verbose_json",
                temperature=0,
            )
            return _read(answer.to_dict(), pinned)
        except groq.APIError as error:
            usage.whisper_s -= billed_s
            raise self._explained(error) from error
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            unread = f"Groq's Whisper sent no transcript; {_CHECK_NETWORK}"
            raise EngineError(Cause.EMPTY, unread) from error

    def _explained(self, error: groq.APIError) -> EngineError:
        if not isinstance(error, groq.APIStatusError):
            return EngineError(Cause.UNREACHABLE, f"cannot reach Groq; {_CHECK_NETWORK}")
        status = error.status_code
        if status in (401, 402, 403):
            return EngineError(Cause.KEY, "Groq refused the key; check GROQ_API_KEY")
        if status == 404 or "decommissioned" in error.message:
            fix = "set DIGAME_GROQ_WHISPER_MODEL to one at console.groq.com/docs/models"
            return EngineError(Cause.MODEL, f"Groq has no model {self._model}; {fix}")
        if status == 429:
            after = error.response.headers.get("retry-after", "")
            limit = "Groq's rate limit is reached; wait, or upgrade the plan"
            return EngineError(Cause.RATE_LIMIT, limit, int(after) if after.isdecimal() else None)
        cause = Cause.SERVER if status >= 500 else Cause.REFUSED
        return EngineError(cause, f"Groq's Whisper answered HTTP {status}; see groqstatus.com")


def _read(answer: dict[str, Any], pinned: str | None) -> Transcript:
    segments = answer.get("segments") or []
    if segments and all(each.get("no_speech_prob", 0) > _NO_SPEECH for each in segments):
        return Transcript("")
    named = str(answer.get("language") or "").lower()
    return Transcript(
        answer["text"].strip(),
        language=None if pinned else _CODES.get(named, named) or None,
        confidence=math.exp(
            min(fmean([each.get("avg_logprob", 0) for each in segments] or [0]), 0)
        ),
    )
