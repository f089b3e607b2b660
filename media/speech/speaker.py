"""Speaks in the local voices: from the cache if it can, and otherwise in the quick voice.

The preferred voice (Kokoro) is too slow for a call, so it fills the cache in the background. The
quick voice (Piper) says what is not cached yet.
"""

import logging
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, closing
from pathlib import Path

from media.models import ModelStore, ModelUnavailableError
from media.speech.backlog import RENDERING_THREADS, Backlog
from media.speech.cache import SpeechCache
from media.speech.process import VoiceProcess
from media.speech.span import Sentence, SpeechSpan
from media.speech.text import spoken_spans
from media.speech.voices import SpeechError, cast_voices, find_voice

_QUICK_DEADLINE_S = 30
_PREPARE_DEADLINE_S = 600
_LANGUAGES_LOADED_AT_START = 2
_log = logging.getLogger(__name__)


class Speaker:
    """Turns sentences into 8 kHz mu-law with no silence around them. Safe across threads."""

    def __init__(
        self, models: ModelStore, cache: Path, languages: Iterable[str], *, sparing: bool = False
    ) -> None:
        """Fetch every language's voices, and load the quick ones of the first two.

        A `sparing` speaker has only the quick voices, and loads them when it must.
        Raises ModelUnavailableError if a language can have no voice at all, and SpeechError if
        one does not work. Lesser losses are described in `missing`.
        """
        cast = cast_voices(models, languages, sparing)
        self.missing: list[str] = cast.missing
        self._preferred, self._quick = cast.preferred, cast.quick
        self._models = models
        self._cache = SpeechCache(cache)
        self._backlog = Backlog(self._preferred, self._cache)
        self._live = VoiceProcess(threads=2, models_kept=3, deadline_s=_QUICK_DEADLINE_S)
        try:
            for language in [] if sparing else list(self._quick)[:_LANGUAGES_LOADED_AT_START]:
                self._live.render(self._quick[language], SpeechSpan("1", language))
        except BaseException:
            self.close()
            raise

    def cached(self, sentence: Sentence) -> bytes | None:
        """The sentence, if it needs no rendering. Reads at most a small file or two a span."""
        try:
            script = self._script(sentence)
        except SpeechError:
            return None
        if audio := self._cache.recall(script, self._preferred):
            return audio
        if audio := self._cache.recall(script, self._quick):
            self._backlog.add((span for span, _ in script), first=True)
        return audio

    def say(self, sentence: Sentence) -> bytes:
        """Return the sentence from the cache, or render it and queue it for the preferred voice.

        Blocks. Raises SpeechError if a voice fails, or if the sentence has no words, is over 1,000
        characters long or is in a language that this speaker was not given.
        """
        if audio := self.cached(sentence):
            return audio
        script = self._script(sentence)
        audio = b"".join(pause + self._quickly(span) for span, pause in script)
        self._backlog.add((span for span, _ in script), first=True)
        return audio

    def improvise(self, sentence: Sentence) -> bytes:
        """Render in the quick voice without caching, for words that will not be said again."""
        return b"".join(pause + self._render(span) for span, pause in self._script(sentence))

    def prepare(
        self, sentences: Iterable[Sentence], progress: Callable[[int, int], object] | None = None
    ) -> None:
        """Render in the preferred voice, in order and at full speed. Raises SpeechError.

        `progress` is told how many spans are done, and of how many that were not yet cached.
        """
        needed = [
            span
            for span in dict.fromkeys(self._spans(sentences))
            if not self._cache.is_stored(self._preferred[span.language], span)
        ]
        process = VoiceProcess(
            threads=RENDERING_THREADS, models_kept=3, deadline_s=_PREPARE_DEADLINE_S
        )
        with closing(process):
            for done, span in enumerate(needed, 1):
                voice = self._preferred[span.language]
                self._cache.put(voice, span, process.render(voice, span))
                if progress:
                    progress(done, len(needed))

    def prepare_in_background(self, sentences: Iterable[Sentence]) -> None:
        """Queue sentences for the preferred voice, to render in order when the machine is idle.

        Returns once it has read them all; sentences that `say` would refuse are left out.
        """
        self._backlog.add(self._spans(sentences))

    def in_call(self) -> AbstractContextManager[None]:
        """Pause background rendering, which slows the recogniser even at the lowest priority."""
        return self._backlog.held()

    def unload(self) -> None:
        """Give the quick voices' memory back until they are next needed."""
        self._live.unload()

    def close(self) -> None:
        """End the voices' processes. What is cached can still be said."""
        self._live.close()
        self._backlog.close()

    def _script(self, sentence: Sentence) -> list[tuple[SpeechSpan, bytes]]:
        script = spoken_spans(sentence)
        for span, _ in script:
            if span.language not in self._quick:
                raise SpeechError(f"no voice is loaded for the language {span.language!r}")
        return script

    def _spans(self, sentences: Iterable[Sentence]) -> Iterable[SpeechSpan]:
        for sentence in sentences:
            try:
                yield from (span for span, _ in self._script(sentence))
            except SpeechError:
                continue

    def _quickly(self, span: SpeechSpan) -> bytes:
        voice = self._quick[span.language]
        if not (audio := self._cache.get(voice, span)):
            audio = self._render(span)
            self._cache.put(voice, span, audio)
        return audio

    def _render(self, span: SpeechSpan) -> bytes:
        try:
            return self._live.render(self._quick[span.language], span)
        except SpeechError:
            if (voice := self._quick[span.language]).has_its_files:
                raise
        _log.warning("the files of the voice %s have gone, and are fetched again", voice.name)
        try:
            voice = self._quick[span.language] = find_voice(self._models, voice.name, span.language)
        except ModelUnavailableError as error:
            raise SpeechError(str(error)) from error
        return self._live.render(voice, span)
